"""What a fighter does with the rest of his turn, once he has acted."""

from game.fight.actions import Move, Step
from game.fight.actions.command import Command
from game.fight.combat.opportunity import openings_along
from game.fight.movement.movement_range import Reach
from game.fight.state.bodies import squares_of
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.turns.budget import walk_left
from game.tactics.moving import if_allowed
from game.tactics.quick.closing import press_on
from game.tactics.quick.goal import Goal
from game.tactics.quick.sheets import measure
from game.tactics.quick.situation import Situation
from game.tactics.reacting import dangers, is_risky


def would_draw_back(fight: Fight, actor: Fighter) -> bool:
    """Whether `actor` is better off out of reach: he fights from afar, or is nearly done for."""
    return actor.beaten or measure(fight.scene.ruleset, actor.creature).keeps_his_distance


def is_done_on_attacking(fight: Fight, actor: Fighter) -> bool:
    """Whether `actor` stays where he is once he has attacked."""
    profile = actor.profile
    return not (
        profile.has_arts or "spring attack" in profile.traits or would_draw_back(fight, actor)
    )


def after_acting(fight: Fight, actor: Fighter, goal: Goal) -> Command | None:
    """The rest of a Spring Attack, a move toward the next foe, or a step out of reach."""
    if fight.turn.attacked and is_done_on_attacking(fight, actor):
        return None
    if spring := _spring_away(fight, actor):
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


def _spring_away(fight: Fight, actor: Fighter) -> Command | None:
    """The rest of a Spring Attack's move, away from `actor`'s foes, if it is safe."""
    if "spring attack" not in actor.profile.traits:
        return None
    foes = fight.visible_foes(actor)
    if fight.turn.actions or (budget := walk_left(fight)) < 2 or not foes:
        return None
    squares = tuple(square for foe in foes for square in squares_of(fight, foe))
    within = Reach(fight, budget, dangers(fight))
    path = within.path(within.best_along(fight.layout.toward(squares), away=True))
    safe = path and not is_risky(fight, openings_along(fight, actor, path))
    return Move(path) if safe else None
