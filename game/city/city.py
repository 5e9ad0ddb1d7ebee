"""A city as it was written. It never changes, so campaigns can share it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.city.contents import Deal, Item, Job, Meeting, Person, Place, Point, Result
from game.city.orders import Do, Order, StandingOrders, When
from game.fight.state.scene import LedgerSource, Role, Scene
from game.street.street import Square, Street
from rules.attitude import Scores
from rules.city.wards import Card, Lodging, Trouble
from rules.city.watches import Time
from rules.d20.creature import Creature
from rules.d20.effects import Effect
from rules.d20.powers import Power
from rules.rulebook import Rulebook


class Affliction(NamedTuple):
    trouble: Trouble
    when: When


class Ban(NamedTuple):
    """A race that may not be in a ward, or not at some hours."""

    race: str
    when: When


@dataclass(frozen=True)
class Ward:
    name: str
    card: Card
    street: int  # among the city's streets
    party_at: Square
    foes_at: Square
    description: str = ""
    troubles: tuple[Affliction, ...] = ()
    bans: tuple[Ban, ...] = ()
    amiss: tuple[Result, ...] = ()  # the small troubles that a patrol settles
    miles: int = 0  # outside the walls
    at: Point | None = None
    outline: tuple[Point, ...] = ()
    commoners: tuple[Role, ...] = ()  # of those kinds that it has its own mix of

    def townsfolk(self, usual: tuple[Role, ...]) -> tuple[Role, ...]:
        """The `usual` roles of a scene's townsfolk, with the ward's own in place of their kind."""
        own = {role.kind for role in self.commoners}
        return *self.commoners, *(role for role in usual if role.kind not in own)


@dataclass(frozen=True)
class Way:
    name: str
    ends: tuple[str, str]
    hidden: bool = False  # until either end is explored
    slow: bool = False  # a gate or a climb, which always takes a watch
    unwatched: bool = False  # it avoids whatever else would slow him


@dataclass(frozen=True)
class Member:
    """One of the party, as he is when the campaign begins."""

    name: str
    creature: Creature
    ward: str
    description: str = ""
    gear: tuple[str, ...] = ()
    tactic: str | None = None  # None for whatever suits the scene
    merciful: bool | None = None
    wanted: bool = False


@dataclass(frozen=True)
class EarlierDeeds:
    """The deed points that a ward holds for a character before the campaign begins."""

    character: str
    ward: str
    points: Scores
    for_good: bool = False  # kept by choice, however low


@dataclass(frozen=True)
class Goal:
    text: str = ""
    when: When | None = None  # won as soon as it holds
    survive: bool = False  # won by being at large when time runs out


@dataclass(frozen=True, eq=False)
class City:
    name: str
    rules: Rulebook
    streets: tuple[Street, ...]
    scenes: tuple[Scene, ...]  # of its jobs
    wards: Mapping[str, Ward]
    party: tuple[Member, ...]
    commoners: tuple[Role, ...]
    watchman: Creature
    starts: Time
    deadline: Time
    description: str = ""
    goal: Goal = field(default=Goal())
    coins: int = 0
    lodging: Lodging = Lodging.ROOM
    ways: tuple[Way, ...] = ()
    places: Mapping[str, Place] = field(default_factory=dict)
    people: Mapping[str, Person] = field(default_factory=dict)
    deals: Mapping[str, Deal] = field(default_factory=dict)
    items: Mapping[str, Item] = field(default_factory=dict)
    leads: Mapping[str, str] = field(default_factory=dict)  # with what each tells
    meetings: Mapping[str, Meeting] = field(default_factory=dict)
    jobs: Mapping[str, Job] = field(default_factory=dict)
    powers: Mapping[str, Power] = field(default_factory=dict)
    effects: Mapping[str, Effect] = field(default_factory=dict)
    orders: StandingOrders = field(default=StandingOrders())
    water: tuple[tuple[Point, ...], ...] = ()  # outlines, for the chart only
    ledger: LedgerSource | None = None
    earlier_deeds: tuple[EarlierDeeds, ...] = ()  # from that ledger

    def places_in(self, ward: str) -> list[Place]:
        return [place for place in self.places.values() if place.ward == ward]

    def place_of(self, order: Order) -> Place | None:
        """The place at which `order` is carried out, if it needs one."""
        if order.do in (Do.SEARCH, Do.LISTEN, Do.ASK, Do.BUY, Do.FENCE):
            return self.places[order.target]
        if order.do in (Do.TALK, Do.HIRE, Do.ATTACK):
            return self.places[self.people[order.target].place]
        return self.places[self.deals[order.target].place] if order.do is Do.DEAL else None
