"""Dims all of a close shot but those whom it is about, to pick them out from a crowd."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface

from game.ui.film.page import SHADE, Instant
from game.ui.film.shots import Kind
from game.ui.kit.easing import smoothstep

DIMMED = 105
"""The alpha of the shade, where it is deepest."""

RADIUS = 1.7
"""Squares from somebody at which the shade is deepest."""

COARSE = 3
"""The shade is so soft that it can be made this many times smaller."""


def draw(surface: Surface, now: Instant) -> None:
    shot, stage = now.shot, now.stage
    if shot.kind not in (Kind.BLOW, Kind.HIDE_ROLL) or shot.wide:
        return
    size = surface.width // COARSE + 1, surface.height // COARSE + 1
    shade = Surface(size, pygame.SRCALPHA)
    shade.fill((*SHADE, DIMMED))
    for person in filter(stage.shows, shot.people):
        pool = _pool(round((RADIUS + stage.span(person) / 2) * now.framing.zoom / COARSE) + 1)
        corner = now.pixel(person, surface) / COARSE - pool.get_rect().center
        shade.blit(pool, corner, special_flags=pygame.BLEND_RGBA_MULT)
    surface.blit(pygame.transform.scale(shade, surface.size))


@lru_cache(maxsize=8)
def _pool(radius: int) -> Surface:
    """A round patch by which to multiply the shade: clear in the middle, and unchanged outside."""
    across = np.linspace(-1, 1, 2 * radius)
    share = smoothstep((np.hypot.outer(across, across) - 0.35) / 0.65)
    pool = Surface(share.shape, pygame.SRCALPHA)
    pool.fill((255, 255, 255))
    pygame.surfarray.pixels_alpha(pool)[:] = 255 * share
    return pool
