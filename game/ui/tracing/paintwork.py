"""Draws a street's terrain, lines and exits over its picture."""

from collections.abc import Iterable

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2

from game.street.street import Edge, MarkKind, Street, Terrain
from game.street.tracing import side_of
from game.ui.kit import text
from game.ui.kit.gui import Gui
from game.ui.kit.theme import NIGHT, WHITE, Colour
from game.ui.tracing.brushes import TERRAIN_COLOURS, colour_of
from game.ui.tracing.easel import Easel

TINT = 120
LETTERS = {
    Terrain.WALL: "#",
    Terrain.WATER: "~",
    Terrain.LOW_COVER: "=",
    Terrain.DIFFICULT: ":",
    Terrain.ROOF: "^",
    Terrain.LADDER: "H",
}
"""So that colour is not the only cue."""

LETTERED_FROM = 16
"""Pixels to a square."""

_TINTS = np.array(
    [(*TERRAIN_COLOURS.get(kind, NIGHT), TINT * (kind in TERRAIN_COLOURS)) for kind in Terrain],
    np.uint8,
)


def draw(gui: Gui, easel: Easel, street: Street) -> None:
    corner, far = (easel.place(at) for at in (easel.room.topleft, easel.room.bottomright))
    seen = Rect(corner, far - corner).inflate(4, 4).clip(0, 0, street.width, street.height)
    _draw_squares(gui, easel, street, seen)
    easel.rule(gui, (0, 0), 1, (street.width, street.height), (255, 255, 255, 60))
    doors = [edge for door in street.doors for edge in door.edges]
    for edges, kind, width in (
        (street.walls, "wall", 4),
        (street.fences, "window", 3),
        (doors, "door", 8),
    ):
        _draw_lines(gui, easel, street, edges, colour_of(kind), gui.px(width))
    for mark in street.marked(MarkKind.EXIT):
        middle = easel.pixel(
            Vector2(street.xy(mark.squares[len(mark.squares) // 2])) + Vector2(0.5)
        )
        label = text.outlined(mark.name[:30] or "exit", gui.px(13), WHITE)
        gui.surface.blit(label, label.get_rect(center=middle).clamp(easel.room))


def _draw_squares(gui: Gui, easel: Easel, street: Street, seen: Rect) -> None:
    tints = _TINTS[street.terrain]
    for mark in street.marked(MarkKind.EXIT):
        tints[list(mark.squares)] = (*colour_of("exit"), TINT + 40)
    part = np.s_[seen.top : seen.bottom, seen.left : seen.right]
    small = pygame.image.frombytes(
        tints.reshape(street.height, -1, 4)[part].tobytes(), seen.size, "RGBA"
    )
    start, end = easel.pixel(seen.topleft), easel.pixel(seen.bottomright)
    gui.surface.blit(pygame.transform.scale(small, round(end - start)), round(start))
    kinds = street.terrain.reshape(street.height, -1)[part]
    for kind, letter in LETTERS.items() if easel.scale >= LETTERED_FROM else ():
        sign: Surface = text.outlined(letter, gui.px(11), WHITE)
        corners = (
            (np.argwhere(kinds == kind)[:, ::-1] + 0.5) * easel.scale
            + start
            - sign.get_rect().center
        )
        gui.surface.fblits([(sign, corner) for corner in corners.tolist()])


def _draw_lines(
    gui: Gui, easel: Easel, street: Street, edges: Iterable[Edge], colour: Colour, width: int
) -> None:
    origin, scale = easel.pixel((0, 0)), easel.scale
    bars = [
        Rect(origin + Vector2(start) * scale, (Vector2(end) - start) * scale).inflate(width, width)
        for start, end in (side_of(street, edge) for edge in edges)
    ]
    for rim, ink in (2, NIGHT), (0, colour):
        for bar in bars:
            pygame.draw.rect(gui.surface, ink, bar.inflate(rim, rim))
