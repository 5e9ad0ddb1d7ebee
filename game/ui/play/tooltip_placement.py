"""Where the card goes for a square of the map."""

from collections.abc import Sequence
from itertools import product

from pygame import FRect, Vector2

_CLEARANCES = 1.1, 2.1, 3.1, 4.6
"""Squares between the square and its card."""

STRAYING = 0.3
"""Each square that the card strays is as bad as hiding this share of a fighter."""

ACROSS, DOWN = 9, 4
"""How many places are tried over the whole of the room, for when none nearby will do."""


def site(
    card: FRect,
    cell: FRect,
    room: FRect,
    keep_clear: Sequence[FRect],
    *,
    leftward: bool,
    described: Sequence[FRect] = (),
) -> FRect:
    """Where `card` goes: near `cell` but never over it, and hiding little of `keep_clear`.

    It goes as far as it must to keep off what is `described` in it.
    """

    def badness(rect: FRect) -> tuple[bool, int, float]:
        nearest = FRect(cell.center, (0, 0)).clamp(rect).topleft
        astray = Vector2(cell.center).distance_to(nearest) + abs(rect.centery - cell.centery) / 4
        hidden = len(rect.collidelistall(keep_clear))
        cost = round(hidden + STRAYING * astray / cell.w, 2)
        return rect.colliderect(cell), len(rect.collidelistall(described)), cost

    sides = (-1, 1) if leftward else (1, -1)
    places = [
        (cell.centerx + side * ((card.w + cell.w) / 2 + gap * cell.w), cell.centery + lift * card.h)
        for gap, side, lift in product(_CLEARANCES, sides, (0, 0.5, -0.5))
    ]
    places += [
        (room.x + room.w * column / (ACROSS - 1), room.y + room.h * row / (DOWN - 1))
        for column, row in product(range(ACROSS), range(DOWN))
    ]
    return min((card.move_to(center=place).clamp(room) for place in places), key=badness)
