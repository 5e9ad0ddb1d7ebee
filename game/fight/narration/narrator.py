"""The narrator. The sentences for each kind of event are registered beside this module."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar, get_type_hints

from game.crowd.crowd import Crowd
from game.fight.state.events import Event
from game.fight.state.fight import Fight
from game.fight.state.naming import townsperson_name
from game.fight.state.scene import Scene
from rules.dice import Check, Modifiers, total


class Tone(StrEnum):
    HEADING = "heading"
    PLAIN = "plain"
    QUIET = "quiet"  # footwork and bookkeeping
    HARM = "harm"
    MOB = "mob"
    RULING = "ruling"  # the game master's


class Line(NamedTuple):
    text: str
    dice: str = ""
    tone: Tone = Tone.PLAIN

    def __str__(self) -> str:
        return f"{self.text} [{self.dice}]" if self.dice else self.text


@dataclass(frozen=True)
class Narrator:
    scene: Scene
    crowd: Crowd

    @classmethod
    def of(cls, fight: Fight) -> "Narrator":
        return cls(fight.scene, fight.crowd)

    def name(self, person: int | None) -> str:
        if person is None or person < 0:
            return "Someone"
        if person < len(self.scene.roles):
            return self.scene.roles[person].name
        return townsperson_name(self.scene, self.crowd, person)

    def tell(self, event: Event) -> Line | None:
        """The line for `event`, or None if it is only to be shown."""
        teller = _TELLERS.get(type(event))
        return teller(self, event) if teller else None


Teller = TypeVar("Teller", bound=Callable[[Narrator, Any], Line | None])
_TELLERS: dict[type, Callable[[Narrator, Any], Line | None]] = {}


def tells(teller: Teller) -> Teller:
    """Register a function as the teller of the type of its `event`."""
    _TELLERS[get_type_hints(teller)["event"]] = teller
    return teller


def itemised(modifiers: Modifiers) -> str:
    return " ".join(f"{each.value:+} {each.reason}" for each in modifiers)


def rolled(check: Check) -> str:
    """Such as `d20 12 +4 sword +2 flanking = 18`."""
    return " ".join(
        filter(None, (f"d20 {check.d20}", itemised(check.modifiers), f"= {check.total}"))
    )


def armour(defence: Modifiers) -> str:
    """Such as `AC 19 (15 +4 cover)`."""
    base, others = defence[0], defence[1:]
    return f"{base.reason} {total(defence)}" + f" ({base.value} {itemised(others)})" * bool(others)


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"
