"""Shows, faintly, what is painted on a picture, which need not look like what it is."""

import numpy as np
import pygame
from pygame import Rect

from game.street.street import Street
from game.street.tracing import side_of
from game.ui.board.pen import Pen
from game.ui.kit import text
from game.ui.kit.theme import NIGHT, WHITE
from game.ui.tracing.brushes import TERRAIN_COLOURS, colour_of
from game.ui.tracing.paintwork import LETTERED_FROM, LETTERS

TINT = 90


def draw_paint(pen: Pen, street: Street) -> None:
    _draw_squares(pen, street)
    doors = [edge for door in street.doors for edge in door.edges]
    lines = (street.walls, "wall", 2), (street.fences, "window", 2), (doors, "door", 5)
    for edges, kind, units in lines:
        width, colour = pen.size(0, units), colour_of(kind)
        sides = (map(pen.camera.pixel, side_of(street, edge)) for edge in edges)
        bars = [Rect(x, y, to_x - x, to_y - y) for (x, y), (to_x, to_y) in sides]
        for rim, ink in (2, NIGHT), (0, colour):
            for bar in bars:
                pygame.draw.rect(pen.surface, ink, bar.inflate(width + rim, width + rim))


def _draw_squares(pen: Pen, street: Street) -> None:
    columns, rows = pen.camera.in_view()
    if not (columns and rows):
        return
    kinds = street.terrain.reshape(street.height, -1)[np.ix_(rows, columns)]
    tints = np.zeros((*kinds.shape, 4), np.uint8)
    for kind, colour in TERRAIN_COLOURS.items():
        tints[kinds == kind] = (*colour, TINT)
    small = pygame.image.frombytes(tints.tobytes(), (len(columns), len(rows)), "RGBA")
    corner = columns.start, rows.start
    pen.surface.blit(pygame.transform.scale_by(small, pen.zoom), pen.camera.pixel(corner))
    for kind, letter in LETTERS.items() if pen.zoom >= LETTERED_FROM else ():
        middles = np.argwhere(kinds == kind)[:, ::-1] + corner + 0.5
        pen.stamp_many(text.outlined(letter, pen.size(0, 10), WHITE), middles)
