"""The card that shows a Hide roll against the crowd's Spot, with its dice tumbling."""

from pygame import FRect, Vector2

from game.fight.state import events
from game.ui.film import page
from game.ui.film.mob_shots import is_caught
from game.ui.film.page import BANNER, HEADLINE, NAME, NOTE, Instant
from game.ui.kit import shapes, theme
from game.ui.kit.gui import Gui
from game.ui.kit.theme import HINDER, INK, SOFT, VIOLET, Colour
from game.ui.kit.wording import signed
from rules.dice import Check

SIZE = 330, 250
TUMBLES = 14
"""Faces that a die shows in a second, until it settles."""


def draw(gui: Gui, now: Instant, roll: events.Notice, hider: Vector2) -> None:
    """Draw `roll` on the side of the picture that is away from the `hider`."""
    card, area = FRect((0, 0), SIZE), gui.area
    if area.w < area.h:
        card.midtop = area.centerx, 70
    else:
        card.center = area.w * (0.2 if hider.x > area.w * 0.6 else 0.8), area.h * 0.42
    verdict, colour = ("SEEN", HINDER) if is_caught(roll) else ("UNSEEN", VIOLET)
    gui.box(
        card,
        theme.faded(page.SHADE, 235),
        theme.faded(colour if now.landed else theme.EDGE, 255),
        12,
    )
    gui.text("against", (card.centerx, card.y + 96), NOTE, SOFT, align=0.5)
    sides = ("Stealth", roll.hide_check, VIOLET), ("The crowd", roll.spot_check, HINDER)
    for way, (label, check, ink) in zip((-1, 1), sides, strict=True):
        centre = Vector2(card.centerx + way * 92, card.y + 96)
        gui.text(label, (centre.x, card.y + 28), NAME, ink, align=0.5)
        _draw_die(gui, now, check, centre, ink)
    if now.landed:
        gui.text(verdict, (card.centerx, card.bottom - 40), BANNER, colour, align=0.5)


def _draw_die(gui: Gui, now: Instant, check: Check, centre: Vector2, ink: Colour) -> None:
    """The face of the d20 while it rolls. Once it has landed, the total, and its sum below."""
    tumbles = int((now.lands - now.elapsed) * TUMBLES) + 1
    face = check.total if now.landed else (check.d20 + 7 * tumbles) % 20 + 1
    gui.picture(
        shapes.emblem("hexagon", gui.px(104), theme.mixed(ink, page.SHADE, 0.55), 0, 255),
        (centre.x, centre.y),
    )
    gui.text(
        str(face),
        (centre.x, centre.y),
        HEADLINE._replace(size=40),
        INK if now.landed else SOFT,
        align=0.5,
    )
    if now.landed:
        added = f"rolled {check.d20} {signed(check.total - check.d20)}"
        gui.text(added, (centre.x, centre.y + 64), NOTE, SOFT, align=0.5)
