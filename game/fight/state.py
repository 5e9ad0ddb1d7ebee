"""Everything about a fight that can change. It is plain data, so it can be copied and saved."""

from collections.abc import Set
from copy import copy
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.crowd.crowd import Crowd
from game.crowd.people import NOBODY
from game.fight.events import Event, Outcome
from game.fight.fighter import Call, Fighter
from game.fight.scene import MOB, Scene, Spectacle
from game.fight.typed_dice import Faces, Purpose, TypedRoller
from game.street.cover import Cover, Shot
from game.street.layout import Layout
from game.street.sight import sees
from game.street.street import Square
from rules.attitude import Deed
from rules.dice import Roller
from rules.powers import Condition
from rules.rulebook import Rulebook
from rules.value import Record

_NO_FOES: frozenset[int] = frozenset()
_PLAIN_CONTAINERS = "bodies", "secrets", "spectacles", "smoke", "routed", "events"
_FIGHTER_LISTS = "order", "waiting", "standing"


@dataclass(slots=True)
class Intel:
    """What one side knows. Its members call out to each other, so they all know the same."""

    seen: set[int] = field(default_factory=set)  # whose squares it knows
    foes: set[int] = field(default_factory=set)
    leads: dict[int, Square] = field(default_factory=dict)  # where it last knew a foe to be
    alerted: bool = False
    trouble: Square | None = None  # where something happened whose doer it did not see
    bodies: set[int] = field(default_factory=set)  # that it has found
    targets: list[Fighter] | None = field(default=None, init=False, compare=False)
    """Its `visible_foes`, kept until `seen`, `foes` or those standing change."""

    def clone(self) -> "Intel":
        seen, foes, leads = self.seen.copy(), self.foes.copy(), self.leads.copy()
        return Intel(seen, foes, leads, self.alerted, self.trouble, self.bodies.copy())


class Turn(Record):
    """What the fighter whose turn it is has left."""

    actions: int = 2
    standard: bool = True
    fresh: bool = True  # he has spent nothing yet
    walked: int = 0  # half-squares, so that an odd diagonal carries through the turn
    leg: int = 0  # squares walked since he last did something else...
    leg_actions: int = 0  # ...and the move actions that they took
    hurried: bool = False  # has gone faster than a furtive turn allows
    furtive: bool = False
    stepped: bool = False
    attacked: bool = False
    over: bool = False
    provoked: tuple[int, ...] = ()  # those who have had their chance at his movement


class Secret(NamedTuple):
    """A harm that the mob missed, and those who could still denounce it."""

    doer: int
    deed: Deed
    victim: int
    witnesses: tuple[int, ...]


@dataclass(slots=True, eq=False)
class Fight:
    scene: Scene
    rules: Rulebook
    seed: int
    dice: Roller
    layout: Layout
    crowd: Crowd
    fighters: dict[int, Fighter]
    intel: dict[str, Intel]
    actor: Fighter  # whose turn it is
    turn: Turn = field(default_factory=Turn)
    round: int = 0
    turns: int = 0  # taken so far by conscious fighters
    order: list[Fighter] = field(default_factory=list)  # of initiative
    waiting: list[Fighter] = field(default_factory=list)  # yet to act this round, last first
    standing: list[Fighter] = field(default_factory=list)  # the active among `order`
    arisen: bool = False  # the mob has noticed an attack
    alarm: tuple[int, Square] | None = None  # when and where it was raised
    bodies: list[int] = field(default_factory=list)  # felled where the mob did not see it
    secrets: list[Secret] = field(default_factory=list)
    spectacles: list[Spectacle] = field(default_factory=list)
    smoke: dict[Square, int] = field(default_factory=dict)  # with the last round that it hangs
    routed: list[int] = field(default_factory=list)  # members about to quit the fight
    typed: dict[int, Faces] = field(default_factory=dict)  # dice from the table, by fighter
    unsettled: bool = True  # a part or the round has changed since the objective was judged
    outcome: Outcome | None = None
    events: list[Event] = field(default_factory=list)  # not yet taken
    calls: list[tuple[Fighter, Call]] | None = None  # kept by `mob.open_calls`, and not saved

    def clone(self) -> "Fight":
        """A copy that shares only what never changes. Much quicker than `copy.deepcopy`."""
        fighters = {person: fighter.clone() for person, fighter in self.fighters.items()}
        lists = {name: getattr(self, name).copy() for name in _PLAIN_CONTAINERS}
        lists |= {name: [fighters[f.id] for f in getattr(self, name)] for name in _FIGHTER_LISTS}
        return replace(
            self,
            dice=self.dice.clone(),
            crowd=self.crowd.clone(),
            fighters=fighters,
            intel={side: intel.clone() for side, intel in self.intel.items()},
            actor=fighters[self.actor.id],
            turn=copy(self.turn),
            typed={person: faces.copy() for person, faces in self.typed.items()},
            calls=None,
            **lists,
        )

    def roller(self, fighter: Fighter, purpose: Purpose) -> Roller:
        """The dice that a fighter rolls for one purpose."""
        if self.typed and purpose in self.typed.get(fighter.id, ()):
            return TypedRoller(self.dice, self.typed[fighter.id], purpose)
        return self.dice

    def take_events(self) -> list[Event]:
        taken, self.events = self.events, []
        return taken

    def person(self, person: int) -> Fighter:
        """Anyone by id. For a townsperson not yet drawn in, this is only a likeness."""
        if person in self.fighters:
            return self.fighters[person]
        role = self.scene.commoners[self.crowd.kinds[person]]
        return Fighter.cast(person, role, f"{role.name} {person}", self.crowd.squares[person])

    def enlist(self, person: int) -> Fighter:
        """Anyone by id, kept from now on so that what happens to him lasts."""
        if person not in self.fighters:
            self.fighters[person] = self.person(person)
        return self.fighters[person]

    def on(self, square: Square) -> int | None:
        person: int = self.crowd.on[square]
        return None if person == NOBODY else person

    def lift(self, fighter: Fighter) -> None:
        """Take a fighter off his square, if he occupies it."""
        if self.crowd.on[fighter.at] == fighter.id:
            self.crowd.on[fighter.at] = NOBODY

    def place(self, fighter: Fighter, square: Square) -> None:
        self.lift(fighter)
        fighter.at = self.crowd.squares[fighter.id] = square
        if not fighter.fallen:
            self.crowd.on[square] = fighter.id

    def face(self, fighter: Fighter, square: Square) -> None:
        if square != fighter.at:
            self.crowd.facings[fighter.id] = self.layout.bearing(fighter.at, square)

    def sees(self, eye: Square, square: Square) -> bool:
        layout, in_dark = self.layout, self.rules.perception.sight_in_darkness
        return sees(layout.ground, layout.width, eye, square, self.scene.sight, in_dark)

    def ground_cover(self, start: Square, end: Square) -> Cover:
        """Cover from walls and obstacles alone, whoever stands between."""
        return Shot(
            self.layout, start, end, lambda _: False, self.rules.combat.low_cover_within
        ).cover()

    def foes_of(self, fighter: Fighter) -> Set[int]:
        """Those whom he would fight, seen or not."""
        if fighter.favour or (fighter.conditions and Condition.CHARMED in fighter.conditions):
            return _NO_FOES
        return fighter.grudges if fighter.side == MOB else self.intel[fighter.side].foes

    def visible_foes(self, fighter: Fighter) -> list[Fighter]:
        """His foes who are still in the fight, and whose squares his side knows."""
        foes, intel = self.foes_of(fighter), self.intel[fighter.side]
        if foes is not intel.foes:
            return self._standing_among(foes & intel.seen)
        if intel.targets is None:
            intel.targets = self._standing_among(foes & intel.seen)
        return intel.targets

    def _standing_among(self, people: Set[int]) -> list[Fighter]:
        return [fighter for fighter in self.standing if fighter.id in people]

    def recount(self, *changed: Fighter) -> None:
        """Work out who is still in the fight, after some have joined, fallen or left."""
        for fighter in changed:
            out = fighter.fallen or fighter.surrendered or fighter.bound
            fighter.active = fighter.present and not out and fighter in self.order
            for intel in self.intel.values():
                if fighter.active:
                    intel.targets = None
                elif intel.targets and fighter in intel.targets:
                    intel.targets.remove(fighter)
        self.standing = [fighter for fighter in self.order if fighter.active]
        self.unsettled = True
