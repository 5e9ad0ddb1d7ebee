"""Who answers when the mob calls for one more."""

from game.crowd.people import FLEEING, NOBODY, STALLHOLDER, STARING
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
