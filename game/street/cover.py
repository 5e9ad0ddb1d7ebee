"""Cover, by the lines between the corners of two squares."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import pairwise

from game.street.compass import DIRECTION
from game.street.layout import Layout
from game.street.street import Square, Terrain

Offset = tuple[int, int]
_CORNERS = ((0, 0), (1, 0), (0, 1), (1, 1))


class Cover(IntEnum):
    NONE = 0
    SOFT = 1  # somebody is in the way
    HARD = 2
    TOTAL = 3


NO_COVER, TOTAL_COVER = Cover.NONE, Cover.TOTAL
"""Looking a member up on its enum is slow, and these are wanted for every blow."""


def melee_cover(layout: Layout, a: Square, b: Square) -> Cover:
    """The cover that `b` has from a blow at `a`. It is total unless they are adjacent."""
    step = layout.beside.get(b - a, 0)
    if layout.moves[a] & step:
        return NO_COVER
    if not step or (way := layout.direction(a, b)) is None:
        return TOTAL_COVER
    terrain = layout.terrain
    if (terrain[a] == Terrain.ROOF) != (terrain[b] == Terrain.ROOF) or not layout.sees(a, b):
        return Cover.TOTAL
    return Cover.HARD if _barrier_between(layout, a, b, way) else Cover.NONE


def _barrier_between(layout: Layout, a: Square, b: Square, way: int) -> bool:
    """A step may be barred by a gap, such as water or the edge of a roof, that shields nobody."""
    ground = layout.ground
    if way % 2 == 0:
        return bool(ground[a]["fences"] >> way & 1)
    dx, dy = layout.offset(a, b)
    solid = {Terrain.WALL, Terrain.LOW_COVER}
    if ground[a]["terrain"] != Terrain.ROOF:
        solid.add(Terrain.ROOF)
    flanks = 1 << (way - 1) | 1 << (way + 1) % 8
    opposite = 1 << (way + 3) % 8 | 1 << (way + 5) % 8
    return (
        any(ground[corner]["terrain"] in solid for corner in layout.shifted(a, [(dx, 0), (0, dy)]))
        or bool((ground[a]["walls"] | ground[a]["fences"]) & flanks)
        or bool((ground[b]["walls"] | ground[b]["fences"]) & opposite)
    )


@dataclass(frozen=True)
class Shot:
    """A line of fire from `a` to `b`."""

    layout: Layout
    a: Square
    b: Square
    occupied: Callable[[Square], bool]
    low_cover_within: int

    def cover(self) -> Cover:
        """The cover that `b` has from the attacker's best corner, by any line that is crossed."""
        if not self.layout.sees(self.a, self.b):
            return Cover.TOTAL
        if self._on_roof(self.b) and not self._on_roof(self.a):
            return Cover.HARD  # the eaves
        best = Cover.HARD
        for squares, sides in _fans(*self.layout.offset(self.a, self.b)):
            found = [self._on(self._square(offset)) for offset in squares]
            if self.layout.has_edges:
                found += [self._across(self._square(offset), way) for offset, way in sides]
            best = min(best, max(found, default=Cover.NONE))
            if best is Cover.NONE:
                break
        return best

    def _square(self, offset: Offset) -> Square:
        return self.a + offset[1] * self.layout.width + offset[0]

    def _on_roof(self, square: Square) -> bool:
        return self.layout.terrain[square] == Terrain.ROOF

    def _on(self, square: Square) -> Cover:
        terrain, aloft = self.layout.terrain[square], self._on_roof(self.a)
        if terrain == Terrain.WALL or (terrain == Terrain.ROOF and not aloft):
            return Cover.HARD
        if aloft and terrain != Terrain.ROOF:
            return Cover.NONE  # a shot from above clears heads and stalls
        if terrain == Terrain.LOW_COVER and self._shields(square):
            return Cover.HARD
        in_the_way = square not in (self.a, self.b) and self.occupied(square)
        return Cover.SOFT if in_the_way else Cover.NONE

    def _across(self, square: Square, way: int) -> Cover:
        here = self.layout.ground[square]
        fenced = here["fences"] >> way & 1 and not self._on_roof(self.a) and self._shields(square)
        return Cover.HARD if fenced or here["walls"] >> way & 1 else Cover.NONE

    def _shields(self, obstacle: Square) -> bool:
        """Whether a low `obstacle` shields the target: not if the attacker is nearer to it."""
        to_attacker = self.layout.distance(obstacle, self.a)
        return self.layout.distance(obstacle, self.b) <= min(self.low_cover_within, to_attacker)


@cache
def _fans(dx: int, dy: int) -> list[tuple[set[Offset], set[tuple[Offset, int]]]]:
    """For each of the attacker's corners, the squares and sides crossed by its four lines."""
    fans = []
    for start in _CORNERS:
        lines = [_crossed(start, (dx + x, dy + y)) for x, y in _CORNERS]
        steps = [step for line in lines for step in pairwise(line)]
        fans.append(
            ({square for line in lines for square in line}, set().union(*map(_sides, steps)))
        )
    return fans


def _sides(step: tuple[Offset, Offset]) -> set[tuple[Offset, int]]:
    """The side crossed by a step. Through a corner there is none: another line will find it."""
    (x, y), (to_x, to_y) = step
    way = DIRECTION[to_x - x, to_y - y]
    return set() if way % 2 else {((x, y), way)}


def _crossed(start: Offset, end: Offset) -> list[Offset]:
    """The squares whose insides a line between two grid points passes through, in order."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    if not dx or not dy:
        return []
    whole = abs(dx * dy)  # the line's length, in units that make every crossing a whole number
    cuts = sorted({*range(0, whole + 1, abs(dx)), *range(0, whole + 1, abs(dy))})
    middles = [before + after for before, after in pairwise(cuts)]
    return [(start[0] + dx * t // (2 * whole), start[1] + dy * t // (2 * whole)) for t in middles]
