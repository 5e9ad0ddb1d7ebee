"""Everything that is known of one scene. Nothing here changes: each step makes a new `Tally`."""

from enum import StrEnum

from msgspec import field

from game.fight.narration.narrator import Line
from game.fight.state.scene import PARTY
from rules import attitude
from rules.attitude import Deed, Entry, Kinship, Ledger, Regard, Scores
from rules.mob import memory, muster
from rules.mob.muster import Queue, Stance
from rules.rulebook import Rulebook
from rules.value import Value

MOST_FIGHTERS = 100


class Fate(StrEnum):
    UP = "up"
    DOWN = "down"
    CAPTURED = "captured"
    GONE = "gone"
    DEAD = "dead"

    @property
    def departed(self) -> bool:
        return self in (Fate.GONE, Fate.DEAD)

    def draws(self, stance: Stance) -> bool:
        return muster.draws(stance, departed=self.departed, helpless=self is not Fate.UP)


class Person(Value, frozen=True, kw_only=True, tag=True):
    """Anybody to whom a deed can be done."""

    id: int
    name: str
    regard: Regard = Regard.INDIFFERENT
    fate: Fate = Fate.UP
    harmed_by: frozenset[str] = frozenset()  # sides
    attackers: tuple[int, ...] = ()  # whom the mob has seen attack him


class Townsperson(Person, frozen=True, kw_only=True):
    """A member of the mob who has joined the fight, or to whom something has been done."""

    trade: str  # a creature template
    sex: str
    cause: int | None = None  # the fighter for whom he joined...
    stance: Stance = Stance.HINDER  # ...to do what...
    joined: int = 0  # ...and in which round


class Fighter(Person, frozen=True, kw_only=True):
    side: str = PARTY
    usual: Regard = Regard.INDIFFERENT  # his regard as a scene begins
    charisma: int = 0  # the modifier
    kinship: Kinship = Kinship.SAME
    remembered: Scores = Scores()  # the deed points that the ward held before this scene
    entries: tuple[Entry, ...] = ()
    disguised: bool = False  # he has had his roll for it
    recognised: bool = True
    hidden: bool = False  # out of the mob's sight
    caught: bool = False  # noticed in the act
    seen_to_kill: bool = False
    secrets: tuple[tuple[Deed, int], ...] = ()  # the harms that the mob missed, and their victims
    queues: dict[Stance, Queue] = field(default_factory=dict)  # both, once he has rolled

    def ledger(self, rules: Rulebook) -> Ledger:
        standing = attitude.standing(rules.attitude, self.charisma, self.kinship)
        ledger = memory.on_arrival(standing, self.remembered, recognised=self.recognised)
        ledger.entries = self.entries
        return ledger

    def visit(self, rules: Rulebook) -> memory.Visit:
        """This fighter as the ward would remember him, if the scene ended now."""
        captured = self.fate is Fate.CAPTURED
        return memory.Visit(
            self.name, self.ledger(rules), self.remembered, self.recognised, captured
        )


class Tally(Value, frozen=True, kw_only=True):
    """One scene at one moment."""

    id: str  # by which the ledger knows it again
    seed: int
    ward: str
    round: int = 1
    arisen: bool = False  # the mob has noticed an attack
    rolls: int = 0  # how many have been made, which picks the luck of the next
    people: dict[int, Fighter | Townsperson] = field(default_factory=dict)  # by id, oldest first
    log: tuple[Line, ...] = ()

    @property
    def next_id(self) -> int:
        return max(self.people, default=-1) + 1

    @property
    def fighters(self) -> list[Fighter]:
        return [one for one in self.people.values() if isinstance(one, Fighter)]

    @property
    def townsfolk(self) -> list[Townsperson]:
        return [one for one in self.people.values() if isinstance(one, Townsperson)]

    def fighter(self, person: int) -> Fighter:
        found = self.people[person]
        assert isinstance(found, Fighter)
        return found
