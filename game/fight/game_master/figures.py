"""The game master moves, removes and adds figures."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from game.crowd.people import Kind
from game.fight import setup
from game.fight.actions.doors import depart
from game.fight.combat import holds
from game.fight.game_master.intervention import Intervention, refuse_person
from game.fight.perception import alarm, awareness
from game.fight.state import events
from game.fight.state.bodies import whole_span
from game.fight.state.fight import Fight, Intel
from game.fight.state.fighter import Fighter
from game.fight.state.placing import has_room
from game.fight.state.scene import MOB, PEACEABLE, TOWNSFOLK, Role, Scene
from game.street.street import Square
from rules.d20.effects import Effect
from rules.d20.powers import Power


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
        return refuse_person(fight, self.person) or _refuse_square(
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
        return refuse_person(fight, self.person)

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
