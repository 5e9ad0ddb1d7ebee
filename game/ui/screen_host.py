"""Holds what is in the window: one screen, perhaps a popup over it, and a passing message."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import Surface

from game.lab.background import Background
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.popups import Item, Menu, Popup
from game.ui.kit.theme import Point

MESSAGE_SECONDS = 3.5
LETTERS_A_SECOND = 18
"""A long message stays until it can have been read."""


class Screen:
    @property
    def frames_a_second(self) -> int:
        return 60

    @property
    def fidgets(self) -> bool:
        """Whether there is idle motion, which is worth a few frames while somebody is watching."""
        return False

    @property
    def sparkles(self) -> bool:
        """Whether there is idle motion so quick that it is worth every frame, while watched."""
        return False

    def update(self, seconds: float) -> bool:
        """Return whether anything is moving. If not, the window sleeps until it is touched."""
        return False

    def draw(self, gui: Gui) -> None:
        gui.surface.fill(theme.NIGHT)

    def rescue(self) -> Path | None:
        """Save whatever would be lost, because something has gone wrong."""
        return None

    def close(self) -> None:
        """Tidy up, as this screen will not be shown again."""


class ScreenHost:
    """The screen, popup and message that the window shows, and what all screens share."""

    def __init__(self, surface: Surface) -> None:
        self.gui = Gui(surface)
        self.screen = Screen()
        self._beneath: list[Screen] = []  # each waits, as it was, under the next
        self.popup: Popup | None = None
        self._closed: Popup | None = None
        self.held: set[str] = set()
        """The keys that are down."""
        self.oracle: Background | None = None
        """Works out live odds. A picture or a recording has no need of one."""
        self.hints_shown: set[str] = set()
        self.players_screen = False
        """Whether the second window, for the players, is wanted."""
        self.quitting = False
        self.message, self._message_left = "", 0.0

    def show(self, screen: Screen) -> None:
        """Close every screen, and show `screen`."""
        while self._beneath:
            self.pop()
        self.screen.close()
        self._turn_to(screen)

    def push(self, screen: Screen) -> None:
        """Show `screen`, and keep the present one to come back to."""
        self._beneath.append(self.screen)
        self._turn_to(screen)

    def pop(self) -> None:
        """Close the present screen, and go back to the one that it was pushed over."""
        self.screen.close()
        self._turn_to(self._beneath.pop())

    def _turn_to(self, screen: Screen) -> None:
        self.screen, self.popup, self._closed = screen, None, None

    def open(self, popup: Popup) -> None:
        self.popup = popup

    def dismiss(self) -> None:
        self._closed, self.popup = self.popup, None

    def _close(self, popup: Popup) -> None:
        """Dismiss `popup`, unless answering it has opened another."""
        if self.popup is popup:
            self.dismiss()

    def menu(self, title: str, items: Sequence[Item], at: Point | None = None) -> None:
        """Open a menu of `items` at the mouse, or rising from the point `at`."""
        x, y = self.gui.mouse
        self.open(Menu(title, items, at or (x + 2, y + 2), above=at is not None))

    def submenu(self, title: str, items: Sequence[Item]) -> None:
        """Open a menu of `items` where the last one was, so that a chain of them stays in place."""
        last = self._closed
        if isinstance(last, Menu):
            self.open(Menu(title, items, last.at, last.above))
        else:
            self.menu(title, items)

    def say(self, message: str) -> None:
        self.message = message
        self._message_left = max(MESSAGE_SECONDS, len(message) / LETTERS_A_SECOND)

    def toggle_players_screen(self) -> None:
        self.players_screen = not self.players_screen

    def players_screen_item(self) -> Item:
        label = f"{'Close' if self.players_screen else 'Open'} the players' screen"
        return Item(label, self.toggle_players_screen, note="F2")

    def quit(self) -> None:
        self.quitting = True

    def update(self, seconds: float) -> bool:
        fading = bool(self.message)
        self._message_left -= seconds
        if self._message_left <= 0:
            self.message = ""
        return self.screen.update(seconds) or fading or self.gui.restless

    def draw(self, surface: Surface | None = None) -> None:
        gui = self.gui
        gui.begin(surface or gui.surface)
        self.screen.draw(gui)
        if popup := self.popup:
            popup.draw(gui, partial(self._close, popup))
            gui.keys.setdefault("escape", self.dismiss)
        gui.keys |= {"ctrl+q": self.quit, "f2": self.toggle_players_screen}
        if self.message:
            widgets.message(gui, self.message, (gui.area.centerx, gui.area.h - 150), 560)
        widgets.draw_tip(gui)
