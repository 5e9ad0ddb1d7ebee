"""The card that shows a Hide roll against the crowd's Spot, with its dice tumbling."""

import pygame
from pygame import FRect, Vector2

from game.fight.state import events
from game.ui.film import page
from game.ui.film.mob_shots import is_caught
from game.ui.film.page import HEADLINE, NAME, NOTE, Instant
from game.ui.kit import shapes, theme
from game.ui.kit.gui import Gui
from game.ui.kit.theme import HINDER, INK, SOFT, VIOLET, Colour, Style
from game.ui.kit.wording import signed
from rules.dice import Check

SIZE = 330, 250
TOTAL = Style(40, "Bold")
SPIN = 900
"""Degrees that a die turns in the last second before it lands."""


def draw(gui: Gui, now: Instant, roll: events.Notice, hider: Vector2) -> None:
    """Draw `roll` on the side of the picture that is away from the `hider`."""
    card, area = FRect((0, 0), SIZE), gui.area
    if area.w < area.h:
        card.midtop = area.centerx, 70
    else:
        card.center = area.w * (0.2 if hider.x > area.w * 0.6 else 0.8), area.h * 0.42
    verdict, colour = ("The crowd sees", HINDER) if is_caught(roll) else ("It sees nothing", VIOLET)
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
        gui.text(verdict, (card.centerx, card.bottom - 40), HEADLINE, colour, align=0.5)


def _draw_die(gui: Gui, now: Instant, check: Check, centre: Vector2, ink: Colour) -> None:
    """A d20, which spins with no number that could be taken for its result, and then its total."""
    die = shapes.emblem("hexagon", gui.px(104), theme.mixed(ink, page.SHADE, 0.55), 0, 255)
    spin = SPIN * max(0, now.lands - now.elapsed) ** 1.5
    gui.picture(pygame.transform.rotozoom(die, spin, 1), (centre.x, centre.y))
    gui.text(str(check.total) if now.landed else "?", (centre.x, centre.y), TOTAL, INK, align=0.5)
    if now.landed:
        added = f"rolled {check.d20} {signed(check.total - check.d20)}"
        gui.text(added, (centre.x, centre.y + 64), NOTE, SOFT, align=0.5)
