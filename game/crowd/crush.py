"""Whom a stampede presses on."""

from game.crowd.people import FIGHTING, FLEEING
from game.street.compass import DX, DY
from game.street.kernel import Array, kernel


@kernel
def press(
    ground: Array, width: int, people: Array, occupant: Array, trails: Array, counts: Array
) -> None:
    """Count, for each tick and named fighter, the people who were running beside him."""
    for index in range(len(people)):
        if people[index]["mood"] != FLEEING:
            continue
        for tick in range(1, len(trails)):
            at = trails[tick, index]
            for way in range(8):
                if ground[at]["moves"] >> way & 1:
                    other = occupant[at + DY[way] * width + DX[way]]
                    if 0 <= other < counts.shape[1] and people[other]["mood"] == FIGHTING:
                        counts[tick, other] += 1
