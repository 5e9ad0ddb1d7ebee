"""Which way each townsperson wants to step: on an errand, to or from trouble, or to join."""

from game.crowd.people import (
    BEGGAR,
    BUSY,
    CHILD,
    COMING,
    FLEEING,
    NOBODY,
    NOWHERE,
    STALLHOLDER,
    STARING,
)
from game.street.compass import stride
from game.street.ground import ROOF
from game.street.kernel import Array, helper, lowest_bit, unsigned
from game.street.paths import FAR, onward

DANGER, ESCAPE, FIRST_CAUSE = 0, 1, 2
"""Rows of the round's fields. Each fighter who has volunteers coming adds one."""

CLOSE_ENOUGH = 7
"""Half-squares from his fighter at which a volunteer stops and waits to be due."""

JOSTLED, HEMMED_IN = 25, 55
"""Per cent of the squares beside him taken, above which an onlooker stops, and backs away."""

STAY = -1


@helper
def next_step(
    ground: Array,
    width: int,
    people: Array,
    occupant: Array,
    thickness: Array,
    places: Array,
    fields: Array,
    index: int,
    chance: int,
    ring: int,
    bold_from: int,
) -> int:
    """The direction in which the person in row `index` wants to step this tick, or STAY."""
    person = people[index]
    at, mood, sign = unsigned(person["at"]), person["mood"], 1
    if mood == BUSY:
        if person["kind"] == STALLHOLDER or person["kind"] == BEGGAR:
            if chance >> 8 & 15 == 0:
                person["facing"] = chance & 7
            return STAY
        if not (person["errands"] and len(places)):
            return _mill(ground, width, person, occupant, thickness, chance)
        goal = _errand(person, places, chance)
        field, sign = places[max(0, goal)], int(goal != NOWHERE)
    elif mood == COMING:
        field = fields[person["goal"]]
        sign = int(field[at] > CLOSE_ENOUGH)
    elif mood == STARING:
        field = fields[DANGER]
        sign = _stare(person, int(field[at]), ring, bold_from)
        if sign >= 0 and person["kind"] != STALLHOLDER and person["kind"] != BEGGAR:
            # Packed solid, a ring would wall the fight in.
            press = _press_on(ground, width, occupant, at)
            sign = -1 if press > HEMMED_IN else sign if press <= JOSTLED else 0
        if not sign:
            person["pause"] = 1 + (chance >> 8 & 1)
    elif fields[ESCAPE, at] < FAR:
        field = fields[ESCAPE]
    else:
        field, sign = fields[DANGER], -int(fields[DANGER, at] < FAR)
    return _downhill(ground, width, people, occupant, index, field, sign, chance) if sign else STAY


@helper
def _downhill(
    ground: Array,
    width: int,
    people: Array,
    occupant: Array,
    index: int,
    field: Array,
    sign: int,
    chance: int,
) -> int:
    """The best way down a field, or with a `sign` of -1 up it. Free squares come first."""
    at, mood = unsigned(people[index]["at"]), people[index]["mood"]
    ways = ground[at]["ways"] if mood == COMING else ground[at]["moves"]
    here, first, fair = sign * field[at], chance & 7, 0
    for way in range(8):
        fair |= (sign * field[onward(at, ways, way, width)] <= here) << way
    # One bit for each way that loses no ground, turned so that luck says which is tried first.
    fair = (fair & ways) * 0x101 >> first & 0xFF
    best, best_gain = STAY, -FAR
    while fair:
        way, fair = (first + lowest_bit(fair)) & 7, fair & (fair - 1)
        there = unsigned(at + stride(way, width))
        gain = here - sign * field[there]
        if mood != COMING and ground[there]["terrain"] == ROOF > ground[at]["terrain"]:
            continue
        if occupant[there] != NOBODY:
            if gain == 0 or not _gives_way(people[occupant[there]], people[index], chance):
                continue
            gain = 1
        elif gain > 0:
            gain = 4 * gain // 3 if way & 1 else 2 * gain
        elif mood == STARING:
            continue
        if gain > best_gain:
            best, best_gain = way, int(gain)
    return best


@helper
def _gives_way(person: Array, to: Array, chance: int) -> bool:
    """Whether `person` will change places with `to`. Otherwise streams would jam in doorways."""
    if person["mood"] >= COMING:
        return False
    if to["mood"] == COMING:
        return True
    if person["kind"] == STALLHOLDER or person["kind"] == BEGGAR or person["absorbed"]:
        return False
    if to["mood"] == FLEEING:
        return bool(person["mood"] != FLEEING)
    # Changing places with someone bound the same way would only hold them both up.
    return bool(to["mood"] == BUSY and person["goal"] != to["goal"] and chance >> 3 & 1)


@helper
def _mill(
    ground: Array, width: int, person: Array, occupant: Array, thickness: Array, chance: int
) -> int:
    """The next step of a drifting `person`. He seldom enters thin ground, so it stays thin."""
    if chance >> 8 & 7 == 0:
        person["pause"] = (chance >> 11) % (5 if person["kind"] >= CHILD else 14)
        return STAY
    veer = chance >> 16 & 7
    way, at = (person["facing"] + (veer == 0) - (veer == 1)) & 7, person["at"]
    there = at + stride(way, width)
    if (
        ground[at]["moves"] >> way & 1
        and occupant[there] == NOBODY
        and ground[there]["terrain"] != ROOF
        and thickness[at] * (chance >> 20 & 255) <= thickness[there] * 256 - (thickness[at] > 0)
    ):
        return int(way)
    person["facing"] = (way + 2 + (chance >> 28) % 5) & 7
    return STAY


@helper
def _errand(person: Array, places: Array, chance: int) -> int:
    """The place that `person` is bound for. On arriving he lingers, then picks a near one."""
    at = person["at"]
    if person["goal"] < 0:
        one, other = (chance >> 8) % len(places), (chance >> 24) % len(places)
        person["goal"] = one if places[one, at] < places[other, at] else other
    goal = person["goal"]
    if places[goal, at] <= (chance >> 40) % 5 or places[goal, at] == FAR:
        person["goal"], person["pause"] = NOWHERE, 4 + (chance >> 44) % 20
        return NOWHERE
    return int(goal)


@helper
def _stare(person: Array, danger: int, ring: int, bold_from: int) -> int:
    """1 if `person` would come closer, -1 to back away or 0 to stand. The bold like it nearer."""
    if person["kind"] == STALLHOLDER or person["kind"] == BEGGAR:
        return -1 if danger < ring // 2 else 0
    liking = ring + min(8, max(0, 20 - person["nerve"]) // 2)
    if danger < liking:
        return -1
    return 1 if person["nerve"] >= bold_from and liking + 3 < danger < FAR else 0


@helper
def _press_on(ground: Array, width: int, occupant: Array, at: int) -> int:
    """The share of the steps from a square that lead onto somebody, in per cent."""
    steps, taken, ways = 0, 0, ground[at]["moves"]
    for way in range(8):
        steps += ways >> way & 1
        taken += ways >> way & (occupant[onward(at, ways, way, width)] != NOBODY)
    return 100 * taken // max(1, steps)
