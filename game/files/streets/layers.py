"""The tile layers of a street's map, and the ways to lay tiles on them."""

from collections.abc import Collection, Iterable
from enum import StrEnum

import numpy as np

from game.files.streets.pieces import pieces
from game.generator.boxes import Box, Side, Spot
from game.street.kernel import Array


class Layer(StrEnum):
    """From the bottom up."""

    GROUND = "ground"
    TINTS = "tints"
    BANKS = "banks"
    DIRT = "dirt"
    GRASS = "grass"
    FLOORS = "floors"
    EDGES = "edges"
    PAVING = "paving"
    DUST = "dust"
    LICHEN = "lichen"
    LITTER = "litter"
    WALLS = "walls"
    PROPS = "props"
    SHADOWS = "shadows"
    ROOFS = "roofs"
    ROOF_DETAILS = "roof details"
    ROOF_SHADOWS = "roof shadows"
    GRIME = "grime"
    LANTERNS = "lanterns"
    OVERHEAD = "overhead"


class Layers:
    """A tile never replaces another: where two meet, the later goes on a further sheet."""

    def __init__(self, width: int, height: int) -> None:
        self.box = Box(0, 0, width, height)
        self.sheets: dict[Layer, list[Array]] = {layer: [] for layer in Layer}

    def put(self, layer: Layer, spot: Spot, gid: int) -> None:
        """Lay one tile, unless `spot` is off the map."""
        if self.box.holds(spot):
            at = spot[1], spot[0]
            sheet = next((sheet for sheet in self.sheets[layer] if not sheet[at]), None)
            (self._add_sheet(layer) if sheet is None else sheet)[at] = gid

    def stamp(self, layer: Layer, name: str, corner: Spot) -> None:
        """Lay a whole piece, with its top left at `corner`."""
        for row, gids in enumerate(pieces()[name].gids, corner[1]):
            for column, gid in enumerate(gids, corner[0]):
                self.put(layer, (column, row), gid)

    def repeat(self, layer: Layer, name: str, box: Box) -> None:
        """Fill `box` with a piece that repeats without a seam."""
        gids = pieces()[name].gids
        for column, row in box.spots():
            across = gids[(row - box.top) % len(gids)]
            self.put(layer, (column, row), across[(column - box.left) % len(across)])

    def flood(self, layer: Layer, name: str, where: Array) -> None:
        """The same as `repeat`, on every square where `where` is true."""
        gids = np.array(pieces()[name].gids)
        rows, columns = np.indices(where.shape)
        self.spread(layer, gids[rows % len(gids), columns % gids.shape[1]] * where)

    def spread(self, layer: Layer, gids: Array) -> None:
        """Lay a tile on every square of the map at once, but for those where `gids` is 0."""
        left, index = gids.astype(np.uint32), 0
        while left.any():
            sheets = self.sheets[layer]
            sheet = sheets[index] if index < len(sheets) else self._add_sheet(layer)
            free = sheet == 0
            sheet[free], left[free], index = left[free], 0, index + 1

    def trim(self, layer: Layer, frame: str, spot: Spot, sides: Collection[Side]) -> None:
        """Line those sides of a square from `frame`, a piece whose tiles outline a rectangle."""
        gids = pieces()[frame].gids
        rows = [at for side, at in ((Side.NORTH, 0), (Side.SOUTH, -1)) if side in sides]
        columns = [at for side, at in ((Side.WEST, 0), (Side.EAST, -1)) if side in sides]
        inner = 1 + sum(spot) % (len(gids) - 2)
        if rows and columns:
            self.put(layer, spot, gids[rows.pop()][columns.pop()])
        for row in rows:
            self.put(layer, spot, gids[row][inner])
        for column in columns:
            self.put(layer, spot, gids[inner][column])

    def line(self, layer: Layer, frame: str, edges: Iterable[tuple[Spot, Side]]) -> None:
        """`trim` each of `edges`, which is a square and one of its sides."""
        sides: dict[Spot, list[Side]] = {}
        for spot, side in edges:
            sides.setdefault(spot, []).append(side)
        for spot, lined in sides.items():
            self.trim(layer, frame, spot, lined)

    def _add_sheet(self, layer: Layer) -> Array:
        self.sheets[layer].append(np.zeros((self.box.height, self.box.width), np.uint32))
        return self.sheets[layer][-1]


def edges_of(box: Box, sides: Iterable[Side] = Side) -> list[tuple[Spot, Side]]:
    """Each square along those sides of `box`, with the side that it is on."""
    return [(spot, side) for side in sides for spot in box.rim(side).spots()]
