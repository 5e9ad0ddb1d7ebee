"""Captions over the map."""

from collections.abc import Iterable

from pygame import FRect

from game.ui.animation.stage import Caption
from game.ui.kit import theme
from game.ui.kit.gui import Gui

WIDEST = 820
STYLE = theme.Style(16)


def draw_captions(
    gui: Gui, room: FRect, captions: Iterable[Caption], style: theme.Style = STYLE
) -> None:
    """Draw `captions` from the top of `room` down. They never take the mouse."""
    y = room.y
    for text, colour, icon in captions:
        lines = gui.lines(text, min(WIDEST * style.size / STYLE.size, room.w - 70), style)[:3]
        width = max((gui.width(line, style) for line in lines), default=0) + 2
        rect = FRect(room.centerx - width / 2 - 27, y, width + 54, len(lines) * style.leading + 12)
        gui.box(rect, theme.PANEL, theme.faded(colour, 255), 8)
        gui.icon(icon, (rect.x + 20, rect.centery), 20, colour)
        gui.paragraph(text, FRect(rect.x + 40, rect.y + 6, width, rect.h - 12), style)
        y = rect.bottom + 5
