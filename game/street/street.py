"""A street as it was built. It never changes, so any number of fights can share it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

Square = int
"""A 5-ft square, numbered in reading order: `row * width + column`."""

Edge = tuple[Square, Square]
"""The line between two squares that share a side, the lower number first."""

MOST_RESIDENTS = 20
"""How many adults can live behind one house door."""

LANTERN_RADIUS, MOST_LANTERN_RADIUS = 10, 30
"""Feet that a string of lanterns lights on each side: usually, and at the most."""


class Terrain(IntEnum):
    OPEN = 0
    DIFFICULT = 1  # costs double
    LADDER = 2  # at street level, and the way onto the roofs beside it
    ROOF = 3  # the raised level, and a wall to those below
    LOW_COVER = 4  # a stall or a cart: stops feet, gives cover, hides nobody
    WATER = 5  # stops feet and nothing else
    WALL = 6


class MarkKind(StrEnum):
    CROWD_ZONE = "crowd zone"  # where townsfolk start and stroll
    PLACE = "place"  # what shoppers stroll to
    POST = "post"  # where one stallholder or beggar stays
    EXIT = "exit"
    SPAWN_POINT = "spawn point"
    SPECTACLE = "spectacle"
    LIGHT = "light"
    LANTERNS = "lanterns"  # a straight string of them, whose two squares are its ends
    HOUSE = "house door"  # its one square is the doorstep, in the street
    AREA = "area"  # only a name for some squares


@dataclass(frozen=True)
class Mark:
    """Some squares that the map gives a meaning to."""

    kind: MarkKind
    name: str
    squares: tuple[Square, ...]
    weight: float = 1.0  # of a crowd zone: how thick the crowd is there
    keeper: str = "stallholder"  # of a post: the kind of person who keeps it
    radius: int = 20  # of a light, or of each of a string's lanterns, in feet
    residents: int = 3  # of a house: how many adults live there


@dataclass(frozen=True)
class Door:
    """While shut, its edges stop movement and sight."""

    name: str
    edges: tuple[Edge, ...]
    starts_open: bool = False


@dataclass(frozen=True, eq=False)
class Street:
    width: int
    height: int
    terrain: NDArray[np.uint8]  # one `Terrain` for each square
    walls: frozenset[Edge] = frozenset()
    fences: frozenset[Edge] = frozenset()  # low cover between squares
    doors: tuple[Door, ...] = ()
    marks: tuple[Mark, ...] = ()
    walled_in: frozenset[Square] = frozenset()  # border squares with a thin wall on the outside

    def square(self, column: int, row: int) -> Square:
        return row * self.width + column

    def xy(self, square: Square) -> tuple[int, int]:
        """The column and row, from the top left."""
        row, column = divmod(square, self.width)
        return column, row

    def contains(self, column: int, row: int) -> bool:
        return 0 <= column < self.width and 0 <= row < self.height

    def marked(self, kind: MarkKind) -> list[Mark]:
        return [mark for mark in self.marks if mark.kind is kind]

    @cached_property
    def named(self) -> Mapping[str, Mark]:
        """Marks by name, in lower case."""
        return {mark.name.casefold(): mark for mark in reversed(self.marks) if mark.name}

    @cached_property
    def open_ground(self) -> NDArray[np.bool_]:
        """Where someone can stand at street level."""
        return self.terrain < Terrain.ROOF

    @cached_property
    def exits(self) -> tuple[Square, ...]:
        """The ways out. Where the map marks none, they are where its border is open."""
        if marks := self.marked(MarkKind.EXIT):
            return tuple(filter(self.can_stand, (at for mark in marks for at in mark.squares)))
        border = self.open_ground.reshape(self.height, self.width).copy()
        border[1:-1, 1:-1] = False
        return tuple(at for at in np.flatnonzero(border).tolist() if at not in self.walled_in)

    @cached_property
    def gates(self) -> tuple[tuple[Square, ...], ...]:
        """The `exits`, in groups of squares that touch."""
        gates: list[list[Square]] = []
        for square in sorted(set(self.exits)):
            touching = [gate for gate in gates if any(self._touch(square, at) for at in gate)]
            gates = [gate for gate in gates if gate not in touching]
            gates.append([*(at for gate in touching for at in gate), square])
        return tuple(sorted(tuple(sorted(gate)) for gate in gates))

    def _touch(self, a: Square, b: Square) -> bool:
        return all(abs(one - other) <= 1 for one, other in zip(self.xy(a), self.xy(b), strict=True))

    def can_stand(self, square: Square) -> bool:
        return bool(self.terrain[square] <= Terrain.ROOF)
