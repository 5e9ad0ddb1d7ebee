"""Lets a layout be worked out one way up, and then lie in any of eight."""

from dataclasses import dataclass

from game.generator.boxes import Box, Side, Spot
from game.generator.luck import Luck

_OBLONG = 1.3
"""A map whose sides differ by more than this has a long way, which a layout must suit."""


@dataclass(frozen=True)
class Frame:
    """The map as a layout sees it, `width` by `height`. Its methods give what is on the map."""

    width: int
    height: int
    mirrored: bool
    upturned: bool
    transposed: bool

    def box(self, box: Box) -> Box:
        left = self.width - box.right if self.mirrored else box.left
        top = self.height - box.bottom if self.upturned else box.top
        if self.transposed:
            return Box(top, left, box.height, box.width)
        return Box(left, top, box.width, box.height)

    def spot(self, column: int, row: int) -> Spot:
        return self.box(Box(column, row)).middle

    def side(self, side: Side) -> Side:
        origin, beyond = self.spot(0, 0), self.spot(*side.step)
        return next(real for real in Side if real.of(origin) == beyond)


def any_frame(bounds: Box, luck: Luck, *, wide: bool = False) -> Frame:
    """A frame for a map. If that is oblong, the frame is `wide`, or else tall."""
    sides = bounds.width, bounds.height
    transposed = luck.chance(0.5)
    if max(sides) > _OBLONG * min(sides):
        transposed = (bounds.width > bounds.height) != wide
    width, height = reversed(sides) if transposed else sides
    return Frame(width, height, luck.chance(0.5), luck.chance(0.5), transposed)
