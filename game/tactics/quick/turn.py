"""The next command of the turn that is worth most."""

from msgspec.structs import replace

from game.fight.actions.attacks import MeleeAttack
from game.fight.actions.command import Command
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.tactics.memory import Scratch
from game.tactics.moving import make_for_exit
from game.tactics.quick.afterwards import after_acting, is_done_on_attacking
from game.tactics.quick.doors import door_against
from game.tactics.quick.goal import Goal
from game.tactics.quick.nerve import is_routed
from game.tactics.quick.options import offer_options
from game.tactics.quick.situation import Situation
from game.tactics.quick.unveiling import unveil


def best_command(fight: Fight, actor: Fighter, notes: Scratch, goal: Goal) -> Command | None:
    """`actor`'s next command toward `goal`, or None if nothing is worth doing about it."""
    if not (goal.foes or actor.profile.has_powers or any(one.fallen for one in fight.order)):
        return None
    routed = goal.foes and not goal.in_passing and is_routed(fight, actor, notes)
    if routed and (away := make_for_exit(fight, actor, running=True)):
        return away
    if not (fight.turn.standard and fight.turn.actions):
        return None if goal.in_passing else after_acting(fight, actor, goal)
    if actor.profile.has_powers and (spell := unveil(fight, actor)):
        return spell
    situation = Situation(fight, actor, goal)
    situation.door = door_against(situation)
    offer_options(situation)
    best = situation.choice
    done = isinstance(best, MeleeAttack) and is_done_on_attacking(fight, actor)
    return replace(best, ends_turn=True) if best and done else best
