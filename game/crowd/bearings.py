"""The two fields that the crowd steers by: how near the trouble is, and the way out around it."""

from game.crowd.people import FLEEING
from game.crowd.wishes import DANGER, ESCAPE
from game.street.kernel import Array, helper, kernel, small
from game.street.paths import FAR, empty, enqueue, flow, onward, spread

DANGER_REACH = 100
"""Half-squares. Further off than this, nobody comes to look or runs for cover."""

WIDE_BERTH = 10
"""Half-squares from the trouble within which those who flee would rather not pass."""


@kernel
def size_up(
    ground: Array,
    width: int,
    people: Array,
    troubles: Array,
    dangers: Array,
    way_out: Array,
    fields: Array,
    queues: Array,
) -> None:
    """Lay the first two rows of a round's `fields`. The second is only for those who flee."""
    if len(dangers):
        _nearest_of(ground, width, troubles, dangers, fields[DANGER], queues)
    else:
        spread(ground, width, troubles, DANGER_REACH, True, fields[DANGER], queues)
    for index in range(len(people)):
        if people[index]["mood"] == FLEEING:
            _skirt(ground, width, way_out, fields[DANGER], fields[ESCAPE], queues)
            return


@helper
def _nearest_of(
    ground: Array, width: int, troubles: Array, dangers: Array, danger: Array, queues: Array
) -> None:
    """Fights keep to the same few squares, so each one's field is laid once and kept."""
    for square in range(len(danger)):
        danger[square] = FAR
    for index in range(len(troubles)):
        kept = dangers[troubles[index]]
        if not kept[-1]:
            spread(ground, width, troubles[index : index + 1], DANGER_REACH, True, kept, queues)
            kept[-1] = True
        for square in range(len(danger)):
            danger[square] = min(danger[square], kept[square])


@helper
def _skirt(
    ground: Array, width: int, way_out: Array, danger: Array, escape: Array, queues: Array
) -> None:
    """Mend the usual way out, only for the squares from which it might pass near the trouble.

    From any of those, the exit is further than the trouble by as much as from some square near it.
    """
    least = small(2 * FAR)
    for square in range(len(escape)):
        beyond = small(small(way_out[square]) - small(danger[square]))
        least = min(least, beyond if danger[square] < WIDE_BERTH else small(2 * FAR))
    for square in range(len(escape)):
        beyond = small(small(way_out[square]) - small(min(danger[square], DANGER_REACH)))
        escape[square] = FAR if (beyond >= least) & (way_out[square] > 0) else way_out[square]
    count = empty(queues)
    for square in range(len(escape)):
        if escape[square] != way_out[square]:
            for way in range(8):
                beside = onward(square, ground[square]["moves"], way, width)
                if escape[beside] < FAR:
                    count = enqueue(queues, count, beside)
    flow(ground, width, FAR - 1, False, danger, WIDE_BERTH, escape, queues, count)
