"""Where the card goes for a square of the map."""

from collections.abc import Sequence
from itertools import product

from pygame import FRect, Vector2

_CLEARANCES = 1.1, 2.1, 3.1, 4.6
"""Squares between the square and its card."""

STRAYING = 0.3
"""Each square that the card strays is as bad as hiding this share of a fighter."""


def site(
    card: FRect, cell: FRect, room: FRect, keep_clear: Sequence[FRect], *, leftward: bool
) -> FRect:
    """Where `card` goes: near `cell` but never over it, and hiding little of `keep_clear`."""

    def badness(rect: FRect) -> tuple[bool, float]:
        nearest = FRect(cell.center, (0, 0)).clamp(rect).topleft
        astray = Vector2(cell.center).distance_to(nearest) + abs(rect.centery - cell.centery) / 4
        hidden = len(rect.collidelistall(keep_clear))
        return rect.colliderect(cell), round(hidden + STRAYING * astray / cell.w, 2)

    sides = (-1, 1) if leftward else (1, -1)
    places = (
        (cell.centerx + side * ((card.w + cell.w) / 2 + gap * cell.w), cell.centery + lift * card.h)
        for gap, side, lift in product(_CLEARANCES, sides, (0, 0.5, -0.5))
    )
    return min((card.move_to(center=place).clamp(room) for place in places), key=badness)
