"""Walls, doors, marks and terrain, as the objects and tiles of a Tiled map."""

import base64
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from game.files.starting.project import write_xml
from game.files.tiled.conventions import TERRAINS
from game.files.tiled.elements import element
from game.files.tiled.model import Point
from game.files.tiled.values import plain
from game.street.kernel import Array
from game.street.street import Mark, MarkKind, Street, Terrain
from game.street.tracing import Side, border_walls, lines_along, outline_of, side_of

PAINTS = ("wall", "low cover", "water", "difficult", "roof", "ladder", "door", "ground")
"""The tiles of the tileset `terrain`."""

# The word "meta" keeps a layer of few tiles from being drawn in play.
TERRAIN_LAYER = "terrain (meta)"

_PROPERTIES = {
    MarkKind.CROWD_ZONE: "weight",
    MarkKind.POST: "keeper",
    MarkKind.LIGHT: "radius",
    MarkKind.LANTERNS: "radius",
    MarkKind.HOUSE: "residents",
}
_TYPES = {bool: "bool", int: "int", float: "float", str: "string"}


def map_object(
    kind: str,
    points: Sequence[Point],
    side: int,
    name: str = "",
    shape: str = "polyline",
    **properties: object,
) -> Element:
    """An object of the class `kind` through `points`, on squares that are `side` pixels across."""
    x0, y0 = points[0]
    node = element("object", type=kind, x=f"{x0 * side:.2f}", y=f"{y0 * side:.2f}")
    node.attrib |= {"name": name} if name else {}
    for key, value in properties.items():
        entry = element("property", name=key, type=_TYPES[type(value)], value=str(value).lower())
        SubElement(node, "properties").append(entry)
    if len(points) == 1:
        SubElement(node, "point")
    else:
        steps = (f"{(x - x0) * side:.2f},{(y - y0) * side:.2f}" for x, y in points)
        SubElement(node, shape, points=" ".join(steps))
    return node


def terrain_data(terrain: Array, first_gid: int) -> Element:
    """A tile layer's data that paints `terrain` from the tileset that begins at `first_gid`."""
    gids = np.zeros(len(Terrain), "<u4")
    for number, paint in enumerate(PAINTS):
        if kind := TERRAINS.get(plain(paint)):
            gids[kind] = first_gid + number
    data = element("data", encoding="base64", compression="zlib")
    data.text = base64.b64encode(zlib.compress(gids[terrain].tobytes())).decode()
    return data


def street_objects(street: Street, side: int) -> dict[str, list[Element]]:
    """All of `street` but its terrain, by the name of the layer that each object goes in."""

    def lines(
        kind: str, sides: Iterable[Side], name: str = "", **properties: object
    ) -> list[Element]:
        return [map_object(kind, line, side, name, **properties) for line in lines_along(sides)]  # type: ignore[arg-type]

    def sides(edges: Iterable[tuple[int, int]]) -> set[Side]:
        return {side_of(street, edge) for edge in edges}

    marks = [(mark.kind, _mark(street, mark, side)) for mark in street.marks]
    return {
        "walls": lines("wall", sides(street.walls) | border_walls(street)),
        "windows": lines("window", sides(street.fences)),
        "doors": [
            node
            for door in street.doors
            for node in lines("door", sides(door.edges), door.name, open=door.starts_open)
        ],
        "exits": [node for kind, node in marks if kind is MarkKind.EXIT],
        "marks": [node for kind, node in marks if kind is not MarkKind.EXIT],
    }


def _mark(street: Street, mark: Mark, side: int) -> Element:
    key = _PROPERTIES.get(mark.kind)
    properties = {key: getattr(mark, key)} if key else {}
    if len(mark.squares) == 1 or mark.kind is MarkKind.LANTERNS:
        middles = [(x + 0.5, y + 0.5) for x, y in map(street.xy, mark.squares)]
        return map_object(mark.kind.value, middles, side, mark.name, **properties)
    # One polygon takes in every loop of the outline. The ways there and back cancel out.
    first, *others = lines_along(outline_of(street, mark.squares))
    corners = [*first, *(corner for loop in others for corner in (*loop, first[0]))]
    return map_object(mark.kind.value, corners[:-1], side, mark.name, "polygon", **properties)


def write_numbered(root: Element, path: Path) -> None:
    """Write the map `root`, with a new id for each layer or object that has none."""
    layers = [
        node for node in root.iter() if node.tag in ("layer", "objectgroup", "imagelayer", "group")
    ]
    for counter, nodes in ("nextlayerid", layers), ("nextobjectid", list(root.iter("object"))):
        following = int(root.get(counter, 1))
        for node in (node for node in nodes if "id" not in node.attrib):
            node.set("id", str(following))
            following += 1
        root.set(counter, str(following))
    write_xml(root, path)
