"""Where Tiled's objects and tiles lie, in pixels."""

from collections.abc import Iterable
from math import cos, radians, sin, tau
from typing import NamedTuple

from game.files.tiled.model import (
    FLIPPED_ACROSS,
    FLIPPED_DOWN,
    TRANSPOSED,
    Drawing,
    Point,
    Shape,
    Tile,
)

_CIRCLE = [(cos(tau * (step + 0.5) / 64), sin(tau * (step + 0.5) / 64)) for step in range(64)]


class Outline(NamedTuple):
    points: list[Point]
    closed: bool


class Frame(NamedTuple):
    """The upright rectangle that a tile is drawn in."""

    x: float
    y: float
    width: float
    height: float

    @property
    def corners(self) -> list[Point]:
        right, bottom = self.x + self.width, self.y + self.height
        return [(self.x, self.y), (right, self.y), (right, bottom), (self.x, bottom)]


def cell_frame(tile: Tile, gid: int, tile_size: tuple[int, int]) -> Frame:
    """Where `tile` is drawn, from its cell's top left. It stands on the bottom left corner."""
    size = tile_size if tile.fills_square else (tile.box.width, tile.box.height)
    x, y, width, height = _fitted(tile, size)
    if gid & TRANSPOSED:
        return Frame(x, tile_size[1] - size[1] + y + height - width, height, width)
    return Frame(x, tile_size[1] - size[1] + y, width, height)


def object_frame(tile: Tile, shape: Shape) -> Frame:
    """Where `tile` is drawn, from the position of the object `shape`, before rotation."""
    x, y, width, height = _fitted(tile, shape.size)
    left, top = tile.anchor[0] * shape.size[0], tile.anchor[1] * shape.size[1]
    return Frame(x - left, y - top, width, height)


def _fitted(tile: Tile, size: Point) -> Frame:
    across, down = size[0] / tile.box.width, size[1] / tile.box.height
    if tile.keeps_aspect:
        across = down = min(across, down)
    width, height = tile.box.width * across, tile.box.height * down
    x = tile.offset[0] * across + (size[0] - width) / 2
    y = tile.offset[1] * down + (size[1] - height) / 2
    return Frame(x, y, width, height)


def placed(points: Iterable[Point], shape: Shape) -> list[Point]:
    """Points measured from an object, turned and moved to where it is."""
    turn_x, turn_y = cos(radians(shape.rotation)), sin(radians(shape.rotation))
    left, top = shape.position
    return [(left + x * turn_x - y * turn_y, top + x * turn_y + y * turn_x) for x, y in points]


def outline_of(shape: Shape, drawing: Drawing) -> Outline:
    if shape.gid:
        return Outline(placed(object_frame(drawing.tiles[shape.gid], shape).corners, shape), True)
    return _drawn_outline(shape)


def _drawn_outline(shape: Shape) -> Outline:
    width, height = shape.size
    if shape.points:
        points = list(shape.points)
    elif shape.outline == "point" or not (width or height):
        points = [(0, 0)]
    elif shape.outline == "ellipse":
        points = [((1 + x) * width / 2, (1 + y) * height / 2) for x, y in _CIRCLE]
    elif shape.outline == "capsule":
        radius = min(width, height) / 2
        points = [
            (
                (width - radius if x > 0 else radius) + x * radius,
                (height - radius if y > 0 else radius) + y * radius,
            )
            for x, y in _CIRCLE
        ]
    else:
        points = Frame(0, 0, width, height).corners
    return Outline(placed(points, shape), closed=shape.outline != "polyline")


def collision_outlines(tile: Tile, gid: int, frame: Frame) -> list[Outline]:
    """The shapes from Tiled's collision editor, flipped and stretched as their tile is."""

    def moved(point: Point) -> Point:
        x, y = point[0] / tile.box.width, point[1] / tile.box.height
        x, y = (y, x) if gid & TRANSPOSED else (x, y)
        x = 1 - x if gid & FLIPPED_ACROSS else x
        y = 1 - y if gid & FLIPPED_DOWN else y
        return frame.x + x * frame.width, frame.y + y * frame.height

    outlines = map(_drawn_outline, tile.shapes)
    return [Outline([*map(moved, points)], closed) for points, closed in outlines if points[1:]]
