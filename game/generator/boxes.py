"""Rectangles of squares, and the four sides."""

from enum import StrEnum
from typing import NamedTuple

Spot = tuple[int, int]
"""A square, by its column and row."""


class Side(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    @property
    def step(self) -> Spot:
        return _STEPS[self]

    @property
    def opposite(self) -> "Side":
        return _OPPOSITES[self]

    @property
    def is_level(self) -> bool:
        """Whether this side of a box runs from left to right."""
        return self in (Side.NORTH, Side.SOUTH)

    @property
    def flanks(self) -> tuple["Side", "Side"]:
        """The two sides that are at right angles to this one."""
        return (Side.WEST, Side.EAST) if self.is_level else (Side.NORTH, Side.SOUTH)

    def of(self, spot: Spot, squares: int = 1) -> Spot:
        """The square that lies this way from `spot`."""
        across, down = _STEPS[self]
        return spot[0] + across * squares, spot[1] + down * squares


_STEPS = dict(zip(Side, [(0, -1), (1, 0), (0, 1), (-1, 0)], strict=True))
_OPPOSITES = dict(zip(Side, [Side.SOUTH, Side.WEST, Side.NORTH, Side.EAST], strict=True))


class Box(NamedTuple):
    left: int
    top: int
    width: int = 1
    height: int = 1

    @classmethod
    def between(cls, left: int, top: int, right: int, bottom: int) -> "Box":
        return cls(left, top, right - left, bottom - top)

    @property
    def right(self) -> int:
        """The first column past the box."""
        return self.left + self.width

    @property
    def bottom(self) -> int:
        """The first row past the box."""
        return self.top + self.height

    @property
    def middle(self) -> Spot:
        return self.left + self.width // 2, self.top + self.height // 2

    @property
    def area(self) -> int:
        return max(0, self.width) * max(0, self.height)

    def spots(self) -> list[Spot]:
        columns = range(self.left, self.right)
        return [(column, row) for row in range(self.top, self.bottom) for column in columns]

    def holds(self, spot: Spot) -> bool:
        return self.left <= spot[0] < self.right and self.top <= spot[1] < self.bottom

    def nearest(self, spot: Spot) -> Spot:
        """The square of this box that is nearest to `spot`."""
        column = min(max(spot[0], self.left), self.right - 1)
        return column, min(max(spot[1], self.top), self.bottom - 1)

    def grown(self, squares: int) -> "Box":
        more = 2 * squares
        return Box(self.left - squares, self.top - squares, self.width + more, self.height + more)

    def within(self, other: "Box") -> "Box":
        """The part of this box that is in `other`. Its area is 0 if there is none."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        return Box.between(left, top, min(self.right, other.right), min(self.bottom, other.bottom))

    def beside(self, side: Side, depth: int = 1) -> "Box":
        """The strip just outside that side."""
        match side:
            case Side.NORTH:
                return Box(self.left, self.top - depth, self.width, depth)
            case Side.EAST:
                return Box(self.right, self.top, depth, self.height)
            case Side.SOUTH:
                return Box(self.left, self.bottom, self.width, depth)
            case Side.WEST:
                return Box(self.left - depth, self.top, depth, self.height)

    def rim(self, side: Side, depth: int = 1) -> "Box":
        """The strip just inside that side."""
        return self.beside(side, 0).beside(side.opposite, depth)

    def moved(self, way: Side, squares: int = 1) -> "Box":
        return Box(*way.of((self.left, self.top), squares), self.width, self.height)

    def joined(self, other: "Box") -> "Box":
        """The least box that holds this one and `other`."""
        left, top = min(self.left, other.left), min(self.top, other.top)
        return Box.between(left, top, max(self.right, other.right), max(self.bottom, other.bottom))

    def depth(self, side: Side) -> int:
        """How far it is from that side to the opposite one."""
        return self.height if side.is_level else self.width


def apart(one: Spot, other: Spot) -> int:
    """How many steps lie between two squares, where a diagonal counts as one."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))
