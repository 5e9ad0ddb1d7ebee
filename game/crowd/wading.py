"""How a fighter wades through people: where he can get to, and at what cost."""

import numpy as np

from game.crowd.people import NOBODY
from game.street.compass import stride
from game.street.kernel import Array, helper, kernel
from game.street.paths import step_cost

PROVOKING = 1024
"""What a careful fighter would pay, in half-squares, to avoid one attack of opportunity."""

UNREACHED = 1 << 30
COST, CAME, FREE, WAITING = 0, 1, 2, 3
"""The rows of a survey."""

QUEUED, DEFERRED = 1, 2


@helper
def _seen_on(occupant: Array, square: int, ignored: Array) -> int:
    other = occupant[square]
    for index in range(len(ignored)):
        if ignored[index] == other:
            return NOBODY
    return int(other)


@helper
def _entry(ground: Array, people: Array, other: int, square: int, way: int, side: int) -> int:
    """Allies let him by, townsfolk cost double, and other fighters bar the way (0)."""
    if other == NOBODY or people[other]["side"] == side:
        return step_cost(ground, square, way)
    return 0 if people[other]["side"] else 2 * step_cost(ground, square, way)


@kernel
def price(
    ground: Array,
    width: int,
    people: Array,
    occupant: Array,
    mover: int,
    ignored: Array,
    path: Array,
) -> int:
    """The half-squares that a path costs, or -1 if some step of it cannot be taken."""
    at, spent = people[mover]["at"] + 0, 0
    for there in path:
        cost = 0
        for way in range(8):
            if ground[at]["moves"] >> way & 1 and there == at + stride(way, width):
                other = _seen_on(occupant, there, ignored)
                cost = _entry(ground, people, other, there, way, people[mover]["side"] + 0)
        if not cost:
            return -1
        at, spent = there, spent + cost
    return spent


@helper
def _risk(threats: Array, width: int, x: int, y: int) -> int:
    """The price of leaving a square."""
    risk = 0
    for index in range(len(threats)):
        if abs(threats[index] % width - x) <= 1 and abs(threats[index] // width - y) <= 1:
            risk += PROVOKING
    return risk


@helper
def _queue_safest(found: Array, ring: Array) -> int:
    """Queue those of the waiting cells that are reached at the least risk, and count them."""
    least, count = UNREACHED, 0
    for cell in range(found.shape[1]):
        if found[WAITING, cell] and found[COST, cell] // PROVOKING <= least:
            if found[COST, cell] // PROVOKING < least:
                least, count = found[COST, cell] // PROVOKING, 0
            ring[count] = cell
            count += 1
    for index in range(count):
        found[WAITING, ring[index]] = QUEUED
    return count


@kernel
def survey(
    ground: Array,
    width: int,
    people: Array,
    occupant: Array,
    mover: int,
    ignored: Array,
    threats: Array,
    budget: int,
) -> Array:
    """Search the window of squares around a fighter, shunning those beside `threats`.

    Safer squares are all settled before riskier ones, or else a longer, safer way to one square
    could push those beyond it over the budget.
    """
    radius = budget // 2
    span = 2 * radius + 1
    size, start, side = span * span, people[mover]["at"] + 0, people[mover]["side"] + 0
    found = np.empty((4, size), np.int32)
    ring = np.empty(size + 1, np.int32)
    for cell in range(size):
        found[COST, cell], found[FREE, cell], found[WAITING, cell] = UNREACHED, 0, 0
    found[COST, size // 2], found[FREE, size // 2], ring[0] = 0, 1, size // 2
    head, tail = 0, 1
    while head != tail:
        cell = ring[head]
        head = head + 1 if head < size else 0
        found[WAITING, cell] = 0
        x, y = start % width + cell % span - radius, start // width + cell // span - radius
        square, risk = y * width + x, _risk(threats, width, x, y)
        so_far = found[COST, cell] + risk
        for way in range(8):
            if not ground[square]["moves"] >> way & 1:
                continue
            there = square + stride(way, width)
            other = _seen_on(occupant, there, ignored)
            cost = _entry(ground, people, other, there, way, side)
            beside = cell + stride(way, span)
            if cost and so_far % PROVOKING + cost <= budget and so_far + cost < found[COST, beside]:
                found[COST, beside], found[CAME, beside] = so_far + cost, way
                found[FREE, beside] = other == NOBODY
                if not risk and found[WAITING, beside] != QUEUED:
                    ring[tail], tail = beside, tail + 1 if tail < size else 0
                found[WAITING, beside] = DEFERRED if risk else QUEUED
        if head == tail and len(threats):
            head, tail = 0, _queue_safest(found, ring)
    return found


@kernel
def best_along(found: Array, width: int, start: int, field: Array, sign: int, wariness: int) -> int:
    """The free square surveyed that is lowest on a field, or with a `sign` of -1 highest."""
    span = int(np.sqrt(found.shape[1]))
    best, least = start, UNREACHED
    for cell in range(found.shape[1]):
        if found[FREE, cell]:
            square = start + (cell // span - span // 2) * width + cell % span - span // 2
            provoked, cost = divmod(found[COST, cell], PROVOKING)
            worth = (sign * field[square] + provoked * wariness) * 64 + cost
            if worth < least:
                best, least = square, worth
    return best


@kernel
def cheapest(found: Array, width: int, start: int, choices: Array, risk: int) -> int:
    """Of some squares, each with a bonus, the one best worth going to; or -1 if none can be."""
    span = int(np.sqrt(found.shape[1]))
    best, least = -1, UNREACHED
    for index in range(choices.shape[1]):
        square = choices[0, index]
        x, y = (
            square % width - start % width + span // 2,
            square // width - start // width + span // 2,
        )
        if square != start and 0 <= x < span and 0 <= y < span and found[FREE, y * span + x]:
            provoked, cost = divmod(found[COST, y * span + x], PROVOKING)
            if provoked * risk + cost - choices[1, index] < least:
                best, least = square, provoked * risk + cost - choices[1, index]
    return best
