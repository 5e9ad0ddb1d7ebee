"""Getting past foes by tumbling."""

from game.fight.actions.command import Command
from game.fight.actions.moves import Move
from game.fight.actions.tumble import Tumble, as_walked
from game.fight.combat.opportunity import openings_along
from game.fight.movement.movement_range import price
from game.fight.movement.tumbling import TUMBLE
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.street.geometry import Path
from game.tactics.moving import if_allowed

SURE_ENOUGH = 6
"""The most that a tumbler will need to roll: three tries in four."""


def tumbles_well(fight: Fight, actor: Fighter) -> bool:
    bonus = actor.creature.skills.get(TUMBLE)
    return bonus is not None and fight.rules.combat.tumble_dc - bonus <= SURE_ENOUGH


def tumble_along(fight: Fight, actor: Fighter, path: Path, budget: int) -> Command | None:
    """A walk along `path` while that is safe, or a tumble along the rest, if `budget` allows."""
    if not (chances := openings_along(fight, actor, path)):
        return None
    safe = path[: len(chances[0].trail) - 1]
    while safe and not if_allowed(fight, Move(safe)):
        safe = safe[:-1]
    first, whole = price(fight, safe) or 0, price(fight, path) or 0
    if first + as_walked(whole - first, fight.turn.walked + first) > budget:
        return None
    return Move(safe) if safe else if_allowed(fight, Tumble(path))
