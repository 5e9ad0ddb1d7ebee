"""The fields that the crowd steers by: the trouble, the way out around it, and the watch's lane."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from game.crowd.people import FLEEING
from game.crowd.steering import DANGER, ESCAPE
from game.street.kernel import SQUARES, Array, helper, kernel, signed, small, unsigned
from game.street.layout import Layout
from game.street.paths import FAR, THROUGHOUT, empty, enqueue, flow, onward
from game.street.street import Square, Street

DANGER_REACH = 100
"""Half-squares. Further off than this, nobody comes to look or runs for cover."""

WIDE_BERTH = 10
"""Half-squares from the trouble within which those who flee would rather not pass."""

LANE_LENGTH = 6
"""Squares ahead of a watchman that people clear for him."""

NO_LANE = np.empty(0, np.uint16)

SMALL_STREET = 64 * 64
"""Squares. A field from every one of so many takes 34 MB, and only those used are ever laid."""


def lay_fields(layout: Layout, people: Array, troubles: Sequence[Square], fields: Array) -> None:
    """Lay the first two rows of a round's `fields`. The second is only for those who flee."""
    if len(layout.moves) <= SMALL_STREET:
        dangers, rows = _kept_for(layout, troubles), troubles
    else:
        dangers, rows = layout.field(troubles, DANGER_REACH)[np.newaxis], [0]
    _lay(
        layout.ground, layout.width, people, dangers, np.array(rows, SQUARES), layout.way_out,
        fields, layout.queues,
    )  # fmt: skip


def lay_lane(layout: Layout, watch: Sequence[Square], danger: Array) -> Array:
    """The way that the `watch` will take to the trouble: 2 on it, 1 beside it, and else 0."""
    if not watch:
        return NO_LANE
    lane = np.zeros(len(danger), np.uint16)
    _mark_lane(layout.ground, layout.width, np.array(watch, SQUARES), danger, lane)
    return lane


@kernel
def _mark_lane(ground: Array, width: int, watch: Array, danger: Array, lane: Array) -> None:
    for square in watch:
        for _ in range(1 + LANE_LENGTH):
            ahead, lane[square] = square, 2
            for way in range(8):
                beside = signed(onward(square, ground[square]["moves"], way, width))
                lane[beside] = max(lane[beside], 1)
                ahead = beside if danger[beside] < danger[ahead] else ahead
            square = ahead


def _kept_for(layout: Layout, troubles: Sequence[Square]) -> Array:
    """A table with the field of each of `troubles` in that square's row, laid on first use."""
    dangers, laid = _store(layout.street)
    for square in set(troubles) - laid:
        dangers[square] = layout.field((square,), DANGER_REACH)
        laid.add(square)
    return dangers


@lru_cache(maxsize=4)
def _store(street: Street) -> tuple[Array, set[Square]]:
    return np.empty((len(street.terrain),) * 2, np.uint16), set()


@kernel
def _lay(
    ground: Array,
    width: int,
    people: Array,
    dangers: Array,
    rows: Array,
    way_out: Array,
    fields: Array,
    queues: Array,
) -> None:
    danger, escape = fields[DANGER], fields[ESCAPE]
    for square in range(len(danger)):
        danger[square] = FAR
    for row in rows:
        for square in range(len(danger)):
            danger[square] = min(danger[square], dangers[unsigned(row), square])
    if _any_fleeing(people):
        _cut_out(way_out, danger, escape)
        count = _queue_the_rim(ground, width, way_out, escape, queues)
        flow(ground, width, FAR - 1, False, danger, WIDE_BERTH, escape, queues, count, THROUGHOUT)


@helper
def _any_fleeing(people: Array) -> bool:
    index = 0
    while index < len(people) and people[index]["mood"] != FLEEING:
        index += 1
    return index < len(people)


@helper
def _cut_out(way_out: Array, danger: Array, escape: Array) -> None:
    """Copy the usual way out, but for the squares from which it might pass near the trouble.

    From any of those, the exit is further than the trouble by as much as from some square near it.
    """
    least = small(2 * FAR)
    for square in range(len(escape)):
        beyond = small(small(way_out[square]) - small(danger[square]))
        least = min(least, beyond if danger[square] < WIDE_BERTH else small(2 * FAR))
    for square in range(len(escape)):
        beyond = small(small(way_out[square]) - small(min(danger[square], DANGER_REACH)))
        escape[square] = FAR if (beyond >= least) & (way_out[square] > 0) else way_out[square]


@helper
def _queue_the_rim(ground: Array, width: int, way_out: Array, escape: Array, queues: Array) -> int:
    """Queue the squares around those cut out, and count them."""
    count = empty(queues)
    for square in range(len(escape)):
        if escape[square] != way_out[square]:
            for way in range(8):
                beside = onward(square, ground[square]["moves"], way, width)
                if escape[beside] < FAR:
                    count = enqueue(queues, count, signed(beside))
    return count
