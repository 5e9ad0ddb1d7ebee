"""A fighter's portrait, as the panels show him."""

from game.fight.state.fighter import Fighter
from game.ui.animation.stage import Stage
from game.ui.kit.gui import Gui
from game.ui.kit.theme import Point
from game.ui.portraits.frames import portrait

SHARE = 0.88
"""Of the room that it is given, which a portrait fills."""


def draw_badge(gui: Gui, stage: Stage, fighter: Fighter, centre: Point, size: float) -> None:
    gui.picture(portrait(stage, fighter.id, gui.px(size * SHARE)), centre)
