"""How to read the overlays whose colours do not explain themselves."""

from collections.abc import Set

from pygame import FRect

from game.fight.state.fighter import Fighter
from game.street.street import Square
from game.ui.board import guard_sight
from game.ui.board.overlays import GUARDS, STEALTH, WATCHERS, Overlays
from game.ui.board.stealth_map import BANDS, StealthMap
from game.ui.kit import shapes
from game.ui.kit.gui import Gui
from game.ui.kit.theme import BODY, GAP, GOLD, LABEL, NIGHT, SMALL, SOFT, STRONG, VIOLET, faded

WIDTH = 250


def draw_legend(
    gui: Gui, room: FRect, on: Set[str], overlays: Overlays, pointed: Square | None
) -> None:
    left, bottom = room.right - WIDTH, room.bottom
    if STEALTH.name in on and overlays.heat:
        gui.panel(rect := FRect(left, bottom - 98, WIDTH, 98))
        _draw_heat(gui, rect.inflate(-24, 0), overlays.heat, pointed)
        bottom = rect.y - GAP
    if WATCHERS.name in on:
        gui.panel(rect := FRect(left, bottom - 50, WIDTH, 50))
        _draw_watchers(gui, rect.inflate(-24, 0), overlays.watching)
        bottom = rect.y - GAP
    if GUARDS.name in on:
        gui.panel(rect := FRect(left, bottom - 50, WIDTH, 50))
        _draw_sight(gui, rect.inflate(-24, 0), overlays.lookers)


def _draw_sight(gui: Gui, box: FRect, lookers: list[Fighter]) -> None:
    x, y = box.x, box.y + 35
    who = f"{lookers[0].name} sees" if len(lookers) == 1 else "the guards see"
    gui.text(f"What {who}", (x, box.y + 16), STRONG, within=box.w)
    for words, how in ("Plainly", guard_sight.PLAINLY), ("Dimly: can hide", guard_sight.DIMLY):
        tint = faded(guard_sight.COLOUR, 2 * guard_sight.ALPHAS[how])
        gui.box(FRect(x, y - 6, 12, 12), tint, faded(guard_sight.COLOUR, 255), 1)
        x += 32 + gui.text(words, (x + 17, y), SMALL, SOFT)


def _draw_heat(gui: Gui, box: FRect, heat: StealthMap, pointed: Square | None) -> None:
    step = (box.w + 2) / len(BANDS)
    gui.text("Chance to strike unnoticed, %", (box.x, box.y + 16), STRONG)
    for place, band in enumerate(BANDS):
        swatch = FRect(box.x + place * step, box.y + 29, step - 2, 18)
        gui.box(swatch, faded(band.colour, 255), radius=3)
        gui.text(band.name, swatch.center, LABEL, NIGHT, align=0.5)
    places = (f"Where {heat.hider.name} is", heat.hider.at), ("Under the mouse", pointed)
    for row, (words, square) in enumerate(places):
        percent, y = None if square is None else heat.percent(square), box.y + 62 + 19 * row
        gui.text(words, (box.x, y), BODY, SOFT, within=box.w - 42)
        gui.text("–" if percent is None else f"{percent}%", (box.right, y), STRONG, align=1)


def _draw_watchers(gui: Gui, box: FRect, watching: int) -> None:
    x, y = box.x, box.y + 35
    gui.text(f"{watching or 'Nobody'} can see this square", (x, box.y + 16), STRONG)
    for words, colour in ("Watching", GOLD), ("At a spectacle", VIOLET):
        gui.picture(shapes.emblem("circle", gui.px(14), colour, 0.12, 80), (x + 6, y))
        x += 32 + gui.text(words, (x + 17, y), SMALL, SOFT)
