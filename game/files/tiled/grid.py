"""Which squares an outline covers, and which edges it cuts.

Both are judged by the centres of squares. A line cuts the edge between two squares when it passes
between their centres, so a closed line leaves no gap, however it lies on the grid.
"""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, floor

import numpy as np
from numpy.typing import NDArray

from game.files.tiled import limits
from game.files.tiled.cells import Block
from game.files.tiled.model import Point
from game.files.tiled.outlines import Outline

Squares = NDArray[np.intp]

OuterSide = tuple[int, str]
"""A square at the border, and the side of it that faces off the map."""

# Just off the true centre, and unevenly, so that no line drawn by hand passes exactly through it.
_CENTRE = (0.500013, 0.500031)


class Grid:
    """A block of squares, numbered in reading order, under outlines that are given in pixels."""

    def __init__(self, block: Block, tile_size: tuple[int, int], work: limits.Allowance) -> None:
        self.block = block
        self.width, self.height = block.width, block.height
        self.tile_size = tile_size
        self.work = work

    def covered(self, outline: Outline) -> Squares:
        """The squares whose centres are inside, in reading order."""
        points = self._scaled(outline)
        box = self._reach(points)
        if not outline.closed or box is None:
            return np.empty(0, np.intp)
        self.work.spend(box.width * box.height)
        turns = np.zeros((box.height, box.width + 1), np.bool_)
        for row, column in self._crossings(points, self.height):
            turns[row - box.top, min(max(column - box.left, 0), box.width)] ^= True
        rows, columns = np.logical_xor.accumulate(turns, axis=1)[:, :-1].nonzero()
        return (rows + box.top) * self.width + columns + box.left

    def occupied(self, outline: Outline) -> Squares:
        """As `covered`, but a line has the squares along it, and a speck the one it is in."""
        squares = self.covered(outline)
        if squares.size:
            return squares
        points = self._scaled(outline)
        spots = [np.mean(points, axis=0)] if outline.closed else self._along(points)
        cells = {(floor(y + _CENTRE[1]), floor(x + _CENTRE[0])) for x, y in spots}
        inside = [(y, x) for y, x in cells if 0 <= x < self.width and 0 <= y < self.height]
        return np.array(sorted(y * self.width + x for y, x in inside), np.intp)

    def corners(self, outline: Outline) -> list[int]:
        """The square of each point in turn, or the nearest to one that is off the map."""
        cells = np.floor(np.reshape(self._scaled(outline), (-1, 2)) + _CENTRE)
        inside = cells.clip(0, (self.width - 1, self.height - 1)).astype(np.intp)
        return [row * self.width + column for column, row in inside.tolist()]

    def cut(self, outline: Outline) -> set[tuple[int, int]]:
        points, width = self._scaled(outline), self.width
        edges = {
            (row * width + column - 1, row * width + column)
            for row, column in self._crossings(points, self.height)
            if 0 < column < width
        }
        return edges | {
            ((row - 1) * width + column, row * width + column)
            for column, row in self._crossings([(y, x) for x, y in points], width)
            if 0 < row < self.height
        }

    def cut_outer_sides(self, outline: Outline) -> set[OuterSide]:
        """The sides at which `outline` parts a border square from what lies off the map."""
        points, width, height = self._scaled(outline), self.width, self.height
        sides = {
            (row * width + min(column, width - 1), "right" if column else "left")
            for row, column in self._crossings(points, height)
            if column in (0, width)
        }
        return sides | {
            (min(row, height - 1) * width + column, "bottom" if row else "top")
            for column, row in self._crossings([(y, x) for x, y in points], width)
            if row in (0, height)
        }

    def outer_sides(self, square: int) -> set[OuterSide]:
        row, column = divmod(square, self.width)
        faces_out = {
            "left": column == 0,
            "right": column == self.width - 1,
            "top": row == 0,
            "bottom": row == self.height - 1,
        }
        return {(square, side) for side, outer in faces_out.items() if outer}

    def border(self, squares: set[int]) -> set[tuple[int, int]]:
        """The edges between these squares and those around them."""
        return {
            (min(square, other), max(square, other))
            for square in squares
            for other in self.beside(square)
            if other not in squares
        }

    def beside(self, square: int) -> list[int]:
        row, column = divmod(square, self.width)
        steps = (-self.width, -1, 1, self.width)
        room = (row > 0, column > 0, column < self.width - 1, row < self.height - 1)
        return [square + step for step, inside in zip(steps, room, strict=True) if inside]

    def runs(self, squares: list[int]) -> Iterator[set[int]]:
        """`squares`, in groups that are joined by their sides."""
        left = set(squares)
        for first in squares:
            if first in left:
                left.remove(first)
                run = [first]
                for square in run:
                    joined = left.intersection(self.beside(square))
                    left -= joined
                    run += joined
                yield set(run)

    def middle(self, outline: Outline) -> Point:
        """The middle of `outline`, in squares, with their centres at whole numbers."""
        xs, ys = zip(*self._scaled(outline), strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2

    def _scaled(self, outline: Outline) -> list[Point]:
        """The points of `outline` in squares, with the squares' centres at whole numbers."""
        (across, down), block = self.tile_size, self.block
        points = outline.points + outline.points[:1] if outline.closed else outline.points
        return [
            (x / across - block.left - _CENTRE[0], y / down - block.top - _CENTRE[1])
            for x, y in points
        ]

    def _reach(self, points: list[Point]) -> Block | None:
        xs, ys = zip(*points, strict=True)
        box = Block(ceil(min(xs)), ceil(min(ys)), ceil(max(xs)), ceil(max(ys)))
        return box.overlap(Block(0, 0, self.width, self.height))

    def _crossings(self, points: list[Point], rows: int) -> Iterator[tuple[int, int]]:
        """Each row of centres that the line crosses, and the first column past the crossing."""
        for (x0, y0), (x1, y1) in pairwise(points):
            crossed = range(max(ceil(min(y0, y1)), 0), min(ceil(max(y0, y1)), rows))
            self.work.spend(1 + 8 * len(crossed))  # dearer than a square filled by NumPy
            for row in crossed:
                yield row, ceil(x0 + (x1 - x0) * (row - y0) / (y1 - y0))

    def _along(self, points: list[Point]) -> list[Point]:
        spots = points[:1]
        for (x0, y0), (x1, y1) in pairwise(points):
            steps = ceil(2 * max(abs(x1 - x0), abs(y1 - y0)))
            self.work.spend(8 * steps)
            shares = (step / steps for step in range(1, steps + 1))
            spots += [(x0 + (x1 - x0) * share, y0 + (y1 - y0) * share) for share in shares]
        return spots
