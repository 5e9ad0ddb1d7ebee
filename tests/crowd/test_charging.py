"""The charge kernel, against a plain search."""

from itertools import pairwise
from random import Random

import numpy as np
import pytest

from game.crowd.charging import find_runs
from game.crowd.people import NOWHERE
from game.street.cover import TOTAL_COVER, melee_cover
from game.street.kernel import SQUARES
from tests.sketch import stage

SIDE = 8


def is_clear(fight, start, end, ignored):
    layout = fight.layout
    return all(
        layout.steps[here].get(there) == layout.half_squares(here, there)
        and fight.on(there) in (None, *ignored)
        for here, there in pairwise((start, *layout.line(start, end)))
    )


def run_end(fight, start, goal, ignored, most):
    """The first of the nearest squares from which `goal` can be struck that has a clear run."""
    layout = fight.layout
    lengths = {
        square: layout.half_squares(start, square)
        for square in sorted(layout.around[goal])
        if melee_cover(layout, square, goal) is not TOTAL_COVER
    }
    for square, length in lengths.items():
        fits = length == min(lengths.values()) <= most and layout.distance(start, square) >= 10
        if fits and is_clear(fight, start, square, ignored):
            return square
    return NOWHERE


@pytest.mark.parametrize("ground", [".,#=~o", ".|_+:o", ".^^/#o"])
def test_the_kernel_finds_the_runs_that_a_plain_search_does(ground):
    luck, found = Random(ground), []
    for _ in range(25):
        cells = luck.choices("." * 14 + ground, k=SIDE * SIDE)
        for square in range(SIDE * SIDE):
            on_edge = square % SIDE == SIDE - 1 or square // SIDE == SIDE - 1
            cells[square] = "." if on_edge and cells[square] in "|_+:" else cells[square]
        start, other = luck.sample(range(SIDE * SIDE), 2)
        cells[start], cells[other] = "A", "b"
        table = stage(" ".join("".join(cells[at : at + SIDE]) for at in range(0, len(cells), SIDE)))
        fight, ignored, most = table.fight, luck.choice([[], [table.b.id]]), luck.randint(3, 25)
        goals = [at for at in range(len(cells)) if at != start and fight.scene.street.can_stand(at)]
        ends = np.array(goals, SQUARES)
        find_runs(
            fight.layout.ground, SIDE, fight.crowd.occupant, np.array(ignored, SQUARES),
            start, 10, most, ends,
        )  # fmt: skip
        assert ends.tolist() == [run_end(fight, start, goal, ignored, most) for goal in goals]
        found += ends.tolist()
    assert 0.1 < found.count(NOWHERE) / len(found) < 0.9
