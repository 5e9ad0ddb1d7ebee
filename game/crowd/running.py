"""The way that a volunteer runs, when walking would make him late.

He moves as a fighter does: past people at double the cost, past allies freely, to a free square.
"""

from collections.abc import Mapping

import numpy as np

from game.crowd.walking import TICKS
from game.street.compass import step_cost, stride
from game.street.ground import copied
from game.street.kernel import Array
from game.street.layout import Layout
from game.street.street import Square


class Course:
    """What it costs, with the squares `taken` by people, to reach one of some free `goals`."""

    def __init__(
        self,
        layout: Layout,
        taken: Array,
        allies: Array,
        barred: list[Square],
        goals: Array,
        limit: int,
        until: Square,
    ) -> None:
        """The squares of `allies` cost no more to pass, and nobody gets by those `barred`.

        Costs, in half-squares, are known up to `limit`, or that of the square to go `until`.
        """
        self._width, self._taken, self._ground = layout.width, taken, copied(layout.ground)
        tolls = self._ground["toll"]
        tolls[taken] *= 2
        tolls[allies] = layout.ground["toll"][allies]
        self._ground["ways"][barred] = 0
        self.costs = layout.spread(self._ground, goals, limit, until=until)

    def run(self, start: Square, budget: int) -> list[Square]:
        """The squares from `start` to the last free one that `budget` half-squares pay for."""
        way, least = [start], self.costs.item(start) - budget
        while (square := self._next(way[-1])) is not None and self.costs.item(square) >= least:
            way.append(square)
        while way and way[-1] in self._taken:
            way.pop()
        return way

    def _next(self, square: Square) -> Square | None:
        ways, tolls, costs = self._ground["ways"], self._ground["toll"], self.costs
        for way in range(8):
            there = square + stride(way, self._width)
            if ways.item(square) >> way & 1 and ways.item(there):
                onward = step_cost(way, tolls.item(there)) + costs.item(there)
                if onward == costs.item(square):
                    return there
        return None


def with_runs(trails: Array, runs: Mapping[int, list[Square]]) -> Array:
    """A walk's `trails` with `runs` in their runners' places, in enough ticks for a step each."""
    pace = max(1, -(-(max(map(len, runs.values())) - 1) // TICKS))
    ticks = np.arange(pace * TICKS + 1)
    trails = trails[(ticks + pace // 2) // pace]
    for runner, way in runs.items():
        trails[:, runner] = np.take(way, -(-ticks * (len(way) - 1) // ticks[-1]))
    return trails
