"""Finds a label a place beside what it names, clear of everything else."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from pygame import FRect, Rect, Vector2

from game.ui.kit.theme import Point

Box = TypeVar("Box", Rect, FRect)

CORNERS = (1, 1), (-1, 1), (1, -1), (-1, -1)


def around(label: Box, named: Box, gap: float, ways: Iterable[Point]) -> Iterator[Box]:
    """`label`, moved to a `gap` from the box that it has `named`, on each of those `ways`."""
    reach = (Vector2(label.size) + named.size) / 2 + Vector2(gap)
    return (label.move_to(center=named.center + reach.elementwise() * Vector2(way)) for way in ways)


def first_free(rooms: Iterable[Box], taken: Sequence[Box]) -> Box | None:
    """The first of `rooms` that overlaps nothing that is `taken`."""
    return next((room for room in rooms if room.collidelist(taken) < 0), None)
