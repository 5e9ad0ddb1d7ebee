"""The scene that is being played with the mob alone, kept beside its ledger."""

from pathlib import Path

import msgspec

from game.fight.state.scene import Role
from game.files.bundled import bundled
from game.files.catalogue import stem_of
from game.files.content.house_rules import MOST_CALLED
from game.files.content.library import bundled_library
from game.files.content.townsfolk import MixForm, commoners
from game.files.errors import FileError
from game.files.forms.form import read_bytes
from game.files.writing import write_whole
from game.mob_alone.state import MOST_FIGHTERS, Fighter, Tally, Townsperson
from rules.attitude import HARMS
from rules.mob.muster import Stance
from rules.value import Value

FORMAT, VERSION = "hue-and-cry mob", 1
MOST_BYTES = 20_000_000


class _Heading(Value, frozen=True):
    format: str = FORMAT
    version: int = VERSION


class MobScene(_Heading, frozen=True, kw_only=True):
    tally: Tally
    hours_passed: int  # in the ledger, when it was last looked at
    table_rolls: bool = False


def scene_beside(ledger: Path) -> Path:
    return ledger.with_name(f"{stem_of(ledger)}.mob.json")


def usual_townsfolk() -> tuple[Role, ...]:
    """The roles of the crowd that a scenario has, unless it gives its own trades."""
    return commoners(bundled_library(), MixForm(), bundled("assets"), "crowd")


def write_scene(path: Path, scene: MobScene) -> None:
    write_whole(path, msgspec.json.encode(scene))


def read_scene(path: Path) -> MobScene:
    content = read_bytes(path, MOST_BYTES)
    try:
        heading = msgspec.json.decode(content, type=_Heading)
        if heading.version > VERSION:
            raise FileError(path, "it is from a newer Hue and Cry. Upgrade to open it.")
        scene = msgspec.json.decode(content, type=MobScene)
        if heading.format != FORMAT or not _is_sound(scene.tally):
            raise ValueError("its parts do not agree")
    except (ValueError, RecursionError, msgspec.MsgspecError) as error:
        mend = "Delete it to start a new scene; the ledger keeps its scores."
        raise FileError(path, f"it is damaged ({error}). {mend}") from None
    return scene


def _is_sound(tally: Tally) -> bool:
    """Whether everybody and everything that `tally` refers to exists."""
    fighters = {one.id for one in tally.fighters}
    trades = {role.creature.template for role in usual_townsfolk()}

    def sound(one: Fighter | Townsperson) -> bool:
        if isinstance(one, Townsperson):
            known = one.trade in trades and one.sex in ("male", "female")
            return known and one.cause in (None, *fighters)
        victims = [entry.about for entry in one.entries if isinstance(entry.about, int)]
        return (
            list(one.queues) in ([], list(Stance))
            and all(deed in HARMS and victim in tally.people for deed, victim in one.secrets)
            and all(victim in tally.people for victim in victims)
            and all(queue.pending <= MOST_CALLED for queue in one.queues.values())
        )

    return len(fighters) <= MOST_FIGHTERS and all(
        key == one.id >= 0 and fighters.issuperset(one.attackers) and sound(one)
        for key, one in tally.people.items()
    )
