"""Distance, adjacency, flanks, lines and areas. Outside kernels, only this does sums on squares."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

import numpy as np

from game.street.compass import DIRECTION, DX, DY, SQUARE_FEET, bearing, feet, halves
from game.street.kernel import Array, shared
from game.street.street import Square

Path = tuple[Square, ...]
"""The squares entered, one after another."""


@shared
def along_line(dx: int, dy: int, step: int) -> tuple[int, int]:
    """The offset after `step` steps on the straight line to `dx`, `dy`, or beyond it."""
    steps = max(abs(dx), abs(dy))
    return round(dx * step / steps), round(dy * step / steps)


@lru_cache(maxsize=4096)
def _block(
    width: int, height: int, corner: Square, span: int, before: int = 0
) -> tuple[Square, ...]:
    y, x = divmod(corner, width)
    columns = range(max(0, x - before), min(width, x + span))
    rows = range(max(0, y - before), min(height, y + span))
    return tuple([row * width + column for row in rows for column in columns])


def on_opposite_sides(a: tuple[int, int], b: tuple[int, int], span: int) -> bool:
    """Whether the line between the middles of two squares crosses opposite sides of a block.

    Each square is given by its offset from the block's top left.
    """
    return _crosses_both(*a, *b, span) or _crosses_both(a[1], a[0], b[1], b[0], span)


def _crosses_both(ax: int, ay: int, bx: int, by: int, span: int) -> bool:
    """Whether a line between two squares meets the left and right of a block at 0, 0."""
    if not (min(ax, bx) < 0 and max(ax, bx) >= span):
        return False
    # In half-squares, and scaled by the line's run, so that a corner is met exactly.
    run, rise = abs(bx - ax), (by - ay) * (1 if bx > ax else -1)
    heights = ((2 * ay + 1) * run + (2 * x - 2 * ax - 1) * rise for x in (0, span))
    return all(0 <= height <= 2 * span * run for height in heights)


@lru_cache(maxsize=4096)
def _line(dx: int, dy: int, steps: int) -> list[tuple[int, int]]:
    return [along_line(dx, dy, step) for step in range(1, steps + 1)]


Entry = TypeVar("Entry")


class BySquare(dict[Square, Entry]):
    """A table with an entry for every square, each worked out when it is first asked for."""

    def __init__(self, work_out: Callable[[Square], Entry]) -> None:
        self._work_out = work_out

    def __missing__(self, square: Square) -> Entry:
        entry = self[square] = self._work_out(square)
        return entry


class Grid:
    """A map's squares, with no regard to what is on them."""

    __slots__ = ("_halves", "across", "around", "height", "width")

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        plain = self if type(self) is Grid else _grid(width, height)
        self.around: BySquare[Mapping[Square, int]] = (
            BySquare(self._touching) if plain is self else plain.around
        )
        """For a square, those that touch it, each with the way to it."""
        self.across: BySquare[Mapping[Square, Square]] = (
            BySquare(self._opposites) if plain is self else plain.across
        )
        """For a square, each that touches it and the one on its opposite side or corner."""
        self._halves: BySquare[int] = BySquare(self._length) if plain is self else plain._halves
        """The half-squares in each offset, which is numbered as on a map of twice the width."""

    def _length(self, offset: int) -> int:
        dy, dx = divmod(offset + self.width, 2 * self.width)
        return halves(dx - self.width, dy)

    def _touching(self, centre: Square) -> Mapping[Square, int]:
        return {at: way for step, way in DIRECTION.items() for at in self.shifted(centre, [step])}

    def _opposites(self, centre: Square) -> Mapping[Square, Square]:
        pairs = (self.shifted(centre, [(dx, dy), (-dx, -dy)]) for dx, dy in DIRECTION)
        return {pair[0]: pair[1] for pair in pairs if len(pair) == 2}

    def has(self, square: Square) -> bool:
        return 0 <= square < self.width * self.height

    def xys(self, squares: Array) -> tuple[Array, Array]:
        """The columns and the rows of an array of `squares`."""
        rows, columns = np.divmod(squares, self.width)
        return columns, rows

    def squares_at(self, columns: Array, rows: Array) -> Array:
        """The square at each of `columns` and `rows`."""
        return rows * self.width + columns

    def offset(self, a: Square, b: Square) -> tuple[int, int]:
        """The columns and rows from `a` to `b`."""
        width = self.width
        return b % width - a % width, b // width - a // width

    def shifted(self, square: Square, offsets: Iterable[tuple[int, int]]) -> list[Square]:
        """The squares at `offsets` from `square`, without any that would be off the map."""
        y, x = divmod(square, self.width)
        return [
            square + dy * self.width + dx
            for dx, dy in offsets
            if 0 <= x + dx < self.width and 0 <= y + dy < self.height
        ]

    def half_squares(self, a: Square, b: Square) -> int:
        """The distance as the crow flies, at 2 for a straight step and 3 for a diagonal."""
        width = self.width
        return self._halves[2 * (b - a) - b % width + a % width]

    def half_squares_from(self, a: Square, squares: Iterable[Square]) -> list[int]:
        """As `half_squares`, from `a` to each of `squares`."""
        width, lengths, origin = self.width, self._halves, 2 * a - a % self.width
        return [lengths[2 * b - b % width - origin] for b in squares]

    def distance(self, a: Square, b: Square) -> int:
        """The distance as the crow flies, in feet."""
        return feet(self.half_squares(a, b))

    def block(self, corner: Square, span: int) -> tuple[Square, ...]:
        """The squares of a block `span` wide whose top left is `corner`, as far as the map goes."""
        return (corner,) if span == 1 else _block(self.width, self.height, corner, span)

    def margin(self, corner: Square, span: int, before: int, after: int = 0) -> list[Square]:
        """A block, with so many more squares `before` it in each direction, and `after` it."""
        return list(_block(self.width, self.height, corner, span + after, before))

    def gap(self, a: Square, a_span: int, b: Square, b_span: int) -> tuple[int, int]:
        """The columns and rows from the block at `a` to that at `b`, by their nearest squares."""
        dx, dy = self.offset(a, b)
        return (
            dx - a_span + 1 if dx >= a_span else dx + b_span - 1 if -dx >= b_span else 0,
            dy - a_span + 1 if dy >= a_span else dy + b_span - 1 if -dy >= b_span else 0,
        )

    def direction(self, a: Square, b: Square) -> int | None:
        """The way from one square to the next, or None if they are not adjacent."""
        return self.around[a].get(b)

    def bearing(self, a: Square, b: Square) -> int:
        """The way to face from one square to another."""
        way = self.around[a].get(b)
        return bearing(*self.offset(a, b)) if way is None else way

    def line(self, a: Square, b: Square, steps: int | None = None) -> Path:
        """The straight way from `a` to `b`, or so many `steps` in that direction."""
        dx, dy = self.offset(a, b)
        last = max(abs(dx), abs(dy)) if steps is None or a == b else steps
        return tuple(self.shifted(a, _line(dx, dy, last)))

    def within(self, centre: Square, radius: int) -> list[Square]:
        """The squares within `radius` feet of `centre`, in reading order."""
        (y, x), span = divmod(centre, self.width), radius // SQUARE_FEET
        return [
            row * self.width + column
            for row in range(max(0, y - span), min(self.height, y + span + 1))
            for column in range(max(0, x - span), min(self.width, x + span + 1))
            if feet(halves(column - x, row - y)) <= radius
        ]

    def far_corner(self, square: Square, away_from: Square) -> tuple[int, int]:
        """The corner of `square` that is `away_from` another, as 0 or 1 across and down."""
        across, down = self.offset(away_from, square)
        return int(across >= 0), int(down >= 0)

    def around_corner(self, square: Square, away_from: Square, radius: int) -> list[Square]:
        """The squares within `radius` feet of the corner of `square` that is `away_from` another.

        >>> [len(Grid(20, 20).around_corner(210, 0, radius)) for radius in (5, 10, 20)]
        [4, 12, 44]
        """
        east, south = self.far_corner(square, away_from)
        far = radius // SQUARE_FEET
        # For each column or row from the corner: its offset, and which it is, counting outward.
        counted = [(step, step + 1 if step >= 0 else -step) for step in range(-far, far)]
        offsets = [
            (x + east, y + south)
            for y, down in counted
            for x, along in counted
            if feet(halves(along, down)) <= radius
        ]
        return self.shifted(square, offsets)

    def corners(self, centre: Square, span: int) -> tuple[int, int, int, int]:
        """The left, top, right and bottom of the squares within `span` steps of `centre`."""
        y, x = divmod(centre, self.width)
        right, bottom = min(self.width - 1, x + span), min(self.height - 1, y + span)
        return max(0, x - span), max(0, y - span), right, bottom

    def box(self, centre: Square, radius: int) -> Array:
        """An array of the squares whose column and row are each within `radius` ft of `centre`."""
        left, top, right, bottom = self.corners(centre, radius // SQUARE_FEET)
        rows, columns = np.arange(top, bottom + 1), np.arange(left, right + 1)
        return np.add.outer(rows * self.width, columns).ravel()

    def ray(self, origin: Square, toward: Square, length: int) -> list[Square]:
        """The squares of a line `length` feet long, from `origin` through `toward`."""
        line = self.line(origin, toward, length // SQUARE_FEET)
        return [square for square in line if self.distance(origin, square) <= length]

    def cone(self, origin: Square, toward: Square, length: int) -> list[Square]:
        """The squares of a quarter circle `length` feet long, from a corner of `origin`.

        It points in whichever of the eight directions is nearest to `toward`.

        >>> grid = Grid(20, 20)
        >>> len(grid.cone(0, 21, 15)), len(grid.cone(0, 21, 30)), len(grid.cone(200, 201, 30))
        (6, 24, 28)
        """
        dx, dy = self.offset(origin, toward)
        way, span = bearing(dx, dy), range(1, length // SQUARE_FEET + 1)
        x, y = DX[way], DY[way]
        quarter = [
            (far, wide) for far in span for wide in span if feet(halves(far, wide)) <= length
        ]
        if x and y:
            return self.shifted(origin, [(x * far, y * wide) for far, wide in quarter])
        lean = -1 if (dy if x else dx) < 0 else 1  # to the nearer of the two corners
        fan = [
            (far, lean * side) for far, wide in quarter if wide <= far for side in (wide, 1 - wide)
        ]
        return self.shifted(
            origin, [(x * far, side) if x else (side, y * far) for far, side in fan]
        )


@lru_cache(maxsize=4)
def _grid(width: int, height: int) -> Grid:
    """A plain grid, whose tables all the layouts of that size share."""
    return Grid(width, height)
