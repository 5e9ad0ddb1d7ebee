"""Picks one step for a townsperson among other people: down a field, or toward a square."""

from game.crowd.people import BEGGAR, BUSY, COMING, FLEEING, NOBODY, STALLHOLDER, STARING
from game.street.compass import DX, DY, halves, stride
from game.street.ground import LADDER, ROOF
from game.street.kernel import Array, helper, lowest_bit, signed, unsigned
from game.street.paths import onward

STAY = -1


@helper
def keeps_a_post(person: Array) -> bool:
    return bool(person["kind"] == STALLHOLDER or person["kind"] == BEGGAR)


@helper
def offset(width: int, start: int, end: int) -> tuple[int, int]:
    rows = end // width - start // width
    return end - start - rows * width, rows


@helper
def downhill(
    ground: Array,
    width: int,
    people: Array,
    occupant: Array,
    index: int,
    field: Array,
    sign: int,
    lane: Array,
    chance: int,
) -> int:
    """The best way down a field, or with a `sign` of -1 up it.

    Free squares come first, and those out of the watch's `lane`. Of ways that are as good, he
    mostly keeps straight on or else bears right, which sorts opposing streams into files.
    """
    person = people[index]
    at, mood = unsigned(person["at"]), person["mood"]
    ways = ground[at]["ways"] + 0 if mood == COMING else _off_the_roofs(ground, width, at)
    first = person["facing"] + 0 if chance >> 4 & 3 else chance & 7
    # Ranking all eight is quicker than a branch to skip some. A barred way leads to himself.
    best, lower, here, least = -1, 0, sign * field[at], int(mood == STARING)
    for way in range(8):
        there = onward(at, ways, way, width)
        drop, free = here - sign * field[there], occupant[there] == NOBODY
        gain = drop + signed(unsigned(drop) // unsigned(3)) if way & 1 else 2 * drop
        if len(lane):
            gain = max(min(1, gain), gain - 2 * lane[there])
        best = max(best, _rank(gain, way, first) if free & (drop >= least) else -1)
        lower |= (drop > 0) << way
    while lower and best < _rank(2, first - 1, first):  # changing places gains 1
        way, lower = lowest_bit(lower), lower & (lower - 1)
        other = occupant[unsigned(at + stride(way, width))]
        if other != NOBODY and _gives_way(people[other], person, chance):
            best = max(best, _rank(1, way, first))
    return _way_of(best, first)


@helper
def _rank(gain: int, way: int, first: int) -> int:
    """A number that is higher for more `gain`, and then for a `way` less far round from `first`."""
    return gain << 3 | (first - 1 - way) & 7


@helper
def _way_of(rank: int, first: int) -> int:
    return STAY if rank < 0 else (first - 1 - rank) & 7


@helper
def _off_the_roofs(ground: Array, width: int, at: int) -> int:
    """The steps from a square, one bit each, but for any up a ladder."""
    ways = ground[at]["moves"] + 0
    for way in range(8 if ground[at]["terrain"] == LADDER else 0):
        ways &= ~((ground[onward(at, ways, way, width)]["terrain"] == ROOF) << way)
    return int(ways)


@helper
def _gives_way(person: Array, to: Array, chance: int) -> bool:
    """Whether `person` will change places with `to`. Otherwise streams would jam in doorways."""
    if person["mood"] >= COMING:
        return False
    if to["mood"] >= FLEEING:
        return bool(to["mood"] == COMING or person["mood"] != FLEEING)
    if keeps_a_post(person) or person["absorbed"]:
        return False
    # Changing places with someone bound the same way would only hold them both up.
    return bool(to["mood"] == BUSY and person["goal"] != to["goal"] and chance >> 3 & 1)


@helper
def toward(
    ground: Array, width: int, occupant: Array, at: int, dx: int, dy: int, slack: int
) -> int:
    """The free step from `at` that ends nearest to the offset `dx`, `dy`.

    It must end nearer than he is, or with some `slack` fewer than so many half-squares further.
    """
    best, limit, ways = -1, halves(dx, dy) + slack, ground[at]["moves"]
    for way in range(8):
        there, gain = onward(at, ways, way, width), limit - halves(dx - DX[way], dy - DY[way])
        is_open = (occupant[there] == NOBODY) & (ground[there]["terrain"] != ROOF)
        best = max(best, _rank(gain, way, 0) if is_open & (gain > 0) else -1)
    return _way_of(best, 0)


@helper
def press_on(ground: Array, width: int, occupant: Array, at: int) -> int:
    """The share of the steps from a square that lead onto somebody, in per cent."""
    steps, taken, ways = 0, 0, ground[at]["moves"]
    for way in range(8):
        steps += ways >> way & 1
        taken += ways >> way & (occupant[onward(at, ways, way, width)] != NOBODY)
    return 100 * taken // max(1, steps)
