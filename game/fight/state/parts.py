"""The parts of a fighter's state. Each is replaced whole, by the module that it names."""

from enum import StrEnum

from game.street.street import Square
from rules.attitude import Regard
from rules.dice import Dice
from rules.mob import influence
from rules.mob.influence import Attitude
from rules.value import Value

Amendment = tuple[str, int | Dice]
"""A number that the game master has set on a sheet. See `game_master.sheet_numbers`."""


class Reputation(Value, frozen=True):
    """What the mob makes of a fighter, apart from his scores. See `mob.deeds`."""

    regard: Regard = Regard.INDIFFERENT
    recognised: bool = True  # he has no disguise, or it has failed
    caught: bool = False  # noticed in the act, and not just standing there when a fight arose
    brawling: bool = False
    blamed: bool = False  # seen to start trouble
    seen_to_kill: bool = False
    joined: bool = False  # a townsperson who has joined the fight, even if he has left it since


class Harms(Value, frozen=True):
    """Who has harmed a fighter. `combat.wounds` says who felled him, and `mob.deeds` who saw."""

    by_sides: frozenset[str] = frozenset()
    felled_by: int | None = None
    felled_in_sight: bool = False  # of the mob
    fell_before: frozenset[str] = frozenset()  # the sides that saw him go down
    in_sight_by: frozenset[int] = frozenset()  # those whom the mob has seen attack him
    first_hurt_in_mob: bool | None = None  # of a townsperson: whether he had joined by then


class Hiding(Value, frozen=True):
    """How well hidden a fighter is. See `perception.stealth`."""

    hidden_from_mob: bool = False
    hide_total: int | None = None  # that stands against named characters, while he hides
    evaded: frozenset[int] = frozenset()  # those who have had their Spot against it


NOT_HIDING = Hiding()


class Request(StrEnum):
    STAND_ASIDE = "stand aside"
    FOLLOW = "follow"
    SURRENDER = "surrender"


class Favour(Value, frozen=True):
    request: Request
    to: int
    until: int  # round


class Effort(Value, frozen=True):
    """Something kept up from round to round: a long talk, or the study of a victim."""

    target: int
    rounds: int
    last: int  # round

    @staticmethod
    def kept_up(before: "Effort | None", target: int, now: int) -> "Effort":
        """The effort after one more round. A lapse, or a new `target`, starts the count again."""
        unbroken = before is not None and before.target == target and before.last == now - 1
        return Effort(target, before.rounds + 1 if before and unbroken else 1, now)


class Try(Value, frozen=True):
    """One try at Diplomacy on somebody, and what it alone would make of him."""

    side: str
    before: Attitude
    after: Attitude


class Social(Value, frozen=True):
    """What talk has made of a fighter, and whom he is talking to. See `actions.social`."""

    attitude: Attitude = Attitude.INDIFFERENT  # that he began the scene with
    heard_out: frozenset[int] = frozenset()  # those who have had their say
    favour: Favour | None = None
    talk: Effort | None = None
    tries: tuple[Try, ...] = ()

    def toward(self, side: str, began: Attitude) -> Attitude:
        """The attitude that `side`'s tries have left him with, of those read from `began`."""
        results = [one.after for one in self.tries if one.side == side and one.before is began]
        return influence.settled(began, results)


class Holds(Value, frozen=True):
    """Who has hold of a fighter, and whom he has hold of. See `combat.holds`."""

    grappling: tuple[int, ...] = ()
    held: bool = False  # the grapple was not his idea
    pinned_by: int | None = None
    pinned_until: int = 0  # the round in which the pin lapses, after the pinner's turn
    surrendered: bool = False
    bound: bool = False
    leading: int | None = None
    tether: tuple[Square, ...] = ()  # the squares between him and his prisoner


class LastUse(Value, frozen=True):
    """When a power can be used again, and where it was last aimed. See `actions.powers`."""

    ready: int  # round
    at: Square
    target: int | None = None
