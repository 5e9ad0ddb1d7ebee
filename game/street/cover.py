"""Cover, by the lines between the corners of two squares."""

from collections.abc import Callable
from enum import IntEnum
from functools import cache
from itertools import pairwise

from msgspec import Struct

from game.street.compass import DIRECTION, stride
from game.street.ground import LOW_COVER, ROOF, WALL
from game.street.layout import Layout
from game.street.street import Square

Offset = tuple[int, int]
Side = tuple[int, int]  # of a square, and the way out through it
Fan = tuple[set[int | Side], set[int]]
"""All that the lines from one corner cross, and the squares of it that lie between the two."""

_CORNERS = ((0, 0), (1, 0), (0, 1), (1, 1))


class Cover(IntEnum):
    NONE = 0
    SOFT = 1  # somebody is in the way
    HARD = 2
    TOTAL = 3


NO_COVER, SOFT_COVER, HARD_COVER, TOTAL_COVER = Cover
"""Looking a member up on its enum is slow, and these are wanted for every blow."""


def melee_cover(layout: Layout, a: Square, b: Square) -> Cover:
    """The cover that `b` has from a blow at `a`. It is total unless they are adjacent."""
    step = layout.beside.get(b - a, 0)
    if layout.moves[a] & step:
        return NO_COVER
    if not step or (way := layout.direction(a, b)) is None:
        return TOTAL_COVER
    terrain = layout.terrain
    if (terrain[a] == ROOF) != (terrain[b] == ROOF) or not layout.sees(a, b):
        return TOTAL_COVER
    return HARD_COVER if _barrier_between(layout, a, b, way) else NO_COVER


def _barrier_between(layout: Layout, a: Square, b: Square, way: int) -> bool:
    """A step may be barred by a gap, such as water or the edge of a roof, that shields nobody."""
    edges, terrain = layout.edges, layout.terrain
    if way % 2 == 0:
        return bool(edges[a] >> way & 1)
    solid = (WALL, LOW_COVER) if terrain[a] == ROOF else (WALL, LOW_COVER, ROOF)
    corners = a + stride(way - 1, layout.width), a + stride((way + 1) % 8, layout.width)
    flanks = 1 << (way - 1) | 1 << (way + 1) % 8
    opposite = 1 << (way + 3) % 8 | 1 << (way + 5) % 8
    walled = edges[a] & flanks or edges[b] & opposite
    return bool(walled) or terrain[corners[0]] in solid or terrain[corners[1]] in solid


class Shot(Struct, frozen=True):
    """A line of fire from `a` to `b`."""

    layout: Layout
    a: Square
    b: Square
    occupied: Callable[[Square], bool]
    low_cover_within: int

    def cover(self) -> Cover:
        """The cover that `b` has from the attacker's best corner, by any line that is crossed."""
        if not self.layout.sees(self.a, self.b):
            return TOTAL_COVER
        layout, a, aloft = self.layout, self.a, self._on_roof(self.a)
        if not aloft and self._on_roof(self.b):
            return HARD_COVER  # the eaves
        squares, sides, fans = _fans(*layout.offset(a, self.b), layout.width)
        terrain, edges, best = layout.terrain, layout.edges, HARD_COVER
        hard: list[int | Side] = [
            step for step in squares if terrain[a + step] >= ROOF and self._fills(a + step, aloft)
        ]
        hard += [
            (step, way)
            for step, way in sides
            if edges[a + step] >> way & 1 and self._bars(a + step, way)
        ]
        for crossed, between in fans:
            if crossed.isdisjoint(hard):
                if not self._is_anybody_on(between, aloft):
                    return NO_COVER
                best = SOFT_COVER
        return best

    def _on_roof(self, square: Square) -> bool:
        return self.layout.terrain[square] == ROOF

    def _fills(self, square: Square, aloft: bool) -> bool:
        """Whether what stands on `square` is hard cover. A shot from `aloft` clears stalls."""
        terrain = self.layout.terrain[square]
        if aloft or terrain == WALL:
            return terrain == WALL
        return terrain == ROOF or (terrain == LOW_COVER and self._shields(square))

    def _bars(self, square: Square, way: int) -> bool:
        """Whether a wall or a fence on one side of `square` is hard cover."""
        here = self.layout.ground[square]
        fenced = here["fences"] >> way & 1 and not self._on_roof(self.a) and self._shields(square)
        return bool(fenced or here["walls"] >> way & 1)

    def _is_anybody_on(self, steps: set[int], aloft: bool) -> bool:
        """Whether somebody is in the way. A shot from `aloft` clears the heads in the street."""
        for step in steps:
            if self.occupied(self.a + step) and (not aloft or self._on_roof(self.a + step)):
                return True
        return False

    def _shields(self, obstacle: Square) -> bool:
        """Whether a low `obstacle` shields the target: not if the attacker is nearer to it."""
        to_attacker = self.layout.distance(obstacle, self.a)
        return self.layout.distance(obstacle, self.b) <= min(self.low_cover_within, to_attacker)


@cache
def _fans(dx: int, dy: int, width: int) -> tuple[set[int], set[Side], list[Fan]]:
    """All the squares and sides that a shot may cross, and those crossed from each corner.

    A square is given as what it adds to the attacker's, on a map of that `width`.
    """
    squares, sides, fans = set[int](), set[Side](), list[Fan]()
    for start in _CORNERS:
        lines = [_crossed(start, (dx + x, dy + y)) for x, y in _CORNERS]
        steps = [step for line in lines for step in pairwise(line)]
        own_squares = {y * width + x for line in lines for x, y in line}
        own_sides = {(y * width + x, way) for step in steps for (x, y), way in _sides(step)}
        squares, sides = squares | own_squares, sides | own_sides
        fans.append(({*own_squares, *own_sides}, own_squares - {0, dy * width + dx}))
    return squares, sides, fans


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
