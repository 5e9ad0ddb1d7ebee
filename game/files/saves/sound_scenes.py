"""Whether a scene read from a file hangs together. Each check raises a ValueError if not."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain

import numpy as np

from game.crowd.people import PERSON, Kind
from game.fight.state.scene import Role, Scene
from game.files.content.amounts import ANYONE
from game.files.content.tokens import decoded
from game.street.street import MOST_LANTERN_RADIUS, MOST_RESIDENTS, MarkKind, Street, Terrain
from game.tactics.plans import Plan
from rules.d20.creature import Creature
from rules.d20.effects import WEAPON_DICE, Effect
from rules.d20.formulas import evaluate
from rules.d20.powers import Power
from rules.rulebook import Rulebook

_MOST_ROLES = np.iinfo(PERSON["role"]).max + 1
_MOST_SHARE = 2**32


def check_squares(squares: Iterable[int | None], street: Street) -> None:
    size = len(street.terrain)
    if not all(at is None or 0 <= at < size for at in squares):
        raise ValueError("something is off the map")


def check_people(people: Iterable[int | None], known: Collection[int]) -> None:
    if not all(person is None or person in known for person in people):
        raise ValueError("it refers to somebody who is not there")


def check_names(names: Iterable[str], known: Collection[str], kind: str) -> None:
    for name in names:
        if name not in known:
            raise ValueError(f"there is no {kind} called '{name}'")


def check_street(street: Street) -> None:
    if min(street.width, street.height) < 1 or street.terrain.shape != (
        street.width * street.height,
    ):
        raise ValueError("the street's size is impossible")
    if street.terrain.max() > Terrain.WALL:
        raise ValueError("the street has an unknown kind of ground")
    edges = [*street.walls, *street.fences, *(edge for door in street.doors for edge in door.edges)]
    for squares in *edges, *(mark.squares for mark in street.marks), street.walled_in:
        check_squares(squares, street)
    for string in street.marked(MarkKind.LANTERNS):
        if len(string.squares) != 2 or not 0 <= string.radius <= MOST_LANTERN_RADIUS:
            raise ValueError("a string of lanterns is impossible")
    for house in street.marked(MarkKind.HOUSE):
        if len(house.squares) != 1 or not street.open_ground[house.squares[0]]:
            raise ValueError("a house has no doorstep")
        if not 0 <= house.residents <= MOST_RESIDENTS:
            raise ValueError("a house has an impossible number of residents")


def check_scene(scene: Scene) -> None:
    check_definitions(scene.effects, scene.powers, scene.rules)
    check_roles(scene)
    check_people([scene.target], scene.named)
    check_squares([*scene.area, *(show.at for show in scene.spectacles)], scene.street)
    check_commoners(scene.commoners)


def check_commoners(roles: Sequence[Role]) -> None:
    """Check that a role can be drawn for each kind of townsperson, and fits in his row."""
    if {role.kind for role in roles if role.share} != set(Kind) - {Kind.NAMED}:
        raise ValueError("a kind of townsperson is missing")
    if len(roles) > _MOST_ROLES or not all(0 <= role.share <= _MOST_SHARE for role in roles):
        raise ValueError("the mix of townsfolk is impossible")


def check_roles(scene: Scene) -> None:
    for role in *scene.roles, *scene.commoners:
        check_creature(role.creature, scene.effects, scene.powers)
        check_people([role.ward], scene.named)
        check_squares(_squares_of(role), scene.street)
    check_squares([role.at for role in scene.roles], scene.street)


def _squares_of(role: Role) -> list[int]:
    return [*role.exit, *(at for stop in role.routine for at in stop.squares)]


def check_plan(plan: Plan, scene: Scene) -> None:
    for script in plan.scripts.values():
        for order in script.orders:
            check_people([order.target], scene.named)
            check_squares(order.squares, scene.street)
            check_names(filter(None, [order.power]), scene.powers, "power")


def check_creature(creature: Creature, effects: Collection[str], powers: Collection[str]) -> None:
    check_names(creature.feats, effects, "effect")
    check_names(creature.powers, powers, "power")
    if not (5 <= creature.space <= 15 and 0 <= creature.reach <= 60):
        raise ValueError("a creature's space or reach is impossible")
    check_names([creature.sex], ("male", "female", ""), "sex")
    if creature.token:
        decoded(creature.token)
    for weapon in filter(None, (creature.melee, creature.ranged, *chain(*creature.full_attacks))):
        if not weapon.damage.rollable:
            raise ValueError(f"the damage of '{weapon.name}' is impossible")


def check_definitions(
    effects: Mapping[str, Effect], powers: Mapping[str, Power], rules: Rulebook
) -> None:
    """Look up every effect that another effect or a power names, and work out every formula."""
    if any(name != each.name for table in (effects, powers) for name, each in table.items()):
        raise ValueError("an effect or a power is under another's name")
    impacts = [impact for power in powers.values() for impact in power.impacts]
    formulas = [formula for power in powers.values() for formula in power.formulas]
    check_names(
        (name for power in powers.values() for name in power.named_effects), effects, "effect"
    )
    for effect in effects.values():
        check_names(filter(None, (*effect.includes, effect.followed_by)), effects, "effect")
        impacts += [trigger.impact for trigger in effect.triggers]
        formulas += [bonus.value for bonus in effect.bonuses]
        formulas += [one.amount for one in effect.extra_damage if one.amount != WEAPON_DICE]
        formulas += [one.amount for one in effect.reductions] + [effect.stance or "0"]
    for impact in impacts:
        check_names(impact.named_effects, effects, "effect")
        formulas += impact.formulas
    for formula in formulas:
        evaluate(formula, rules, ANYONE)
