"""The sheet's pictures turned and scaled, with shadows, and drawn in bulk."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface

from game.street.kernel import Array
from game.ui.board.figures import sheet
from game.ui.kit.shapes import glow
from game.ui.kit.theme import WHITE, Colour

TURNS, FEW_TURNS = 32, 8
"""Ways that a figure can be shown to face, when near and when far."""

NEAR_FROM = 12
"""Pixels to a square, below which nobody could see a foot or a slight turn."""


@lru_cache(maxsize=1024)
def _reduced(cell: int, side: int) -> Surface:
    """The picture in `cell`, at most twice `side` across, as turning smooths no more than that."""
    picture = sheet().cell(cell)
    if 2 * side >= picture.width:
        return picture
    return pygame.transform.smoothscale(picture, (2 * side, 2 * side))


def turned(cell: int, degrees: float, side: int) -> Surface:
    """The picture in `cell`, scaled to `side` pixels and facing `degrees` clockwise from east."""
    picture = _reduced(cell, side)
    return pygame.transform.rotozoom(picture, -90 - degrees, side / picture.width)


def _grounded(cell: int, degrees: float, side: int, *, shadow: bool = True) -> Surface:
    """As `turned`, in a square of `side` pixels, with a shadow cast from the top left."""
    whole, figure = Surface((side, side), pygame.SRCALPHA), turned(cell, degrees, side)
    if shadow:
        shade = glow(max(1, side * 2 // 3), (14, 8, 10, 170))
        whole.blit(shade, shade.get_rect(center=(side * 0.55, side * 0.57)))
    whole.blit(figure, figure.get_rect(center=(side // 2, side // 2)))
    return whole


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
        picture = self._plain.get(view) or self._turn(view)
        if self._tints[tint] != WHITE:
            picture = picture.copy()
            picture.fill(self._tints[tint], special_flags=pygame.BLEND_RGB_MULT)
            self.pixels += picture.width * picture.height
        return picture

    def _turn(self, view: int) -> Surface:
        side, (cell, turn) = round(self.zoom * sheet().squares), divmod(view, self._turns)
        whole = _grounded(cell, turn * 360 / self._turns, side, shadow=cell not in self._shadowless)
        used = whole.get_bounding_rect(12)
        self._offsets[view] = used.x - side // 2, used.y - side // 2
        self._plain[view] = whole.subsurface(used).copy()
        self.pixels += used.w * used.h
        return self._plain[view]
