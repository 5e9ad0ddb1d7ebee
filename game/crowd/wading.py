"""How a fighter wades through people: where he can get to, and at what cost."""

from game.crowd.people import NOBODY
from game.street.compass import stride
from game.street.kernel import Array, helper, kernel, signed, unsigned
from game.street.paths import step_cost

PROVOKING = 1024
"""What a careful fighter would pay, in half-squares, to avoid one attack of opportunity."""

UNREACHED = 1 << 30
ROWS = COST, CAME, SQUARE, FREE, WAITING, RISK, RING = range(7)
"""Of a survey, which has a column for each cell of a window around the fighter."""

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
def _cell(square: int, start: int, width: int, span: int) -> tuple[int, int]:
    return square % width - start % width + span // 2, square // width - start // width + span // 2


@helper
def _clear(found: Array, span: int, width: int, start: int, threats: Array) -> None:
    """Make a survey ready, with the price of leaving each cell."""
    for cell in range(span * span):
        found[COST, cell] = UNREACHED
        found[FREE, cell] = found[WAITING, cell] = found[RISK, cell] = 0
    for threat in threats:
        x, y = _cell(threat, start, width, span)
        for row in range(max(0, y - 1), min(span, y + 2)):
            for column in range(max(0, x - 1), min(span, x + 2)):
                found[RISK, row * span + column] += PROVOKING
    centre = span * span // 2
    found[COST, centre], found[SQUARE, centre], found[FREE, centre] = 0, start, 1
    found[RING, 0] = centre


@helper
def _queue_safest(found: Array, size: int) -> int:
    """Queue those of the waiting cells that are reached at the least risk, and count them."""
    least, count = UNREACHED, 0
    for cell in range(size):
        if found[WAITING, cell] and found[COST, cell] // PROVOKING <= least:
            if found[COST, cell] // PROVOKING < least:
                least, count = found[COST, cell] // PROVOKING, 0
            found[RING, count] = cell
            count += 1
    for index in range(count):
        found[WAITING, found[RING, index]] = QUEUED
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
    found: Array,
) -> None:
    """Search the window of squares around a fighter, shunning those beside `threats`.

    Safer squares are all settled before riskier ones, or else a longer, safer way to one square
    could push those beyond it over the budget.
    """
    span, side = budget // 2 * 2 + 1, people[mover]["side"] + 0
    _clear(found, span, width, people[mover]["at"], threats)
    size, head, tail = span * span, 0, 1
    while head != tail:
        cell = unsigned(found[RING, head])
        head = head + 1 if head < size else 0
        found[WAITING, cell] = 0
        square, risk = found[SQUARE, cell], found[RISK, cell]
        so_far, ways = found[COST, cell] + risk, ground[square]["moves"]
        left = budget - so_far % PROVOKING
        for way in range(8):
            beside, least = unsigned(signed(cell) + stride(way, span)), 2 + (way & 1)
            if not ways >> way & 1 or least > left or so_far + least >= found[COST, beside]:
                continue
            there = unsigned(square + stride(way, width))
            other = _seen_on(occupant, there, ignored)
            cost = _entry(ground, people, other, there, way, side)
            if 0 < cost <= left and so_far + cost < found[COST, beside]:
                found[COST, beside], found[CAME, beside] = so_far + cost, cell
                found[SQUARE, beside], found[FREE, beside] = there, other == NOBODY
                if not risk and found[WAITING, beside] != QUEUED:
                    found[RING, tail], tail = beside, tail + 1 if tail < size else 0
                found[WAITING, beside] = DEFERRED if risk else QUEUED
        if head == tail and len(threats):
            head, tail = 0, _queue_safest(found, size)


@kernel
def best_along(found: Array, span: int, field: Array, sign: int, wariness: int) -> int:
    """The free square surveyed that is lowest on a field, or with a `sign` of -1 highest."""
    best, least = found[SQUARE, span * span // 2], UNREACHED
    for cell in range(span * span):
        if found[FREE, cell]:
            provoked, cost = divmod(found[COST, cell], PROVOKING)
            worth = (sign * field[found[SQUARE, cell]] + provoked * wariness) * 64 + cost
            if worth < least:
                best, least = found[SQUARE, cell], worth
    return int(best)


@kernel
def cheapest(found: Array, span: int, width: int, choices: Array, risk: int) -> int:
    """Of some squares, each with a bonus, the one best worth going to; or -1 if none can be."""
    start, best, least = found[SQUARE, span * span // 2], -1, UNREACHED
    for index in range(choices.shape[1]):
        square = choices[0, index]
        x, y = _cell(square, start, width, span)
        if square != start and 0 <= x < span and 0 <= y < span and found[FREE, y * span + x]:
            provoked, cost = divmod(found[COST, y * span + x], PROVOKING)
            if provoked * risk + cost - choices[1, index] < least:
                best, least = square, provoked * risk + cost - choices[1, index]
    return best
