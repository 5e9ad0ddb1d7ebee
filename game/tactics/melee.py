"""Closing with foes and striking them, with an eye to flanks and attacks of opportunity."""

from operator import attrgetter

from msgspec.structs import replace

from game.fight.actions import (
    AidAnother,
    Charge,
    Grapple,
    Move,
    Pin,
    Shoot,
    Shove,
    Step,
    Strike,
)
from game.fight.actions.command import Command
from game.fight.combat.flanking import flanking_squares, flanks
from game.fight.combat.opportunity import openings_along
from game.fight.combat.reach import can_strike, half_squares_between
from game.fight.movement import movement_range
from game.fight.movement.movement_range import squares_to_flank
from game.fight.state.bodies import squares_of
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.turns.budget import walk_left
from game.street.compass import halves_within
from game.street.cover import NO_COVER, melee_cover
from game.tactics import footwork
from game.tactics.moving import ADJACENT, go_to, if_allowed, if_safe
from game.tactics.reacting import dangers, is_risky, pulls_punches

_BLOWS = frozenset({AidAnother, Charge, Grapple, Pin, Shoot, Shove, Strike})

_ID, _SQUARE = attrgetter("id"), attrgetter("at")

CONSIDERED = 3
"""How many of the nearest foes are weighed as targets."""


def as_last_act(command: Command | None) -> Command | None:
    """`command`, made to end the turn if it is an attack or the like: he stays where he strikes."""
    return replace(command, ends_turn=True) if command and type(command) in _BLOWS else command


def by_distance(
    fight: Fight, actor: Fighter, others: list[Fighter]
) -> list[tuple[int, int, Fighter]]:
    """Each of `others` with his half-squares from `actor` and his id, the nearest first."""
    if fight.reach_varies:
        return sorted([(half_squares_between(fight, actor, one), one.id, one) for one in others])
    fars = fight.layout.half_squares_from(actor.at, map(_SQUARE, others))
    return sorted(zip(fars, map(_ID, others), others, strict=True))


def maybe_beside(fight: Fight, fighter: Fighter, others: list[Fighter]) -> list[Fighter]:
    """`others`, less any who are plainly too far from `fighter` for a blow to pass either way."""
    if fight.reach_varies:
        return others
    around = fight.layout.around[fighter.at]
    return [other for other in others if other.at in around]


def at_hand(fight: Fight, actor: Fighter, foes: list[Fighter]) -> list[Fighter]:
    """Those of `foes` whom `actor` can strike from where he stands."""
    near = maybe_beside(fight, actor, foes)
    return [foe for foe in near if can_strike(fight, actor, foe, actor.profile.melee)]


def fight_with(
    fight: Fight, actor: Fighter, foes: list[Fighter], nonlethal: bool | None = None
) -> Command | None:
    """A blow by `actor` at the weakest of `foes` in reach, or a move toward the handiest."""
    if not fight.turn.standard:
        return None
    if not (handy := at_hand(fight, actor, foes)):
        return _close_in(fight, actor, foes, nonlethal)
    target = min(handy, key=lambda foe: foe.hp - foe.nonlethal)
    if step := step_to_flank(fight, actor, target):
        return step
    return Strike(target.id, _gently(fight, actor, target, nonlethal))


def _gently(fight: Fight, actor: Fighter, foe: Fighter, nonlethal: bool | None) -> bool:
    return pulls_punches(fight, actor, foe) if nonlethal is None else nonlethal


def _close_in(
    fight: Fight, actor: Fighter, foes: list[Fighter], nonlethal: bool | None
) -> Command | None:
    if fight.turn.walked and not fight.turn.actions and walk_left(fight) < 2:
        return None
    near, budget, reach = by_distance(fight, actor, foes), walk_left(fight, keep=1), ADJACENT
    if fight.reach_varies:
        reach = halves_within(actor.profile.limits[1])
        reach += reach > ADJACENT  # for the second diagonal
    handy = [foe for far, _, foe in near[:CONSIDERED] if far <= budget + reach]
    if handy and fight.reach_varies and (step := footwork.best_step(fight, actor, handy)):
        return step
    if handy and (move := close_with(fight, actor, handy, budget)):
        return move
    for far, _, foe in near:
        if fight.layout.connected(actor.at, foe.at):
            chargeable = fight.turn.fresh and far <= walk_left(fight) + reach
            return (chargeable and _charge(fight, actor, foe, nonlethal)) or _come_on(
                fight, actor, foe
            )
    return None


def _come_on(fight: Fight, actor: Fighter, foe: Fighter) -> Command | None:
    """A move toward `foe`, too long to leave a blow. It stops where `actor`'s weapon will reach."""
    if not fight.reach_varies:
        return go_to(fight, (foe.at,))
    move = close_with(fight, actor, [foe], walk_left(fight))
    return if_safe(fight, move) or go_to(fight, squares_of(fight, foe))


def step_to_flank(fight: Fight, actor: Fighter, target: Fighter) -> Command | None:
    """A 5-foot step from which `actor` would flank `target`, if he does not already."""
    if fight.turn.walked or fight.turn.stepped:
        return None
    if fight.reach_varies:
        return footwork.best_step(fight, actor, [target])
    squares = flanking_squares(fight, actor, target, actor.at)
    if not squares or flanks(fight, actor, actor.at, target):
        return None
    for square in squares:
        if melee_cover(fight.layout, square, target.at) is NO_COVER:
            return if_allowed(fight, Step(square))
    return None


def close_with(
    fight: Fight, actor: Fighter, foes: list[Fighter], budget: int, *, by_hand: bool = False
) -> Move | None:
    """A move of up to `budget` half-squares that brings one of `foes` into `actor`'s reach."""
    if budget < 2:
        return None
    flanking, weapon = [], None if by_hand and actor.profile.melee.reach else actor.profile.melee
    for foe in foes if weapon else ():
        flanking += squares_to_flank(fight, actor, foe)
    path = movement_range.approach(fight, foes, flanking, budget, dangers(fight, budget), weapon)
    return Move(path) if path else None


def _charge(fight: Fight, actor: Fighter, foe: Fighter, nonlethal: bool | None) -> Command | None:
    path = Charge(foe.id).route(fight, actor)
    if not path or is_risky(fight, openings_along(fight, actor, path)):
        return None
    return if_allowed(fight, Charge(foe.id, _gently(fight, actor, foe, nonlethal)))


def showing_fight(foes: list[Fighter]) -> list[Fighter]:
    """`foes` without the townsfolk who have only just walked up, unless there are no others."""
    return [foe for foe in foes if foe.began_at is not None or foe.cause is None] or foes
