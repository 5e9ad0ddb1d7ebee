"""Everything about a campaign that can change. It is plain data, so it can be copied and saved."""

from copy import deepcopy
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from game.city import events
from game.city.city import City
from game.city.events import Event, Fate
from game.city.orders import Order
from game.fight.objectives.endings import Ending
from game.fight.state.dice import stream_key
from game.fight.state.events import Outcome
from rules.attitude import Scores
from rules.city.wards import Lodging
from rules.city.watches import Time
from rules.d20.creature import Creature
from rules.dice import Roller
from rules.mob.influence import Attitude
from rules.rulebook import CityRules


class Status(StrEnum):
    FREE = "free"
    PRISONER = "prisoner"
    DEAD = "dead"
    QUIT = "quit"


class Memory(NamedTuple):
    """A ward's memory of deed `points`, as they stood at `since`. `renown.feeling` fades them."""

    points: Scores
    since: Time
    for_good: bool = False  # a ledger keeps them by choice, however low


class Cause(StrEnum):
    ENCOUNTER = "encounter"
    ATTACK = "attack"
    JOB = "job"


class Clash(NamedTuple):
    """A fight that is waiting to be played."""

    cause: Cause
    name: str  # of the meeting, the person or the job
    ward: str
    characters: tuple[str, ...]
    seed: int


@dataclass
class Character:
    name: str
    creature: Creature  # without his gear
    ward: str
    tactic: str | None = None
    merciful: bool | None = None
    wage: int | None = None  # if he is hired
    status: Status = Status.FREE
    release: Time | None = None  # of a prisoner; None for one who was seen to kill
    order: Order | None = None  # for this watch

    wounds: int = 0
    nonlethal: int = 0
    fatigued: bool = False
    rested: int = 0  # watches today
    lodging: Lodging = Lodging.GUTTER  # that is paid for today
    gear: list[str] = field(default_factory=list)
    used: dict[str, int] = field(default_factory=dict)  # his own powers, until he has rested

    disguised: bool = False
    wanted: bool = False
    attention: dict[str, Time] = field(default_factory=dict)  # each cause, and when it lapses
    memories: dict[str, Memory] = field(default_factory=dict)  # by ward
    asked: dict[str, int] = field(default_factory=dict)  # times today, by place

    browsing: str | None = None  # the market where he spent the last watch
    on_the_road: int = 0  # watches, toward the place that his order names
    abroad: bool = False  # has been in the streets this watch
    lull: int = 0  # such watches until his next check for an encounter; 0 if not yet rolled

    @property
    def hp(self) -> int:
        return self.creature.hp - self.wounds

    @property
    def free(self) -> bool:
        return self.status is Status.FREE

    @property
    def able(self) -> bool:
        return self.free and self.hp > self.nonlethal


@dataclass(eq=False)
class Campaign:
    city: City
    seed: int
    time: Time  # at which this watch began
    coins: int
    lodging: Lodging
    characters: dict[str, Character]
    draws: int = 0  # on its dice
    leads: list[str] = field(default_factory=list)
    explored: set[str] = field(default_factory=set)
    had: set[str] = field(default_factory=set)  # the keys of results
    attitudes: dict[str, Attitude] = field(default_factory=dict)  # where they have changed
    talked: set[str] = field(default_factory=set)  # people, today
    fought: set[str] = field(default_factory=set)  # people and jobs, this watch
    slain: set[str] = field(default_factory=set)  # people
    prisoners: list[str] = field(default_factory=list)  # whom the party has taken
    clashes: list[Clash] = field(default_factory=list)
    closing: bool = False  # the watch is spent, and only its fights remain
    outcome: Outcome | None = None
    ending: Ending | None = None  # an older save does not say
    fights: int = 0
    turns: int = 0
    deaths: int = 0  # on all sides
    journal: list[Event] = field(default_factory=list)

    def clone(self) -> "Campaign":
        shared: dict[int, object] = {id(self.city): self.city, id(self.journal): [*self.journal]}
        shared |= {id(one.creature): one.creature for one in self.characters.values()}
        return deepcopy(self, shared)

    @property
    def rules(self) -> CityRules:
        return self.city.rules.city

    @property
    def at_large(self) -> list[Character]:
        return [one for one in self.characters.values() if one.free]

    def at_large_in(self, ward: str) -> list[Character]:
        return [one for one in self.at_large if one.ward == ward]

    def company(self, ward: str) -> list[Character]:
        """The characters who are in `ward` and on their feet."""
        return [one for one in self.at_large_in(ward) if one.able]

    def next_seed(self) -> int:
        self.draws += 1
        return stream_key(self.seed, f"city {self.draws}")

    def reseed(self, seed: int) -> None:
        """Give the campaign, and the fights that have yet to start, the luck of another `seed`."""
        self.seed = seed
        self.clashes = [clash._replace(seed=self.next_seed()) for clash in self.clashes]

    def dice(self) -> Roller:
        """Fresh dice for one purpose, so that the seed and a count are all there is to save."""
        return Roller(self.next_seed())

    def tell(self, event: Event) -> None:
        self.journal.append(event)

    def record_change(self, character: Character, fate: Fate, amount: int = 0) -> None:
        self.tell(events.Change(self.time, character.name, fate, amount))
