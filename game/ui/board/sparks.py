"""Sparks, drawn by the thousand. A place here is `x + y * 1j`."""

from functools import lru_cache

import numpy as np
import pygame

from game.street.kernel import Array
from game.ui.board import glows
from game.ui.board.pen import Pen
from game.ui.kit.theme import Colour

SPARK, HEATS = 0.3, 12
"""The width in squares of a spark's picture, and how many brightnesses it comes in."""


def draw(pen: Pen, colour: Colour, places: Array, heat: Array) -> None:
    """Draw a spark at each of `places`, with a `heat` from 0 to 1."""
    steps, side = np.rint(heat * HEATS).astype(np.intp), pen.size(SPARK, 7)
    seen, spots = glows.corners(pen, places[steps > 0], side)
    pictures = _pictures(side, colour)[steps[steps > 0][seen]].tolist()
    pen.surface.fblits(zip(pictures, spots, strict=True), pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=32)
def _pictures(pixels: int, colour: Colour) -> Array:
    """A spark at each heat. Only the hottest are white at the core."""
    out, pictures = np.hypot(*glows.grid(pixels))[..., None], np.empty(HEATS + 1, object)
    for step in range(HEATS + 1):
        heat = step / HEATS
        glow = (1 - out / (0.55 + 0.45 * heat)).clip(0) ** 1.6 * 1.5 * heat
        core = (1 - out / 0.42).clip(0) * 2 * heat**3
        pictures[step] = glows.surface(glow * np.array(colour) + core * 255)
    return pictures
