"""What the players' window shows: the fight that the main window is on, or else a title card."""

import pygame
from pygame import Surface

from game.ui.display import TITLE
from game.ui.kit import theme
from game.ui.kit.gui import Gui
from game.ui.players.view import PlayersView
from game.ui.screen_host import ScreenHost
from game.ui.screens.fight import PATIENCE, FightScreen


class PlayersScreen:
    def __init__(self, host: ScreenHost, surface: Surface, patience: float = PATIENCE) -> None:
        """`patience` is the seconds of a frame that may go on painting terrain."""
        self._host, self._gui, self._patience = host, Gui(surface), patience
        self.view: PlayersView | None = None

    def update(self, seconds: float) -> bool:
        """Keep up with the main window, and return whether the picture is changing."""
        screen = self._host.screen
        session = screen.session if isinstance(screen, FightScreen) else None
        if session is (self.view and self.view.session):
            return bool(self.view and self.view.update(seconds))
        self.close()
        if session:
            self.view = PlayersView(session)
            self.view.board.patience = self._patience
        return True

    def handle(self, event: pygame.Event) -> None:
        """The wheel zooms and a drag pans. Nothing else done here has any effect."""
        if self.view is None:
            return
        camera = self.view.board.camera
        if event.type == pygame.MOUSEWHEEL:
            camera.zoom_by(event.y, camera.window.center)
        elif event.type == pygame.MOUSEMOTION and any(event.buttons):
            camera.pan(-event.rel[0], -event.rel[1])

    def draw(self, surface: Surface) -> None:
        self._gui.begin(surface)
        if self.view:
            self.view.draw(self._gui)
        else:
            _draw_title_card(self._gui)

    def close(self) -> None:
        if self.view:
            self.view.close()
        self.view = None


def _draw_title_card(gui: Gui) -> None:
    """It names no scene, since a title may give the plot away."""
    x, y = gui.area.center
    gui.surface.fill(theme.NIGHT)
    gui.icon("bell", (x, y - 50), 84, theme.EDGE)
    gui.text(TITLE, (x, y + 36), theme.BANNER, theme.FAINT, align=0.5)
