"""The game master's hand: changes made from outside the rules, on nobody's turn."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from game.crowd.people import Kind
from game.fight import rounds, setup
from game.fight.actions.command import RefusedError
from game.fight.actions.doors import depart
from game.fight.actions.targeting import NOBODY_THERE
from game.fight.combat import holds, wounds
from game.fight.mob import deeds, queues
from game.fight.perception import alarm, awareness, spectacles, stealth
from game.fight.perception.stealth import Sighting
from game.fight.state import events
from game.fight.state.bodies import whole_span
from game.fight.state.dice import Faces
from game.fight.state.events import Event
from game.fight.state.fight import Fight, Intel
from game.fight.state.fighter import Fighter
from game.fight.state.placing import has_room
from game.fight.state.scene import MOB, PEACEABLE, TOWNSFOLK, Role, Scene, Spectacle
from game.street.street import Square
from rules.attitude import HARMS, HELPS, Deed, Ledger, Scores
from rules.d20.effects import Effect
from rules.d20.powers import Power
from rules.dice import MOST_SIDES

MOST = 100_000


class Intervention(ABC):
    @abstractmethod
    def refusal(self, fight: Fight) -> str | None: ...

    @abstractmethod
    def carry_out(self, fight: Fight) -> None: ...


def refusal(fight: Fight, intervention: Intervention) -> str | None:
    if fight.pending and not isinstance(intervention, TypeDice):
        return f"{fight.decider.name} must first take his chance or pass."
    return "The fight is over." if fight.outcome else intervention.refusal(fight)


def intervene(fight: Fight, intervention: Intervention) -> list[Event]:
    if reason := refusal(fight, intervention):
        raise RefusedError(reason)
    intervention.carry_out(fight)
    if not fight.pending:
        fight.unsettled = True
        rounds.go_on(fight)
    return fight.take_events()


def _refuse_person(fight: Fight, person: int, *, named: bool = False) -> str | None:
    if not 0 <= person < len(fight.crowd.at) or fight.crowd.squares[person] < 0:
        return NOBODY_THERE
    unscored = named and not fight.person(person).has_scores
    return "The mob keeps no scores for its own, or for animals." if unscored else None


def _refuse_square(fight: Fight, figure: Fighter, square: Square) -> str | None:
    if not fight.layout.has(square) or not fight.scene.street.can_stand(square):
        return "Nobody can stand there."
    if whole_span(figure) > 1:
        return None if has_room(fight, figure, square) else f"There is no room for {figure.name}."
    return None if fight.on(square) is None else "Somebody is standing there."


def _unhand(fight: Fight, fighter: Fighter) -> None:
    holds.wrench_free(fight, fighter)
    fight.stand_down(fighter.id)


@dataclass(frozen=True)
class Relocate(Intervention):
    person: int
    to: Square

    def refusal(self, fight: Fight) -> str | None:
        return _refuse_person(fight, self.person) or _refuse_square(
            fight, fight.person(self.person), self.to
        )

    def carry_out(self, fight: Fight) -> None:
        figure = fight.enlist(self.person)
        _unhand(fight, figure)
        fight.events.append(events.Move(fight.round, figure.id, (figure.at, self.to), "placed"))
        fight.place(figure, self.to)
        if figure.hiding.hide_total is None:
            awareness.show(fight, figure)
        if figure.active:
            awareness.look_around(fight, figure)


@dataclass(frozen=True)
class Remove(Intervention):
    """Take a figure off the map. He counts as gone."""

    person: int

    def refusal(self, fight: Fight) -> str | None:
        return _refuse_person(fight, self.person)

    def carry_out(self, fight: Fight) -> None:
        figure = fight.enlist(self.person)
        _unhand(fight, figure)
        depart(fight, figure)


@dataclass(frozen=True)
class Add(Intervention):
    """Place a new named figure, who acts from the next round."""

    role: Role
    powers: Mapping[str, Power] = field(default_factory=dict)  # that his own file defines
    effects: Mapping[str, Effect] = field(default_factory=dict)

    def _defined_in(self, scene: Scene) -> Scene:
        powers, effects = {**scene.powers, **self.powers}, {**scene.effects, **self.effects}
        return replace(scene, powers=powers, effects=effects)

    def refusal(self, fight: Fight) -> str | None:
        scene, old = self._defined_in(fight.scene), fight.scene
        others = [name for name, it in self.powers.items() if it != old.powers.get(name, it)]
        others += [name for name, it in self.effects.items() if it != old.effects.get(name, it)]
        if others:
            return f"This fight has another '{others[0]}'. Rename his in his creature file."
        if fight.crowd.people["kind"][len(scene.roles) :][:1].tolist() != [Kind.NAMED]:
            return f"No more than {setup.SPARE_ROLES} figures can be added to one fight."
        if self.role.side in (MOB, TOWNSFOLK):
            return f"The side '{self.role.side}' is the crowd's own."
        if any(role.name.casefold() == self.role.name.casefold() for role in scene.roles):
            return f"There is a {self.role.name} already."
        return _refuse_square(fight, setup.cast(scene, len(scene.roles), self.role), self.role.at)

    def carry_out(self, fight: Fight) -> None:
        scene = self._defined_in(fight.scene)
        newcomer = setup.cast(scene, len(scene.roles), self.role)
        fight.scene = replace(scene, roles=(*scene.roles, self.role))
        fight.fighters[newcomer.id] = newcomer
        setup.make_an_impression(fight, newcomer)
        intel = fight.intel.setdefault(newcomer.side, Intel())
        intel.seen |= {newcomer.id, *(other.id for other in fight.order if not other.named)}
        for other in fight.order:
            if other.named and PEACEABLE.isdisjoint((other.side, newcomer.side)):
                for one, foe in (other, newcomer), (newcomer, other):
                    if foe.role.suspected:
                        awareness.declare_foe(fight, one.side, foe)
        alarm.admit(fight, newcomer)


@dataclass(frozen=True)
class SetHitPoints(Intervention):
    person: int
    hp: int
    nonlethal: int = 0

    def refusal(self, fight: Fight) -> str | None:
        if abs(self.hp) > MOST or not 0 <= self.nonlethal <= MOST:
            return f"Hit points and nonlethal damage go up to {MOST}."
        return _refuse_person(fight, self.person)

    def carry_out(self, fight: Fight) -> None:
        figure = fight.enlist(self.person)
        figure.hp, figure.nonlethal = self.hp, self.nonlethal
        fight.events.append(events.Act(fight.round, figure.id, "set hit points"))
        wounds.reassess(fight, figure)


@dataclass(frozen=True)
class SetScores(Intervention):
    person: int
    positive: int
    negative: int

    def refusal(self, fight: Fight) -> str | None:
        if max(abs(self.positive), abs(self.negative)) > 1000:
            return "Scores run from −1000 to 1000."
        return _refuse_person(fight, self.person, named=True)

    def carry_out(self, fight: Fight) -> None:
        figure = fight.fighters[self.person]
        old = figure.ledger
        assert old is not None
        change = Scores(self.positive - old.scores.positive, self.negative - old.scores.negative)
        figure.ledger = Ledger(old.standing, old.remembered.plus(change), old.entries)
        fight.events.append(events.Act(fight.round, figure.id, "set scores"))
        queues.rescore(fight, figure)


@dataclass(frozen=True)
class AwardDeed(Intervention):
    """Count a deed as seen. `detail` is the name of a display, or the result of a speech."""

    person: int
    deed: Deed
    target: int | None = None
    detail: str | int = 0

    def refusal(self, fight: Fight) -> str | None:
        if (self.deed in HARMS | HELPS) != (self.target is not None):
            return "A harm or a help is done to somebody; a speech or a display is not."
        if self.deed in (Deed.DIPLOMACY, Deed.INTIMIDATE) and not isinstance(self.detail, int):
            return "A speech needs the result of its check."
        wrong_target = self.target is not None and _refuse_person(fight, self.target)
        return wrong_target or _refuse_person(fight, self.person, named=True)

    def carry_out(self, fight: Fight) -> None:
        doer = fight.fighters[self.person]
        doing = deeds.Doing(
            self.deed, None if self.target is None else fight.enlist(self.target), self.detail
        )
        stealth.leave_cover(doer)
        deeds.seen(fight, doer, [doing], Sighting(True, fight.rules.muster.interval), furtive=False)


@dataclass(frozen=True)
class StartSpectacle(Intervention):
    at: Square
    name: str = "a spectacle"
    radius: int = 120
    rounds: int = 3

    def refusal(self, fight: Fight) -> str | None:
        return None if fight.layout.has(self.at) else "That is off the map."

    def carry_out(self, fight: Fight) -> None:
        last = fight.round + max(1, self.rounds) - 1
        spectacles.begin(fight, Spectacle(self.name, self.at, self.radius, fight.round, last))


@dataclass(frozen=True)
class TypeDice(Intervention):
    """Faces rolled at the table for one fighter's next rolls. None at all clears them."""

    person: int
    faces: Faces

    def refusal(self, fight: Fight) -> str | None:
        for purpose, faces in self.faces.items():
            most = MOST_SIDES if purpose == "damage" else 20
            if wrong := [face for face in faces if not 1 <= face <= most]:
                return f"No {purpose} die shows {wrong[0]}."
        # The actor has no square while his walk is paused, but may have a save to roll.
        return None if self.person == fight.actor.id else _refuse_person(fight, self.person)

    def carry_out(self, fight: Fight) -> None:
        own: Faces = {purpose: faces for purpose, faces in self.faces.items() if faces}
        typed = {**fight.typed, self.person: own}
        fight.typed = {person: faces for person, faces in typed.items() if faces}
