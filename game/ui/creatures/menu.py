"""The library as a menu."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.files.collection.kept import Kept
from game.files.collection.store import Collection, Contents
from game.ui.background import in_background
from game.ui.kit import widgets
from game.ui.kit.gui import Action, Gui
from game.ui.kit.popups import Item
from game.ui.screen_host import ScreenHost

EMPTY = "Your library is empty. Paste stat blocks under New fight, or use huecry import --library."


def offer_library(host: ScreenHost, choose: Callable[[Kept], object]) -> None:
    """Read the library, and then open it as the next of a chain of menus."""

    def offer(contents: Contents) -> None:
        items = [
            Item(one.name, partial(choose, one), note=f"{one.creature.hp} hp", opens=True)
            for one in contents.creatures
        ]
        items += [
            Item(Path(error.path).name, lambda: None, error.problem, detail="cannot be read")
            for error in contents.problems
        ]
        if items:
            host.submenu("Your library", items)
        else:
            host.dismiss()
            host.say(EMPTY)

    host.open(_Reading(in_background(Collection().read), offer))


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
