"""Who answers when the mob calls for one more."""

from game.crowd.people import FLEEING, NOBODY, STALLHOLDER, STARING
from game.street.kernel import Array, kernel, shared
from game.street.paths import FAR

TOO_FAR = 1000


@shared
def may_join(people: Array) -> Array:
    """Whether a person, or each of some `people`, is an adult who has not fought yet."""
    return (people["kind"] <= STALLHOLDER) & (people["served"] == 0)


@kernel
def onlookers(people: Array, field: Array, within: int) -> int:
    count = 0
    for index in range(len(people)):
        person = people[index]
        count += person["mood"] == STARING and may_join(person) and field[person["at"]] <= within
    return count


@kernel
def volunteer(people: Array, field: Array, in_time: int) -> int:
    """The keenest adult who knows of the fight: best of all one within `in_time`, near and bold."""
    best, least = NOBODY, FAR + 2 * TOO_FAR
    for index in range(len(people)):
        person = people[index]
        distance = field[person["at"]]
        reluctance = distance + (20 - person["nerve"]) // 2 + (TOO_FAR if distance > in_time else 0)
        # Few are keener than the best so far, so the processor guesses that test well.
        keener = (reluctance < least) & (distance < FAR)
        if keener and STARING <= person["mood"] <= FLEEING and may_join(person):
            best, least = index, reluctance
    return best
