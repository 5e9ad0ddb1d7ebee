"""The objects of a street's map: its thin walls and doors, and its marks."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement

from game.files.streets.layers import edges_of
from game.files.streets.painting import enclosing
from game.files.tiled.elements import element
from game.generator.blueprint import Blueprint, Marker
from game.generator.boxes import Box, Side, Spot
from game.street.street import MarkKind

SQUARE = 64  # pixels

_GROUPS = {
    "crowd": (MarkKind.CROWD_ZONE, MarkKind.PLACE, MarkKind.POST),
    "lights": (MarkKind.LIGHT,),
    "houses": (MarkKind.HOUSE,),
}
_POINTS = MarkKind.POST, MarkKind.SPAWN_POINT, MarkKind.LIGHT, MarkKind.HOUSE


def object_layers(blueprint: Blueprint) -> list[Element]:
    closed = [building.box for building in blueprint.buildings if not building.climbable]
    layers: dict[str, list[Element]] = {
        "walls and doors": list(_partitions(blueprint)),
        "roofs out of reach": [_rectangle("wall", box) for box in closed],
        **{name: [] for name in (*_GROUPS, "scenario marks")},
    }
    for marker in blueprint.markers:
        name = next((name for name in _GROUPS if marker.kind in _GROUPS[name]), "scenario marks")
        layers[name].append(_mark(marker))
    for string in blueprint.lanterns:
        layers["lights"].append(_polyline("lanterns", [(x + 0.5, y + 0.5) for x, y in string]))
    groups = [element("objectgroup", name=name) for name in layers]
    for group, objects in zip(groups, layers.values(), strict=True):
        group.extend(objects)
    return [group for group in groups if len(group)]


def with_properties(node: Element, properties: Sequence[tuple[str, object]]) -> Element:
    if properties:
        node.insert(0, Element("properties"))
    for name, value in properties:
        kind = "string" if isinstance(value, str) else type(value).__name__
        text = str(value).lower() if isinstance(value, bool) else value
        node[0].append(element("property", name=name, type=kind, value=text))
    return node


def _partitions(blueprint: Blueprint) -> Iterator[Element]:
    for room in blueprint.rooms:
        yield from _lines("wall", enclosing(room.box, room.doorways))
        for doorway in room.doorways:
            for door in _lines("door", edges_of(doorway.box, [doorway.side])):
                door.set("name", doorway.name)
                yield with_properties(door, [("open", doorway.is_open)])
    for pen in blueprint.pens:
        yield from _lines("fence", enclosing(pen.box, pen.gaps))
    for bridge in blueprint.bridges:  # its parapets or rails
        yield from _lines("fence", edges_of(bridge.box, bridge.towards.flanks))


def _lines(kind: str, edges: list[tuple[Spot, Side]]) -> Iterator[Element]:
    """A polyline for each straight, unbroken run of `edges`, which are in order along a side."""
    runs = groupby(enumerate(edges), lambda item: (item[1][1], sum(item[1][0]) - item[0]))
    for (side, _), run in runs:
        squares = [spot for _, (spot, _) in run]
        line = Box.between(*squares[0], squares[-1][0] + 1, squares[-1][1] + 1).beside(side, 0)
        yield _polyline(kind, [(line.left, line.top), (line.right, line.bottom)])


def _polyline(kind: str, points: Sequence[tuple[float, float]]) -> Element:
    left, top = points[0]
    node = element("object", type=kind, x=round(left * SQUARE), y=round(top * SQUARE))
    steps = (f"{round((x - left) * SQUARE)},{round((y - top) * SQUARE)}" for x, y in points)
    SubElement(node, "polyline", points=" ".join(steps))
    return node


def _rectangle(kind: str, box: Box) -> Element:
    x, y, width, height = (SQUARE * squares for squares in box)
    return element("object", type=kind, x=x, y=y, width=width, height=height)


def _mark(marker: Marker) -> Element:
    kind, box = marker.kind, marker.box
    if marker.kind in _POINTS and box.area == 1:
        x, y = (SQUARE * squares + SQUARE // 2 for squares in box.middle)
        node = element("object", type=kind, x=x, y=y)
        SubElement(node, "point")
    else:
        node = _rectangle(kind, box)
    if marker.name:
        node.set("name", marker.name)
    return with_properties(node, marker.properties)
