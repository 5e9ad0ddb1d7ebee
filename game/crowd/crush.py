"""Whom a stampede presses on."""

import numpy as np

from game.crowd.people import FIGHTING, FLEEING
from game.street.compass import stride
from game.street.kernel import Array, kernel


@kernel
def press(
    ground: Array,
    width: int,
    people: Array,
    occupant: Array,
    trails: Array,
    named: int,
    enough: int,
) -> Array:
    """The named fighters who had `enough` people running beside them at some one tick."""
    counts = np.empty((len(trails), named), np.int32)
    first, last = len(ground), -1
    for fighter in range(named):
        if people[fighter]["mood"] == FIGHTING:
            first, last = min(first, people[fighter]["at"]), max(last, people[fighter]["at"])
        for tick in range(len(trails)):
            counts[tick, fighter] = 0
    margin = len(trails) * (width + 1)  # nobody further off than a round's walk was beside them
    for index in range(len(people)):
        near = first - margin <= people[index]["at"] <= last + margin
        for tick in range(1, len(trails) if near and people[index]["mood"] == FLEEING else 0):
            at = trails[tick, index]
            for way in range(8):
                other = occupant[at + stride(way, width)] if ground[at]["moves"] >> way & 1 else -1
                if 0 <= other < named and people[other]["mood"] == FIGHTING:
                    counts[tick, other] += 1
                    counts[0, other] = max(counts[0, other], counts[tick, other])
    hemmed, count = np.empty(named, np.int32), 0
    for fighter in range(named):
        hemmed[count] = fighter
        count += counts[0, fighter] >= max(1, enough)
    return hemmed[:count]
