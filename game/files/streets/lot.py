"""A blueprint as grids of squares, with the luck and the layers that its painters share."""

import random
from collections.abc import Iterable

import numpy as np

from game.files.streets.layers import Layer, Layers
from game.files.streets.pieces import lookalikes, pieces
from game.generator.blueprint import Blueprint, Prop, Surface
from game.generator.boxes import Box, Side, Spot
from game.street.kernel import Array


class Lot:
    """Every grid here is indexed by row, then column."""

    def __init__(self, blueprint: Blueprint) -> None:
        self.blueprint = blueprint
        self.layers = Layers(blueprint.width, blueprint.height)
        self.luck = random.Random(f"looks {blueprint.seed}")
        self._ground = np.array([[str(surface) for surface in row] for row in blueprint.ground])
        self.built = self.mask(building.box for building in blueprint.buildings)
        self.indoors = self.mask(room.box for room in blueprint.rooms)
        self.bridged = self.mask(bridge.box for bridge in blueprint.bridges)
        self.cluttered = self.mask(map(footprint, blueprint.props))
        self.housed = self.built | self.indoors
        self.water = self.surfaced(Surface.WATER) & ~self.bridged & ~self.housed
        self.land = ~self.surfaced(Surface.WATER, Surface.PLANKS) & ~self.bridged & ~self.housed
        soft = self.land & self.surfaced(Surface.DIRT, Surface.GRASS)
        self.soft = soft & (blurred(soft) > 0.5 * blurred(self.land))  # less any stray square

    def surfaced(self, *surfaces: Surface) -> Array:
        return np.isin(self._ground, [str(surface) for surface in surfaces])

    def mask(self, boxes: Iterable[Box]) -> Array:
        covered = np.zeros(self._ground.shape, bool)
        for box in boxes:
            covered[window(box)] = True
        return covered

    def chances(self) -> Array:
        """A number from 0 to 1 for each square, unrelated to its neighbours'."""
        return self._random(*self._ground.shape)

    def noise(self, size: int) -> Array:
        """Lumps about `size` squares across, from 0 to 1, for each corner of a square."""
        rows, columns = (np.arange(side + 1) for side in self._ground.shape)
        knots = self._random(len(rows) // size + 2, len(columns) // size + 2)
        for places in rows, columns:
            before, share = places // size, (places % size / size)[:, None]
            knots = (knots[before] * (1 - share) + knots[before + 1] * share).T
        return knots

    def brush(self, layer: Layer, name: str, corners: Array, where: Array | bool = True) -> None:
        """Paint with a terrain brush, so that it covers the `corners` that are true."""
        gids = np.array(pieces()[name].gids)
        clockwise = corners[:-1, 1:], corners[1:, 1:], corners[1:, :-1], corners[:-1, :-1]
        column = sum(filled.astype(int) << bit for bit, filled in enumerate(clockwise))
        variant = (self.chances() * len(gids)).astype(int)
        self.layers.spread(layer, gids[variant, column] * ((column > 0) & where))

    def stamp(self, layer: Layer, name: str, corner: Spot) -> None:
        """Lay the piece `name`, or one that looks like it."""
        self.layers.stamp(layer, self.luck.choice(lookalikes(name)), corner)

    def _random(self, rows: int, columns: int) -> Array:
        # NumPy's own generators do not promise the same stream from one version to the next.
        raw = np.frombuffer(self.luck.randbytes(2 * rows * columns), "<u2")
        return raw.reshape(rows, columns) / 65536


def footprint(prop: Prop) -> Box:
    piece = pieces()[prop.piece]
    return Box(*prop.at, piece.width, piece.height)


def window(box: Box) -> tuple[slice, slice]:
    """The part of a grid that `box` covers."""
    return np.s_[max(0, box.top) : max(0, box.bottom), max(0, box.left) : max(0, box.right)]


def spots(where: Array) -> list[Spot]:
    return [(column, row) for row, column in np.argwhere(where).tolist()]


def toward(grid: Array, side: Side) -> Array:
    """For each square, the value of its neighbour on that side, or its own at the map's edge."""
    (across, down), (rows, columns) = side.step, grid.shape
    return np.pad(grid, 1, "edge")[1 + down : 1 + down + rows, 1 + across : 1 + across + columns]


def borders(inside: Array, outside: Array) -> list[tuple[Spot, Side]]:
    """Each square of `inside` that has one of `outside` next to it, and on which side."""
    return [(spot, side) for side in Side for spot in spots(inside & toward(outside, side))]


def at_corners(grid: Array) -> Array:
    """For each corner, the mean of the four squares that meet there."""
    wide = np.pad(grid.astype(float), 1, "edge")
    return np.asarray((wide[:-1, :-1] + wide[:-1, 1:] + wide[1:, :-1] + wide[1:, 1:]) / 4)


def blurred(grid: Array, times: int = 1) -> Array:
    """`grid` smoothed over about `times` squares each way."""
    for _ in range(times):
        grid = at_corners(at_corners(grid))[1:-1, 1:-1]
    return grid
