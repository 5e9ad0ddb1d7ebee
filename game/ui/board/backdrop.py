"""The wooden backdrop, which shows beyond the map's edges."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface

from game.ui.kit.theme import EDGE, NIGHT, mixed

WALNUT = 66, 45, 32
PLANKS, PLANK, LENGTH = 4, 72, 720
"""How many planks are in the pattern, and the width and length of each, in units."""

FIBRES = 1024
"""Shades across a plank, between which its grain wanders."""

SHADOW = 12


@lru_cache(maxsize=2)
def _planks(scale: float) -> Surface:
    """A tile of planks. Its grain has a whole number of waves, so copies meet without a seam."""
    width, length = max(2, round(PLANK * scale)), round(LENGTH * scale)
    luck = np.random.default_rng(0)
    along, across = np.ogrid[0 : 2 * np.pi : length * 1j, 0 : 1 : width * 1j]
    along, across, planks = along.astype(np.float32), across.astype(np.float32), []
    for phase, tone in luck.random((PLANKS, 2)).tolist():
        wander = 0.07 * np.sin(along + 6 * phase + 2 * across) + 0.02 * np.sin(3 * along + 9 * tone)
        grain = np.interp(np.linspace(0, 59, FIBRES), range(60), luck.random(60))
        fibres = ((across + wander + 0.1) * (FIBRES / 1.2)).astype(np.intp)
        shades = (0.74 + 0.16 * tone + 0.2 * grain)[:, None] * WALNUT
        plank = shades.astype(np.uint8).take(fibres, 0, mode="clip")
        plank[:, : max(1, round(scale))] = np.multiply(WALNUT, 0.4)
        planks.append(plank)
    wood = np.hstack(planks)
    surface = Surface(wood.shape[:2], 0, 32)
    pygame.surfarray.blit_array(surface, wood)
    return surface


def draw_surround(surface: Surface, whole: Rect, scale: float) -> None:
    """Draw the backdrop round `whole`, which is where the map will be drawn."""
    window, wood = surface.get_rect(), _planks(scale)
    beyond = (
        Rect(0, 0, window.w, whole.top),
        Rect(0, whole.bottom, window.w, window.h - whole.bottom),
        Rect(0, 0, whole.left, window.h),
        Rect(whole.right, 0, window.w - whole.right, window.h),
    )
    for strip in beyond:
        if strip.w > 0 and strip.h > 0:
            surface.set_clip(strip)
            for y in range(whole.y % wood.height - wood.height, window.h, wood.height):
                for x in range(whole.x % wood.width - wood.width, window.w, wood.width):
                    surface.blit(wood, (x, y))
    surface.set_clip(None)
    _draw_frame(surface, whole, scale)


def _draw_frame(surface: Surface, whole: Rect, scale: float) -> None:
    for units, colour in (SHADOW, mixed(NIGHT, WALNUT, 0.2)), (8, EDGE), (2, NIGHT):
        width = max(1, round(units * scale))
        pygame.draw.rect(surface, colour, whole.inflate(2 * width, 2 * width), width)
