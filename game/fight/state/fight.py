"""Everything about a fight that can change. It is plain data, so it can be copied and saved."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from game.crowd.crowd import Crowd
from game.crowd.people import COMING, NOBODY, Kind
from game.fight.state import placing
from game.fight.state.bodies import is_ordinary, whole_span
from game.fight.state.dice import PURPOSE_NUMBERS, Faces, FighterRoller, Purpose
from game.fight.state.events import Event, Outcome
from game.fight.state.fighter import Fighter
from game.fight.state.naming import townsperson_name, townsperson_role
from game.fight.state.records import plainly_set
from game.fight.state.scene import MOB, Scene, Spectacle
from game.fight.state.table_roller import ROLL_NAMES, TableRoller
from game.fight.state.turn import Turn
from game.fight.state.zones import Concentration, LaidZone
from game.street.cover import Cover, Shot
from game.street.layout import Layout
from game.street.street import Square
from rules.attitude import Deed
from rules.rulebook import Rulebook
from rules.value import Record, Value

_NO_FOES: frozenset[int] = frozenset()

Notes = Mapping[str, int]
"""What one fighter's tactic keeps in mind. The engine stores it, and never reads it."""


@plainly_set
class Intel(Record):
    """What one side knows. Its members call out to each other, so they all know the same."""

    seen: frozenset[int] = frozenset()  # whose squares it knows
    foes: frozenset[int] = frozenset()
    leads: Mapping[int, Square] = {}  # where it last knew each lost foe to be
    alerted: bool = False
    trouble: Square | None = None  # where something happened whose doer it did not see
    bodies: frozenset[int] = frozenset()  # that it has found
    vanished: frozenset[int] = frozenset()  # those who were invisible when it last lost them
    challenged: frozenset[int] = frozenset()  # those whom it has made account for themselves


class Secret(Value, frozen=True):
    """A harm that the mob missed, and those who could still denounce it."""

    doer: int
    deed: Deed
    victim: int
    witnesses: frozenset[int]


class Assist(Value, frozen=True):
    """A `helper` has got in the way of `foe`, for the sake of one blow by `friend` or at him."""

    helper: int
    friend: int
    foe: int
    shields: bool  # it adds to the friend's AC, and not to his attack


class PendingStep(Value, frozen=True):
    """The base of what is still to be done of an action. It is data, so an action can pause."""

    def waits_for(self, fight: "Fight") -> int | None:
        """The fighter who must answer this step with a command, if any."""
        return None

    def run(self, fight: "Fight") -> None:
        """Do the step, which waits for nobody."""


@plainly_set
class Fight(Record, eq=False):
    """The fields down to `events` are copied by `clone`. No other value is changed in place."""

    crowd: Crowd
    fighters: dict[int, Fighter]
    intel: dict[str, Intel]
    actor: Fighter  # whose turn it is
    turn: Turn
    order: list[Fighter]  # of initiative
    standing: list[Fighter]  # the active among `order`
    events: list[Event]  # not yet taken

    scene: Scene
    rules: Rulebook
    layout: Layout
    seed: int
    dice_key: int
    round: int = 0
    turns: int = 0  # taken so far by conscious fighters
    waiting: tuple[int, ...] = ()  # those yet to act this round
    pending: tuple[PendingStep, ...] = ()  # the next first
    arisen: bool = False  # the mob has noticed an attack
    alarm: tuple[int, Square] | None = None  # when and where it was raised
    bodies: tuple[int, ...] = ()  # felled where the mob did not see it
    secrets: tuple[Secret, ...] = ()
    spectacles: tuple[Spectacle, ...] = ()
    smoke: Mapping[Square, int] = {}  # with the last round that it hangs
    zones: tuple[LaidZone, ...] = ()
    concentrations: tuple[Concentration, ...] = ()
    changed_looks: tuple[tuple[int, str], ...] = ()  # whose `zones.LOOKS` have just come or gone
    reach_varies: bool = False  # somebody is or was not `is_ordinary`, so short cuts will not do
    routed: tuple[int, ...] = ()  # members who have just fallen, or are about to quit the fight
    assists: tuple[Assist, ...] = ()
    readied: Mapping[int, str] = {}  # what each who has readied an attack is waiting for
    typed: Mapping[int, Faces] = {}  # dice from the table, by fighter
    notes: Mapping[int, Notes] = {}
    unsettled: bool = True  # a part or the round has changed since the objective was judged
    outcome: Outcome | None = None
    set_aside: tuple[tuple[int, Turn], ...] = ()  # turns broken off for an extra one, latest first
    own_dice: frozenset[int] = frozenset()  # whose rolls are asked for, during one command

    def clone(self) -> "Fight":
        """A fight that can be played on apart from this one. It shares every unchanging value."""
        fighters = {person: replace(fighter) for person, fighter in self.fighters.items()}
        return replace(
            self,
            crowd=self.crowd.clone(),
            fighters=fighters,
            intel={side: replace(intel) for side, intel in self.intel.items()},
            actor=fighters[self.actor.id],
            turn=replace(self.turn),
            order=[fighters[fighter.id] for fighter in self.order],
            standing=[fighters[fighter.id] for fighter in self.standing],
            events=self.events.copy(),
        )

    @property
    def decider(self) -> Fighter:
        """Whose decision it is: the actor's, unless his action has paused for somebody else."""
        asked = self.pending[0].waits_for(self) if self.pending else None
        return self.actor if asked is None else self.fighters[asked]

    def push(self, *steps: PendingStep) -> None:
        """Have `steps` done in order, before whatever was pending."""
        self.pending = steps + self.pending

    def take_events(self) -> list[Event]:
        taken, self.events = self.events, []
        return taken

    def roller(
        self,
        fighter: Fighter,
        purpose: Purpose,
        name: str = "",
        about: str = "",
        secret: bool = False,
    ) -> FighterRoller:
        """The dice for `fighter`'s next roll for `purpose`.

        They depend on nothing else that has happened, so two plans on one seed keep the same luck.
        A player with his own dice is asked for it by `name`, unless asking would tell a `secret`.
        """
        before = fighter.rolls.get(purpose, 0)
        fighter.rolls = {**fighter.rolls, purpose: before + 1}
        stream = 0, self.dice_key, fighter.id, PURPOSE_NUMBERS[purpose], before
        if secret or not (self.typed or self.own_dice):
            return FighterRoller(*stream)
        faces = self.typed.get(fighter.id, {}).get(purpose, ())
        asks = fighter.id in self.own_dice and purpose in ROLL_NAMES
        keep = partial(self._keep, fighter.id, purpose)
        return TableRoller(*stream, purpose, faces, keep, asks, fighter.name, name, about)

    def _keep(self, person: int, purpose: Purpose, faces: tuple[int, ...]) -> None:
        own = {
            why: left
            for why, left in {**self.typed.get(person, {}), purpose: faces}.items()
            if left
        }
        self.typed = {one: left for one, left in {**self.typed, person: own}.items() if left}

    def person(self, person: int) -> Fighter:
        """Anyone by id. For a townsperson not yet drawn in, this is only a likeness."""
        if person in self.fighters:
            return self.fighters[person]
        return self.as_townsperson(person, self.crowd.squares[person])

    def as_townsperson(self, person: int, at: Square) -> Fighter:
        """A likeness of the townsperson whom `person` is, or passes for."""
        scene, crowd = self.scene, self.crowd
        role, name = townsperson_role(scene, crowd, person), townsperson_name(scene, crowd, person)
        return Fighter.cast(scene, person, role, name, at)

    def enlist(self, person: int) -> Fighter:
        """Anyone by id, kept from now on so that what happens to him lasts."""
        if person not in self.fighters:
            self.fighters[person] = self.person(person)
        return self.fighters[person]

    def on(self, square: Square) -> int | None:
        """The id of whoever occupies `square`."""
        person: int = self.crowd.on[square]
        return None if person == NOBODY else person

    def lift(self, fighter: Fighter) -> None:
        """Take `fighter` off the squares that he occupies."""
        if fighter.profile.span > 1:
            self.crowd.vacate(fighter.id)
        elif self.crowd.on[fighter.at] == fighter.id:
            self.crowd.on[fighter.at] = NOBODY

    def place(self, fighter: Fighter, square: Square) -> None:
        """Put `fighter` on `square`. One who is big squeezes, or shoulders townsfolk aside."""
        self.lift(fighter)
        if fighter.profile.span > 1 and whole_span(fighter) > 1:
            placing.put(self, fighter, square)
            return
        fighter.at = self.crowd.squares[fighter.id] = square
        if not fighter.fallen:
            self.crowd.on[square] = fighter.id

    def refit(self, fighter: Fighter) -> None:
        """Put `fighter` on the squares that he fills, now that his size has changed."""
        self.reach_varies = True
        if fighter.role.kind is Kind.NAMED:
            placing.refit(self, fighter)

    def face(self, fighter: Fighter, square: Square) -> None:
        if square != fighter.at:
            self.crowd.facings[fighter.id] = self.layout.bearing(fighter.at, square)

    def sees(self, eye: Square, square: Square) -> bool:
        """Whether `square` can be made out from `eye`, in this scene's light."""
        layout, in_dark = self.layout, self.rules.perception.sight_in_darkness
        return layout.in_view(layout.width, eye, square, self.scene.sight, in_dark)

    def ground_cover(self, start: Square, end: Square) -> Cover:
        """The cover that `end` has from `start` by walls and obstacles, whoever stands between."""
        within = self.rules.combat.low_cover_within
        return Shot(self.layout, start, end, lambda _: False, within).cover()

    def foes_of(self, fighter: Fighter) -> frozenset[int]:
        """Those whom `fighter` would fight, seen or not."""
        if fighter.social.favour or "peaceable" in fighter.profile.traits:
            return _NO_FOES
        if fighter.side == MOB:
            return fighter.cause.grudges if fighter.cause else _NO_FOES
        return self.intel[fighter.side].foes

    def visible_foes(self, fighter: Fighter) -> list[Fighter]:
        """The foes of `fighter` who are still in the fight, and whose squares his side knows."""
        known = self.foes_of(fighter) & self.intel[fighter.side].seen
        return [other for other in self.standing if other.id in known]

    def comrades(self, member: Fighter) -> list[Fighter]:
        """The other members of the mob who are fighting for the same side, or against it."""
        assert member.cause is not None
        stance, side = member.cause.stance, self.fighters[member.cause.fighter].side
        return [
            other
            for other in self.standing
            if other.cause
            and other is not member
            and other.cause.stance is stance
            and self.fighters[other.cause.fighter].side == side
        ]

    def recount(self, *changed: Fighter) -> None:
        """Work out who is still in the fight, after some have joined, fallen or left."""
        for fighter in changed:
            out = fighter.fallen or fighter.holds.surrendered or fighter.holds.bound
            fighter.active = fighter.present and not out and fighter in self.order
            self.reach_varies = self.reach_varies or not is_ordinary(fighter)
        self.standing = [fighter for fighter in self.order if fighter.active]
        self.unsettled = True

    def forget_body(self, fighter: Fighter) -> None:
        """Strike `fighter` from the bodies that are still to be found."""
        if fighter.id in self.bodies:
            self.bodies = tuple(body for body in self.bodies if body != fighter.id)

    def stand_down(self, person: int) -> None:
        """Strike a townsperson from the volunteers, if he is one: he has troubles of his own."""
        for fighter in self.order if self.crowd.moods[person] == COMING else ():
            for call in fighter.calls:
                if person in call.volunteers:
                    others = tuple(other for other in call.volunteers if other != person)
                    fighter.set_call(replace(call, volunteers=others))
                    self.crowd.release(person)

    def nearest_free(self, start: Square) -> Square | None:
        """The empty square fewest steps from `start`, which may be `start` itself."""
        squares = (way[-1] for way in placing.ways_out_from(self, start))
        return next((square for square in squares if self.on(square) is None), None)
