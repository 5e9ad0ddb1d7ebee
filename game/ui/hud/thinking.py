"""The sign that the expert is thinking, with how far it has got."""

import math
import time

from pygame import FRect

from game.fight.state.scene import PARTY
from game.ui.kit import rows, theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.theme import GOLD, SMALL, SOFT, STRONG
from game.ui.play.autoplay import Thought

SIZE = 330, 50
NAME = "The expert is thinking"
ABOUT = "You can still look about, undo, save or leave. To go on at once, choose Quick in the menu."


def draw_thinking(gui: Gui, room: FRect, thought: Thought) -> None:
    rect = FRect((0, 0), SIZE).move_to(midbottom=room.midbottom)
    gui.panel(rect, edge=theme.faded(GOLD, 255))
    gui.add(Zone(rect, NAME, tip=rows.tip(NAME, ABOUT)))
    bob = 2 * math.sin(5 * time.monotonic())  # shows life while the bar stands still
    gui.icon("rook", (rect.x + 26, rect.centery + bob), 26, GOLD)
    box = FRect(rect.x + 50, rect.y + 17, rect.w - 64, 0)
    gui.text(NAME, box.topleft, STRONG)
    whose = "for your side" if thought.side == PARTY else "for your foes"
    gui.text(whose, (box.right, box.y + 1), SMALL, SOFT, align=1)
    widgets.meter(gui, FRect(box.x, rect.bottom - 18, box.w, 5), ((thought.progress, GOLD),))
