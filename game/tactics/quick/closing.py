"""The option of one who has no foe at hand: to let the nearest come, or to go to him."""

from game.fight.actions import Move, Ready
from game.fight.actions.command import Command
from game.fight.movement.movement_range import squares_to_flank
from game.fight.state.bodies import squares_of
from game.fight.state.fighter import Fighter
from game.fight.turns.budget import walk_left
from game.street.compass import halves_within
from game.tactics.melee import close_with
from game.tactics.moving import go_to, if_allowed, if_safe
from game.tactics.quick.appraisal import FLANKING, MELEE
from game.tactics.quick.doors import door_against, hold
from game.tactics.quick.sheets import HORIZON
from game.tactics.quick.situation import Option, Situation
from game.tactics.quick.waiting import FIRST_BLOW, has_time, waiting_for

FAR_OFF = 0.2
"""The least that is left of a blow's worth, however long the walk to it."""


def _blow_at(situation: Situation, foe: Fighter) -> float:
    """What a blow at `foe` would be worth, with a flank if a friend is at him already."""
    flanked = squares_to_flank(situation.fight, situation.actor, foe)
    found = situation.blows_at(foe)[FLANKING if flanked else MELEE]
    return (found[0].single or found[0].whole).worth if found else 0


def closing(situation: Situation) -> Option | None:
    """Waiting for the nearest foe who can be got at, or walking toward him."""
    connected, here = situation.fight.layout.connected, situation.actor.at
    for far, _, foe in situation.near:
        if connected(here, foe.at) and (blow := _blow_at(situation, foe)):
            worth_it = FIRST_BLOW * blow > situation.least
            return _meeting(situation, foe, far, blow) if worth_it else None
    return None


def _meeting(situation: Situation, foe: Fighter, far: int, blow: float) -> Option | None:
    """The wait for `foe`, `far` half-squares off, or the walk to him. A `blow` is worth so much."""
    fight, actor = situation.fight, situation.actor
    if situation.door is not None:
        holding = situation.least <= 0 and hold(fight, actor, situation.door)
        return Option(blow, actor.at, holding) if holding else None
    wary = has_time(situation, foe, far)
    if wary and (wait := waiting_for(situation, foe, far, blow)):
        return wait
    if far <= situation.walk + situation.reach_in_halves and situation.least > 0:
        return None  # he can strike now, which no walk makes up for
    turns = 1 + far // (halves_within(3 * actor.profile.speed) + 1)
    worth = blow * max(FAR_OFF, 1 - turns / HORIZON) - situation.pressure
    if worth <= situation.least or not (move := _advance(situation, foe, far, wary)):
        return None
    path = move.route(fight, actor)
    return Option(worth, actor.at, move) if not path or situation.is_allowed(path[-1]) else None


def press_on(situation: Situation) -> Command | None:
    """The move toward a foe, if any, with which the actor follows a spell or a throw."""
    free = not situation.engaged and door_against(situation) is None
    option = closing(situation) if free else None
    return option.act if option and isinstance(option.act, Move) else None


def _advance(situation: Situation, foe: Fighter, far: int, wary: bool) -> Command | None:
    """A move toward `foe`. One who is `wary` stops short on his guard, and not in reach unready."""
    fight, actor, reach = situation.fight, situation.actor, situation.reach_in_halves
    goal = squares_of(fight, foe)
    if far >= walk_left(fight) + reach:
        return go_to(fight, goal)
    if wary:
        return go_to(fight, goal, keep=1, short=reach + 2) or if_allowed(fight, Ready("approach"))
    return if_safe(fight, close_with(fight, actor, [foe], walk_left(fight))) or go_to(fight, goal)
