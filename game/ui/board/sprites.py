"""The sheet's pictures turned and scaled, with shadows, and drawn in bulk."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from PIL import Image
from pygame import Surface

from game.street.kernel import Array
from game.ui.board import pixels
from game.ui.board.figures import sheet
from game.ui.kit.shapes import glow, surface_of
from game.ui.kit.theme import Colour

TURNS, FEW_TURNS = 32, 8
"""Ways that a figure can be shown to face, when near and when far."""

NEAR_FROM = 12
"""Pixels to a square, below which nobody could see a foot or a slight turn."""

MOST_PIXELS = 24_000_000
"""Of sprites kept at once. Close up, every figure at every turn would take over 500 MB."""


@lru_cache(maxsize=1024)
def _halved(cell: int, times: int) -> Surface:
    if times:
        return pygame.transform.smoothscale_by(_halved(cell, times - 1), 0.5)
    return sheet().cell(cell).copy().premul_alpha()


class Source(NamedTuple):
    """A cell's picture at one size, ready for turning."""

    pixels: Array  # widened, and trimmed to a clear rim
    pivot: complex  # the cell's middle among them
    reach: float  # from the pivot to the furthest of them
    width: int  # of the whole cell


@lru_cache(maxsize=4096)
def _source(cell: int, halvings: int) -> Source:
    picture = _halved(cell, halvings)
    used = picture.get_bounding_rect()
    rimmed = np.zeros((used.h + 2, used.w + 2), np.uint32)
    rimmed[1:-1, 1:-1] = pygame.surfarray.pixels2d(picture).T[
        used.top : used.bottom, used.left : used.right
    ]
    x, y = picture.width / 2 - used.x + 1, picture.height / 2 - used.y + 1
    reach = math.hypot(max(x, used.w + 2 - x), max(y, used.h + 2 - y))
    return Source(pixels.widened(rimmed), complex(x, y), reach, picture.width)


@lru_cache(maxsize=32)
def _ground(half: int, shadow: int) -> Array:
    """A canvas of at least `half` pixels each way, with the shadow of a cell `shadow` pixels wide.

    That is cast from the top left.
    """
    half = max(half, math.ceil(0.41 * shadow))
    ground = Surface((2 * half, 2 * half), pygame.SRCALPHA)
    if shadow:
        shade = glow(shadow * 2 // 3, (14, 8, 10, 170))
        cast = round(0.05 * shadow), round(0.07 * shadow)
        ground.blit(shade, shade.get_rect(center=(half, half)).move(cast))
    return pygame.surfarray.pixels2d(ground.premul_alpha()).T.copy()


def _turning(cell: int, side: int, *, shadow: bool) -> tuple[Array, Array, Array, complex, float]:
    """All that `pixels.turn` needs but the facing, to show `cell` as if it were `side` wide."""
    # Turning smooths well only a picture that is about twice the size wanted.
    source = _source(cell, max(0, round(math.log2(sheet().width(cell) / (2 * side)))))
    scale = side / source.width
    ground = _ground(math.ceil(source.reach * scale), side * shadow)
    return np.empty_like(ground), ground, source.pixels, source.pivot, scale


def turned(cell: int, radians: float, side: int) -> Surface:
    """The picture in `cell`, facing `radians` clockwise from east, as if the cell were `side` wide.

    The middle of the cell is the middle of the result.
    """
    turning = _turning(cell, side, shadow=False)
    pixels.turn(*turning, float(radians))
    canvas = turning[0]
    return surface_of(Image.frombytes("RGBA", canvas.shape, canvas.tobytes(), "raw", "BGRa"))


@lru_cache(maxsize=8)
def packed(tints: Sequence[Colour]) -> Array:
    """`tints` as `Sprites.draw` takes them."""
    return np.array([red << 16 | green << 8 | blue for red, green, blue in tints], np.int64)


class Sprites:
    """Every picture at every zoom, made when first wanted. With no room, all are dropped."""

    def __init__(self) -> None:
        self._atlas, self._used = np.zeros(0, np.uint32), 0
        self._boxes: dict[int, Array] = {}  # by zoom, and then by cell and turn
        self._shadowless = {*sheet().feet.tolist(), *sheet().faces.tolist()}

    def draw(
        self,
        surface: Surface,
        zoom: int,
        cells: Array,
        facing: Array,
        middles: Array,
        tints: Array,
        opacity: Array,
    ) -> None:
        """Draw each of `cells`. The other arrays match them, with `middles` as `x + y * 1j`."""
        turns = TURNS if zoom >= NEAR_FROM else FEW_TURNS
        views = cells * turns + (np.rint(facing * (turns / math.tau)).astype(np.intp) & turns - 1)
        if zoom not in self._boxes:
            self._boxes[zoom] = np.zeros(sheet().count * turns, pixels.BOX)
        boxes, rest = self._boxes[zoom], (views, middles.astype(np.complex64), tints, opacity)
        assert surface.get_bytesize() == 4
        window = np.asarray(surface.get_buffer()).view(np.uint32), surface.get_pitch() // 4
        clip, at = tuple(surface.get_clip()), 0
        while (at := pixels.stamp(*window, clip, self._atlas, boxes, *rest, at)) < len(views):
            self._make(boxes, views[at:], turns, round(zoom * sheet().squares))

    def _make(self, boxes: Array, views: Array, turns: int, side: int) -> None:
        """Put the first of `views` in the atlas, with any others of the same cell."""
        cell = views.item(0) // turns
        turning = _turning(cell, side, shadow=cell not in self._shadowless)
        if self._used + (needed := pixels.room(len(turning[0]))) > len(self._atlas):
            self._atlas, self._used = np.zeros(max(needed, MOST_PIXELS), np.uint32), 0
            for each in self._boxes.values():
                each.fill(0)
        self._used = pixels.make(self._atlas, self._used, boxes, views, turns, *turning)
