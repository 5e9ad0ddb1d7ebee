"""The ground as it is to a creature more than one square wide, by the top left of its squares."""

from collections.abc import Mapping
from functools import cached_property, lru_cache, reduce

import numpy as np

from game.street import paths
from game.street.compass import EAST, SOUTH, step_cost, stride
from game.street.geometry import BySquare
from game.street.ground import ROOF, beside, copied
from game.street.kernel import SQUARES, Array
from game.street.layout import BARE, SHUNNED_TOLL, Layout
from game.street.street import Square

SQUEEZING_TOLL = 2
FIELDS_KEPT = 64


class Footing:
    """What `Layout.ground`, `steps` and `toward` are to a creature `span` squares wide.

    Where that will not fit it squeezes into a smaller square, but into none under `least` wide.
    """

    def __init__(self, layout: Layout, span: int, least: int) -> None:
        self.layout, self.span, self.least = layout, span, least
        self._bare = layout.bare.ground
        if layout.overlay == BARE:
            spans, open_spans = self._spans(self._bare, "moves"), self._spans(self._bare, "ways")
        else:
            usual = footing_on(layout.bare, span)
            spans, open_spans = usual._closed_spans, usual._open_spans
        self._closed_spans: Array = spans
        self._open_spans: Array = open_spans  # were every door open
        self.spans: bytes = spans.tobytes()
        """For each square, how many squares a side the creature takes there."""
        self.steps = BySquare(self._steps_from)
        self._fields: dict[tuple[tuple[Square, ...], int], Array] = {}

    @cached_property
    def ground(self) -> Array:
        return self._table(self.layout.ground, "moves", self._closed_spans)

    @cached_property
    def _steering(self) -> Array:
        steering = copied(self._bare)
        for squares in self.layout.overlay.shunned:
            steering["toll"][list(squares)] = SHUNNED_TOLL
        return self._table(steering, "ways", self._open_spans)

    @cached_property
    def _regions(self) -> Array:
        regions = np.empty(len(self._bare), np.int32)
        paths.number_regions(self._steering, self.layout.width, regions, np.empty_like(regions))
        return regions

    def _grid(self, values: Array) -> Array:
        return values.reshape(self.layout.height, self.layout.width)

    def _spans(self, ground: Array, steps: str) -> Array:
        """The widest block at each square that is all on one level, with nothing across it."""
        ways, terrain = self._grid(ground[steps]), self._grid(ground["terrain"])
        east, south, roof = ways >> EAST & 1, ways >> SOUTH & 1, terrain == ROOF
        level = _over_blocks(np.logical_or, roof, 2) == _over_blocks(np.logical_and, roof, 2)
        four = east & south & beside(east, SOUTH, 0) & beside(south, EAST, 0) & level
        spans = (terrain <= ROOF).astype(np.uint8)
        for span in range(2, self.span + 1):
            spans += _over_blocks(np.minimum, four, span - 1)
        return spans

    def _table(self, ground: Array, steps: str, spans: Array) -> Array:
        """`ground`, with the `steps` that all of a body can take, and its worst square's toll."""
        ways, tolls = self._grid(ground[steps]), self._grid(ground["toll"])
        open_ways, toll = np.zeros_like(ways), tolls.copy()
        narrower = [np.minimum(spans, beside(spans, way, 0)) for way in range(8)]
        for span in range(self.least, self.span + 1):
            shared = _over_blocks(np.bitwise_and, ways, span)
            for way in range(8):
                open_ways |= (shared & 1 << way) * (narrower[way] == span)
            toll[spans == span] = _over_blocks(np.maximum, tolls, span)[spans == span]
        toll[spans < self.span] *= SQUEEZING_TOLL
        table = copied(ground)
        table[steps], table["toll"] = open_ways.ravel(), toll.ravel()
        return table

    def _steps_from(self, square: Square) -> Mapping[Square, int]:
        moves, toll = self.ground["moves"].item(square), self.ground["toll"].item
        ways = {
            square + stride(way, self.layout.width): way for way in range(8) if moves >> way & 1
        }
        return {there: step_cost(way, toll(there)) for there, way in ways.items()}

    def toward(self, goals: tuple[Square, ...], start: Square) -> Array:
        """A field to where it would cover one of `goals`, or get nearest from `start`."""
        key = goals, self._regions.item(start)
        if key not in self._fields:
            if len(self._fields) >= FIELDS_KEPT:
                del self._fields[next(iter(self._fields))]
            self._fields[key] = self.layout.spread(self._steering, self._nearest_to(goals, start))
        return self._fields[key]

    def _nearest_to(self, goals: tuple[Square, ...], start: Square) -> Array:
        walk = self._grid(self.layout.toward(goals, start))
        nearness = np.full_like(walk, paths.FAR)
        for span in range(self.least, self.span + 1):
            fits = self._open_spans == span
            nearness[fits] = _over_blocks(np.minimum, walk, span)[fits]
        nearness = np.where(self._regions == self._regions[start], nearness.ravel(), paths.FAR)
        return np.flatnonzero(nearness == min(nearness.min(), paths.FAR - 1)).astype(SQUARES)


def _over_blocks(combine: np.ufunc, grid: Array, span: int) -> Array:
    """For each square, `combine` the values in the block of which it is the top left."""
    height, width = grid.shape
    padded = np.zeros((height + span - 1, width + span - 1), grid.dtype)
    padded[:height, :width] = grid
    rows = reduce(combine, (padded[:, x : x + width] for x in range(span)))
    return reduce(combine, (rows[y : y + height] for y in range(span)))


def narrowest(span: int) -> int:
    """The narrowest place that a creature `span` wide can squeeze into: half as wide."""
    return (span + 1) // 2


@lru_cache(maxsize=32)
def footing_on(layout: Layout, span: int, wedged_in: int = 0) -> Footing:
    """The footing of a creature `span` wide, which may be `wedged_in` too narrow a place."""
    return Footing(layout, span, wedged_in or narrowest(span))
