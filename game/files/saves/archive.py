"""The file that holds one fight."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw, Struct
from platformdirs import user_data_path

from game.expert.levels import ALL_QUICK, Levels
from game.fight.history import History, Moment
from game.files.catalogue import FIGHT_SAVE
from game.files.saves.backdrop import Backdrop, dump_backdrop, parse_backdrop
from game.files.saves.edited import check_edited
from game.files.saves.envelope import read_sealed, refusing_damage, write_sealed
from game.files.saves.migrations import FIGHT_FORMAT, VERSION
from game.files.saves.moments import decode_moments, encode_moments
from game.files.saves.origin import Origin
from game.files.saves.scenes import SCENE
from game.files.saves.sound_scenes import check_plan
from game.files.tiled import TiledStreet
from game.tactics.plans import NO_PLAN, Plan

SUFFIX = FIGHT_SAVE


class Header(Struct):
    format: str
    version: int
    replay: bool
    by_hand: bool  # it holds moves that a person made


class StoredFight(Header):
    now: int
    controlled: frozenset[int] | None
    plan: Plan
    scene: SCENE.stored  # type: ignore[name-defined]
    map: Backdrop
    moments: list[Raw]  # each a `StoredMoment`
    levels: Levels = ALL_QUICK
    own_dice: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Saved:
    """To save from another thread, make one of these first: it is not disturbed by later play."""

    moments: tuple[Moment, ...]
    now: int
    tiled: TiledStreet
    plan: Plan = field(default=NO_PLAN)
    replay: bool = False  # opens at the start, to be watched
    controlled: frozenset[int] | None = None  # who is played by hand, if not the party
    levels: Levels = ALL_QUICK  # at which the rest is to be played
    own_dice: frozenset[int] = frozenset()  # whose players roll their own
    origin: Origin | None = field(default=None, compare=False)  # if it was read from a file

    @classmethod
    def of(cls, history: History, tiled: TiledStreet, **extras: Any) -> "Saved":
        return cls(tuple(history.moments), history.now, tiled, **extras)

    def history(self) -> History:
        return History(list(self.moments), 0 if self.replay else self.now)


def saves_folder() -> Path:
    return user_data_path("hue-and-cry", appauthor=False) / "saves"


def save(saved: Saved, path: Path) -> None:
    write_sealed(path, dump_saved(saved))


def load(path: Path) -> Saved:
    origin, (content, edited) = Origin.of(path), read_sealed(path, FIGHT_FORMAT)
    with refusing_damage(path):
        saved = parse_saved(msgspec.json.decode(content, type=StoredFight), path)
        if edited:
            check_edited(saved.moments)
    return replace(saved, origin=origin)


def read_header(path: Path) -> Header:
    """What kind of save is at `path`, without building its fight."""
    content = read_sealed(path, FIGHT_FORMAT).content
    with refusing_damage(path):
        return msgspec.json.decode(content, type=Header)


def dump_saved(saved: Saved) -> StoredFight:
    return StoredFight(
        FIGHT_FORMAT,
        VERSION,
        saved.replay,
        any(moment.by_hand for moment in saved.moments),
        saved.now,
        saved.controlled,
        saved.plan,
        SCENE.dump(saved.moments[0].changes.values["scene"]),
        dump_backdrop(saved.tiled),
        encode_moments(saved.moments),
        saved.levels,
        saved.own_dice,
    )


def parse_saved(stored: StoredFight, path: Path) -> Saved:
    """The fight `stored` in the file at `path`, beside which its map may be."""
    scene = SCENE.parse(stored.scene)
    check_plan(stored.plan, scene)
    moments = decode_moments(stored.moments, scene)
    if not 0 <= stored.now < len(moments):
        raise ValueError("its present moment is missing")
    tiled = parse_backdrop(stored.map, scene.street, path.parent)
    return Saved(
        moments,
        stored.now,
        tiled,
        stored.plan,
        stored.replay,
        stored.controlled,
        stored.levels,
        stored.own_dice,
    )
