"""A round of the crowd's walking, in six ticks of one step at most."""

from game.crowd.luck import luck
from game.crowd.people import (
    AWAY,
    BUSY,
    FIGHTING,
    FLEEING,
    NOBODY,
    NOWHERE,
    SHOPPER,
    STARING,
)
from game.crowd.wishes import DANGER, ESCAPE, STAY, wish
from game.street.compass import stride
from game.street.kernel import Array, helper, kernel
from game.street.paths import FAR, spread, step_cost

TICKS = 6
BRISK, AMBLE = 2, 1
"""Half-squares a tick: 30 ft and 15 ft a round."""

DANGER_REACH = 100
"""Half-squares. Further off than this, nobody comes to look or runs for cover."""

WIDE_BERTH = 10
"""Half-squares from the trouble within which those who flee would rather not pass."""


@helper
def _step(
    ground: Array, width: int, people: Array, occupant: Array, index: int, way: int, before: Array
) -> None:
    person = people[index]
    at = person["at"] + 0
    there = at + stride(way, width)
    other = occupant[there]
    cost = step_cost(ground, there, way)
    if other != NOBODY:
        if before[other] != there:
            return  # he has had his one step this tick
        people[other]["at"] = at
        cost *= 2
    occupant[at], occupant[there] = other, index
    person["at"], person["facing"] = there, way
    person["stamina"] -= cost


@helper
def _face_downhill(ground: Array, width: int, person: Array, field: Array) -> None:
    at = person["at"]
    lowest = field[at]
    for way in range(8):
        if ground[at]["moves"] >> way & 1 and field[at + stride(way, width)] < lowest:
            person["facing"], lowest = way, field[at + stride(way, width)]


@helper
def _is_ready(person: Array, occupant: Array, escape: Array) -> bool:
    """Let a tick pass for him, and say whether he can take a step in it."""
    if person["mood"] >= FIGHTING or person["absorbed"]:
        return False
    ambling = person["mood"] == BUSY and person["kind"] == SHOPPER
    person["stamina"] = min(person["stamina"] + (AMBLE if ambling else BRISK), BRISK)
    if person["pause"] > 0:
        person["pause"] -= 1
        return False
    if person["mood"] == FLEEING and escape[person["at"]] == 0:
        occupant[person["at"]] = NOBODY
        person["at"], person["mood"] = NOWHERE, AWAY
        return False
    return bool(person["stamina"] > 0)


@kernel
def occupy(people: Array, occupant: Array) -> None:
    """Put everyone who is on his feet on his square."""
    for square in range(len(occupant)):
        occupant[square] = NOBODY
    for index in range(len(people)):
        if people[index]["mood"] <= FIGHTING and 0 <= people[index]["at"] < len(occupant):
            occupant[people[index]["at"]] = index


@kernel
def size_up(
    ground: Array,
    width: int,
    people: Array,
    troubles: Array,
    exits: Array,
    fields: Array,
    queues: Array,
) -> None:
    """Lay the round's first two fields: how near the trouble is, and the way out around it."""
    danger, escape, fleeing = fields[DANGER], fields[ESCAPE], False
    for index in range(len(people)):
        fleeing |= people[index]["mood"] == FLEEING
    spread(ground, width, troubles, DANGER_REACH, True, danger, 0, danger, queues)
    ways_out = exits[: len(exits) if fleeing else 0]
    spread(ground, width, ways_out, FAR - 1, False, danger, WIDE_BERTH, escape, queues)


@kernel
def walk(
    ground: Array,
    width: int,
    people: Array,
    occupant: Array,
    thickness: Array,
    places: Array,
    fields: Array,
    key: int,
    now: int,
    ring: int,
    bold_from: int,
    trails: Array,
) -> None:
    """Move everyone, and note in `trails` their squares before the first tick and after each."""
    count, escape = len(people), fields[ESCAPE]
    for tick in range(TICKS + 1):
        before = trails[tick]
        for index in range(count):
            before[index] = people[index]["at"]
        # Starting anywhere and going either way gives no row first call on a square.
        stream = luck(luck(key, now), tick)
        first, backward = stream % count, stream >> 40 & 1
        for place in range(count if tick < TICKS else 0):
            index = first + (count - place if backward else place)
            index -= count if index >= count else 0
            if _is_ready(people[index], occupant, escape) and people[index]["at"] == before[index]:
                chance = luck(stream, index)
                way = wish(
                    ground,
                    width,
                    people,
                    occupant,
                    thickness,
                    places,
                    fields,
                    index,
                    chance,
                    ring,
                    bold_from,
                )
                if way != STAY:
                    _step(ground, width, people, occupant, index, way, before)
    for index in range(count):
        if people[index]["mood"] == STARING:
            _face_downhill(ground, width, people[index], fields[DANGER])
