"""Closing with foes and striking them, with an eye to flanks and attacks of opportunity."""

from functools import lru_cache

from game.fight import reach
from game.fight.actions import Charge, Move, Step, Strike
from game.fight.aim import flanking_squares, flanks
from game.fight.command import Command, in_reach
from game.fight.fighter import Fighter
from game.fight.reach import looks_empty
from game.fight.state import Fight
from game.fight.walking import openings
from game.street.compass import halves
from game.street.cover import NO_COVER, melee_cover
from game.tactics.going import go_to, if_allowed

CONSIDERED = 3
"""How many of the nearest foes are weighed as targets."""

_strike = lru_cache(maxsize=4096)(Strike)


def by_distance(
    fight: Fight, actor: Fighter, others: list[Fighter]
) -> list[tuple[int, int, Fighter]]:
    """Each with his distance in half-squares and his id, nearest first."""
    width, ranked = fight.layout.width, []
    x, y = actor.at % width, actor.at // width
    for other in others:
        ranked.append((halves(other.at % width - x, other.at // width - y), other.id, other))
    ranked.sort()
    return ranked


def fight_with(
    fight: Fight, actor: Fighter, foes: list[Fighter], nonlethal: bool | None = None
) -> Command | None:
    """Strike the weakest foe in reach, or close with the handiest."""
    turn = fight.turn
    if not turn.standard:
        return None
    here, beside, target = actor.at, fight.layout.beside, None
    for foe in foes:
        if foe.at - here in beside and (
            not target or foe.hp - foe.nonlethal < target.hp - target.nonlethal
        ):
            target = foe if in_reach(fight, actor, foe) else target
    if target is None:
        return _close_in(fight, actor, foes, nonlethal)
    nimble = not (turn.walked or turn.stepped or actor.cause)  # a commoner knows no footwork
    return (nimble and _step_to_flank(fight, actor, target)) or _strike(target.id, nonlethal)


def _close_in(
    fight: Fight, actor: Fighter, foes: list[Fighter], nonlethal: bool | None
) -> Command | None:
    near = by_distance(fight, actor, foes)
    budget = reach.budget(fight, keep=1)
    handy = [foe for far, _, foe in near[:CONSIDERED] if far <= budget + 3]
    if handy and (move := close_with(fight, actor, handy, budget)):
        return move
    for far, _, foe in near:
        if fight.layout.connected(actor.at, foe.at):
            chargeable = fight.turn.fresh and far <= reach.budget(fight) + 3
            return (chargeable and _charge(fight, actor, foe, nonlethal)) or go_to(fight, (foe.at,))
    return None


def _step_to_flank(fight: Fight, actor: Fighter, target: Fighter) -> Command | None:
    squares = flanking_squares(fight, actor, target, actor.at)
    if not squares or flanks(fight, actor, actor.at, target):
        return None
    for square in squares:
        if looks_empty(fight, square) and melee_cover(fight.layout, square, target.at) is NO_COVER:
            return if_allowed(fight, Step(square))
    return None


def close_with(fight: Fight, actor: Fighter, foes: list[Fighter], budget: int) -> Move | None:
    """A move that ends beside one of them."""
    if budget < 2:
        return None
    quarry, flanking = [], []
    for foe in foes:
        quarry.append(foe.at)
        if not actor.cause:
            flanking += flanking_squares(fight, actor, foe, foe.at)
    path = reach.approach(fight, quarry, flanking, budget)
    return Move(path) if path else None


def _charge(fight: Fight, actor: Fighter, foe: Fighter, nonlethal: bool | None) -> Command | None:
    if actor.cause:
        return None
    charge = Charge(foe.id, nonlethal)
    path = charge.route(fight, actor)
    return if_allowed(fight, charge) if path and not openings(fight, actor, path) else None
