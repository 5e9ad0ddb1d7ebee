"""Lays out whatever a city's author did not place. The chart runs from 0 to 100 each way."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import cos, dist, pi, sin, sqrt

from game.city.city import Ward
from game.city.contents import Place, Point

MIDDLE = 50.0, 50.0
WALLS = 41
ROAD_END = 62
"""From the middle, along a diagonal: the chart's corners are left for the country."""

HAMLET = 4
GOLDEN_ANGLE = pi * (3 - sqrt(5))


def _polar(centre: Point, radius: float, angle: float) -> Point:
    return round(centre[0] + radius * cos(angle), 2), round(centre[1] + radius * sin(angle), 2)


def _ring(centre: Point, radius: float, corners: int) -> tuple[Point, ...]:
    return tuple(_polar(centre, radius, 2 * pi * (n + 0.5) / corners) for n in range(corners))


def centre_of(outline: Sequence[Point]) -> Point:
    xs, ys = zip(*outline, strict=True)
    return round(sum(xs) / len(xs), 2), round(sum(ys) / len(ys), 2)


def lay_out_wards(wards: Mapping[str, Ward]) -> dict[str, Ward]:
    """Place the `wards` in a spiral from the middle, each on the ground that is nearest to it."""
    inside = [ward for ward in wards.values() if not ward.miles]
    outside = [ward for ward in wards.values() if ward.miles]
    spots = {
        ward.name: _polar(MIDDLE, 0.85 * WALLS * sqrt(n / len(inside)), n * GOLDEN_ANGLE)
        for n, ward in enumerate(inside)
    }
    for n, ward in enumerate(outside):
        lap = n // 4
        spots[ward.name] = _polar(MIDDLE, ROAD_END - 8 * (lap > 0), pi / 4 + n * pi / 2 + lap / 5)
    for ward in wards.values():
        spots[ward.name] = ward.at or (
            centre_of(ward.outline) if ward.outline else spots[ward.name]
        )
    neighbours = [spots[ward.name] for ward in inside]
    walls = _ring(MIDDLE, max([WALLS, *(dist(MIDDLE, at) + HAMLET for at in neighbours)]), 12)
    return {
        name: replace(
            ward,
            at=spots[name],
            outline=ward.outline
            or (
                _ring(spots[name], HAMLET, 6)
                if ward.miles
                else _cell(walls, spots[name], neighbours)
            ),
        )
        for name, ward in wards.items()
    }


def _cell(outline: Sequence[Point], own: Point, others: Sequence[Point]) -> tuple[Point, ...]:
    for other in others:
        if other != own:
            outline = _nearer_half(outline, own, other)
    return tuple((round(min(100, max(0, x)), 2), round(min(100, max(0, y)), 2)) for x, y in outline)


def _nearer_half(outline: Sequence[Point], own: Point, other: Point) -> list[Point]:
    def beyond(point: Point) -> float:
        return dist(point, own) ** 2 - dist(point, other) ** 2

    kept = []
    for a, b in zip(outline, [*outline[1:], *outline[:1]], strict=True):
        if beyond(a) <= 0:
            kept.append(a)
        if (beyond(a) <= 0) != (beyond(b) <= 0):
            share = beyond(a) / (beyond(a) - beyond(b))
            kept.append((a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])))
    return kept


def lay_out_places(places: Mapping[str, Place], wards: Mapping[str, Ward]) -> dict[str, Place]:
    """Place each of `places` between its ward's name and a corner, far from the others."""
    taken = {name: [ward.at or MIDDLE] for name, ward in wards.items()}
    for place in places.values():
        taken[place.ward] += [place.at] if place.at else []
    laid = dict(places)
    for name, place in places.items():
        if place.at is None:
            at = _roomiest(wards[place.ward].outline, taken[place.ward])
            taken[place.ward].append(at)
            laid[name] = replace(place, at=at)
    return laid


def _roomiest(outline: Sequence[Point], taken: Sequence[Point]) -> Point:
    x, y = taken[0]
    spots = [
        (round(x + share * (far_x - x), 2), round(y + share * (far_y - y), 2))
        for far_x, far_y in outline[:: 1 + len(outline) // 12]
        for share in (0.6, 0.3)
    ]
    return max(spots, key=lambda spot: min(dist(spot, other) for other in taken), default=taken[0])
