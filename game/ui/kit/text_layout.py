"""Where each letter of a field's text stands, and how that text is broken into rows."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, islice, pairwise
from typing import NamedTuple

from game.ui.kit.fonts import EM
from game.ui.kit.shaping import LETTER, advances, turned_spans
from game.ui.kit.text import legible

LONGEST_ROW = 300
LONGEST_PARAGRAPH = 3000
"""A longer one is wrapped in pieces, so that no frame has to measure all of a huge text."""


class Letter(NamedTuple):
    """A letter with its marks: which characters it is, and the pixels at which it is entered
    and left. In a right-to-left script it is entered at the right."""

    start: int
    end: int
    enters: float
    leaves: float


@lru_cache(maxsize=512)
def letters_of(row: str, pixels: int, face: str) -> tuple[Letter, ...]:
    row = legible(row)
    edges = [0.0, *accumulate(width * pixels / EM for width in advances(row, face))]
    turned, letters = turned_spans(row), []
    for found in LETTER.finditer(row):
        start, end = found.span()
        enters, leaves = edges[start], edges[end]
        for first, last in turned:
            if first <= start < last:
                mirror = edges[first] + edges[last]
                enters, leaves = mirror - enters, mirror - leaves
        letters.append(Letter(start, end, enters, leaves))
    return tuple(letters)


@lru_cache(maxsize=1024)
def _row_length(text: str, pixels: int, face: str, width: int) -> int:
    """How many characters of `text` go in its first row, which ends after a space if it can."""
    letters = letters_of(text, pixels, face)
    reach = list(accumulate(abs(letter.leaves - letter.enters) for letter in letters))
    fitting = letters[max(1, bisect_right(reach, width)) - 1].end
    if fitting == len(text) < LONGEST_ROW:
        return fitting
    return legible(text).rfind(" ", 0, fitting + 1) + 1 or fitting


class Span(NamedTuple):
    """A row of a text. The caret stands in it from `start` to `last`."""

    start: int
    end: int
    last: int


@dataclass(frozen=True)
class Layout:
    """`text` in rows of `width` pixels. Only the rows that are asked for are worked out."""

    text: str
    pixels: int
    face: str
    width: int

    def _rows_of_piece(self, place: int) -> list[Span]:
        start = self.text.rfind("\n", 0, place) + 1
        stop = found if (found := self.text.find("\n", place)) >= 0 else len(self.text)
        start += max(0, min(place, stop - 1) - start) // LONGEST_PARAGRAPH * LONGEST_PARAGRAPH
        cuts, end = [start], min(stop, start + LONGEST_PARAGRAPH)
        while cuts[-1] < end:
            ahead = self.text[cuts[-1] : min(end, cuts[-1] + LONGEST_ROW)]
            cuts.append(cuts[-1] + _row_length(ahead, self.pixels, self.face, self.width))
        rows = [Span(one, next_, next_ - (next_ < stop)) for one, next_ in pairwise(cuts)]
        return rows or [Span(start, start, start)]

    def rows_from(self, place: int) -> Iterator[Span]:
        """The row that holds `place`, and those below it."""
        place = min(place, len(self.text))
        while place <= len(self.text):
            rows = self._rows_of_piece(place)
            yield from (row for row in rows if row.last >= place)
            place = rows[-1].last + 1

    def rows_back_from(self, place: int) -> Iterator[Span]:
        """The row that holds `place`, and those above it."""
        place = min(place, len(self.text))
        while place >= 0:
            rows = self._rows_of_piece(place)
            yield from (row for row in reversed(rows) if row.start <= place)
            place = rows[0].start - 1

    def row(self, place: int, below: int = 0) -> Span:
        """The row that is so many `below` the one that holds `place`, or the nearest to that."""
        rows = self.rows_from(place) if below >= 0 else self.rows_back_from(place)
        return list(islice(rows, abs(below) + 1))[-1]

    def letters(self, row: Span) -> tuple[Letter, ...]:
        return letters_of(self.text[row.start : row.end], self.pixels, self.face)

    def _stops(self, row: Span) -> dict[int, float]:
        letters = self.letters(row)
        stops = {row.start: letters[0].enters if letters else 0.0}
        return stops | {row.start + letter.end: letter.leaves for letter in letters}

    def x_of(self, row: Span, place: int) -> float:
        """How many pixels along `row` the caret is, when it is at `place`."""
        stops = self._stops(row)
        return stops[max(stop for stop in stops if stop <= max(place, row.start))]

    def place_at(self, row: Span, x: float) -> int:
        stops = self._stops(row)
        return min((stop for stop in stops if stop <= row.last), key=lambda at: abs(stops[at] - x))


@dataclass(frozen=True)
class LineLayout(Layout):
    """`text` in one row, which may begin anywhere in it."""

    def rows_from(self, place: int) -> Iterator[Span]:
        end = min(len(self.text), place + LONGEST_ROW)
        yield Span(min(place, end), end, end)

    def start_to_show(self, place: int) -> int:
        """The earliest start of a row in which `place` can still be seen."""
        start, room = place, float(self.width)
        for letter in reversed(self.letters(Span(max(0, place - LONGEST_ROW), place, place))):
            if (room := room - abs(letter.leaves - letter.enters)) < 0:
                break
            start -= letter.end - letter.start
        return start
