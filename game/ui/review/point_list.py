"""A review's turning points, each with its sentence, or the progress toward them."""

from functools import partial

from pygame import FRect

from game.lab.review.results import TurningPoint
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.theme import BODY, FAINT, GOLD, HARM, SMALL, SOFT, STRONG
from game.ui.review.causes import LOOKS, colour_of, draw_cause, points
from game.ui.review.cursor import Cursor

INDENT, HEAD = 38, 25

WORKING = "Playing on from each turn many times. The graph sharpens as it goes."
FAILED = "The review's process has stopped. Go back and open the review to begin it again."
NONE_FOUND = "No single choice or roll moved the odds by more than the error of sampling."


class PointList:
    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self._first = 0  # the place of the first point that is in view
        self._followed: int | None = None  # the turn that was last brought into view

    def draw(self, gui: Gui, box: FRect) -> None:
        review = self._cursor.review
        title = "Turning points" + f" ({len(review.turning_points)})" * review.done
        widgets.heading(gui, title, box.x + 7, box.y + 8, box.right - 7)
        box = FRect(box.x, box.y + 22, box.w, box.h - 22)
        words = box.inflate(-14, 0)
        if self._cursor.work.failed:
            gui.paragraph(FAILED, words, BODY, HARM)
        elif not review.done:
            used = gui.text(f"{review.progress:.0%}", (words.right, box.y + 10), STRONG, align=1)
            bar = FRect(words.x, box.y + 8, words.w - max(40, used), 6)
            widgets.meter(gui, bar, ((review.progress, GOLD),))
            gui.paragraph(WORKING, words.move(0, 26), BODY, SOFT)
        elif review.turning_points:
            self._draw_points(gui, box)
        else:
            gui.paragraph(NONE_FOUND, words, BODY, SOFT)

    def _draw_points(self, gui: Gui, box: FRect) -> None:
        found = self._cursor.review.turning_points
        heights = [
            HEAD + 9 + len(gui.lines(point.text, box.w - INDENT - 8)) * BODY.leading
            for point in found
        ]
        room = box.h - 18 * (sum(heights) > box.h)
        self._bring_into_view(heights, room)
        gui.add(Zone(box, wheel=self._scroll))
        y, last = box.y, self._first
        for place in range(self._first, len(found)):
            if place > self._first and y + heights[place] > box.y + room:
                break
            row = FRect(box.x, y, box.w, min(heights[place], room) - 3)
            self._draw_point(gui, row, place + 1, found[place])
            y, last = y + heights[place], place + 1
        if self._first or last < len(found):
            more = f"{self._first + 1} to {last} of {len(found)}. Scroll for the rest."
            gui.text(more, (box.centerx, box.bottom - 8), SMALL, FAINT, align=0.5)

    def _bring_into_view(self, heights: list[float], room: float) -> None:
        """Scroll to a newly chosen point, and never further than shows the last."""

        def first_showing(place: int) -> int:
            return next((at for at in range(place) if sum(heights[at : place + 1]) <= room), place)

        index, found = self._cursor.index, self._cursor.review.turning_points
        chosen = [place for place, point in enumerate(found) if point.turn == index]
        if chosen and index != self._followed:
            self._first = min(max(self._first, first_showing(chosen[-1])), chosen[0])
        self._followed = index
        self._first = max(0, min(self._first, first_showing(len(heights) - 1)))

    def _scroll(self, notches: int) -> None:
        self._first -= notches

    def _draw_point(self, gui: Gui, row: FRect, number: int, point: TurningPoint) -> None:
        cursor, look, y = self._cursor, LOOKS[point.cause], row.y + 15
        choose = partial(cursor.choose, point.turn)
        hot = gui.add(Zone(row, f"Turning point {number}", choose, wheel=self._scroll))
        chosen = point.turn == cursor.index
        fill = theme.HOVER if hot else theme.RAISED if chosen else theme.WELL
        gui.box(row, fill, GOLD if chosen else None)
        draw_cause(gui, look, (row.x + 19, y + 3), 21)
        right = row.right - 8
        right -= gui.text(f" ±{100 * point.error:.0f}", (right, y + 1), SMALL, FAINT, align=1)
        right -= gui.text(
            points(point.change), (right, y), STRONG, colour_of(point.change), align=1
        )
        left = row.x + INDENT + gui.text(look.name, (row.x + INDENT, y), STRONG, look.colour) + 8
        whose = cursor.review.turns[point.turn].fighter
        gui.text(whose, (left, y + 1), SMALL, SOFT, within=right - left - 8)
        words = FRect(row.x + INDENT, row.y + HEAD, row.w - INDENT - 8, row.h - HEAD)
        gui.paragraph(point.text, words)
