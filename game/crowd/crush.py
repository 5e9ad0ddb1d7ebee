"""Counts the runners who press on each named fighter in a stampede."""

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
    counts: Array,
) -> int:
    """For each tick and named fighter, count the people running beside him.

    Row 0 of `counts` gets the most for each fighter. Return the most for anyone.
    """
    named, first, last, most = counts.shape[1], len(ground), -1, 0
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
            for way in range(8 if first - width - 1 <= at <= last + width + 1 else 0):
                other = occupant[at + stride(way, width)] if ground[at]["moves"] >> way & 1 else -1
                if 0 <= other < named and people[other]["mood"] == FIGHTING:
                    counts[tick, other] += 1
                    counts[0, other] = max(counts[0, other], counts[tick, other])
                    most = max(most, counts[0, other])
    return most
