"""Moonlight and lantern glow, from the same squares that the rules count as lit."""

from functools import lru_cache

import numpy as np
from PIL import Image, ImageFilter
from pygame import Rect, Surface

from game.street.compass import SQUARE_FEET
from game.street.layout import Layout
from game.street.street import MarkKind
from game.ui.kit.shapes import surface_of

MOON = 84, 96, 148
LANTERN = 255, 226, 164
DETAIL = 4
"""Pixels of the light map to a square."""


@lru_cache(maxsize=2)
def _light_map(layout: Layout) -> Image.Image:
    street = layout.street
    lit = ~layout.ground["dark"].reshape(street.height, street.width)
    strength = np.where(lit, 0.45, 0.0)
    for light in street.marked(MarkKind.LIGHT):
        for source in light.squares[:1]:
            for square in layout.within(source, light.radius):
                near = 1 - np.hypot(*layout.offset(source, square)) / (
                    light.radius / SQUARE_FEET + 1
                )
                strength.flat[square] = max(strength.flat[square], min(1, 0.3 + near))
    # The walls around a lit square catch some of its light.
    strength = np.where(lit, strength, strength * 0.25)[..., None]
    colours = np.array(MOON) * (1 - strength) + np.array(LANTERN) * strength
    image = Image.fromarray(colours.astype(np.uint8)).convert("RGBA")
    image = image.resize((street.width * DETAIL, street.height * DETAIL), Image.Resampling.NEAREST)
    return image.filter(ImageFilter.GaussianBlur(DETAIL * 0.6))


def light_over(layout: Layout, squares: Rect, zoom: int) -> Surface:
    """The night's light over a block of `squares`, as a picture to multiply the map by."""
    left, top, right, bottom = (side * DETAIL for side in (*squares.topleft, *squares.bottomright))
    size = squares.w * zoom, squares.h * zoom
    box = left, top, right, bottom
    return surface_of(_light_map(layout).resize(size, Image.Resampling.BILINEAR, box))
