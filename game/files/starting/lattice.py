"""The grid of squares on a picture: a first guess at it, and the picture cut to it."""

from io import BytesIO
from typing import NamedTuple

import numpy as np
from PIL import Image

from game.files.uvtt import BattleMap, check_grid
from game.street.kernel import Array

USUAL_COLUMNS = 30
FEWEST_SQUARES, SMALLEST_SQUARE = 4, 8
"""Along the picture's shorter side, and in pixels."""

STANDS_OUT = 3.0
"""How many times sharper than at most places the picture must change along a drawn grid."""

LINE_WIDTH = 4
"""Pixels."""

MOST_SQUARES, _FINENESS = 250, 1 / 16
"""The grids that are tried have up to so many squares along that side, in steps of this."""

_STEPS_OF_PHASE, _ROWS_SAMPLED = 128, 256


class Lattice(NamedTuple):
    """Lines every `side` pixels, through the point `x`, `y` of a picture."""

    x: float
    y: float
    side: float

    def box(self, size: tuple[int, int]) -> tuple[float, float, int, int]:
        """The left, top, columns and rows of the squares that are mostly on a picture of `size`."""
        half = self.side / 2
        left, top = ((through + half) % self.side - half for through in (self.x, self.y))
        columns, rows = (
            max(1, round((end - at) / self.side)) for end, at in zip(size, (left, top), strict=True)
        )
        return left, top, columns, rows

    def with_side(self, side: float, size: tuple[int, int]) -> "Lattice":
        most = max(SMALLEST_SQUARE, min(size) / FEWEST_SQUARES)
        return self._replace(side=min(max(side, SMALLEST_SQUARE), most))


def drawn_lattice(picture: Image.Image) -> Lattice | None:
    """The grid that is drawn on `picture`, if one stands out."""
    shorter = min(picture.size)
    counts = np.arange(FEWEST_SQUARES, min(shorter / SMALLEST_SQUARE, MOST_SQUARES), _FINENESS)
    if not len(sides := shorter / counts):
        return None
    grey = np.asarray(picture.convert("L"), np.int16)
    changes = _changes(grey), _changes(grey.T)
    scores = np.array([min(_comb(along, side)[0] for along in changes) for side in sides])
    if scores.max() < STANDS_OUT:
        return None
    # Twice the side fits as well as the side itself, so the least that fits nearly as well is it.
    least = sides[scores >= max(STANDS_OUT, scores.max() / 2)].min()
    side = float(sides[np.where(sides < 1.2 * least, scores, 0).argmax()])
    x, y = (_comb(along, side)[1] for along in changes)
    return _squared_up(Lattice(x, y, side), picture.width)


def _squared_up(lattice: Lattice, width: int) -> Lattice:
    """`lattice`, or if it all but fits a picture's `width` from its corner, one that does."""
    left, top, columns, _ = lattice.box((width, width))
    astray = max(abs(left), abs(top), abs(left + columns * lattice.side - width))
    return Lattice(0, 0, width / columns) if astray <= LINE_WIDTH else lattice


def _changes(grey: Array) -> Array:
    """How much `grey` changes from each column to the next, by a sample of its rows."""
    rows = grey[:: max(1, len(grey) // _ROWS_SAMPLED)]
    # A grid line runs the whole way, so it lifts even the quieter half of its column.
    changes: Array = np.median(abs(np.diff(rows, axis=1)), axis=0) + 0.5
    return changes


def _comb(changes: Array, side: float) -> tuple[float, float]:
    """How far lines every `side` pixels stand out among `changes` at best, and the first line."""
    starts = np.arange(0, side, max(1, side / _STEPS_OF_PHASE))
    lines = starts[:, None] + side * np.arange(int((len(changes) - 2) // side))
    wide = np.maximum(changes[:-1], changes[1:])
    along = np.sort(wide[lines.astype(np.intp)], axis=1)
    # Most of the lines must show, or half the side would fit too. The mean only settles ties.
    strengths = along[:, along.shape[1] // 3] + along.mean(axis=1) / 20
    best = int(strengths.argmax())
    return float(strengths[best] / np.median(wide)), float(starts[best] + 2)


def cut_to(picture: Image.Image, lattice: Lattice) -> BattleMap:
    """`picture` cut to the whole squares of `lattice`. Too many of them is a `ValueError`."""
    left, top, columns, rows = lattice.box(picture.size)
    check_grid(columns, rows)
    box = left, top, left + columns * lattice.side, top + rows * lattice.side
    cut = picture.crop(tuple(map(round, box)))  # type: ignore[arg-type]
    side = round(lattice.side)
    cut.resize((columns * side, rows * side)).save(file := BytesIO(), "PNG", compress_level=1)
    return BattleMap(columns, rows, file.getvalue())
