"""The banner that says what a standing order is doing, or why it stopped."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.theme import GAP, GOLD, HINDER, PROSE, SKY, STRONG, Colour
from game.ui.kit.widgets import Button
from game.ui.planning import wait_menu
from game.ui.planning.interruptions import hunters
from game.ui.play.selection import Selection

WIDEST, BUTTON = 760, 26


class Banner(NamedTuple):
    words: str
    colour: Colour
    icon: str
    buttons: list[Button]


def draw_order_banner(gui: Gui, room: FRect, selection: Selection) -> float:
    """Draw the banner at the top of `room`, if there is one. Return the height that it took."""
    if (banner := _banner(selection)) is None:
        return 0
    widths = [gui.width(button.name, STRONG) + 42 for button in banner.buttons]
    beside = sum(width + 4 for width in widths)
    lines = gui.lines(banner.words, max(120, min(WIDEST, room.w - GAP) - beside - 54), PROSE)[:3]
    width, height = max(gui.width(line, PROSE) for line in lines) + 2, len(lines) * PROSE.leading
    rect = FRect(0, 0, width + beside + 52, height + 18).move_to(midtop=room.midtop)
    camera, actor = selection.board.camera, selection.session.fight.actor
    if selection.session.awaiting and rect.colliderect(under := gui.units(camera.rect(actor.at))):
        rect.y = under.bottom + under.h
    gui.panel(rect, edge=theme.faded(banner.colour, 255))
    gui.zones.pop()  # only its buttons take the mouse
    gui.icon(banner.icon, (rect.x + 20, rect.centery), 18, banner.colour)
    gui.paragraph(banner.words, FRect(rect.x + 38, rect.y + 9, width, height), PROSE)
    x = rect.right - beside - 2
    for button, wide in zip(banner.buttons, widths, strict=True):
        widgets.text_button(gui, FRect(x, rect.centery - BUTTON / 2, wide, BUTTON), button)
        x += wide + 4
    return rect.bottom + 5 - room.y


def _banner(selection: Selection) -> Banner | None:
    session = selection.session
    orders, fight = session.orders, selection.stage.fight
    if orders.report and orders.stopped and session.awaiting:
        go_on = Button("Go on (Enter)", session.resume_orders, "play", "return")
        return Banner(f"Stopped. {orders.report}", HINDER, "warn", [go_on])
    if orders.report and session.awaiting:
        wait = Button("Wait until…", partial(wait_menu.open_menu, selection), "hourglass", lit=True)
        early = orders.arrived and bool(selection.timetable.visits)
        return Banner(orders.report, GOLD, "end", [wait] * early)
    if not orders.given:
        return None
    buttons = [Button("Stop (Esc)", orders.clear, "cross", "escape")]
    if session.awaiting and session.running and not hunters(fight, fight.actor):
        buttons.insert(0, Button("The rest wait (Enter)", session.resume_orders, "next", "return"))
    (first, order), *others = orders.given.items()
    more = f" {len(others)} more {'has' if len(others) == 1 else 'have'} orders." * bool(others)
    words = f"{fight.fighters[first].name} {order.describe(fight)}.{more}"
    return Banner(words, SKY, "hourglass", buttons)
