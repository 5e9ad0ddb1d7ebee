"""How to read the overlays whose colours do not explain themselves."""

from collections.abc import Set

from pygame import FRect

from game.ui.board.overlays import STEALTH, WATCHERS, heat_colour
from game.ui.kit import shapes
from game.ui.kit.gui import Gui
from game.ui.kit.theme import GAP, GOLD, SKY, SMALL, SOFT, STRONG

SIZE = 226, 50


def draw_legend(gui: Gui, room: FRect, on: Set[str], watching: int) -> None:
    rect = FRect(room.right - SIZE[0], room.bottom - SIZE[1], *SIZE)
    if STEALTH.name in on:
        gui.panel(rect)
        _draw_heat(gui, rect.inflate(-24, 0))
        rect.y -= rect.h + GAP
    if WATCHERS.name in on:
        gui.panel(rect)
        _draw_watchers(gui, rect.inflate(-24, 0), watching)


def _draw_heat(gui: Gui, box: FRect) -> None:
    y, step = box.y + 35, (box.w - 58) / 11
    gui.text("Chance to strike unnoticed", (box.x, box.y + 16), STRONG)
    gui.text("0%", (box.x, y), SMALL, SOFT)
    gui.text("100%", (box.right, y), SMALL, SOFT, align=1)
    for tenth in range(11):
        gui.bar(FRect(box.x + 22 + tenth * step, y - 5, step + 1, 10), heat_colour(tenth / 10))


def _draw_watchers(gui: Gui, box: FRect, watching: int) -> None:
    x, y = box.x, box.y + 35
    gui.text(f"{watching or 'Nobody'} can see this square", (x, box.y + 16), STRONG)
    for words, colour in ("Watching", GOLD), ("At a spectacle", SKY):
        gui.picture(shapes.emblem("circle", gui.px(14), colour, 0.12, 80), (x + 6, y))
        x += 32 + gui.text(words, (x + 17, y), SMALL, SOFT)
