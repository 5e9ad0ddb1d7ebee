"""The sheet's pictures turned and scaled, with shadows, and drawn in bulk."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface

from game.street.kernel import Array
from game.ui.board.figures import sheet
from game.ui.kit.shapes import glow

TURNS, FEW_TURNS = 32, 8
"""Ways that a figure can be shown to face, when near and when far."""

NEAR_FROM = 12
"""Pixels to a square, below which nobody could see a foot or a slight turn."""

MOST_PIXELS = 20_000_000
"""Of sprites kept at once. Close up, every figure at every turn would take over 500 MB."""

MOONLIT = 140, 150, 196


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
    """Every picture at one zoom, made when first wanted and cropped so as to blit quickly."""

    def __init__(self, zoom: int) -> None:
        self.zoom, self.near = zoom, zoom >= NEAR_FROM
        self._turns = TURNS if self.near else FEW_TURNS
        count = sheet().count * self._turns * 2
        self._pictures = np.empty(count, object)
        self._offsets = np.zeros((count, 2), np.int32)
        self._made = np.zeros(count, bool)
        self._feet = set(sheet().feet.tolist())
        self._pixels = 0

    @property
    def full(self) -> bool:
        return self._pixels > MOST_PIXELS

    def draw(
        self,
        surface: Surface,
        cells: Array,
        facing: Array,
        dark: Array,
        pixels: Array,
        opacity: Array,
    ) -> None:
        """Draw each of `cells` centred on its row of `pixels`. The other arrays match them."""
        turns = np.rint(facing * (self._turns / (2 * np.pi))).astype(np.intp) & self._turns - 1
        numbers = (cells * self._turns + turns) * 2 + dark
        for number in np.unique(numbers[~self._made[numbers]]).tolist():
            self._make(number)
        pictures = self._pictures[numbers].tolist()
        for at in np.flatnonzero(opacity < 1).tolist():
            pictures[at] = pictures[at].copy()
            pictures[at].set_alpha(int(255 * opacity[at]))
        xs, ys = (pixels + self._offsets.take(numbers, 0)).T.tolist()
        surface.fblits(zip(pictures, zip(xs, ys, strict=True), strict=True))

    def _make(self, number: int) -> None:
        side, (cell, turn) = round(self.zoom * sheet().squares), divmod(number // 2, self._turns)
        picture = _grounded(cell, turn * 360 / self._turns, side, shadow=cell not in self._feet)
        if number % 2:
            picture.fill(MOONLIT, special_flags=pygame.BLEND_RGB_MULT)
        used = picture.get_bounding_rect(12)
        self._pictures[number] = picture.subsurface(used).copy()
        self._offsets[number] = used.x - side // 2, used.y - side // 2
        self._made[number] = True
        self._pixels += used.w * used.h
