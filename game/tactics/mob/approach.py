"""How a member of the mob hangs back or goes in. He walks into no blow that he can see coming."""

from game.fight.actions import Shoot
from game.fight.actions.aid_another import friends_against
from game.fight.actions.command import Command
from game.fight.combat.reach import can_strike, facing_squares, half_squares_between
from game.fight.state.bodies import squares_of
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.turns.budget import walk_left
from game.tactics.footwork import best_step, step_clear
from game.tactics.melee import close_with, step_to_flank
from game.tactics.mob.piling_on import set_about
from game.tactics.moving import disengaging, go_to, if_allowed, if_safe
from game.tactics.reacting import is_pressed
from rules.mob.muster import HINDER

STONES_THROW, LONG_THROW = 7, 13
"""Half-squares: where he likes to throw from, and the furthest that he will."""


def has_a_missile(actor: Fighter, foe: Fighter) -> bool:
    """Whether `actor` has something to throw at `foe`. What can kill is only for a killer."""
    missile = actor.creature.ranged
    if missile is None or actor.cause is None:
        return False
    return missile.nonlethal or (actor.cause.stance is HINDER and foe.reputation.seen_to_kill)


def hang_back(fight: Fight, actor: Fighter, foe: Fighter, allies: list[Fighter]) -> Command | None:
    """Keep a stone's throw from `foe`, and use it. One who is cornered fights."""
    if can_strike(fight, actor, foe, actor.profile.melee):
        clear = _step_clear(fight, actor) if has_a_missile(actor, foe) else None
        return clear or set_about(fight, actor, foe, allies)
    if not fight.turn.walked and not fight.turn.stepped:
        nearer = go_to(fight, squares_of(fight, foe), keep=1, short=STONES_THROW)
        if nearer := if_safe(fight, nearer):
            return nearer
    return _pelt(fight, actor, foe) or _come_up(fight, actor, foe, STONES_THROW)


def go_in(fight: Fight, actor: Fighter, foe: Fighter, allies: list[Fighter]) -> Command | None:
    """Get at `foe`, on a flank if it can be done. One who can find no way in throws instead."""
    if can_strike(fight, actor, foe, actor.profile.melee):
        footwork = None if actor.profile.melee.unarmed else step_to_flank(fight, actor, foe)
        return footwork or set_about(fight, actor, foe, allies) or _pelt(fight, actor, foe)
    if actor.profile.melee.unarmed and not _has_use_for_bare_hands(fight, actor, foe):
        return hang_back(fight, actor, foe, allies)
    if fight.reach_varies and (step := best_step(fight, actor, [foe])):
        return step
    closing = close_with(fight, actor, [foe], walk_left(fight, keep=1))
    return (
        if_safe(fight, closing)
        or (None if foe.holds.grappling else _pelt(fight, actor, foe))
        or _come_up(fight, actor, foe, 0)
    )


def _has_use_for_bare_hands(fight: Fight, actor: Fighter, foe: Fighter) -> bool:
    """Whether an unarmed `actor` could pile on `foe` or aid a friend, or has nothing to throw."""
    if foe.prone or foe.holds.grappling or not has_a_missile(actor, foe):
        return True
    return bool(friends_against(fight, actor, foe))


def _pelt(fight: Fight, actor: Fighter, foe: Fighter) -> Command | None:
    """A throw at `foe`, or first a step out of somebody's reach, if there is room for one."""
    if not has_a_missile(actor, foe) or half_squares_between(fight, actor, foe) > LONG_THROW:
        return None
    throw = if_allowed(fight, Shoot(foe.id))
    return (_step_clear(fight, actor) if throw and is_pressed(fight) else None) or throw


def _step_clear(fight: Fight, actor: Fighter) -> Command | None:
    wary_of = [other for other in fight.standing if actor.id in fight.foes_of(other)]
    seen = fight.intel[actor.side].seen
    return step_clear(fight, actor, [other for other in wary_of if other.id in seen])


def _come_up(fight: Fight, actor: Fighter, foe: Fighter, short: int) -> Command | None:
    """A move toward `foe` that stops `short` of him, unless he is out of sight from there."""
    short = short if fight.layout.sees(*facing_squares(fight, actor, foe)) else 0
    move = go_to(fight, squares_of(fight, foe), short=short)
    return if_safe(fight, move) or if_safe(fight, disengaging(fight, move))
