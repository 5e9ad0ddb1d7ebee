"""The strands of a web, strung across just the squares that it fills."""

from functools import lru_cache
from itertools import pairwise

from game.street.street import Square, Street
from game.ui.board.effects.brush import around, scatter

STEP = 0.2
"""Squares at a time that a spoke is run out, until it would leave the web."""


@lru_cache(maxsize=8)
def strands(street: Street, squares: frozenset[Square]) -> list[list[complex]]:
    """Each strand as a path: a great wheel in the middle, and lesser ones about it."""
    cells = {street.xy(square) for square in squares}
    places = [complex(x + 0.5, y + 0.5) for x, y in sorted(cells)]
    middle = sum(places) / len(places)
    hubs = [min(places, key=lambda at: abs(at - middle))]
    paths = _wheel(cells, hubs[0], 14, 60, 0)
    for seed in range(1, min(12, len(places) // 8) + 1):
        hubs.append(max(places, key=lambda at: min(abs(at - hub) for hub in hubs)))
        paths += _wheel(cells, hubs[-1] + (middle - hubs[-1]) * 0.1, 8, 1.5, seed)
    return paths


def _wheel(
    cells: set[tuple[int, int]], hub: complex, count: int, most: float, seed: int
) -> list[list[complex]]:
    """`count` spokes from `hub`, no longer than `most`, and the threads that sag between them."""
    spokes = []
    for n, (aside, _, _) in enumerate(scatter(seed, count)):
        way, length = around((n + 0.6 * aside) / count), 0.0
        while length < most and _cell(hub + way * (length + STEP)) in cells:
            length += STEP
        spokes.append(way * length)
    paths = [[hub, hub + spoke] for spoke in spokes]
    rings = max(3, min(9, round(max(map(abs, spokes)) * 1.7)))
    for share in (0.95 * (n + 1) / rings for n in range(rings)):
        ring = [hub + spokes[0] * share]
        for one, other in pairwise([*spokes, spokes[0]]):
            sags = ((0.33, 0.92), (0.67, 0.92), (1, 1))
            ring += [hub + (one + (other - one) * along) * share * sag for along, sag in sags]
        paths.append(ring)
    return paths


def _cell(place: complex) -> tuple[int, int]:
    return int(place.real // 1), int(place.imag // 1)
