"""Distance fields: for every square, what it costs to walk to the nearest goal."""

from game.street.compass import step_cost, stride
from game.street.kernel import Array, helper, kernel, signed, unsigned

FAR = 60_000
"""The cost from a square with no way to a goal."""

THROUGHOUT = -1
"""In place of the square at which a search may stop."""

QUEUES = WAVE, NEXT_WAVE, WAITING = range(3)
"""The rows of a search's queues."""


@helper
def onward(at: int, ways: int, way: int, width: int) -> int:
    """The square that a step leads to or, if it is barred, the same one. That spares a branch."""
    return unsigned(at + (stride(way, width) if ways >> way & 1 else 0))


@helper
def empty(queues: Array) -> int:
    for square in range(queues.shape[1]):
        queues[WAITING, square] = False
    return signed(0)


@helper
def enqueue(queues: Array, count: int, square: int) -> int:
    """Add a square to those that a search starts from, and return how many there now are."""
    if queues[WAITING, square]:
        return count
    queues[WAVE, count], queues[WAITING, square] = square, True
    return count + 1


@kernel
def spread(
    ground: Array,
    width: int,
    goals: Array,
    limit: int,
    doors: bool,
    field: Array,
    queues: Array,
    until: int,
) -> None:
    """Fill a field outward from the goals, up to `limit`, through shut `doors` or not.

    Given a square to go `until`, the field is exact only as far out as that, and too high beyond.
    """
    for square in range(len(ground)):
        field[square] = FAR
    count = empty(queues)
    for goal in goals:
        field[goal], count = 0, enqueue(queues, count, goal)
    flow(ground, width, limit, doors, field, signed(0), field, queues, count, until)


@helper
def flow(
    ground: Array,
    width: int,
    limit: int,
    doors: bool,
    shunned: Array,
    berth: int,
    field: Array,
    queues: Array,
    count: int,
    until: int,
) -> None:
    """Carry a field on from the squares queued.

    Squares within `berth` on the `shunned` field cost more, the nearer they are.
    """
    wave, next_wave, waiting = queues[WAVE], queues[NEXT_WAVE], queues[WAITING]
    # Steps cost so nearly alike that a plain queue, with the odd second visit, beats a heap.
    while count:
        found = unsigned(0)
        if until != THROUGHOUT:
            limit = min(limit, signed(field[until]))
        for square in wave[:count]:
            waiting[square] = False
            ways = ground[square]["ways"] if doors else ground[square]["moves"]
            so_far = signed(field[square]) + (max(0, berth - shunned[square]) if berth else 0)
            toll = ground[square]["toll"]
            costs = so_far + step_cost(0, toll), so_far + step_cost(1, toll)
            for way in range(8):
                neighbour, cost = unsigned(square + stride(way, width)), costs[way & 1]
                if ways >> way & 1 and cost < field[neighbour] and cost <= limit:
                    field[neighbour], next_wave[found] = cost, neighbour
                    found += unsigned(not waiting[neighbour])
                    waiting[neighbour] = True
        wave, next_wave, count = next_wave, wave, signed(found)


@kernel
def number_regions(ground: Array, width: int, region: Array, stack: Array) -> None:
    """Number the squares so that those with a way between them share a number."""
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
