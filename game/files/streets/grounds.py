"""Paints what is underfoot: paving, earth and grass, water and its edges."""

import numpy as np

from game.files.streets.layers import Layer
from game.files.streets.lot import Lot, at_corners, blurred, borders
from game.generator.blueprint import Surface
from game.street.kernel import Array

SOFT = Surface.DIRT, Surface.GRASS


def paint_ground(lot: Lot, wear: Array) -> None:
    """`wear` says how much each corner is trodden, from 0 to 1."""
    wet = lot.surfaced(Surface.WATER, Surface.PLANKS)
    lot.layers.flood(Layer.GROUND, "cobbles", ~wet)
    lot.layers.flood(Layer.GROUND, "water", wet)
    _paint_earth(lot, wear)
    _paint_paving(lot)
    if wet.any():
        _paint_water(lot)
        _paint_jetties(lot)
    for flight in lot.blueprint.steps:
        lot.layers.repeat(Layer.PAVING, f"steps {flight.up}", flight.box)


def _share(lot: Lot, *surfaces: Surface) -> Array:
    """How much of the open land round each corner has one of those surfaces."""
    seen = lot.land & lot.surfaced(Surface.COBBLES, *SOFT)
    near = blurred(seen & lot.surfaced(*surfaces))
    return np.asarray(at_corners(near) / np.maximum(at_corners(blurred(seen)), 0.01))


def _paint_earth(lot: Lot, wear: Array) -> None:
    """Earth and grass fray at their edges, and old cobbles show through the dirt."""
    soft, green = _share(lot, *SOFT), _share(lot, Surface.GRASS)
    shore = at_corners(lot.water) > 0
    ragged = 0.7 * (lot.noise(2) - 0.5) + 0.3 * (lot.noise(1) - 0.5)
    bared = (lot.noise(4) + 0.25 * wear + 0.3 * ragged > 0.84) & (blurred(green, 3) == 0) & ~shore
    silted = at_corners(blurred(lot.housed, 2)) + 0.5 * lot.noise(4) - wear > 0.93
    dirt = (soft + ragged > 0.45) & (soft > 0.05) & ~bared | (green + 0.4 * ragged > 0.25) | silted
    lot.brush(Layer.DIRT, "dirt", dirt, ~lot.water & ~lot.built)
    grass = (green + 0.7 * ragged - 0.45 * wear > 0.33) & (green > 0.15) & ~shore
    lot.brush(Layer.GRASS, "grass", grass, ~lot.built)


def _paint_paving(lot: Lot) -> None:
    """Flagstones and bricks, with a kerb where they meet anything rougher."""
    rougher = lot.land & lot.surfaced(Surface.COBBLES, *SOFT)
    edges = []
    for surface in Surface.FLAGSTONES, Surface.BRICKS:
        paved = lot.surfaced(surface)
        lot.layers.flood(Layer.FLOORS, surface, paved & ~lot.housed & ~lot.bridged)
        edges += borders(paved & lot.land, rougher)
        rougher = rougher | paved & lot.land
    quay = borders(lot.land & ~lot.soft, lot.water)
    lot.layers.line(Layer.EDGES, "kerb", edges + quay)


def _paint_water(lot: Lot) -> None:
    dry = ~lot.surfaced(Surface.WATER, Surface.PLANKS)
    beach = lot.soft | lot.bridged & lot.surfaced(*SOFT)
    inshore = at_corners(blurred(dry, 4)) + 0.12 * (lot.noise(3) - 0.5)
    lot.brush(
        Layer.TINTS, "shallows", (inshore > 0.2) & (at_corners(blurred(beach, 3)) > 0.03), lot.water
    )
    lot.brush(Layer.TINTS, "deeps", (inshore < 0.05) & (lot.noise(6) > 0.35), lot.water)
    lapped = lot.water | beach & (blurred(lot.water) > 0)
    lot.brush(Layer.BANKS, "bank", at_corners(beach) > 0, lapped)
    lot.layers.line(Layer.EDGES, "quay foot", borders(lot.water, dry & ~beach & ~lot.bridged))


def _paint_jetties(lot: Lot) -> None:
    """Planks lie across the way that each part of a jetty runs."""
    decked = lot.surfaced(Surface.PLANKS) & ~lot.housed & ~lot.bridged
    lengthwise = _runs(decked) > _runs(decked.T).T
    lot.layers.flood(Layer.FLOORS, "planks upright", decked & lengthwise)
    lot.layers.flood(Layer.FLOORS, "planks", decked & ~lengthwise)
    lot.layers.line(Layer.EDGES, "jetty edge", borders(decked, lot.water))


def _runs(grid: Array) -> Array:
    """For each true square, the length of the unbroken row that it is in."""
    padded = np.pad(grid, ((0, 0), (1, 0)))
    run = np.cumsum(~padded).reshape(padded.shape)
    return np.asarray(np.bincount(run.ravel(), padded.ravel())[run][:, 1:])
