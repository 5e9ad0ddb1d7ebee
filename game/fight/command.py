"""What every command has in common. Each is checked, then carried out by the fighter in turn."""

from abc import ABC, abstractmethod
from enum import Enum
from typing import ClassVar, NamedTuple, Self

from game.fight.awareness import known_to
from game.fight.deeds import Doing
from game.fight.fighter import Fighter
from game.fight.forecast import Chance
from game.fight.reach import Path
from game.fight.state import Fight
from game.street.cover import TOTAL_COVER, melee_cover
from game.street.street import Square
from rules.combat import Aim
from rules.injury import DEAD

NOBODY_THERE = "There is nobody there."


class RefusedError(Exception):
    """A command that the rules do not allow now. Nothing has changed, and no die was rolled."""


class Cost(Enum):
    FREE = "free"  # or the command keeps its own account, as movement does
    MOVE = "move action"
    STANDARD = "standard action"
    FULL_ROUND = "full-round action"


class Telling(NamedTuple):
    """How an `Act` event is told, with {0} for the doer and {1} for the target."""

    act: str
    success: str
    failure: str = ""
    captions: tuple[str, str] = ("", "")  # over his head, if it works and if it fails
    quiet: bool = False
    felt: bool = False  # its target knows of it, even if he does not see who did it


class Command(ABC):
    """An action is a frozen dataclass in `actions`, which says here how it is done and shown.

    Only `carry_out` changes anything or rolls a die, and the rest give nothing hidden away.
    """

    __slots__ = ()
    __match_args__: ClassVar[tuple[str, ...]] = ()

    cost: ClassVar[Cost] = Cost.STANDARD
    in_grapple: ClassVar[bool] = False  # allowed while grappling
    in_fright: ClassVar[bool] = False  # allowed while frightened
    from_afar: ClassVar[bool] = False  # he need not walk up to its target
    title: ClassVar[str] = ""  # if the name of its class will not do
    acts: ClassVar[tuple[Telling, ...]] = ()
    furtive: bool = False  # a field of those that can be done under cover of Hide

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        """Why it cannot be done, beyond its cost."""
        return None

    @abstractmethod
    def carry_out(self, fight: Fight, actor: Fighter) -> None: ...

    # For menus.

    def label(self, fight: Fight) -> str:
        return self.title or type(self).__name__

    @classmethod
    def on_himself(cls, fight: Fight, furtive: bool) -> list[Self]:
        """The forms of it to offer. One with no fields is offered here."""
        return [] if cls.__match_args__ else [cls()]

    @classmethod
    def on_person(cls, fight: Fight, target: int, furtive: bool) -> list[Self]:
        """One whose first field is `target` is offered on everybody."""
        values = {"target": target} | (
            {"furtive": furtive} if "furtive" in cls.__match_args__ else {}
        )
        return [cls(**values)] if cls.__match_args__[:1] == ("target",) else []

    @classmethod
    def on_square(cls, fight: Fight, square: Square, furtive: bool) -> list[Self]:
        return []

    # For the preview of one that is allowed.

    def route(self, fight: Fight, actor: Fighter) -> Path:
        return ()

    def provokes(self, fight: Fight, actor: Fighter) -> list[Fighter]:
        return []

    def attack(self, fight: Fight, actor: Fighter) -> Aim | None:
        return None

    def chances(self, fight: Fight, actor: Fighter) -> list[Chance]:
        """Those of its rolls, other than the attack."""
        return []

    def outcomes(self, fight: Fight, actor: Fighter) -> list[list[Doing]]:
        """The deeds of each way that it might turn out."""
        return []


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
