"""Poison on the stage: slipped into a cup, drunk, and taking hold."""

from game.fight.state import events
from game.street.street import Square
from game.ui.animation.stage import Stage
from game.ui.kit.theme import GOLD, Point
from rules.d20.powers import AimedAt

VENOM = 126, 222, 58
POURING, DRINKING, THROES = 1.2, 0.9, 1.0


def cup_on(stage: Stage, square: Square) -> Point:
    """Where a cup stands on `square`: in a corner, clear of whoever is there."""
    x, y = stage.place(square)
    return x + 0.3, y - 0.3


def taint(stage: Stage, use: events.Use) -> Point:
    """Show a phial emptied into a cup, by somebody who is shown. Return where the cup is."""
    owner = stage.fight.fighters.get(-1 if use.target is None else use.target)
    cup = cup_on(stage, use.at if owner is None or owner.role.cup is None else owner.role.cup)
    stage.turn(use.fighter, cup)
    if use.success:
        stage.add("pour", stage.where(use.fighter), POURING + 0.2, VENOM, to=cup, who=use.fighter)
    return cup


def drink(stage: Stage, drinker: int) -> float:
    """Show `drinker` raising his cup, which looks the same whatever is in it."""
    at, cup = stage.where(drinker), stage.fight.fighters[drinker].role.cup
    table = at if cup is None else cup_on(stage, cup)
    stage.turn(drinker, table)
    stage.say(drinker, "Drinks", GOLD, 0.85)
    stage.add("drink", table, DRINKING + 0.3, GOLD, to=at, who=drinker)
    return DRINKING


def bite(stage: Stage, harm: events.Harm) -> float:
    """Show `harm` as the work of poison, if it is. Return the seconds to dwell on that."""
    power = stage.fight.scene.powers.get(harm.source)
    drunk = power is not None and power.aim is AimedAt.CUP
    if not (stage.shows(harm.fighter) and (drunk or harm.damage_type == "poison")):
        return 0
    stage.add("throes", stage.where(harm.fighter), THROES + 0.9, VENOM, who=harm.fighter)
    return THROES if drunk else 0.3
