"""The players' window, which is open for as long as the host wants it."""

import pygame

from game.ui.display import TITLE, Window
from game.ui.players.screen import PlayersScreen
from game.ui.screen_host import ScreenHost

FIDGET_SECONDS = 0.09
"""Between frames while only the crowd stirs, whatever the game master may be doing."""


class PlayersWindow:
    def __init__(self, host: ScreenHost) -> None:
        self._host = host
        self._open: tuple[Window, PlayersScreen] | None = None
        self._lively, self._undrawn = False, 0.0

    @property
    def fidgets(self) -> bool:
        """Whether it shows a fight, and so wants frames even when the main window is idle."""
        return bool(self._open and self._open[1].view)

    def takes(self, event: pygame.Event) -> bool:
        """Handle `event` if it is this window's, and return whether it is."""
        if self._open is None or not self._open[0].owns(event):
            return False
        window, screen = self._open
        released = event.key if event.type == pygame.KEYUP else None  # a held key repeats
        if event.type == pygame.WINDOWCLOSE:
            self._host.players_screen = False
        elif released == pygame.K_F11 or (released == pygame.K_ESCAPE and window.full_screen):
            window.toggle_full_screen()
        screen.handle(event)
        self._lively = True
        return True

    def update(self, seconds: float) -> bool:
        """Open or close as is wanted, animate and draw. Return whether anything is moving."""
        if not self._host.players_screen:
            self.close()
            return False
        if self._open is None:
            window = Window(f"{TITLE}: the players' screen", last_display=True)
            self._open, self._lively = (window, PlayersScreen(self._host, window.surface)), True
        window, screen = self._open
        was_lively, self._lively = self._lively, screen.update(seconds)
        self._undrawn += seconds
        if self._lively or was_lively or (self.fidgets and self._undrawn >= FIDGET_SECONDS):
            screen.draw(window.surface)
            window.flip()
            self._undrawn = 0
        return self._lively

    def close(self) -> None:
        if self._open:
            window, screen = self._open
            screen.close()
            window.close()
        self._open = None
