"""Type that can be read from a chair, and the sides that a fighter can be on."""

from game.fight.state.scene import NEUTRAL, PARTY, WATCH
from game.ui.kit.theme import Style

NAME = Style(17, "Bold")
SCORE = Style(22, "Bold")
LARGE = Style(32, "Bold")

SIDES = PARTY, "foes", "rivals", WATCH, NEUTRAL
