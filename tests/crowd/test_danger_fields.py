from heapq import heappop, heappush
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.crowd.danger_fields import DANGER_REACH, SMALL_STREET, WIDE_BERTH, lay_fields
from game.crowd.people import FLEEING, PERSON
from game.street.layout import lay_out
from game.street.paths import FAR
from tests.sketch import street
from tests.street.streets import pictures


def cheapest(layout, goals, extra=lambda square: 0):
    """Dijkstra's search, in which entering a square costs its step and its `extra`."""
    costs, frontier = [FAR] * len(layout.moves), [(0, goal) for goal in sorted(goals)]
    while frontier:
        cost, square = heappop(frontier)
        if cost < costs[square]:
            costs[square] = cost
            for there in layout.steps[square]:
                heappush(frontier, (cost + layout.steps[there][square] + extra(square), there))
    return costs


def check_fields(picture, troubles):
    ground = street(picture)
    layout, runner = lay_out(ground), np.zeros(1, PERSON)
    runner["mood"] = FLEEING
    near = cheapest(lay_out(ground, frozenset(range(len(ground.doors)))), troubles)
    danger = [cost if cost <= DANGER_REACH else FAR for cost in near]
    escape = cheapest(layout, ground.exits, lambda square: max(0, WIDE_BERTH - danger[square]))
    for small in SMALL_STREET, SMALL_STREET, 0:  # laid, then found again, then as on a big map
        fields = np.zeros((2, len(danger)), np.uint16)
        with patch("game.crowd.danger_fields.SMALL_STREET", small):
            lay_fields(layout, runner, troubles, fields)
        assert fields.tolist() == [danger, escape]


@given(pictures("........,#~^/|_+>", most=14), st.lists(st.integers(0, 10_000), max_size=4))
def test_the_fields_are_what_a_whole_search_would_give(picture, lots):
    check_fields(picture, [lot % len("".join(picture.split())) for lot in lots])


def test_the_way_out_goes_round_trouble_that_is_too_far_off_to_fear():
    check_fields(" ".join([">" + "." * 79, *["." * 80] * 9]), [4])


@pytest.mark.parametrize("rows", [10, SMALL_STREET // 80 + 1])
def test_on_a_street_small_or_large_whose_far_end_is_out_of_danger(rows):
    check_fields(" ".join([">" + "." * 79, *["." * 80] * (rows - 1)]), [4, 3 * 80 + 9])
