"""Paints a blueprint's tile layers, in the order in which a town is built and then ages."""

import numpy as np

from game.files.streets import stonework, weathering
from game.files.streets.grounds import paint_ground
from game.files.streets.houses import Roofer
from game.files.streets.layers import Layer, Layers, edges_of
from game.files.streets.lot import Lot, footprint, window
from game.generator.blueprint import Blueprint, Doorway, Prop, Style
from game.generator.boxes import Box, Side, Spot
from game.street.kernel import Array
from game.street.street import MarkKind

_STOREYS = {
    Style.HOVEL: (2, 2, 3),
    Style.FLAT: (2,),
    Style.HOUSE: (2, 3, 3, 4),
    Style.WAREHOUSE: (3, 4),
    Style.BATTLEMENTS: (5,),
    Style.TEMPLE: (6,),
    Style.TOWER: (6,),
}
"""Only for shadows, where water is 0 and the street 1. The rules have a single level of roofs."""

_STRUNG = "washing", "bunting"
_INLAID = "rosette", "compass", "rug", "blue rug"


def paint(blueprint: Blueprint) -> Layers:
    lot = Lot(blueprint)
    wear = weathering.trodden(lot)
    paint_ground(lot, wear)
    for bridge in blueprint.bridges:
        stonework.paint_bridge(lot, bridge)
    for gate in blueprint.gates:
        stonework.paint_gate(lot, gate)
    _paint_enclosures(lot)
    _paint_buildings(lot)
    for prop in blueprint.props:
        _paint_prop(lot, prop)
    for marker in blueprint.markers:
        if marker.kind is MarkKind.LIGHT and marker.wall:
            lot.layers.stamp(Layer.LANTERNS, f"lantern {marker.wall}", marker.box.middle)
    weathering.paint_stains(lot, wear)
    weathering.paint_litter(lot, wear)
    weathering.paint_shadows(lot, _heights(lot))
    return lot.layers


def enclosing(box: Box, gaps: tuple[Doorway, ...]) -> list[tuple[Spot, Side]]:
    """The edges of `box` that have a wall or a fence."""
    left_out = {edge for gap in gaps for edge in edges_of(gap.box, [gap.side])}
    return [edge for edge in edges_of(box) if edge not in left_out]


def _paint_enclosures(lot: Lot) -> None:
    for room in lot.blueprint.rooms:
        lot.layers.repeat(Layer.FLOORS, room.floor, room.box)
        lot.layers.line(Layer.WALLS, "house walls", enclosing(room.box, room.doorways))
    for pen in lot.blueprint.pens:
        lot.layers.line(Layer.WALLS, "fence", enclosing(pen.box, pen.gaps))


def _paint_buildings(lot: Lot) -> None:
    roofer = Roofer(lot)
    for building in lot.blueprint.buildings:
        match building.style:
            case Style.TEMPLE:
                stonework.paint_temple(lot, building)
            case Style.FLAT:
                roofer.roof_flat(building)
            case Style.HOUSE | Style.HOVEL | Style.WAREHOUSE:
                roofer.roof(building)
    stonework.paint_defences(lot)


def _paint_prop(lot: Lot, prop: Prop) -> None:
    box, layer = footprint(prop), Layer.PROPS
    if prop.piece.endswith("tree"):
        lot.layers.stamp(Layer.PROPS, "trunk", box.middle)
        lot.layers.stamp(Layer.LITTER, "leaves", (box.right - 2, box.bottom - 2))
        layer = Layer.OVERHEAD
    elif prop.piece.startswith(_STRUNG):
        layer = Layer.OVERHEAD
    elif prop.piece in _INLAID:
        layer = Layer.PAVING
    elif lot.built[window(box)].all():
        layer = Layer.ROOF_DETAILS
    lot.stamp(layer, prop.piece, prop.at)


def _heights(lot: Lot) -> Array:
    heights = np.where(lot.water, 0, 1 + lot.indoors)
    for building in lot.blueprint.buildings:
        heights[window(building.box)] = lot.luck.choice(_STOREYS[building.style])
    return heights
