"""The street while it is being laid out."""

import numpy as np

from game.files.tiled import limits
from game.files.tiled.grid import Grid, OuterSide, Squares
from game.files.tiled.model import Drawing, ObjectLayer, Shape, TileLayer
from game.files.tiled.outlines import Outline, outline_of
from game.street.street import Door, Edge, Mark, Street, Terrain


class Site:
    def __init__(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self.grid = Grid(drawing.block, drawing.tile_size, limits.Allowance(limits.COVERAGE))
        self.terrain = np.zeros(self.grid.width * self.grid.height, np.uint8)
        self.walls: set[Edge] = set()
        self.fences: set[Edge] = set()
        self.outer_walls: set[OuterSide] = set()
        self.outer_doors: set[OuterSide] = set()
        self.doors: list[Door] = []
        self.marks: list[Mark] = []
        self.sources: list[str] = []
        self.doubts: list[str] = []

    def found(self, source: str) -> None:
        """Note where some walls came from."""
        if source not in self.sources:
            self.sources.append(source)

    def outline(self, shape: Shape, layer: ObjectLayer) -> Outline:
        return shifted(outline_of(shape, self.drawing), layer)

    def squares_with(self, layer: TileLayer, gids: list[int]) -> Squares:
        if not gids:
            return np.empty(0, np.intp)
        return np.flatnonzero(np.isin(self.drawing.cells(layer), gids))

    def squares_by_gid(self, layer: TileLayer, gids: list[int]) -> dict[int, Squares]:
        squares = self.squares_with(layer, gids)
        if not squares.size:
            return {}
        there = self.drawing.cells(layer).ravel()[squares]
        order = there.argsort(kind="stable")
        found, starts = np.unique(there[order], return_index=True)
        return dict(zip(found.tolist(), np.split(squares[order], starts[1:]), strict=True))

    def add_wall(self, outline: Outline, source: str) -> None:
        """Fill the squares inside, and cut the edges wherever it is too thin to fill any."""
        squares, edges = self.grid.covered(outline), self.grid.cut(outline)
        self.terrain[squares] = Terrain.WALL
        self.walls |= loose(edges, squares)
        if squares.size or edges:
            self.found(source)

    def wall_off_border(self, outline: Outline) -> None:
        """Note where a thin wall, a fence or a window runs along the map's border."""
        if sides := self.grid.cut_outer_sides(outline):
            filled = set(self.grid.covered(outline).tolist())
            self.outer_walls |= {(square, side) for square, side in sides if square not in filled}

    def drop_buried_walls(self) -> None:
        """Forget the edges of squares that are walls anyway."""
        solid = (self.terrain == Terrain.WALL).tobytes()
        self.walls = {(one, other) for one, other in self.walls if not solid[one] | solid[other]}

    def street(self) -> Street:
        doorways = {edge for door in self.doors for edge in door.edges}
        shut = self.outer_walls - self.outer_doors
        self.terrain.flags.writeable = False
        return Street(
            self.grid.width,
            self.grid.height,
            self.terrain,
            frozenset(self.walls - doorways),
            frozenset(self.fences - self.walls - doorways),
            tuple(self.doors),
            tuple(self.marks),
            frozenset(square for square, _ in shut if self.grid.outer_sides(square) <= shut),
        )


def shifted(outline: Outline, layer: ObjectLayer) -> Outline:
    across, down = layer.style.offset
    return Outline([(x + across, y + down) for x, y in outline.points], outline.closed)


def loose(edges: set[Edge], squares: Squares) -> set[Edge]:
    """The edges that touch none of these squares."""
    filled = set(squares.tolist())
    return {edge for edge in edges if filled.isdisjoint(edge)}
