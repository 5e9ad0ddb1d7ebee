"""The menu of a person or a square, which keeps itself and its cards off what they describe."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.ui.kit import widgets
from game.ui.kit.gui import Action, Gui
from game.ui.kit.popups import Menu

ASIDE, ABOVE = 14, 30
"""Units from the corner of what it is about to its own."""


@dataclass(kw_only=True)
class MapMenu(Menu):
    about: FRect
    leftward: bool
    site: Callable[[Gui, FRect, list[FRect]], FRect]
    """Where a card of some size goes, given the rows of the menu."""

    def draw(self, gui: Gui, close: Action) -> None:
        left = self.about.x - ASIDE - self._width(gui) - 10
        self.at = (
            left if self.leftward and left > 0 else self.about.right + ASIDE,
            self.about.y - ABOVE,
        )
        super().draw(gui, close)
        zone = gui.zone_at(gui.mouse)
        if zone and zone.tip and self.hovered and self.hovered.subject:
            card, zone.tip = zone.tip, None
            rows = [one.rect for one in gui.zones if one.rect != gui.area]
            widgets.draw_card(gui, card, self.site(gui, widgets.card_rect(gui, card), rows))
