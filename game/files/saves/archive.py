"""The file itself."""

import json
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_data_path

from game.fight.history import History, Moment
from game.files.catalogue import FIGHT_SAVE
from game.files.errors import FileError
from game.files.saves.backdrop import dump_backdrop, parse_backdrop
from game.files.saves.codec import changes, dump, parse
from game.files.saves.origin import Origin
from game.files.saves.scenes import dump_scene, parse_scene
from game.files.saves.snapshots import Restorer, dump_event, parse_event, snapshot
from game.files.tiled import TiledStreet
from game.files.writing import write_whole
from game.tactics.plans import NO_PLAN, Plan

T = TypeVar("T")

FORMAT = "hue-and-cry fight"
VERSION = 1
SUFFIX = FIGHT_SAVE
MOST_BYTES = 1_000_000_000

_SEAL = b',"checksum":'
"""One changed digit would leave valid JSON. Whoever edits a save by hand deletes this key."""


@dataclass(frozen=True)
class Saved:
    """To save from another thread, make one of these first: it is not disturbed by later play."""

    moments: tuple[Moment, ...]
    now: int
    tiled: TiledStreet
    plan: Plan = field(default=NO_PLAN)
    replay: bool = False  # opens at the start, to be watched
    controlled: frozenset[int] | None = None  # who is played by hand, if not the party
    origin: Origin | None = field(default=None, compare=False)  # if it was read from a file

    @classmethod
    def of(cls, history: History, tiled: TiledStreet, **extras: Any) -> "Saved":
        return cls(tuple(history.moments), history.now, tiled, **extras)

    def history(self) -> History:
        return History(list(self.moments), 0 if self.replay else self.now)


def saves_folder() -> Path:
    return user_data_path("hue-and-cry", appauthor=False) / "saves"


def is_save(path: Path) -> bool:
    return path.suffix.casefold() == SUFFIX


def save(saved: Saved, path: Path) -> None:
    write_sealed(path, unclosed(saved))


def unclosed(saved: Saved) -> str:
    """Its JSON, short of the last brace. A campaign's save holds one of these."""
    head = {
        "format": FORMAT,
        "version": VERSION,
        "replay": saved.replay,
        "now": saved.now,
        "controlled": dump(saved.controlled),
        "plan": dump(saved.plan),
        "scene": dump_scene(saved.moments[0].fight.scene),
        "map": dump_backdrop(saved.tiled),
    }
    moments = ",\n".join(_stored(saved.moments))
    return f'{_compact(head)[:-1]},\n"moments":[\n{moments}\n]'


def write_sealed(path: Path, unclosed_json: str) -> None:
    body = unclosed_json.encode()
    write_whole(path, body + _SEAL + b"%d}\n" % _checksum(body))


def _checksum(body: bytes) -> int:
    return zlib.crc32(body.replace(b"\r", b""))  # a copy may have had its line endings changed


def _compact(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))


def _stored(moments: tuple[Moment, ...]) -> list[str]:
    """Each moment holds what changed since the last. An autosave works out only the new ones."""
    before: dict[str, Any] | None = {}
    for at, moment in enumerate(moments):
        if moment.stored is not None:
            before = None
            continue
        state = snapshot(moment.fight)
        changed = changes(snapshot(moments[at - 1].fight) if before is None else before, state)
        events = [dump_event(event) for event in moment.events]
        moment.stored = _compact({"by hand": moment.by_hand, "events": events, "state": changed})
        before = state
    return [moment.stored for moment in moments]


def load(path: Path) -> Saved:
    origin = Origin.of(path)
    return replace(parsed(parse_saved, read_sealed(path), path), origin=origin)


def parsed(parser: Callable[[dict[str, Any], Path], T], data: dict[str, Any], path: Path) -> T:
    try:
        return parser(data, path)
    except (
        ArithmeticError,
        AttributeError,
        LookupError,
        TypeError,
        ValueError,
        zlib.error,
    ) as error:
        detail = str(error).partition("\n")[0][:100]
        raise FileError(path, f"it is damaged, and cannot be opened ({detail}).") from None


def read_sealed(path: Path, kind: str = FORMAT, version: int = VERSION) -> dict[str, Any]:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise FileError(path, f"it is larger than the limit of {MOST_BYTES // 10**9} GB.")
        content = path.read_bytes()
        data = json.loads(content)
    except OSError as error:
        raise FileError(path, f"it cannot be read: {error.strerror}.") from None
    except (ValueError, RecursionError):
        raise FileError(path, "it is cut short, or is not a save or a replay.") from None
    if (
        not isinstance(data, dict)
        or data.get("format") != kind
        or type(data.get("version")) is not int
    ):
        raise FileError(path, "it is not a save or a replay.")
    if data["version"] > version:
        raise FileError(
            path, f"it is from a newer Hue and Cry (format {data['version']}). Upgrade to open it."
        )
    if "checksum" in data and data["checksum"] != _checksum(content.rpartition(_SEAL)[0]):
        raise FileError(path, 'it is damaged. If you have edited it, delete its "checksum".')
    return data


def parse_saved(data: dict[str, Any], path: Path) -> Saved:
    scene = parse_scene(data["scene"], path)
    restorer, moments = Restorer(scene), []
    for stored in data["moments"]:
        fight = restorer.restore(stored["state"])
        events = tuple(parse_event(event, len(fight.crowd.people)) for event in stored["events"])
        moments.append(Moment(fight, events, bool(stored["by hand"])))
    return Saved(
        tuple(moments),
        range(len(moments)).index(data["now"]),
        parse_backdrop(data["map"], scene.street, path.parent),
        parse(Plan, data["plan"]),
        bool(data["replay"]),
        parse(frozenset[int] | None, data["controlled"]),
    )
