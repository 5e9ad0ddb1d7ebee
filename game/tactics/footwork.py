"""Getting to where a blow tells, or out of reach, by a 5-foot step."""

from game.fight.actions.command import Command
from game.fight.actions.moves import Step
from game.fight.combat.flanking import flanks_among
from game.fight.combat.opportunity import squares_at_risk
from game.fight.combat.reach import can_strike, cover_from
from game.fight.state.bodies import SQUEEZING, as_if_at, footing
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.street.cover import NO_COVER
from game.street.street import Square
from game.tactics.moving import if_allowed


def best_step(fight: Fight, actor: Fighter, foes: list[Fighter]) -> Command | None:
    """A 5-foot step that betters `actor`'s blow at one of `foes`, or makes one possible.

    It is how a spearman gives himself room, and how a swordsman gets inside a giant's reach.
    """
    if fight.turn.walked or fight.turn.stepped:
        return None
    squares = [actor.at, *footing(fight, actor).steps[actor.at]]
    best, (now, *worths) = None, _worths(fight, actor, squares, foes).values()
    for square, worth in zip(squares[1:], worths, strict=True):
        if worth > now and (step := if_allowed(fight, Step(square))):
            best, now = step, worth
    return best


def _worths(
    fight: Fight, actor: Fighter, squares: list[Square], foes: list[Fighter]
) -> dict[Square, tuple[bool, ...]]:
    """Whether, on each square, he would reach a foe, have room, have a clear blow, and flank."""
    weapon, likenesses = actor.profile.melee, [as_if_at(fight, actor, at) for at in squares]
    worths: dict[Square, tuple[bool, ...]] = dict.fromkeys(squares, ())
    for foe in foes:
        near = [there for there in likenesses if can_strike(fight, there, foe, weapon)]
        flanking = flanks_among(fight, actor, [there.at for there in near], foe) if near else []
        for there in near:
            roomy = SQUEEZING not in there.profile.names
            clear = cover_from(fight, there, foe, weapon) is NO_COVER
            worths[there.at] = max(worths[there.at], (roomy, clear, there.at in flanking))
    return worths


def step_clear(fight: Fight, actor: Fighter, foes: list[Fighter]) -> Command | None:
    reaches = [
        squares_at_risk(fight, foe, actor) if fight.reach_varies else fight.layout.around[foe.at]
        for foe in foes
    ]
    for square in footing(fight, actor).steps[actor.at]:
        clear = all(square not in reach for reach in reaches)
        if clear and (step := if_allowed(fight, Step(square))):
            return step
    return None
