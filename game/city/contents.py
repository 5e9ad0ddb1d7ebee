"""What there is in a city to find, buy, meet and do."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.city.orders import ALWAYS, When
from game.fight.state.objective_spec import Objective
from game.fight.state.scene import Role
from game.street.street import Square
from game.tactics.plans import Plan
from rules.d20.creature import Creature, Weapon
from rules.mob.influence import Attitude

Point = tuple[float, float]
"""On the city's chart, which runs from 0 to 100 across and down."""


@dataclass(frozen=True)
class Result:
    """What comes of a find, an answer, a favour or a fight."""

    key: str  # by which a campaign knows that it has been had
    text: str = ""
    when: When = field(default=ALWAYS)
    repeats: bool = False
    coins: int = 0
    lead: str | None = None
    item: str | None = None
    attention: str | None = None  # its cause
    positive: int = 0  # deed points in the ward
    negative: int = 0
    wanted: bool | None = None


@dataclass(frozen=True)
class Item:
    name: str
    description: str = ""
    price: int = 0
    loot: bool = False  # good only for a fence
    disguise: bool = False
    power: str | None = None  # one use, and it is gone
    ac: int = 0
    attack: int = 0
    skills: Mapping[str, int] = field(default_factory=dict)  # added to his own
    ranged: Weapon | None = None


@dataclass(frozen=True)
class Place:
    name: str
    ward: str
    description: str = ""
    at: Point | None = None
    hidden: bool = False  # until its ward is explored
    when: When = field(default=ALWAYS)
    gossip: tuple[Result, ...] = ()
    answers: Mapping[str, tuple[Result, ...]] = field(default_factory=dict)  # by subject
    finds: tuple[Result, ...] = ()
    search: int = 0  # added to the chance in 6
    sells: tuple[str, ...] = ()
    fence: bool = False
    safe: bool = False  # to rest in


@dataclass(frozen=True)
class Deal:
    name: str
    place: str
    result: Result
    price: int = 0  # paid only if it is struck
    skill: str | None = None
    dc: int = 15
    failure: Result | None = None


@dataclass(frozen=True)
class Person:
    name: str
    place: str
    creature: Creature
    description: str = ""
    attitude: Attitude = Attitude.INDIFFERENT
    favours: Mapping[Attitude, Result] = field(default_factory=dict)
    wage: int | None = None  # a day, if he is for hire
    tactic: str | None = None


@dataclass(frozen=True)
class Meeting:
    """A row of an encounter table. With foes it turns violent, unless they are talked down."""

    name: str
    result: Result  # of meeting, or of beating the foes; its `when` governs the row
    description: str = ""
    wards: tuple[str, ...] = ()  # empty for all
    weight: int = 1
    foes: tuple[Role, ...] = ()
    objective: Objective = Objective.BRAWL
    calm: int | None = None  # the Diplomacy that talks them down
    robs: bool = False  # they want the purse, and no prisoners
    bounty: int = 0  # for each of them who is taken alive


@dataclass(frozen=True)
class Twist:
    """How preparation, or the lack of it, changes a job's scene."""

    text: str
    when: When = field(default=ALWAYS)
    absent: tuple[str, ...] = ()
    extra: tuple[Role, ...] = ()
    start: Mapping[str, Square] = field(default_factory=dict)  # by character
    watch_delay: int = 0  # rounds
    plan: Plan | None = None


@dataclass(frozen=True)
class Job:
    name: str
    ward: str
    scene: int  # among the city's scenes
    street: int  # among its streets, for the look of the map
    result: Result  # of winning; its `when` governs the job
    description: str = ""
    final: bool = False  # the campaign ends as it does
    twists: tuple[Twist, ...] = ()
