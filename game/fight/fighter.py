"""Somebody with statistics: a named character, or a townsperson who has been drawn in."""

from copy import copy
from dataclasses import dataclass, field, fields
from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple

from game.fight.scene import Role
from game.street.street import Square
from rules.attitude import Ledger, Regard
from rules.creature import Creature
from rules.influence import Attitude
from rules.injury import DEAD, Health
from rules.muster import Queue, Stance
from rules.powers import Condition
from rules.value import Record, Value


class Cause(Value, frozen=True):
    """Why a member of the mob joined."""

    fighter: int
    stance: Stance


class Request(StrEnum):
    STAND_ASIDE = "stand aside"
    FOLLOW = "follow"
    SURRENDER = "surrender"


class Favour(NamedTuple):
    request: Request
    to: int
    until: int  # round


class Effort(NamedTuple):
    """Something kept up from round to round: a long talk, or the study of a victim."""

    target: int
    rounds: int
    last: int  # round

    @staticmethod
    def kept_up(before: "Effort | None", target: int, now: int) -> "Effort":
        """One more round of it. A lapse, or a new target, starts the count again."""
        unbroken = before is not None and before.target == target and before.last == now - 1
        return Effort(target, before.rounds + 1 if before and unbroken else 1, now)


class Call(Record):
    """One of a fighter's two queues, and the people who have set out to answer it."""

    stance: Stance
    queue: Queue
    volunteers: list[int]


@dataclass(slots=True, eq=False)
class Fighter:
    id: int
    role: Role
    creature: Creature
    name: str
    side: str
    at: Square  # once he is gone, where he left from
    hp: int
    regard: Regard
    attitude: Attitude
    initiative: int = 0

    # His body.
    nonlethal: int = 0
    health: Health = Health.FIT
    stable: bool = False
    present: bool = True
    gone: bool = False
    fallen: bool = False  # helpless, and so occupying no square
    active: bool = False  # in the initiative order, and not out of the fight
    flat_footed: bool = True
    prone: bool = False
    charged: bool = False
    opportunities: int = 0
    conditions: dict[Condition, int] = field(default_factory=dict)  # with his turns left
    harmed_by: set[str] = field(default_factory=set)  # sides
    felled_by: int | None = None
    felled_in_sight: bool = False  # of the mob
    wronged_in_sight_by: tuple[int, ...] = ()  # those whom the mob has seen attack him

    # The mob and him. Its own members have no ledger.
    ledger: Ledger | None = None
    recognised: bool = True
    calls: list[Call] = field(default_factory=list)  # empty until the mob has noticed him
    hidden: bool = False  # from the mob
    caught: bool = False  # noticed in the act, and not just standing there when a fight arose
    brawling: bool = False
    blamed: bool = False  # seen to start trouble
    seen_to_kill: bool = False
    cause: Cause | None = None
    grudges: set[int] = field(default_factory=set)  # a hinderer's foes

    # Named characters and him.
    hiding: int | None = None  # his standing Hide total
    evaded: set[int] = field(default_factory=set)  # those who have had their Spot against it
    heard_out: set[int] = field(default_factory=set)  # those who have had their say
    favour: Favour | None = None
    talk: Effort | None = None
    study: Effort | None = None
    tainted_cup: tuple[str, int] | None = None  # with what, and by whom

    # Holds.
    grappling: list[int] = field(default_factory=list)
    held: bool = False  # the grapple was not his idea
    pinned_by: int | None = None
    pinned_until: int = 0  # the round in which the pin lapses, after the pinner's turn
    surrendered: bool = False
    bound: bool = False
    leading: int | None = None
    tether: list[Square] = field(default_factory=list)  # squares between him and his prisoner

    used: dict[str, int] = field(default_factory=dict)  # powers and manacles spent
    notes: dict[str, int] = field(default_factory=dict)  # whatever his tactic keeps in mind

    @classmethod
    def cast(cls, person: int, role: Role, name: str, at: Square) -> "Fighter":
        creature = role.creature
        return cls(
            person, role, creature, name, role.side, at, creature.hp, role.regard, role.attitude
        )

    def clone(self) -> "Fighter":
        twin = Fighter(
            *[value.copy() if type(value) in _CONTAINERS else value for value in _VALUES(self)]
        )
        if ledger := self.ledger:
            twin.ledger = Ledger(ledger.standing, ledger.remembered, ledger.entries.copy())
        twin.calls = [
            Call(call.stance, copy(call.queue), call.volunteers.copy()) for call in self.calls
        ]
        return twin

    @property
    def named(self) -> bool:
        return self.ledger is not None

    @property
    def noticed(self) -> bool:
        return bool(self.calls)

    def is_holding(self) -> bool:
        """Told to stand still and do nothing, by the scenario or by a plan."""
        return self.role.tactic == "hold" or "holding" in self.notes

    @property
    def dead(self) -> bool:
        return self.health is DEAD

    @property
    def captured(self) -> bool:
        return self.surrendered or self.bound

    @property
    def beaten(self) -> bool:
        """Pinned, or down to half his strength: ready to think of giving up."""
        return self.pinned_by is not None or 2 * (self.hp - self.nonlethal) <= self.creature.hp

    @property
    def can_cry_out(self) -> bool:
        return self.present and not self.fallen and self.pinned_by is None

    def uses_left(self, power: str) -> int:
        return self.creature.powers.get(power, 0) - self.used.get(power, 0)

    @property
    def manacles_left(self) -> int:
        return self.creature.manacles - self.used.get("manacles", 0)

    def spend(self, thing: str) -> None:
        self.used[thing] = self.used.get(thing, 0) + 1


_VALUES = attrgetter(*(column.name for column in fields(Fighter)))
_CONTAINERS = frozenset({list, set, dict})
