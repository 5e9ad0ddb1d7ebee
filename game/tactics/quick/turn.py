"""The next command of the turn that is worth most."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.fight.actions.attacks import MeleeAttack
from game.fight.actions.command import Command
from game.fight.combat.reach import limits_of
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.turns.budget import walk_left
from game.street.compass import halves_within
from game.tactics.memory import Scratch
from game.tactics.moving import make_for_exit
from game.tactics.quick import blows
from game.tactics.quick.afterwards import after_acting, would_draw_back
from game.tactics.quick.care import aiding
from game.tactics.quick.closing import closing
from game.tactics.quick.goal import Goal
from game.tactics.quick.nerve import is_routed
from game.tactics.quick.powers import using
from game.tactics.quick.shots import shooting
from game.tactics.quick.situation import Option, Situation
from game.tactics.quick.unveiling import unveil

CONSIDERED = 5
"""How many of the nearest foes are weighed as targets, besides the scene's own target."""

WORTH_A_HALT = 5
"""The least that one who has somewhere to be will stop for."""


def best_command(fight: Fight, actor: Fighter, notes: Scratch, goal: Goal) -> Command | None:
    """`actor`'s next command toward `goal`, or None if nothing is worth doing about it."""
    if not (goal.foes or actor.profile.has_powers or any(one.fallen for one in fight.order)):
        return None
    routed = goal.foes and not goal.in_passing and is_routed(fight, actor, notes)
    if routed and (away := make_for_exit(fight, actor)):
        return away
    if not (fight.turn.standard and fight.turn.actions):
        return None if goal.in_passing else after_acting(fight, actor, goal)
    situation = Situation(fight, actor, goal)
    if actor.profile.has_powers and (spell := unveil(fight, actor)):
        return spell
    best, situation.least = None, WORTH_A_HALT if goal.in_passing else situation.least
    for option in options(situation):
        if option.worth > situation.least and (command := situation.first_command(option)):
            best, situation.least = command, option.worth
    if best is None:
        return None
    done = isinstance(best, MeleeAttack) and not (
        actor.profile.has_arts or would_draw_back(fight, actor)
    )
    return replace(best, ends_turn=True) if done else best


def options(situation: Situation) -> Iterator[Option]:
    """The ways in which the actor might spend his turn. The likeliest to be best come first."""
    actor, near, target = situation.actor, situation.near, situation.scene.target
    near = near[:CONSIDERED] + [each for each in near[CONSIDERED:] if each[1] == target]
    if not situation.goal.in_passing:
        for far, _, foe in near:
            yield from with_weapons(situation, foe, far)
    if actor.profile.has_powers:
        named_first = sorted(situation.near, key=lambda each: not each[2].named)
        yield from using(situation, [foe for _, _, foe in named_first])
    yield from aiding(situation)
    if not (situation.goal.in_passing or situation.engaged):
        yield from closing(situation)


def with_weapons(situation: Situation, foe: Fighter, far: int) -> Iterator[Option]:
    """The ways in which the actor might attack `foe`, who is `far` half-squares off."""
    fight, actor = situation.fight, situation.actor
    reach = halves_within(limits_of(actor, actor.profile.melee)[1]) + 1
    if far <= max(situation.walk, 3) + reach:
        yield from blows.in_melee(situation, foe)
        if actor.manacles_left and (foe.fallen or foe.holds.pinned_by is not None):
            yield from blows.binding(situation, foe)
        if "spring attack" in actor.profile.traits and fight.turn.fresh:
            yield from blows.springing(situation, foe)
    if fight.turn.fresh and not situation.engaged and reach < far <= walk_left(fight) + reach:
        yield from blows.charging(situation, foe)
    if actor.creature.ranged:
        yield from shooting(situation, foe, far)
