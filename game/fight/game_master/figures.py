"""The game master moves, removes and adds figures, and changes their sides."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from game.crowd.people import Kind
from game.fight import setup
from game.fight.actions.doors import depart
from game.fight.combat import holds
from game.fight.game_master.intervention import Intervention, refuse_person
from game.fight.game_master.rulings import tell
from game.fight.perception import alarm, awareness
from game.fight.state import events
from game.fight.state.bodies import whole_span
from game.fight.state.fight import Fight, Intel
from game.fight.state.fighter import Fighter
from game.fight.state.placing import has_room
from game.fight.state.scene import MOB, PARTY, PEACEABLE, TOWNSFOLK, Role, Scene
from game.street.street import Square
from rules.d20.effects import Effect
from rules.d20.powers import Power


def _refuse_square(fight: Fight, figure: Fighter, square: Square) -> str | None:
    if not fight.layout.has(square) or not fight.scene.street.can_stand(square):
        return "Nobody can stand there."
    if whole_span(figure) > 1:
        return None if has_room(fight, figure, square) else f"There is no room for {figure.name}."
    return None if fight.on(square) is None else "Somebody is standing there."


def _refuse_side(side: str) -> str | None:
    return f"The side '{side}' is the crowd's own." if side in (MOB, TOWNSFOLK) else None


def _take_side(fight: Fight, newcomer: Fighter) -> None:
    """Let the side of a `newcomer` know him, and let him and the rival sides know their foes."""
    intel = fight.intel.setdefault(newcomer.side, Intel())
    intel.seen |= {newcomer.id, *(other.id for other in fight.order if not other.named)}
    for other in fight.order:
        if other.named and PEACEABLE.isdisjoint((other.side, newcomer.side)):
            for one, foe in (other, newcomer), (newcomer, other):
                if foe.role.suspected:
                    awareness.declare_foe(fight, one.side, foe)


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
        if reason := _refuse_side(self.role.side):
            return reason
        if any(role.name.casefold() == self.role.name.casefold() for role in scene.roles):
            return f"There is a {self.role.name} already."
        return _refuse_square(fight, setup.cast(scene, len(scene.roles), self.role), self.role.at)

    def carry_out(self, fight: Fight) -> None:
        scene = self._defined_in(fight.scene)
        newcomer = setup.cast(scene, len(scene.roles), self.role)
        fight.scene = replace(scene, roles=(*scene.roles, self.role))
        fight.fighters[newcomer.id] = newcomer
        setup.make_an_impression(fight, newcomer)
        _take_side(fight, newcomer)
        alarm.admit(fight, newcomer)


@dataclass(frozen=True)
class SetSide(Intervention):
    """Have a named figure go over to another side, with those of the mob who are helping him."""

    person: int
    side: str

    def refusal(self, fight: Fight) -> str | None:
        if reason := refuse_person(fight, self.person) or _refuse_side(self.side):
            return reason
        if not (figure := fight.person(self.person)).named:
            return "Townsfolk take sides by the mob's scores."
        if figure.side == self.side:
            return f"{figure.name} is on that side already."
        last = figure.side == PARTY and [one.side for one in fight.scene.roles].count(PARTY) == 1
        return "The party must have somebody in it." if last else None

    def carry_out(self, fight: Fight) -> None:
        figure = fight.fighters[self.person]
        tell(fight, "side", figure, self.side, told_to=(figure.side, self.side))
        holds.wrench_free(fight, figure)
        self._recast(fight)
        helpers = [one for one in fight.order if _is_helping(one, figure)]
        for one in figure, *helpers:
            one.side = self.side
            if not one.captured:
                fight.crowd.sides[one.id] = fight.scene.sides[self.side]
            for side, intel in fight.intel.items():
                if side == self.side or side not in PEACEABLE:  # the watch and the mob remember
                    awareness.forget(intel, one)
        _take_side(fight, figure)
        for intel in fight.intel.values():
            if figure.id in intel.foes and intel is not fight.intel[MOB]:
                intel.foes |= {one.id for one in helpers}
        if figure.active:
            awareness.look_around(fight, figure)

    def _recast(self, fight: Fight) -> None:
        """Change the role too, since objectives are judged by it. Nobody guards an enemy."""
        roles = list(fight.scene.roles)
        roles[self.person] = replace(roles[self.person], side=self.side)
        for person, role in enumerate(roles):
            if role.ward is not None and self.person in (person, role.ward):
                roles[person] = replace(role, ward=None)
            fight.fighters[person].role = roles[person]
        fight.scene = replace(fight.scene, roles=tuple(roles), former_sides=(*fight.scene.sides,))


def _is_helping(member: Fighter, fighter: Fighter) -> bool:
    return bool(member.cause and member.cause.fighter == fighter.id and member.side != MOB)
