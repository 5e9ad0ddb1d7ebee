"""The banner that says what a standing order is doing, or why it stopped."""

from functools import partial

from pygame import FRect

from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.theme import GAP, GOLD, HINDER, PROSE, SKY, STRONG, Colour
from game.ui.kit.widgets import Button
from game.ui.planning import wait_menu
from game.ui.play.selection import Selection

WIDEST, BUTTON = 640, 26


def draw_order_banner(gui: Gui, room: FRect, selection: Selection) -> float:
    """Draw the banner at the top of `room`, if there is one. Return the height that it took."""
    session = selection.session
    orders, fight = session.orders, selection.stage.fight
    if orders.report and session.awaiting:
        if orders.stopped:
            go_on = Button("Go on (Enter)", session.resume_orders, "play", "return")
            return _draw(gui, room, selection, f"Stopped. {orders.report}", HINDER, "warn", go_on)
        return _draw(gui, room, selection, orders.report, GOLD, "end", _what_next(selection))
    if not orders.given:
        return 0
    told = (f"{fight.fighters[one].name} {it.describe(fight)}." for one, it in orders.given.items())
    stop = Button("Stop (Esc)", orders.clear, "cross", "escape")
    return _draw(gui, room, selection, " ".join(told), SKY, "hourglass", stop)


def _what_next(selection: Selection) -> Button | None:
    """An offer to wait, after a walk that leaves the target still on his way."""
    if not (selection.timetable.visits and selection.session.orders.arrived):
        return None
    return Button("Wait until…", partial(wait_menu.open_menu, selection), "hourglass", lit=True)


def _draw(
    gui: Gui,
    room: FRect,
    selection: Selection,
    words: str,
    colour: Colour,
    icon: str,
    button: Button | None,
) -> float:
    beside = gui.width(button.name, STRONG) + 42 if button else 0
    lines = gui.lines(words, min(WIDEST, room.w - 2 * GAP) - beside - 60, PROSE)[:3]
    width, height = max(gui.width(line, PROSE) for line in lines) + 2, len(lines) * PROSE.leading
    rect = FRect(0, 0, width + beside + 54, height + 18).move_to(midtop=room.midtop)
    actor = selection.stage.actor if selection.session.awaiting else None
    if actor and rect.colliderect(gui.units(selection.board.camera.rect(actor.at))):
        rect.y += 2 * rect.h + selection.board.camera.zoom / gui.scale
    gui.panel(rect, edge=theme.faded(colour, 255))
    gui.zones.pop()  # only its button takes the mouse
    gui.icon(icon, (rect.x + 20, rect.centery), 18, colour)
    gui.paragraph(words, FRect(rect.x + 38, rect.y + 9, width, height), PROSE)
    if button:
        at = FRect(0, 0, beside, BUTTON).move_to(midright=(rect.right - 6, rect.centery))
        widgets.text_button(gui, at, button)
    return rect.bottom + 5 - room.y
