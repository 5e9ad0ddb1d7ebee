"""Turns the places that a file names into squares, and finds room for those it does not place."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np

from game.files.errors import FileError, suggestion
from game.files.forms.form import look_up
from game.street.kernel import Array
from game.street.layout import lay_out
from game.street.paths import FAR
from game.street.street import MarkKind, Square, Street, Terrain

Where = str | tuple[int, int]

SIDES_APART = 10
"""Half-squares between the middles of sides that the file does not place."""

ROOM_ENOUGH = 8
"""Half-squares from the nearest wall. More open than this is no better for a fight."""


@dataclass
class Placer:
    street: Street
    path: Path
    taken: dict[Square, str] = field(default_factory=dict)

    def squares(self, where: Where, place: str) -> tuple[Square, ...]:
        if isinstance(where, str):
            mark = look_up(where, self.street.named, "map object", self.path, place)
            if not mark.squares:
                raise FileError(
                    self.path, f"{place}: '{where}' lies off the map. Move it in Tiled."
                )
            return mark.squares
        if not self.street.contains(*where):
            last = [self.street.width - 1, self.street.height - 1]
            raise FileError(
                self.path,
                f"{place}: {list(where)} is off the map, which runs from [0, 0] to {last}.",
            )
        return (self.street.square(*where),)

    def standing_room(self, where: Where, place: str) -> tuple[Square, ...]:
        squares = self.squares(where, place)
        if room := tuple(filter(self.street.can_stand, squares)):
            return room
        what = Terrain(self.street.terrain[squares[0]]).name.lower().replace("_", " ")
        shown = f"'{where}'" if isinstance(where, str) else list(where)
        nearest = list(self.street.xy(self._nearest_open(squares[0])))
        problem = f"{shown} is in {'a ' * (what == 'wall')}{what}"
        raise FileError(self.path, f"{place}: {problem}. The nearest open square is {nearest}.")

    def way_out(self, where: Where, place: str) -> tuple[Square, ...]:
        exits = set(self.street.exits)
        if squares := tuple(square for square in self.squares(where, place) if square in exits):
            return squares
        names = [mark.name for mark in self.street.marked(MarkKind.EXIT) if mark.name]
        raise FileError(
            self.path, f"{place}: {where!r} is not an exit. {suggestion(str(where), names)}"
        )

    def _nearest_open(self, square: Square) -> Square:
        ground = np.flatnonzero(self.street.open_ground)
        if not len(ground):
            raise FileError(self.path, "the map has no open ground.")
        return self.nearest(ground, *self.street.xy(square))

    def nearest(self, squares: Array, x: float, y: float) -> Square:
        """The one of `squares` that is nearest to column `x` and row `y`."""
        rows, columns = np.divmod(squares, self.street.width)
        return int(squares[np.argmin((columns - x) ** 2 + (rows - y) ** 2)])

    def _nearest_the_middle(self, squares: Array, of: Array) -> Square:
        rows, columns = np.divmod(of, self.street.width)
        return self.nearest(squares, columns.mean(), rows.mean())

    def middle(self, squares: tuple[Square, ...]) -> Square:
        return self._nearest_the_middle(np.array(squares), of=np.array(squares))

    def claim(self, square: Square, name: str, place: str) -> Square:
        if square in self.taken:
            shown = list(self.street.xy(square))
            raise FileError(
                self.path, f"{place}: {self.taken[square]} is on {shown} already. Move one of them."
            )
        self.taken[square] = name
        return square

    def claim_near(self, square: Square, name: str, place: str) -> Square:
        """The free square that is the shortest walk away, on the same level if there is one."""
        if square in self.taken:
            walk = lay_out(self.street).toward((square,)).astype(np.int32)
            walk[list(self.taken)] = FAR
            roofs = self.street.terrain == Terrain.ROOF
            square = int(
                np.argmin(np.where(roofs == roofs[square], walk, np.minimum(FAR, walk + 1000)))
            )
            if walk[square] == FAR:
                raise FileError(self.path, f"{place}: there is no room left for {name}.")
        return self.claim(square, name, place)

    @cached_property
    def largest_area(self) -> Array:
        """For each square, whether it is in the largest connected stretch of open ground."""
        self._nearest_open(0)
        regions = lay_out(self.street).regions
        return (
            regions == np.bincount(regions[self.street.open_ground]).argmax()
        ) & self.street.open_ground

    @cached_property
    def elbow_room(self) -> Array:
        layout = lay_out(self.street)
        beside_a_wall = np.flatnonzero(self.largest_area & (layout.ground["moves"] != 255))
        return np.minimum(layout.field(beside_a_wall.tolist(), ROOM_ENOUGH), ROOM_ENOUGH)

    def heart(self) -> Square:
        """The roomiest square of the largest area, and of those the nearest to its middle."""
        room = np.where(self.largest_area, self.elbow_room + 1, 0)
        area, roomiest = np.flatnonzero(self.largest_area), np.flatnonzero(room == room.max())
        return self._nearest_the_middle(roomiest, of=area)

    def facing(self, anchors: list[Square]) -> Square:
        """A roomy square a short walk from the sides already placed."""
        layout = lay_out(self.street)
        walk = layout.field(anchors, 2 * SIDES_APART, open_doors=False).astype(np.int32)
        return int(np.argmin(2 * np.abs(walk - SIDES_APART) - self.elbow_room))
