"""What every command has in common. Each is checked, then carried out by the fighter in turn."""

from abc import ABC, abstractmethod
from enum import Enum
from typing import ClassVar

from game.fight.awareness import known_to
from game.fight.fighter import Fighter
from game.fight.state import Fight
from game.street.cover import TOTAL_COVER, melee_cover
from rules.injury import DEAD

NOBODY_THERE = "There is nobody there."


class RefusedError(Exception):
    """A command that the rules do not allow now. Nothing has changed, and no die was rolled."""


class Cost(Enum):
    FREE = "free"  # or the command keeps its own account, as movement does
    MOVE = "move action"
    STANDARD = "standard action"
    FULL_ROUND = "full-round action"


class Command(ABC):
    """To add an action, subclass this as a frozen dataclass in `actions`."""

    __slots__ = ()

    cost: ClassVar[Cost] = Cost.STANDARD
    in_grapple: ClassVar[bool] = False  # allowed while grappling
    in_fright: ClassVar[bool] = False  # allowed while frightened
    furtive: bool = False  # a field of those that can be done under cover of Hide

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        """Why it cannot be done, beyond its cost. This changes nothing and gives nothing away."""
        return None

    @abstractmethod
    def carry_out(self, fight: Fight, actor: Fighter) -> None: ...


def find(fight: Fight, actor: Fighter, target: int) -> Fighter | None:
    """Somebody else in the street, if the actor knows where he is."""
    person = fight.fighters.get(target)
    if person is None:
        in_the_street = 0 <= target < len(fight.crowd.at) and fight.crowd.squares[target] >= 0
        return fight.person(target) if in_the_street else None
    here = person.present and target != actor.id
    return person if here and known_to(fight, actor.side, person) else None


def in_reach(fight: Fight, actor: Fighter, other: Fighter) -> bool:
    here, there, layout = actor.at, other.at, fight.layout
    if layout.moves[here] & layout.beside.get(there - here, 0) or here == there:
        return True
    return melee_cover(layout, here, there) is not TOTAL_COVER


def refuse_reach(fight: Fight, actor: Fighter, target: int) -> str | None:
    """The refusal for anything done by hand to a living person."""
    other = find(fight, actor, target)
    if other is None:
        return NOBODY_THERE
    if other.health is DEAD:
        return f"{other.name} is dead."
    return None if in_reach(fight, actor, other) else f"{other.name} is out of reach."
