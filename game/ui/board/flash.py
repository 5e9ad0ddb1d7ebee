"""Brightens a whole frame by a coloured light. Blits would take four passes, and this takes one."""

import numpy as np
import pygame
from pygame import Surface

from game.street.kernel import Array, kernel
from game.ui.board import glows

GLARE = 16, 48, 96
"""Added to a pixel before the light multiplies it, or no blue would show on lamplit ground."""

BAND = 8
"""Rows of pixels that share one row of the light."""


def brighten(surface: Surface, light: Array) -> None:
    """Multiply `surface` by 1 + `light` / 256. That is a grid of colours, from corner to corner."""
    size = surface.width, surface.height // BAND + 1
    samples, glare = Surface(light.shape[1::-1], 0, surface), Surface((size[0], 1), 0, surface)
    samples.blit(glows.surface(light))
    glare.fill(GLARE)
    gains = pygame.transform.smoothscale(samples, size)
    _multiply(_bytes(surface), _bytes(gains), _bytes(glare))


def _bytes(surface: Surface) -> Array:
    return pygame.surfarray.pixels2d(surface).T.view(np.uint8)


@kernel
def _multiply(pixels: Array, gains: Array, glare: Array) -> None:
    for y in range(len(pixels)):
        row, gain, lift = pixels[y], gains[y // BAND], glare[0]
        for x in range(len(row)):
            # Sums that stop at 255, written so that they compile to 16 at once.
            lifted = np.uint8(min(np.uint8(~lift[x]), row[x]) + lift[x])
            more = np.uint8(np.uint16(lifted * gain[x]) >> 8)
            row[x] = min(np.uint8(~more), row[x]) + more
