"""Plane geometry for the plan. A point is a complex number, so turning it is multiplying."""

import cmath
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from random import Random

from game.city.contents import Point

Shape = Sequence[complex]


def shape_of(points: Iterable[Point]) -> list[complex]:
    """A polygon of `points`, clockwise so that a quarter turn from any edge points inward."""
    shape = [complex(*point) for point in points]
    return shape if area(shape) >= 0 else shape[::-1]


def edges(shape: Shape) -> Iterator[tuple[complex, complex]]:
    return ((a, b) for a, b in pairwise([*shape, *shape[:1]]) if a != b)


def _cross(a: complex, b: complex) -> float:
    return (a.conjugate() * b).imag


def area(shape: Shape) -> float:
    return sum(_cross(a, b) for a, b in edges(shape)) / 2


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def contains(shape: Shape, point: complex) -> bool:
    crossings = (
        (a.imag > point.imag) != (b.imag > point.imag)
        and (_cross(b - a, point - a) > 0) == (b.imag > a.imag)
        for a, b in edges(shape)
    )
    return sum(crossings) % 2 == 1


def cut(shape: Shape, through: complex, along: complex) -> list[complex]:
    """The part of `shape` to the right of the line that runs `through` a point `along` a way."""
    kept = []
    for a, b in edges(shape):
        near, far = _cross(along, a - through), _cross(along, b - through)
        if near >= 0:
            kept.append(a)
        if (near >= 0) != (far >= 0):
            kept.append(a + (b - a) * near / (near - far))
    return kept


def parcels(shape: Shape, largest: float, gap: float, luck: Random) -> Iterator[Shape]:
    """Split a shape again and again across its longest side, as land is split among heirs."""
    size = area(shape)
    if size <= largest * luck.uniform(0.7, 1.3):
        if size > largest / 12:
            yield shape
        return
    a, b = max(edges(shape), key=lambda edge: abs(edge[1] - edge[0]))
    through = a + (b - a) * luck.uniform(0.38, 0.62)
    across = unit(b - a) * 1j * cmath.rect(1, luck.uniform(-0.16, 0.16))
    for way in across, -across:
        yield from parcels(cut(shape, through + way * 1j * gap / 2, way), largest, gap, luck)


def oblong(centre: complex, along: complex, length: float, depth: float) -> list[complex]:
    corners = (-1, -1), (1, -1), (1, 1), (-1, 1)
    return [centre + along * complex(x * length, y * depth) / 2 for x, y in corners]


def steps(a: complex, b: complex, apart: float) -> list[complex]:
    count = max(1, round(abs(b - a) / apart))
    return [a + (b - a) * step / count for step in range(count + 1)]


def bowed(a: complex, b: complex, bow: float) -> list[complex]:
    """A road that wanders a little to either side, by `bow` of its length."""
    points = steps(a, b, 1.6)
    turn = cmath.tau / (len(points) - 1)
    return [at + (b - a) * 1j * bow * cmath.sin(turn * n).real for n, at in enumerate(points)]


def weathered(shape: Shape, luck: Random) -> list[complex]:
    """A coast: its corners worn round, and its straights made ragged."""
    points = [
        at + (cmath.rect(0.55, luck.uniform(0, cmath.tau)) if _is_inland(at) else 0)
        for a, b in edges(shape)
        for at in steps(a, b, 3)[:-1]
    ]
    points = [at if _is_inland(at) else at + (at - 50 - 50j) * 0.08 for at in points]
    for _ in range(2):
        points = [a + (b - a) * share for a, b in edges(points) for share in (0.25, 0.75)]
    return points


def _is_inland(point: complex) -> bool:
    return 0.1 < point.real < 99.9 and 0.1 < point.imag < 99.9
