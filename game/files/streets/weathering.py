"""Paints use and age: trodden ways, grime, weeds, litter and shadows. None of it has a class."""

from collections import deque

import numpy as np

from game.files.streets.layers import Layer
from game.files.streets.lot import Lot, at_corners, blurred, borders, spots, toward
from game.files.streets.pieces import pieces
from game.generator.blueprint import Surface
from game.generator.boxes import Side, Spot
from game.street.kernel import Array
from game.street.street import MarkKind

_TRAFFIC = {MarkKind.EXIT: 1.6, MarkKind.HOUSE: 0.3, MarkKind.PLACE: 0.4}
_STEPS = [side.step for side in Side] + [(-1, -1), (1, 1), (1, -1), (-1, 1)]


def trodden(lot: Lot) -> Array:
    """How much each corner is walked on, from 0 to 1, by those who make for the middle."""
    free = spots(~lot.housed & ~lot.water & ~lot.cluttered)
    across, down = lot.layers.box.middle
    hub = min(
        free, key=lambda spot: (spot[0] - across) ** 2 + (spot[1] - down) ** 2, default=(0, 0)
    )
    onward, feet = _ways_to(hub, set(free)), np.zeros(lot.land.shape)
    for marker in lot.blueprint.markers:
        spot: Spot | None = marker.box.middle
        while marker.kind in _TRAFFIC and spot is not None and spot in onward:
            feet[spot[1], spot[0]] += _TRAFFIC[marker.kind]
            spot = onward[spot]
    return np.minimum(at_corners(blurred(np.minimum(feet, 2.6))), 1)


def _ways_to(hub: Spot, free: set[Spot]) -> dict[Spot, Spot | None]:
    """For each square that can reach `hub`, the next square on the way."""
    onward: dict[Spot, Spot | None] = {hub: None}
    queue = deque([hub])
    while queue:
        here = queue.popleft()
        for across, down in _STEPS:
            if (there := (here[0] + across, here[1] + down)) in free and there not in onward:
                onward[there] = here
                queue.append(there)
    return onward


def paint_stains(lot: Lot, wear: Array) -> None:
    walls = at_corners(blurred(lot.housed))
    outdoors = ~lot.housed & ~lot.water
    lot.brush(Layer.DUST, "dust", wear + 0.7 * lot.noise(4) > 0.62, outdoors)
    damp = walls + at_corners(blurred(lot.water)) + 0.9 * lot.noise(3) - wear
    lot.brush(Layer.LICHEN, "lichen", damp > 1.08, lot.land)
    soot = 0.65 * lot.noise(5) + 0.35 * lot.noise(2) + 0.5 * walls * (1 - walls) - 0.2 * wear
    lot.brush(Layer.GRIME, "grime", soot > 0.6, ~lot.water)


def paint_shadows(lot: Lot, heights: Array) -> None:
    """The sun is in the north-west. A beach slopes into the water, and so casts none."""
    casting = np.where(lot.soft, 0, heights)
    arches = lot.mask(gate.box.rim(gate.towards) for gate in lot.blueprint.gates)
    casting = casting + 3 * arches
    north, west = toward(casting, Side.NORTH), toward(casting, Side.WEST)
    casters = north, west, toward(north, Side.WEST)
    column = sum((caster > heights).astype(int) << bit for bit, caster in enumerate(casters))
    gids = np.array(pieces()["shadows"].gids[0])[column] * (column > 0)
    lot.layers.spread(Layer.SHADOWS, gids * ~lot.built)
    lot.layers.spread(Layer.ROOF_SHADOWS, gids * lot.built)


def paint_litter(lot: Lot, wear: Array) -> None:
    """Each thing lies where it would: weeds under walls, straw by stalls, reeds along banks."""
    plan = lot.blueprint
    stepped = lot.mask([flight.box for flight in plan.steps] + [gate.box for gate in plan.gates])
    bare, afloat = lot.land & ~lot.cluttered & ~stepped, lot.water & (blurred(lot.cluttered) == 0)
    quiet = wear[1:, 1:] < 0.2
    grass, cobbles = lot.surfaced(Surface.GRASS), lot.surfaced(Surface.COBBLES)
    beach = blurred(lot.soft)
    for names, where, odds in (
        (("weeds 1", "weeds 2"), bare & quiet & (blurred(lot.housed) > 0.1), 0.13),
        (("weeds 1", "weeds 2"), bare & quiet & (beach > 0.2), 0.04),
        (("wisps",), bare & ~grass & (blurred(lot.cluttered) > 0.1), 0.1),
        (("puddle",), bare & ~grass, 0.006),
        (("puddle", "wisps", "slabs 1"), bare & lot.surfaced(Surface.DIRT), 0.025),
        (("weeds 1", "weeds 2"), bare & grass, 0.1),
        (("slabs 1", "slabs 2"), bare & cobbles & (beach == 0), 0.016),
        (("wildflowers 1", "wildflowers 2", "wildflowers 3"), bare & (blurred(grass) > 0.8), 0.08),
        (("reeds 1", "reeds 2"), afloat & (beach > 0.2), 0.4),
        (("lilies",), afloat & (beach > 0) & (beach < 0.2), 0.15),
        (("gulls",), afloat & (blurred(lot.water, 2) == 1), 0.008),
        (("rope",), lot.surfaced(Surface.PLANKS) & ~lot.cluttered & ~lot.bridged, 0.025),
    ):
        for spot in spots(where & (lot.chances() < odds)):
            lot.stamp(Layer.LITTER, lot.luck.choice(names), spot)
    _furnish_house_fronts(lot, bare)
    _lay_gutters(lot, bare & cobbles)


def _furnish_house_fronts(lot: Lot, bare: Array) -> None:
    doors = lot.mask(mark.box for mark in lot.blueprint.markers if mark.kind is MarkKind.HOUSE)
    for spot, side in borders(bare & ~doors & (blurred(doors) > 0.1), lot.built):
        if lot.luck.random() < 0.3:
            name = "oddments" if lot.luck.random() < 0.45 else "flowerpots"
            lot.layers.stamp(Layer.LITTER, f"{name} {side}", spot)


def _lay_gutters(lot: Lot, cobbled: Array) -> None:
    """A gutter runs in from each wide exit as far as the cobbles do, and ends at a drain."""
    whole = lot.layers.box
    for marker in lot.blueprint.markers:
        spot = marker.box.middle
        inward = next((side.opposite for side in Side if whole.rim(side).holds(spot)), None)
        if marker.kind is not MarkKind.EXIT or inward is None or marker.box.area < 4:
            continue
        course: list[Spot] = []
        while whole.holds(spot) and cobbled[spot[1], spot[0]] and len(course) < 20:
            course.append(spot)
            spot = inward.of(spot)
        if len(course) > 5:
            piece = pieces()["gutter upright" if inward.is_level else "gutter"]
            gids = [gid for row in piece.gids for gid in row]
            for spot in course[:-1]:
                lot.layers.put(Layer.PAVING, spot, gids[sum(spot) % len(gids)])
            lot.layers.stamp(Layer.LITTER, "drain", course[-2])
