"""Small pictures of light, and drawing many at once. A place here is `x + y * 1j`."""

from functools import lru_cache

import numpy as np
import pygame
from PIL import Image
from pygame import Surface

from game.street.kernel import Array
from game.ui.board.pen import Pen
from game.ui.kit.shapes import surface_of
from game.ui.kit.theme import Colour

FINEST = 96
"""A halo of more pixels across is stretched from one of this many."""


def grid(pixels: int) -> tuple[Array, Array]:
    """The x and the y of each pixel's middle in a square picture, from -1 to 1."""
    along = (np.arange(pixels, dtype=np.float32) + 0.5) * 2 / pixels - 1
    x, y = np.meshgrid(along, along)
    return x, y


def surface(colours: Array, opacity: Array | float = 1) -> Surface:
    """A picture of `colours`, by row, column and channel."""
    pixels = np.empty((*colours.shape[:2], 4), np.uint8)
    pixels[..., :3], pixels[..., 3:] = colours.clip(0, 255), opacity * 255
    return surface_of(Image.fromarray(pixels))


@lru_cache(maxsize=128)
def halo(pixels: int, colour: Colour, strength: float) -> Surface:
    """The glare round a light, for `shine`."""
    if pixels > FINEST:
        return pygame.transform.smoothscale(halo(FINEST, colour, strength), (pixels, pixels))
    near = (1 - np.hypot(*grid(pixels))).clip(0)[..., None]
    return surface(near**2.2 * strength * 1.4 * np.array(colour))


def corners(pen: Pen, places: Array, side: int) -> tuple[Array, list[list[int]]]:
    """Which pictures of `side` pixels, centred on `places`, are in view; and their top lefts."""
    pixels = pen.pixels(places) - side / 2 * (1 + 1j)
    (width, height), xs, ys = pen.surface.size, pixels.real, pixels.imag
    seen = (xs > -side) & (ys > -side) & (xs < width) & (ys < height)
    return seen, np.rint([xs[seen], ys[seen]]).astype(int).T.tolist()


def stamp(pen: Pen, picture: Surface, places: Array, flags: int = 0) -> None:
    if len(places):
        _, spots = corners(pen, places, picture.width)
        pen.surface.fblits([(picture, spot) for spot in spots], flags)


def shine(pen: Pen, picture: Surface, places: Array) -> None:
    """Add the light in `picture` at each of `places`."""
    stamp(pen, picture, places, pygame.BLEND_RGB_ADD)
