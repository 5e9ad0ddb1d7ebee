"""Distance fields: for every square, what it costs to walk to the nearest goal."""

import numpy as np

from game.street.compass import stride
from game.street.kernel import Array, helper, kernel

FAR = 60_000
"""The cost from a square with no way to a goal."""


@helper
def step_cost(ground: Array, into: int, way: int) -> int:
    """In half-squares."""
    return int((2 + (way & 1)) * ground[into]["toll"])


@kernel
def spread(
    ground: Array, width: int, goals: Array, limit: int, open_doors: bool, shunned: Array
) -> Array:
    """Walk outward from the goals up to `limit`. `shunned` is empty, or a surcharge a square."""
    size = len(ground)
    field = np.empty(size, np.uint16)
    waiting = np.empty(size, np.bool_)
    ring = np.empty(size + 1, np.int32)
    for square in range(size):
        field[square], waiting[square] = FAR, False
    head = tail = 0
    for goal in goals:
        if not waiting[goal]:
            field[goal], waiting[goal], ring[tail] = 0, True, goal
            tail += 1
    # Steps cost so nearly alike that a plain queue, with the odd second visit, beats a heap.
    while head != tail:
        square = int(ring[head])
        head = head + 1 if head < size else 0
        waiting[square] = False
        ways = ground[square]["ways"] if open_doors else ground[square]["moves"]
        so_far = field[square] + (shunned[square] if len(shunned) else 0)
        for way in range(8):
            if not ways >> way & 1:
                continue
            neighbour = square + stride(way, width)
            cost = so_far + step_cost(ground, square, way)
            if cost < field[neighbour] and cost <= limit:
                field[neighbour] = cost
                if not waiting[neighbour]:
                    waiting[neighbour], ring[tail] = True, neighbour
                    tail = tail + 1 if tail < size else 0
    return field


@kernel
def regions(ground: Array, width: int) -> Array:
    """Number the squares so that those with a way between them share a number."""
    region = np.empty(len(ground), np.int32)
    stack = np.empty(len(ground), np.int32)
    for square in range(len(ground)):
        region[square] = -1
    for first in range(len(ground)):
        if region[first] >= 0:
            continue
        region[first], stack[0], depth = first, first, 1
        while depth:
            depth -= 1
            square = stack[depth]
            for way in range(8):
                neighbour = square + stride(way, width)
                if ground[square]["ways"] >> way & 1 and region[neighbour] < 0:
                    region[neighbour], stack[depth] = first, neighbour
                    depth += 1
    return region
