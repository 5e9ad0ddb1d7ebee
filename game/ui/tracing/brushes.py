"""What can be painted on a picture, and which squares or edges a stroke of the mouse takes in."""

import math
from collections.abc import Callable, Collection
from functools import partial
from typing import Any, NamedTuple

from PIL import ImageColor

from game.files.starting.project import CLASSES
from game.street import painting
from game.street.street import Edge, Square, Street, Terrain
from game.street.tracing import edge_of
from game.ui.kit.theme import INK, Colour, Point

NEAR_A_LINE = 0.22
"""Squares from a line within which a click with the eraser means the line."""


class Brush(NamedTuple):
    name: str
    about: str
    colour: Colour
    paint: Callable[[Street, Collection[Any]], Street]
    on_lines: bool = False  # it paints the edges between squares


def colour_of(kind: str) -> Colour:
    """The colour that the class `kind` has in Tiled too."""
    return ImageColor.getrgb(CLASSES[kind][0])


TERRAIN_COLOURS = {
    Terrain.WALL: colour_of("wall"),
    Terrain.WATER: colour_of("water"),
    Terrain.LOW_COVER: colour_of("low cover"),
    Terrain.DIFFICULT: colour_of("difficult"),
    Terrain.ROOF: colour_of("roof"),
    Terrain.LADDER: colour_of("ladder"),
}


def _terrain(name: str, about: str, kind: Terrain) -> Brush:
    return Brush(name, about, TERRAIN_COLOURS[kind], partial(painting.with_terrain, kind=kind))


ERASER = Brush(
    "Erase",
    "Clears squares and the lines between them. Click a line to clear only that.",
    INK,
    painting.erased,
)
BRUSHES = (
    Brush(
        "Thin wall",
        "Drag along a line between squares.",
        colour_of("wall"),
        painting.with_walls,
        True,
    ),
    Brush(
        "Door",
        "Click a line between squares, or drag for a wide door.",
        colour_of("door"),
        painting.with_door,
        True,
    ),
    _terrain("Solid", "Rock or a thick wall, which stops movement and sight.", Terrain.WALL),
    _terrain("Water", "Stops movement only.", Terrain.WATER),
    _terrain(
        "Low cover",
        "A table, a stall or a cart: stops movement, and gives cover.",
        Terrain.LOW_COVER,
    ),
    _terrain("Rough", "Costs double to cross.", Terrain.DIFFICULT),
    _terrain("Roof", "High ground, and a wall to those below.", Terrain.ROOF),
    _terrain("Ladder", "In the street, beside a roof: the way up.", Terrain.LADDER),
    Brush(
        "Exit",
        "A way out. With none, any open border is one.",
        colour_of("exit"),
        painting.with_exit,
    ),
    ERASER,
)


def stroke(street: Street, brush: Brush, start: Point, end: Point) -> Street:
    """`street` after `brush` is dragged from `start` to `end`, which are measured in squares."""
    if brush.on_lines:
        return brush.paint(street, edges_along(street, start, end))
    on_a_line = min(abs(along - round(along)) for along in start) < NEAR_A_LINE
    if brush is ERASER and on_a_line and math.dist(start, end) < NEAR_A_LINE:
        edges = edges_along(street, start, start)
        if painting.lines_of(street).intersection(edges):
            return painting.without_lines(street, edges)
    return brush.paint(street, squares_between(street, start, end))


def squares_between(street: Street, start: Point, end: Point) -> list[Square]:
    """The rectangle of squares that has those at `start` and `end` for corners."""
    columns, rows = (
        range(max(0, math.floor(min(ends))), min(count, math.floor(max(ends)) + 1))
        for ends, count in zip(
            zip(start, end, strict=True), (street.width, street.height), strict=True
        )
    )
    return [street.square(column, row) for row in rows for column in columns]


def edges_along(street: Street, start: Point, end: Point) -> list[Edge]:
    """A straight run along the grid line nearest to `start`. A click gives the nearest edge."""
    spans = [abs(to - at) for at, to in zip(start, end, strict=True)]
    dragged = max(spans) > 0.6
    nearness = [-abs(at - round(at)) for at in start]
    along = int(spans[1] > spans[0]) if dragged else int(nearness[0] > nearness[1])
    low, high = sorted((start[along], end[along]))
    steps = (
        range(round(low), max(round(high), round(low) + 1))
        if dragged
        else [math.floor(start[along])]
    )
    line = round(start[1 - along])
    sides = [
        ((line, at), (line, at + 1)) if along else ((at, line), (at + 1, line)) for at in steps
    ]
    return [edge for side in sides if (edge := edge_of(street, side))]
