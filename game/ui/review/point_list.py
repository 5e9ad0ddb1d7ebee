"""A review's turning points, each with its sentence, or the progress toward them."""

from functools import partial

from pygame import FRect

from game.lab.review.telling import NO_TURNING_POINT
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.theme import BODY, FAINT, GOLD, HARM, HELP, INK, SMALL, SOFT, STRONG
from game.ui.review.causes import colour_of, draw_cause, points
from game.ui.review.cursor import Cursor
from game.ui.review.highlights import Highlight, better

INDENT, HEAD, SUBHEADING = 38, 25, 28
MOST_LINES = 4
"""Of what happened. The turn's card has it whole."""

WORKING = "Playing on from each turn many times. The graph sharpens as it goes."
FAILED = "The review's process has stopped. Go back and open the review to begin it again."
UNPROVEN = "Other swings"


class PointList:
    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self._first = 0  # the place of the first row that is in view
        self._followed: int | None = None  # the turn that was last brought into view

    def draw(self, gui: Gui, box: FRect) -> None:
        review = self._cursor.review
        widgets.heading(gui, "Turning points", box.x + 7, box.y + 8, box.right - 7)
        box = FRect(box.x, box.y + 22, box.w, box.h - 22)
        words = box.inflate(-14, 0)
        if self._cursor.work.failed:
            gui.paragraph(FAILED, words, BODY, HARM)
        elif not review.done:
            gui.text(f"{review.progress:.0%}", (words.right, box.y + 10), STRONG, align=1)
            bar = FRect(words.x, box.y + 8, words.w - 40, 6)
            widgets.meter(gui, bar, ((review.progress, GOLD),))
            gui.paragraph(WORKING, words.move(0, 26), BODY, SOFT)
        else:
            used = (
                0 if review.turning_points else gui.paragraph(NO_TURNING_POINT, words, BODY, SOFT)
            )
            if listed := self._cursor.highlights:
                self._draw_rows(
                    gui, FRect(box.x, box.y + used + 4, box.w, box.h - used - 4), listed
                )

    def _draw_rows(self, gui: Gui, box: FRect, listed: list[Highlight]) -> None:
        first_rough = len(self._cursor.review.turning_points)
        heights = [
            self._height(gui, one, box.w - INDENT - 8) + SUBHEADING * (place == first_rough)
            for place, one in enumerate(listed)
        ]
        room = box.h - 18 * (sum(heights) > box.h)
        self._bring_into_view(listed, heights, room)
        gui.add(Zone(box, wheel=self._scroll))
        y, last = box.y, self._first
        for place in range(self._first, len(listed)):
            if place > self._first and y + heights[place] > box.y + room:
                break
            if drop := SUBHEADING * (place == first_rough):
                widgets.heading(gui, UNPROVEN, box.x + 7, y + 14, box.right - 7, FAINT)
            row = FRect(box.x, y + drop, box.w, min(heights[place], room) - drop - 3)
            self._draw_row(gui, row, place + 1, listed[place])
            y, last = y + heights[place], place + 1
        if self._first or last < len(listed):
            more = f"{self._first + 1} to {last} of {len(listed)}. Scroll for the rest."
            gui.text(more, (box.centerx, box.bottom - 10), SMALL, FAINT, align=0.5)

    def _told(self, one: Highlight) -> tuple[str, str]:
        """What happened in the turn of `one`, and for a blunder what would have been better."""
        turn = self._cursor.review.turns[one.turn]
        return f"Round {turn.round}. {turn.did}", better(turn) * one.look.is_choice

    def _height(self, gui: Gui, one: Highlight, width: float) -> float:
        counts = (min(MOST_LINES, len(gui.lines(part, width))) for part in self._told(one))
        return HEAD + 10 + sum(counts) * BODY.leading

    def _bring_into_view(self, listed: list[Highlight], heights: list[float], room: float) -> None:
        """Scroll to the row of a newly chosen turn, and never further than shows the last row."""

        def first_showing(place: int) -> int:
            return next((at for at in range(place) if sum(heights[at : place + 1]) <= room), place)

        index = self._cursor.index
        chosen = [place for place, one in enumerate(listed) if one.turn == index]
        in_view = (first_showing(place) <= self._first <= place for place in chosen)
        if chosen and index != self._followed and not any(in_view):
            self._first = min(max(self._first, first_showing(chosen[0])), chosen[0])
        self._followed = index
        self._first = max(0, min(self._first, first_showing(len(heights) - 1)))

    def _scroll(self, notches: int) -> None:
        self._first -= notches

    def _draw_row(self, gui: Gui, row: FRect, number: int, one: Highlight) -> None:
        cursor, look, y = self._cursor, one.look, row.y + 15
        choose = partial(cursor.choose, one.turn)
        hot = gui.add(Zone(row, f"Row {number}", choose, wheel=self._scroll))
        chosen = one.turn == cursor.index
        fill = theme.HOVER if hot else theme.RAISED if chosen else theme.WELL
        gui.box(row, fill, GOLD if chosen else None)
        draw_cause(gui, look, (row.x + 19, y + 3), 21)
        right, rough = row.right - 8, one.error is None
        doubt = " rough" if one.error is None else f" ±{100 * one.error:.0f}"
        right -= gui.text(doubt, (right, y + 1), SMALL, FAINT, align=1)
        ink = FAINT if rough else colour_of(one.change)
        right -= gui.text(points(one.change), (right, y), STRONG, ink, align=1)
        left = row.x + INDENT + gui.text(look.name, (row.x + INDENT, y), STRONG, look.colour) + 5
        whose = f"{'by' if look.is_choice else 'for'} {cursor.review.turns[one.turn].fighter}"
        gui.text(whose, (left, y), BODY, SOFT, within=right - left - 8)
        words = FRect(row.x + INDENT, row.y + HEAD, row.w - INDENT - 8, MOST_LINES * BODY.leading)
        did, instead = self._told(one)
        used = gui.paragraph(did, words, BODY, SOFT if rough else INK)
        gui.paragraph(instead, words.move(0, used), BODY, HELP)
