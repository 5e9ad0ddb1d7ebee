"""The sheet's pictures turned and scaled, with shadows, and drawn in bulk."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface

from game.street.kernel import Array
from game.ui.board.figures import sheet
from game.ui.kit.shapes import glow
from game.ui.kit.theme import WHITE, Colour

TURNS, FEW_TURNS = 32, 8
"""Ways that a figure can be shown to face, when near and when far."""

NEAR_FROM = 12
"""Pixels to a square, below which nobody could see a foot or a slight turn."""


@lru_cache(maxsize=1024)
def _trimmed(cell: int) -> tuple[Surface, int]:
    """The picture in `cell` without its margins, about the same middle; and the cell's width."""
    picture = sheet().cell(cell)
    used, whole = picture.get_bounding_rect(), picture.get_rect()
    across, down = min(used.left, whole.w - used.right), min(used.top, whole.h - used.bottom)
    # Turning smooths an edge only against a clear rim.
    return picture.subsurface(whole.inflate(6 - 2 * across, 6 - 2 * down).clip(whole)), whole.w


@lru_cache(maxsize=2048)
def _reduced(cell: int, side: int) -> tuple[Surface, float]:
    """As `_trimmed`, for a cell at most twice `side` across, as turning smooths no more."""
    picture, width = _trimmed(cell)
    if 2 * side >= width:
        return picture, width
    size = [max(1, round(length * 2 * side / width)) for length in picture.size]
    return pygame.transform.smoothscale(picture, size), width * sum(size) / sum(picture.size)


def turned(cell: int, degrees: float, side: int) -> Surface:
    """The picture in `cell`, facing `degrees` clockwise from east, as if the cell were `side` wide.

    The middle of the cell is the middle of the result.
    """
    picture, width = _reduced(cell, side)
    return pygame.transform.rotozoom(picture, -90 - degrees, side / width)


@lru_cache(maxsize=64)
def _shadow(side: int) -> tuple[Surface, Rect]:
    """A figure's shadow, cast from the top left, and where it lies from the figure's middle."""
    shade = glow(max(1, side * 2 // 3), (14, 8, 10, 170))
    shade = shade.subsurface(shade.get_bounding_rect(12))
    return shade, shade.get_rect(center=(round(side * 0.05), round(side * 0.07)))


class Sprites:
    """Every picture at one zoom, made when first wanted and cropped so as to blit quickly.

    Each comes in any of the `tints`, which are the colours of the light on it.
    """

    def __init__(self, zoom: int, tints: tuple[Colour, ...]) -> None:
        self.zoom, self.near, self._tints = zoom, zoom >= NEAR_FROM, tints
        self.pixels = 0
        """In all the pictures that it holds."""
        self._turns = TURNS if self.near else FEW_TURNS
        self._shadowless = {*sheet().feet.tolist(), *sheet().faces.tolist()}
        count = sheet().count * self._turns
        self._plain: dict[int, Surface] = {}
        self._offsets = np.zeros((count, 2), np.int32)
        self._tinted = [Surface((0, 0))]
        self._slots = np.zeros(count * len(tints), np.int32)  # in `_tinted`; 0 until it is made

    def draw(
        self,
        surface: Surface,
        cells: Array,
        facing: Array,
        tints: Array,
        pixels: Array,
        opacity: Array,
    ) -> None:
        """Draw each of `cells` centred on its row of `pixels`. The other arrays match them."""
        turns = np.rint(facing * (self._turns / (2 * np.pi))).astype(np.intp) & self._turns - 1
        views = cells * self._turns + turns
        numbers = views * len(self._tints) + tints
        for number in np.unique(numbers[self._slots[numbers] == 0]).tolist():
            self._slots[number] = len(self._tinted)
            self._tinted.append(self._tint(*divmod(number, len(self._tints))))
        pictures = list(map(self._tinted.__getitem__, self._slots[numbers].tolist()))
        for at in np.flatnonzero(opacity < 1).tolist():
            pictures[at] = pictures[at].copy()
            pictures[at].set_alpha(int(255 * opacity[at]))
        xs, ys = (pixels + self._offsets.take(views, 0)).T.tolist()
        surface.fblits(zip(pictures, zip(xs, ys, strict=True), strict=True))

    def _tint(self, view: int, tint: int) -> Surface:
        picture = self._plain[view] if view in self._plain else self._turn(view)
        if self._tints[tint] != WHITE:
            picture = picture.copy()
            picture.fill(self._tints[tint], special_flags=pygame.BLEND_RGB_MULT)
            self.pixels += picture.width * picture.height
        return picture

    def _turn(self, view: int) -> Surface:
        side, (cell, turn) = round(self.zoom * sheet().squares), divmod(view, self._turns)
        figure = turned(cell, turn * 360 / self._turns, side)
        used = figure.get_bounding_rect(12)
        body = used.move(-(figure.width // 2), -(figure.height // 2))
        layers = [(figure.subsurface(used), body)]
        if cell not in self._shadowless:
            layers.insert(0, _shadow(side))
        box = body.union(layers[0][1])
        self._plain[view] = whole = Surface(box.size, pygame.SRCALPHA)
        whole.fblits([(picture, rect.move(-box.x, -box.y)) for picture, rect in layers])
        self._offsets[view] = box.topleft
        self.pixels += box.w * box.h
        return whole
