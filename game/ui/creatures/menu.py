"""The library, read for a menu without holding the window up."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass

from game.files.collection.store import Collection, Contents
from game.ui.background import in_background
from game.ui.kit import widgets
from game.ui.kit.gui import Action, Gui
from game.ui.screen_host import ScreenHost


def read_library(host: ScreenHost, then: Callable[[Contents], None]) -> None:
    """Say that the library is being read, until `then` opens something in its place."""
    host.open(_Reading(in_background(Collection().read), then))


@dataclass
class _Reading:
    contents: Future[Contents]
    then: Callable[[Contents], None]

    def draw(self, gui: Gui, close: Action) -> None:
        gui.cover(0, close)
        gui.restless = True
        if self.contents.done():
            self.then(self.contents.result())
        else:
            widgets.message(gui, "Reading your library…", gui.mouse, 300)
