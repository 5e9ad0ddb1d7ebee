"""When the player's turn ends by itself."""

from game.fight.actions import NextBlow, Step, Use
from game.fight.actions.command import Command
from game.fight.options import allowed
from game.fight.state.bodies import footing, squares_of
from game.fight.state.fight import Fight
from game.fight.turns.budget import walk_left


def is_spent(fight: Fight) -> bool:
    """Whether nothing is left of a turn but to end it."""
    actor = fight.actor
    if fight.turn.actions or walk_left(fight) > 1:
        return False
    if not fight.scene.exits.isdisjoint(squares_of(fight, actor)):
        return False
    free: list[Command] = [Step(square) for square in footing(fight, actor).steps[actor.at]]
    free += [NextBlow(foe.id) for foe in (fight.visible_foes(actor) if fight.turn.blows else ())]
    free += [
        Use(power, last.target)
        for power, last in actor.last_uses.items()
        if fight.scene.powers[power].keeps_target
    ]
    return not allowed(fight, free)
