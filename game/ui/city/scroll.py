"""A list that is longer than its box."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate

from pygame import FRect

from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.rows import Card
from game.ui.kit.theme import Point


class Scroll:
    """A scrolling list. It moves by whole lines, so that none is ever cut in half."""

    def __init__(self, *, from_the_end: bool = False) -> None:
        self._from_the_end = from_the_end
        self._first: int | None = None  # None until it is moved
        self._last = 0

    def reset(self) -> None:
        self._first = None

    @property
    def first(self) -> int:
        resting = self._last if self._from_the_end else 0
        return resting if self._first is None else min(self._first, self._last)

    def _go_to(self, first: int) -> None:
        self._first = None if first >= self._last and self._from_the_end else max(0, first)

    def _turn(self, notches: int) -> None:
        self._go_to(self.first - 2 * notches)

    def draw(
        self, gui: Gui, box: FRect, heights: Sequence[float], line: Callable[[int, FRect], object]
    ) -> None:
        tops = [0, *accumulate(heights)]
        self._last = max(0, min(len(heights) - 1, bisect_left(tops, tops[-1] - box.h - 0.5)))
        first, mark = self.first, len(gui.zones)
        end = max(first + 1, bisect_right(tops, tops[first] + box.h + 0.5) - 1)
        gui.add(Zone(box))
        for n in range(first, min(end, len(heights))):
            line(n, FRect(box.x, box.y + tops[n] - tops[first], box.w, min(heights[n], box.h)))
        if self._last:
            self._draw_bar(gui, FRect(box.right + 1, box.y, 10, box.h), box.h / tops[-1])
        for zone in gui.zones[mark:]:
            zone.wheel = self._turn

    def _draw_bar(self, gui: Gui, track: FRect, share: float) -> None:
        def drag(mouse: Point) -> None:
            self._go_to(round((mouse[1] - track.y - thumb / 2) / room * self._last))

        thumb = max(20, track.h * share)
        room = max(1, track.h - thumb)
        colour = theme.GOLD if gui.add(Zone(track, drag=drag)) else theme.FAINT
        gui.bar(FRect(track.x + 4, track.y, 2, track.h), theme.RULE)
        gui.box(FRect(track.x + 3, track.y + room * self.first / self._last, 4, thumb), colour)

    def draw_rows(self, gui: Gui, box: FRect, card: Card) -> None:
        heights = [widgets.row_height(gui, row, box.w) for row in card]
        self.draw(gui, box, heights, lambda n, rect: widgets.draw_rows(gui, card[n : n + 1], rect))
