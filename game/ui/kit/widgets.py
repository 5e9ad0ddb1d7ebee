"""Buttons, headings and cards."""

from collections.abc import Mapping
from dataclasses import dataclass

from pygame import FRect

from game.ui.kit import rows, theme
from game.ui.kit.gui import Action, Gui, Zone
from game.ui.kit.rows import Card, Row
from game.ui.kit.theme import FAINT, GAP, GOLD, INK, LABEL, SMALL, STRONG, Colour, Point

CARD_WIDTH = 268
PADDING = 11
_DISABLED = 44, 35, 30, 255
_LIT = 255, 216, 134, 255


@dataclass(frozen=True, slots=True)
class Button:
    name: str
    action: Action
    icon: str = ""
    key: str = ""
    about: str = ""
    refusal: str | None = None
    lit: bool = False  # switched on, or the likeliest choice


def _press(gui: Gui, rect: FRect, button: Button, *, tip: bool) -> Colour:
    """Draw the plate and listen for the click and the key. Return the colour to write in."""
    card = rows.tip(button.name, button.about, button.key, button.refusal) if tip else None
    hot = gui.add(Zone(rect, button.name, None if button.refusal else button.action, card))
    if button.refusal:
        gui.box(rect, _DISABLED)
        return theme.mixed(FAINT, _DISABLED, 0.25)
    if button.key:
        gui.keys[button.key] = button.action
    if button.lit:
        gui.box(rect, _LIT if hot else theme.faded(GOLD, 255), _LIT)
        return theme.NIGHT
    gui.box(rect, theme.HOVER if hot else theme.RAISED, GOLD if hot else theme.RULE)
    return INK


def text_button(gui: Gui, rect: FRect, button: Button) -> None:
    colour = _press(gui, rect, button, tip=bool(button.about or button.refusal))
    indent = 22 if button.icon else 0
    width = min(gui.width(button.name, STRONG), rect.w - indent - 10)
    left = rect.centerx - (width + indent) / 2
    if button.icon:
        gui.icon(button.icon, (left + 8, rect.centery), 16, colour)
    gui.text(button.name, (left + indent, rect.centery), STRONG, colour, within=width + 1)


def icon_button(gui: Gui, rect: FRect, button: Button) -> None:
    colour = _press(gui, rect, button, tip=True)
    gui.icon(button.icon, rect.center, min(rect.size) * 0.62, colour)


def tile_button(gui: Gui, rect: FRect, button: Button) -> None:
    """An icon over its name, with its key in the corner."""
    colour = _press(gui, rect, button, tip=True)
    gui.icon(button.icon, (rect.centerx, rect.y + rect.h * 0.4), 22, colour)
    gui.text(button.name, (rect.centerx, rect.bottom - 10), SMALL, colour, align=0.5)
    key_colour = GOLD if colour == INK else colour
    gui.text(button.key.title(), (rect.x + 4, rect.y + 8), LABEL, key_colour)


def switch(gui: Gui, rect: FRect, name: str, buttons: list[Button], *, tips: bool = True) -> None:
    """Draw `buttons` side by side in one frame, as a choice called `name`. One is lit."""
    gui.box(rect, theme.WELL, theme.RULE)
    for place, button in enumerate(buttons):
        width = rect.w / len(buttons)
        part = FRect(rect.x + place * width, rect.y, width, rect.h)
        called = f"{name}: {button.name}"
        hot = gui.add(
            Zone(part, called, button.action, rows.tip(called, button.about) if tips else None)
        )
        if hot or button.lit:
            gui.box(part, theme.HOVER if hot else theme.RAISED, GOLD if button.lit else None)
        gui.text(button.name, part.center, STRONG, GOLD if button.lit else theme.SOFT, align=0.5)


def heading(gui: Gui, words: str, left: float, y: float, right: float, ink: Colour = GOLD) -> None:
    """Small capitals, and a rule to the right of them."""
    end = left + gui.text(words.upper(), (left, y), LABEL, ink, within=right - left) + GAP
    if end < right:
        gui.bar(FRect(end, y, right - end, 1), theme.RULE)


def meter(gui: Gui, rect: FRect, shares: tuple[tuple[float, Colour], ...]) -> None:
    gui.bar(rect, theme.NIGHT)
    x = rect.x
    for share, colour in shares:
        if share > 0:
            gui.bar(FRect(x, rect.y, rect.w * share, rect.h), colour)
            x += rect.w * share


def figure_tiles(gui: Gui, row: FRect, figures: Mapping[str, object]) -> None:
    """Side by side, each large over its name."""
    for place, (name, figure) in enumerate(figures.items()):
        width = (row.w + 6) / len(figures)
        tile = FRect(row.x + place * width, row.y, width - 6, row.h)
        gui.box(tile, theme.RAISED)
        gui.text(str(figure), (tile.centerx, tile.y + 27), theme.TITLE, align=0.5)
        gui.text(name, (tile.centerx, tile.y + 55), SMALL, theme.SOFT, align=0.5)


def message(gui: Gui, words: str, foot: Point, widest: float) -> None:
    """Draw `words` in a box that rises from `foot`. It never takes the mouse."""
    width = min(widest, gui.width(words) + 2)
    box = FRect(0, 0, width, len(gui.lines(words, width)) * theme.BODY.leading)
    box.midbottom = foot
    gui.box(box.inflate(28, 16), theme.SOLID, GOLD, 8)
    gui.paragraph(words, box, align=0.5)


def _room(gui: Gui, row: Row, width: float) -> float:
    return width - (gui.width(row.value, _bold(row)) + GAP if row.value else 0)


def _bold(row: Row) -> theme.Style:
    return row.style._replace(face="Bold")


def _parting(row: Row) -> int:
    """The space about the rule above `row`, which is more in prose than on a card."""
    return row.ruled * (15 if row.style.size >= theme.PROSE.size else 9)


def row_height(gui: Gui, row: Row, width: float) -> float:
    lines = len(gui.lines(row.text, _room(gui, row, width), row.style))
    return lines * row.style.leading + 10 * bool(row.shares) + _parting(row) + 1


def draw_rows(gui: Gui, card: Card, box: FRect) -> None:
    """Draw the rows of `card`, leaving out any that `box` cannot hold."""
    y = box.y
    for row in card:
        bottom = y + row_height(gui, row, box.w)
        if bottom > box.bottom + 1:
            return
        if row.ruled:
            gui.bar(FRect(box.x, y + _parting(row) // 2, box.w, 1), theme.RULE)
            y += _parting(row)
        room = FRect(box.x, y, _room(gui, row, box.w), bottom - y)
        gui.paragraph(row.text, room, row.style, row.colour)
        gui.text(row.value, (box.right, y + row.style.leading / 2), _bold(row), row.colour, align=1)
        if row.shares:
            meter(gui, FRect(box.x, bottom - 9, box.w, 5), row.shares)
        y = bottom


def card_rect(gui: Gui, card: Card) -> FRect:
    natural = max(gui.width(f"{row.text}    {row.value}", _bold(row)) for row in card)
    width = min(CARD_WIDTH, max(110, natural + 2 * PADDING))
    height = sum(row_height(gui, row, width - 2 * PADDING) for row in card) + 2 * GAP
    return FRect(0, 0, width, min(height, gui.area.h - 2 * GAP))


def draw_card(gui: Gui, card: Card, rect: FRect) -> None:
    """Draw `card` on a panel in `rect`. It never takes the mouse."""
    rect = rect.clamp(gui.area.inflate(-GAP, -GAP))
    gui.panel(rect, theme.SOLID)
    gui.zones.pop()
    draw_rows(gui, card, rect.inflate(-2 * PADDING, -2 * GAP))


def card_beside(gui: Gui, card: Card, near: FRect, *, leftward: bool = False) -> None:
    rect = card_rect(gui, card)
    fits_left, fits_right = near.x > rect.w + GAP, near.right + rect.w + GAP < gui.area.w
    left = fits_left and (leftward or not fits_right)
    rect.topleft = near.x - rect.w - 4 if left else near.right + 4, near.y
    draw_card(gui, card, rect)


def draw_tip(gui: Gui) -> None:
    """The tip of whatever is under the mouse: above or below it at an edge, or else beside it."""
    zone = gui.zone_at(gui.mouse)
    if zone is None or not zone.tip:
        return
    near, rect = zone.rect, card_rect(gui, zone.tip)
    if (along_a_track := zone.drag is not None) or near.y > gui.area.h - 130:
        rect.midbottom = gui.mouse[0] if along_a_track else near.centerx, near.y - 12
    elif near.y < 30:
        rect.midtop = near.centerx, near.bottom + 12
    else:
        card_beside(gui, zone.tip, near.inflate(16, 0))
        return
    draw_card(gui, zone.tip, rect)


def centred(gui: Gui, size: Point) -> FRect:
    rect = FRect((0, 0), size)
    rect.center = gui.area.center
    return rect


def button_row(gui: Gui, box: FRect, buttons: list[Button]) -> None:
    """Draw `buttons` along the foot of `box`, with the last at the right."""
    right = box.right
    for button in reversed(buttons):
        width = max(96, gui.width(button.name, STRONG) + 32 + 22 * bool(button.icon))
        text_button(gui, FRect(right - width, box.bottom - 36, width, 36), button)
        right -= width + GAP
