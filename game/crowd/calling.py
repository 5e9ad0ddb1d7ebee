"""Who answers when the mob calls for one more, and whom a stampede presses on."""

from game.crowd.people import FIGHTING, FLEEING, NOBODY, STALLHOLDER, STARING
from game.street.compass import DX, DY
from game.street.kernel import Array, kernel
from game.street.paths import FAR

TOO_FAR = 1000


@kernel
def volunteer(people: Array, field: Array, in_time: int) -> int:
    """The keenest adult who knows of the fight: best of all one within `in_time`, near and bold."""
    best, least = NOBODY, FAR + 2 * TOO_FAR
    for index in range(len(people)):
        person = people[index]
        free = person["mood"] == STARING or person["mood"] == FLEEING
        if not free or person["served"] or person["kind"] > STALLHOLDER:
            continue
        distance = field[person["at"]]
        reluctance = distance + (20 - person["nerve"]) // 2 + (TOO_FAR if distance > in_time else 0)
        if distance < FAR and reluctance < least:
            best, least = index, reluctance
    return best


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
