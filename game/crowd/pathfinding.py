"""Pathfinding for a fighter among people: where he can get to, and at what cost."""

from game.crowd.people import FIGHTING, NOBODY
from game.street.compass import step_cost, stride
from game.street.kernel import Array, helper, kernel, shared, signed, unsigned

PROVOKING = 1024
"""What a careful fighter would pay, in half-squares, to avoid one attack of opportunity."""

FLANK_WORTH, RISK_COST = 8, 20
"""When closing with a foe: what a flank is worth in half-squares, and what a threat costs."""

UNREACHED = 1 << 30
ROWS = COST, CAME, SQUARE, FREE, WAITING, RISK, WANTED, RING = range(8)
"""Of a survey, which has a column for each cell of a window around the fighter."""

QUEUED, DEFERRED = 1, 2


@helper
def seen_on(occupant: Array, square: int, ignored: Array) -> int:
    other = occupant[square]
    for index in range(len(ignored)):
        if ignored[index] == other:
            return NOBODY
    return int(other)


@shared
def crowding(his_side: int, side: int) -> int:
    """What a square's cost is multiplied by: 1 for an ally's, 2 for a townsperson's, else 0."""
    return 1 if his_side == side else 0 if his_side else 2


@helper
def _cell(square: int, start: int, width: int, span: int) -> tuple[int, int]:
    return square % width - start % width + span // 2, square // width - start // width + span // 2


@helper
def _clear(found: Array, span: int, width: int, start: int, threats: Array, spread: int) -> None:
    """Make a survey ready, with the price of leaving each cell within `spread` of a threat."""
    for cell in range(span * span):
        found[COST, cell] = UNREACHED
        found[FREE, cell] = found[WAITING, cell] = found[RISK, cell] = found[WANTED, cell] = 0
    for threat in threats:
        x, y = _cell(threat, start, width, span)
        for row in range(max(0, y - spread), min(span, y + spread + 1)):
            for column in range(max(0, x - spread), min(span, x + spread + 1)):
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


@helper
def _want(found: Array, span: int, width: int, start: int, square: int, detour: int) -> None:
    x, y = _cell(square, start, width, span)
    if square != start and 0 <= x < span and 0 <= y < span:
        found[WANTED, y * span + x] = max(found[WANTED, y * span + x], 1 + detour)


@helper
def _search(
    ground: Array,
    width: int,
    people: Array,
    occupant: Array,
    mover: int,
    ignored: Array,
    budget: int,
    detour: int,
    found: Array,
    span: int,
) -> int:
    """Fill in a survey. Return the wanted cell best worth going to, or -1 if none can be reached.

    Safer squares are all settled before riskier ones, or else a longer, safer way to one square
    could push those beyond it over the budget.
    """
    side = people[mover]["side"] + 0
    size, head, tail, best, least_price, deferred = span * span, 0, 1, -1, UNREACHED, False
    while head != tail:
        cell = unsigned(found[RING, head])
        head = head + 1 if head < size else 0
        found[WAITING, cell] = 0
        provoked, walked = divmod(found[COST, cell], PROVOKING)
        if found[WANTED, cell] and found[FREE, cell]:
            price = provoked * RISK_COST + walked - (found[WANTED, cell] - 1)
            if price < least_price:  # and so no walk much longer is of any use
                best, least_price, budget = signed(cell), price, min(budget, price + detour)
        square, risk = found[SQUARE, cell], found[RISK, cell]
        deferred |= risk > 0
        so_far, ways, left = found[COST, cell] + risk, ground[square]["moves"], budget - walked
        for way in range(8 if left > 1 else 0):
            beside, least = unsigned(signed(cell) + stride(way, span)), 2 + (way & 1)
            if not ways >> way & 1 or least > left or so_far + least >= found[COST, beside]:
                continue
            there = unsigned(square + stride(way, width))
            other = seen_on(occupant, there, ignored)
            cost = step_cost(way, ground[there]["toll"])
            cost *= 1 if other == NOBODY else crowding(people[other]["side"], side)
            if 0 < cost <= left and so_far + cost < found[COST, beside]:
                found[COST, beside], found[CAME, beside] = so_far + cost, cell
                found[SQUARE, beside], found[FREE, beside] = there, other == NOBODY
                if not risk and found[WAITING, beside] != QUEUED:
                    found[RING, tail], tail = beside, tail + 1 if tail < size else 0
                found[WAITING, beside] = DEFERRED if risk else QUEUED
        if head == tail and deferred:
            head, tail = 0, _queue_safest(found, size)
    return best


@helper
def _first_of(lists: Array) -> tuple[Array, Array]:
    return lists[1 : 1 + lists[0]], lists[1 + lists[0] :]


@kernel
def survey(
    ground: Array,
    width: int,
    people: Array,
    occupant: Array,
    mover: int,
    lists: Array,
    budget: int,
    found: Array,
    span: int,
    exact: bool,
) -> int:
    """Search a window `span` squares wide around a fighter, shunning those beside `threats`.

    Given the squares of some `quarry`, search only until the best way to stand beside one is
    known, and return that cell. Otherwise, or if there is no way, return -1. If `exact`, both
    lists hold the very squares to be shunned or stood on, and not those beside them.

    Making an array costs as much as a short search, so `lists` holds four: the people `ignored`,
    `threats` and `quarry`, each after its length, and then the squares that flank.
    """
    ignored, lists = _first_of(lists)
    threats, lists = _first_of(lists)
    quarry, flanks = _first_of(lists)
    start = people[mover]["at"] + 0
    _clear(found, span, width, start, threats, 0 if exact else 1)
    for square in quarry:
        if exact:
            _want(found, span, width, start, square, 0)
        for way in range(0 if exact else 8):
            if ground[square]["moves"] >> way & 1:
                _want(found, span, width, start, square + stride(way, width), 0)
    for square in flanks:
        _want(found, span, width, start, square, FLANK_WORTH)
    detour = FLANK_WORTH if len(flanks) else 0
    return _search(ground, width, people, occupant, mover, ignored, budget, detour, found, span)


@kernel
def press_on_body(
    bare: Array,
    width: int,
    people: Array,
    occupant: Array,
    mover: int,
    ignored: Array,
    spans: Array,
    corners: tuple[int, int, int, int],
    ground: Array,
    in_the_way: Array,
) -> None:
    """Fill `ground` and `in_the_way` for a `survey` by a creature `spans` wide on each square.

    Townsfolk under it double the `bare` toll, but are not in its way: it can stop there, and they
    must move. Of the fighters under it, `in_the_way` gets whichever hampers it most. Only the box
    that has those `corners` is filled.
    """
    side, (left, top, right, bottom) = people[mover]["side"] + 0, corners
    for row in range(top, bottom + 1):
        for corner in range(row * width + left, row * width + right + 1):
            worst, most, crowded, span = NOBODY, 0, False, signed(spans[corner])
            for cell in range(span * span):
                other = seen_on(occupant, corner + cell // span * width + cell % span, ignored)
                if other == NOBODY or other == mover:  # noqa: SIM109
                    continue
                hampers = crowding(people[other]["side"], side) or UNREACHED
                if people[other]["mood"] < FIGHTING:
                    crowded = True
                elif hampers > most:
                    worst, most = other, hampers
            ground[corner], in_the_way[corner] = bare[corner], worst
            ground[corner]["toll"] *= 2 if crowded else 1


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
