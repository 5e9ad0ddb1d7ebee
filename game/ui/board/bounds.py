"""The line at which a fighter's movement runs out."""

from collections.abc import Set

import pygame
from pygame import Rect

from game.street.layout import Layout
from game.street.street import Square
from game.ui.board.pen import Pen
from game.ui.kit.theme import NIGHT, Colour, mixed

Side = tuple[int, int, int, int]
"""A square's side: the column and row where it starts, and its length across and down."""


def bounds_of(layout: Layout, squares: Set[Square]) -> list[Side]:
    """The sides at which `squares` end, except at walls and barrels, which are plain to see."""
    sides = []
    for square in squares:
        x, y = layout.street.xy(square)
        facing = {
            (0, -1): (x, y, 1, 0),
            (0, 1): (x, y + 1, 1, 0),
            (-1, 0): (x, y, 0, 1),
            (1, 0): (x + 1, y, 0, 1),
        }
        beyond = (layout.offset(square, to) for to in layout.steps[square] if to not in squares)
        sides += [facing[way] for way in beyond if way in facing]
    return sides


def draw_bounds(pen: Pen, sides: list[Side], colour: Colour, line: float) -> None:
    """Draw `sides` with a dark rim, since pale blue is lost on pale stone."""
    (left, top), zoom, width = pen.camera.origin, pen.zoom, pen.size(0, line)
    strokes = [
        Rect(left + x * zoom - width // 2, top + y * zoom - width // 2, w * zoom, h * zoom)
        for x, y, w, h in sides
    ]
    for ink, rim in (mixed(colour, NIGHT, 0.7), pen.size(0)), (colour, 0):
        for x, y, w, h in strokes:
            more = width + 2 * rim
            pygame.draw.rect(pen.surface, ink, (x - rim, y - rim, w + more, h + more))
