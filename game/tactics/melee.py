"""Closing with foes and striking them, with an eye to flanks and attacks of opportunity."""

from game.fight import reach
from game.fight.actions import Charge, Move, Step, Strike
from game.fight.aim import flanks
from game.fight.command import Command, in_reach
from game.fight.fighter import Fighter
from game.fight.reach import Reach
from game.fight.state import Fight
from game.fight.walking import openings
from game.street.compass import halves
from game.street.street import Square
from game.tactics.going import go_to, if_allowed

CONSIDERED = 3
"""How many of the nearest foes are weighed as targets."""

FLANK_WORTH = 8
RISK_COST = 20
"""Both in half-squares of walking."""


def by_distance(
    fight: Fight, actor: Fighter, others: list[Fighter]
) -> list[tuple[int, int, Fighter]]:
    """Each with his distance in half-squares and his id, nearest first."""
    width = fight.layout.width
    y, x = divmod(actor.at, width)
    return sorted([(halves(o.at % width - x, o.at // width - y), o.id, o) for o in others])


def fight_with(
    fight: Fight, actor: Fighter, foes: list[Fighter], *, nonlethal: bool | None = None
) -> Command | None:
    """Strike the weakest foe in reach, or close with the handiest."""
    turn = fight.turn
    if not turn.standard:
        return None
    near = by_distance(fight, actor, foes)
    beside = [foe for far, _, foe in near if far <= 3 and in_reach(fight, actor, foe)]
    if beside:
        target = beside[0] if len(beside) == 1 else min(beside, key=_strength_left)
        return _step_to_flank(fight, actor, target) or Strike(target.id, nonlethal)
    budget = reach.budget(fight, keep=1)
    handy = [foe for far, _, foe in near[:CONSIDERED] if far <= budget + 3]
    if handy and (move := close_with(fight, actor, handy, budget)):
        return move
    for far, _, foe in near:
        if fight.layout.connected(actor.at, foe.at):
            chargeable = turn.fresh and far <= reach.budget(fight) + 3
            return (chargeable and _charge(fight, actor, foe, nonlethal)) or go_to(fight, (foe.at,))
    return None


def _strength_left(fighter: Fighter) -> int:
    return fighter.hp - fighter.nonlethal


def _step_to_flank(fight: Fight, actor: Fighter, target: Fighter) -> Command | None:
    if fight.turn.walked or fight.turn.stepped or actor.cause:
        return None  # a commoner knows no footwork
    layout = fight.layout
    mine = layout.steps_from(actor.at)
    for square in layout.steps_from(target.at):
        if square in mine and flanks(fight, actor, square, target):
            if flanks(fight, actor, actor.at, target):
                return None
            if step := if_allowed(fight, Step(square)):
                return step
    return None


def close_with(fight: Fight, actor: Fighter, foes: list[Fighter], budget: int) -> Move | None:
    """A move that ends beside one of them."""
    if budget < 2:
        return None
    within = Reach(fight, budget)
    best: tuple[int, Square] | None = None
    for foe in foes:
        for square in fight.layout.steps_from(foe.at):
            effort = within.effort(square)
            if effort is None or square == actor.at:
                continue
            cost = effort[0] * RISK_COST + effort[1]
            if best and cost - FLANK_WORTH >= best[0]:
                continue
            if not actor.cause and flanks(fight, actor, square, foe):
                cost -= FLANK_WORTH
            if best is None or cost < best[0]:
                best = cost, square
    return Move(within.path(best[1])) if best else None


def _charge(fight: Fight, actor: Fighter, foe: Fighter, nonlethal: bool | None) -> Command | None:
    if actor.cause:
        return None
    charge = Charge(foe.id, nonlethal)
    path = charge.path(fight, actor)
    return if_allowed(fight, charge) if path and not openings(fight, actor, path) else None
