"""A list that scrolls, and the bar beside it."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.gui import Action, Gui, Zone
from game.ui.kit.rows import Card
from game.ui.kit.theme import GOLD, Point

BAR = 10
SHORTEST_THUMB = 24

Entry = TypeVar("Entry")


def scroll_bar(
    gui: Gui, track: FRect, start: float, end: float, scroll_to: Callable[[float], object]
) -> None:
    """Show that the shares from `start` to `end` are in view. `scroll_to` is given a new start."""
    if (hidden := 1 - (end - start)) <= 0:
        return
    height = max(min(SHORTEST_THUMB, track.h / 2), track.h * (1 - hidden))
    travel = track.h - height

    def drag(mouse: Point) -> None:
        scroll_to(hidden * max(0, min(1, (mouse[1] - track.y - height / 2) / travel)))

    hot = gui.add(Zone(track, "Scroll bar", drag=drag))
    thumb = FRect(track.x + 2, track.y + travel * start / hidden, track.w - 4, height)
    gui.box(thumb, theme.faded(GOLD, 255) if hot else theme.EDGE, radius=3)


class ScrollList:
    """Rows of one height. Keep one from frame to frame, and draw each row that `rows` gives.

    The wheel works over any zone that is added meanwhile, such as a row's own buttons.
    """

    def __init__(self, row_height: float = 26) -> None:
        self.row_height = row_height
        self.first = 0
        self._wanted: int | None = None

    def reveal(self, index: int) -> None:
        """Scroll as little as will bring the row `index` into view."""
        self._wanted = index

    def rows(self, gui: Gui, box: FRect, entries: Sequence[Entry]) -> Iterator[tuple[Entry, FRect]]:
        """Each of `entries` that is in view, with its place in `box`."""
        count, fitting = len(entries), max(1, int(box.h / self.row_height + 0.01))
        if self._wanted is not None:
            self.first = max(min(self.first, self._wanted), self._wanted - fitting + 1)
        self.first, self._wanted = max(0, min(self.first, count - fitting)), None
        since, width = len(gui.zones), box.w - (BAR + 2) * (count > fitting)
        gui.add(Zone(box))
        for place, entry in enumerate(entries[self.first : self.first + fitting]):
            yield entry, FRect(box.x, box.y + place * self.row_height, width, self.row_height)
        if count > fitting:
            track = FRect(box.right - BAR, box.y, BAR, box.h)
            start, end = self.first / count, (self.first + fitting) / count
            scroll_bar(gui, track, start, end, lambda share: self._go(round(share * count)))
        for zone in gui.zones[since:]:
            zone.wheel = lambda notches: self._go(self.first - min(3, fitting) * notches)

    def _go(self, first: int) -> None:
        self.first = first


def row_plate(
    gui: Gui,
    rect: FRect,
    name: str,
    click: Action,
    *,
    chosen: bool = False,
    tip: Card | None = None,
) -> None:
    """Make `rect` a row that can be clicked, and mark it if it is `chosen` or under the mouse."""
    hot = gui.add(Zone(rect, name, click, tip))
    if hot or chosen:
        gui.box(rect, theme.HOVER if hot else theme.RAISED, GOLD if chosen else None)
