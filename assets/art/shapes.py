"""Shapes as signed distances, from which edges, outlines, shading and shadows all follow."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise

import numpy as np

from .noise import Field, swell

Point = tuple[float, float]


@dataclass(frozen=True)
class Shape:
    bounds: tuple[float, float, float, float]  # left, top, right, bottom
    distance: Callable[[Field, Field], Field]  # to the edge, and negative inside

    def __or__(self, other: "Shape") -> "Shape":
        a, b = self.bounds, other.bounds
        bounds = min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])
        return Shape(bounds, lambda x, y: np.minimum(self.distance(x, y), other.distance(x, y)))

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(
            self.bounds, lambda x, y: np.maximum(self.distance(x, y), other.distance(x, y))
        )

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(
            self.bounds, lambda x, y: np.maximum(self.distance(x, y), -other.distance(x, y))
        )

    def grown(self, by: float) -> "Shape":
        return Shape(self._padded(by), lambda x, y: self.distance(x, y) - by)

    def rim(self, width: float) -> "Shape":
        """A band along the edge."""
        return Shape(self._padded(width), lambda x, y: abs(self.distance(x, y)) - width / 2)

    def rough(self, by: float, size: float, seed: int = 0) -> "Shape":
        return Shape(
            self._padded(by), lambda x, y: self.distance(x, y) + by * swell(x, y, size, seed)
        )

    def _padded(self, by: float) -> tuple[float, float, float, float]:
        left, top, right, bottom = self.bounds
        return left - by, top - by, right + by, bottom + by


def disc(cx: float, cy: float, radius: float) -> Shape:
    bounds = cx - radius, cy - radius, cx + radius, cy + radius
    return Shape(bounds, lambda x, y: np.hypot(x - cx, y - cy) - radius)


def oval(cx: float, cy: float, rx: float, ry: float) -> Shape:
    def distance(x: Field, y: Field) -> Field:
        u, v = (x - cx) / rx + 1e-4, (y - cy) / ry
        reach = np.hypot(u, v)
        result: Field = reach * (reach - 1) / np.hypot(u / rx, v / ry)
        return result

    return Shape((cx - rx, cy - ry, cx + rx, cy + ry), distance)


def box(cx: float, cy: float, width: float, height: float, corner: float = 1) -> Shape:
    def distance(x: Field, y: Field) -> Field:
        u, v = abs(x - cx) - width / 2 + corner, abs(y - cy) - height / 2 + corner
        outside: Field = np.hypot(np.maximum(u, 0), np.maximum(v, 0))
        return outside + np.minimum(np.maximum(u, v), 0) - corner

    return Shape((cx - width / 2, cy - height / 2, cx + width / 2, cy + height / 2), distance)


def line(a: Point, b: Point, width: float, tip: float | None = None) -> Shape:
    """A stroke with round ends, which tapers to the width `tip` if one is given."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    taper = 0 if tip is None else tip - width

    def distance(x: Field, y: Field) -> Field:
        u, v = x - a[0], y - a[1]
        along = np.clip((u * dx + v * dy) / (dx * dx + dy * dy + 1e-6), 0, 1)
        result: Field = np.hypot(u - along * dx, v - along * dy) - (width + taper * along) / 2
        return result

    r = max(width, width + taper) / 2
    bounds = min(a[0], b[0]) - r, min(a[1], b[1]) - r, max(a[0], b[0]) + r, max(a[1], b[1]) + r
    return Shape(bounds, distance)


def path(points: Sequence[Point], width: float) -> Shape:
    return reduce(Shape.__or__, (line(a, b, width) for a, b in pairwise(points)))


def polygon(*points: Point) -> Shape:
    closed = [*points, points[0]]
    outline = path(closed, 0)

    def distance(x: Field, y: Field) -> Field:
        inside = np.zeros(np.broadcast(x, y).shape, np.bool_)
        for (ax, ay), (bx, by) in pairwise(closed):
            if ay != by:
                inside ^= ((y < ay) != (y < by)) & (x < ax + (y - ay) * (bx - ax) / (by - ay))
        edge = outline.distance(x, y)
        return np.where(inside, -edge, edge)

    return Shape(outline.bounds, distance)


def polar(radius: float, degrees: float) -> Point:
    """The point that far from the origin, clockwise from north."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def regular(sides: int, radius: float) -> Shape:
    return polygon(*(polar(radius, 360 * (n + 0.5) / sides) for n in range(sides)))
