"""What a fighter does with the rest of his turn, once he has acted."""

from game.fight.actions import Step
from game.fight.actions.command import Command
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.tactics.footwork import spring_away
from game.tactics.moving import if_allowed
from game.tactics.quick.closing import press_on
from game.tactics.quick.goal import Goal
from game.tactics.quick.sheets import measure
from game.tactics.quick.situation import Situation


def would_draw_back(fight: Fight, actor: Fighter) -> bool:
    """Whether `actor` is better off out of reach: he fights from afar, or is nearly done for."""
    return actor.beaten or measure(fight.scene, actor.creature).keeps_his_distance


def after_acting(fight: Fight, actor: Fighter, goal: Goal) -> Command | None:
    """The rest of a Spring Attack, a move toward the next foe, or a step out of reach."""
    if spring := spring_away(fight, actor):
        return spring
    if not would_draw_back(fight, actor):
        free = fight.turn.actions and goal.foes and not fight.turn.stepped
        return press_on(Situation(fight, actor, goal)) if free else None
    if fight.turn.walked or fight.turn.stepped:
        return None
    situation = Situation(fight, actor, goal)
    danger = situation.danger
    squares = filter(situation.is_allowed, situation.standing_squares())
    safest = min(squares, key=lambda square: danger.get(square, 0))
    return None if safest == actor.at else if_allowed(fight, Step(safest))
