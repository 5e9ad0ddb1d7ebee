"""A scene as it is set, before any die is rolled. It never changes, so fights can share it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import partial

from game.crowd.gathering import Turnout, mix_of
from game.crowd.people import Kind
from game.fight.state.objective_spec import TERMS, Objective, Terms
from game.fight.state.ruleset import Ruleset, shared_creature, shared_ruleset
from game.street.kernel import Array
from game.street.street import Square, Street
from rules.attitude import Kinship, Regard, Scores
from rules.d20.creature import Creature
from rules.d20.effects import Effect
from rules.d20.powers import Power
from rules.mob import monsters
from rules.mob.influence import Attitude
from rules.rulebook import Rulebook

PARTY = "party"
WATCH = "watch"
NEUTRAL = "neutral"
MOB = "mob"  # hinderers, who belong to no other side
TOWNSFOLK = "townsfolk"  # members of the mob who are not fighting

PEACEABLE = frozenset({WATCH, NEUTRAL, MOB, TOWNSFOLK})
"""Sides that begin with no foes, and are nobody's enemy when an objective is judged."""


def is_enemy_side(side: str) -> bool:
    return side != PARTY and side not in PEACEABLE


@dataclass(frozen=True)
class Stop:
    """One leg of a routine."""

    squares: tuple[Square, ...]
    wait: int = 0  # rounds
    drink: bool = False  # his cup is here
    leave: bool = False


@dataclass(frozen=True, slots=True)
class Role:
    """Who somebody is in this scene."""

    name: str
    creature: Creature
    side: str
    at: Square = -1
    tactic: str = "attack"
    regard: Regard = Regard.INDIFFERENT  # unless he is one of the scene's `monsters`
    remembered: Scores = field(default=Scores())  # deed points already earned
    attitude: Attitude = Attitude.INDIFFERENT
    suspected: bool = True  # other sides know him for a foe on sight
    disguised: bool = False
    hidden: bool = False
    surprised: bool = False
    merciful: bool | None = None  # pulls his punches; None for against townsfolk only
    ward: int | None = None  # whom he guards
    routine: tuple[Stop, ...] = ()
    exit: tuple[Square, ...] = ()  # the way out that he makes for, if not the nearest
    arrives: int | None = None  # rounds after the alarm, if he is not there at the start
    wounds: int = 0  # hit points that he has lost already
    nonlethal: int = 0
    fatigued: bool = False
    kind: Kind = Kind.NAMED  # or else the kind of townsperson who may have this role...
    share: int = 1  # ...and how common it is among them
    tolerated: bool = False  # his `regard` stands, though he is of a monstrous race

    @property
    def cup(self) -> Square | None:
        return next((stop.squares[0] for stop in self.routine if stop.drink), None)


class TimeOfDay(StrEnum):
    DAY = "day"
    DUSK = "dusk"  # the lamps are lit, but people see as by day
    NIGHT = "night"


class SpectacleLook(StrEnum):
    """How a spectacle is drawn. The rules take no account of it."""

    PLAIN = "plain"
    FIREWORKS = "fireworks"
    PLAYERS = "players"


@dataclass(frozen=True)
class Spectacle:
    name: str
    at: Square
    radius: int  # feet
    first: int  # round
    last: int
    look: SpectacleLook = SpectacleLook.PLAIN


@dataclass(frozen=True)
class LedgerSource:
    """The ledger that a scene or a city started from. Nothing is read from it afterwards."""

    path: str
    hour: int  # how many had passed in it
    added: tuple[Scores, ...] = ()  # to each role's `remembered`


@dataclass(frozen=True, eq=False, slots=True)
class Scene:
    name: str
    street: Street
    rules: Rulebook
    roles: tuple[Role, ...]  # a role's place here is its fighter's id
    commoners: tuple[Role, ...]  # the roles of the townsfolk, with at least one of each kind
    powers: Mapping[str, Power] = field(default_factory=dict)
    description: str = ""
    objective: Objective = Objective.BRAWL
    target: int | None = None
    area: frozenset[Square] = frozenset()  # to be cleared; empty means the whole map
    max_rounds: int = 50
    turnout: Turnout = field(default=Turnout())
    race: str = "human"  # of the mob
    kinships: Mapping[str, Kinship] = field(default_factory=dict)
    night: bool = False
    sight: int = 120  # feet
    spectacles: tuple[Spectacle, ...] = ()
    effects: Mapping[str, Effect] = field(kw_only=True)
    dusk: bool = False
    former_sides: tuple[str, ...] = ()  # as they were before somebody changed side, to keep numbers
    ward: str = ""  # its name in a ledger
    ledger: LedgerSource | None = None

    ruleset: Ruleset = field(init=False)
    sides: dict[str, int] = field(init=False)  # a number for each that can fight; townsfolk are 0
    terms: Terms = field(init=False)
    ids: dict[str, int] = field(init=False)
    named: frozenset[int] = field(init=False)
    monsters: frozenset[int] = field(init=False)  # whom the mob loathes and fears on sight
    name_words: frozenset[str] = field(init=False)  # of its roles, which townsfolk must not share
    mix: Array = field(init=False)  # see `gathering.mix_of`
    exits: frozenset[Square] = field(init=False)

    def __post_init__(self) -> None:
        sides = dict.fromkeys([PARTY, MOB, *self.former_sides, *(role.side for role in self.roles)])
        derive = partial(object.__setattr__, self)
        derive("roles", _sharing_creatures(self.roles))
        derive("commoners", _sharing_creatures(self.commoners))
        derive("ruleset", shared_ruleset(self.rules, self.effects, self.powers))
        derive("sides", {side: number for number, side in enumerate(sides, 1)})
        derive("terms", TERMS[self.objective])
        derive("ids", {role.name: person for person, role in enumerate(self.roles)})
        derive("named", frozenset(range(len(self.roles))))
        derive("monsters", frozenset(filter(self._is_monster, self.named)))
        names = " ".join(role.name for role in self.roles)
        derive("name_words", frozenset(re.findall(r"\w+", names.casefold())))
        derive("mix", mix_of([(role.kind, role.share) for role in self.commoners]))
        derive("exits", frozenset(self.street.exits))

    @property
    def aim(self) -> str:
        return self.terms.aim.format(
            target="" if self.target is None else self.roles[self.target].name
        )

    @property
    def time(self) -> TimeOfDay:
        return TimeOfDay.NIGHT if self.night else TimeOfDay.DUSK if self.dusk else TimeOfDay.DAY

    def marks(self, role: Role) -> bool:
        """Whether `role` is an enemy who began in the area, if there is one."""
        return is_enemy_side(role.side) and (not self.area or role.at in self.area)

    def kinship(self, creature: Creature) -> Kinship:
        return monsters.kinship(creature, self.race, self.kinships)

    def _is_monster(self, person: int) -> bool:
        role = self.roles[person]
        if role.tolerated or role.regard is Regard.SYMPATHETIC or role.side == WATCH:
            return False
        creature = role.creature
        return monsters.is_monstrous(creature) and self.kinship(creature) is Kinship.MONSTROUS


def _sharing_creatures(roles: tuple[Role, ...]) -> tuple[Role, ...]:
    """`roles` with one `Creature` for all who are alike, so that they share their forecasts."""
    return tuple(replace(role, creature=shared_creature(role.creature)) for role in roles)
