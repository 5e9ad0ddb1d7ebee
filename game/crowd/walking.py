"""A round of the crowd's walking, in six ticks of one step at most."""

from game.crowd.houses import come_out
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
from game.crowd.prefetch import prefetch
from game.crowd.rng import luck
from game.crowd.steering import DANGER, ESCAPE, next_step
from game.crowd.stepping import STAY
from game.street.compass import step_cost, stride
from game.street.kernel import Array, helper, kernel, unsigned
from game.street.paths import onward

TICKS = 6
BRISK, AMBLE = 2, 1
"""Half-squares a tick: 30 ft and 15 ft a round."""

AHEAD = 6
"""How many walkers before his own step the squares around each are asked for."""


@helper
def _step(
    ground: Array, width: int, people: Array, occupant: Array, index: int, way: int, before: Array
) -> None:
    person = people[index]
    at = unsigned(person["at"])
    there = unsigned(at + stride(way, width))
    other = occupant[there]
    cost = step_cost(way, ground[there]["toll"])
    if other != NOBODY:
        if before[other] != there:
            return  # he has had his one step this tick
        people[other]["at"] = at
        cost *= 2
    occupant[at], occupant[there] = other, index
    person["at"], person["facing"] = there, way
    person["stamina"] -= cost


@helper
def _would_obstruct(person: Array, way: int, width: int, lane: Array) -> bool:
    """Whether a step would take `person`, who is in no haste, further into the watch's `lane`."""
    at = person["at"]
    return bool(
        len(lane) and person["mood"] <= STARING and lane[at + stride(way, width)] > lane[at]
    )


@helper
def _face_downhill(ground: Array, width: int, person: Array, field: Array) -> None:
    at, facing = person["at"], person["facing"] + 0
    lowest = field[at]
    for way in range(8):
        height = field[onward(at, ground[at]["moves"], way, width)]
        facing, lowest = way if height < lowest else facing, min(height, lowest)
    person["facing"] = facing


@helper
def _let_a_tick_pass(people: Array, escape: Array, lot: int, ready: Array) -> int:
    """List those who may step or leave, in the order that they will, and count them.

    Starting anywhere and going either way gives no row first call on a square.
    """
    size, count = len(people), 0
    first, backward = lot % size, lot >> 40 & 1
    for place in range(size):
        index = first + (size - place if backward else place)
        index -= size if index >= size else 0
        person = people[unsigned(index)]
        if person["mood"] < FIGHTING:
            ambling = (person["mood"] == BUSY) & (person["kind"] == SHOPPER)
            ambling &= person["leader"] == index  # a companion must be able to catch up
            person["stamina"] = min(person["stamina"] + (AMBLE if ambling else BRISK), BRISK)
            ready[unsigned(count)] = index
            at_an_exit = person["mood"] != BUSY and escape[unsigned(person["at"])] == 0
            count += (person["pause"] <= 0) & ((person["stamina"] > 0) | at_an_exit)
            person["pause"] -= person["pause"] > 0
    return count


@helper
def _note_squares(people: Array, squares: Array) -> None:
    for index in range(len(people)):
        squares[index] = people[index]["at"]


@helper
def _load_ahead(
    ground: Array, width: int, occupant: Array, places: Array, fields: Array, person: Array
) -> None:
    """Start to load the squares around `person`. On a big map, that is most of a step."""
    at, size = person["at"], len(ground)
    for square in at - width, at + 0, at + width:
        prefetch(ground, square)
        prefetch(occupant, square)
        if person["mood"] == BUSY:
            prefetch(places, max(0, person["goal"]) * size + square)
        else:
            prefetch(fields, (DANGER if person["mood"] == STARING else ESCAPE) * size + square)


@kernel
def occupy(people: Array, occupant: Array) -> None:
    """Put everyone who is on his feet on his square."""
    for square in range(len(occupant)):
        occupant[square] = NOBODY
    for index in range(len(people)):
        if people[index]["mood"] <= FIGHTING and 0 <= people[index]["at"] < len(occupant):
            occupant[people[index]["at"]] = index


@kernel
def walk(
    ground: Array,
    width: int,
    people: Array,
    occupant: Array,
    thickness: Array,
    places: Array,
    doorsteps: Array,
    fields: Array,
    lane: Array,
    shows: Array,
    key: int,
    now: int,
    numbers: tuple[int, int, int],
    trails: Array,
) -> None:
    """Move everyone, and note in `trails` their squares before the first tick and after each."""
    count, at_home = len(people), len(doorsteps)
    for tick in range(TICKS):
        before, ready, stream = trails[tick], trails[TICKS], luck(luck(key, now), tick)
        _note_squares(people, before)
        if at_home:
            at_home = come_out(ground, width, people, occupant, doorsteps, before)
        walkers = _let_a_tick_pass(people, fields[ESCAPE], stream, ready)
        for place in range(walkers):
            soon = people[unsigned(ready[min(place + AHEAD, walkers - 1)])]
            _load_ahead(ground, width, occupant, places, fields, soon)
            index = unsigned(ready[place])
            person = people[index]
            if person["at"] != before[index]:
                continue  # somebody has changed places with him, or he has just come out
            if person["mood"] == FLEEING and fields[ESCAPE, person["at"]] == 0:
                occupant[person["at"]] = NOBODY
                person["at"], person["mood"] = NOWHERE, AWAY
            elif person["stamina"] > 0:
                way = next_step(
                    ground, width, people, occupant, thickness, places, fields, lane, shows, index,
                    luck(stream, ready[place]), numbers,
                )  # fmt: skip
                if way != STAY and not _would_obstruct(person, way, width, lane):
                    _step(ground, width, people, occupant, index, way, before)
    _note_squares(people, trails[TICKS])
    for index in range(count):
        if people[index]["mood"] == STARING:
            _face_downhill(ground, width, people[index], fields[DANGER])
