"""The sheet's pictures turned and scaled, with shadows, and drawn in bulk."""

import cmath
import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from PIL import Image
from pygame import Rect, Surface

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

STRIDE = 8
"""A sprite's rows are padded to a multiple of this, as the processor blends so many at once."""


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
    rimmed[1:-1, 1:-1] = pygame.surfarray.pixels2d(picture).T[_slices(used)]
    x, y = picture.width / 2 - used.x + 1, picture.height / 2 - used.y + 1
    reach = math.hypot(max(x, used.w + 2 - x), max(y, used.h + 2 - y))
    return Source(pixels.widened(rimmed), complex(x, y), reach, picture.width)


def _slices(rect: Rect) -> tuple[slice, slice]:
    return slice(rect.top, rect.bottom), slice(rect.left, rect.right)


@lru_cache(maxsize=64)
def _shadow(side: int) -> tuple[Array, Rect]:
    """A figure's shadow, cast from the top left, and where it lies from the figure's middle."""
    shade = glow(max(1, side * 2 // 3), (14, 8, 10, 170))
    shade = shade.subsurface(shade.get_bounding_rect(12)).copy().premul_alpha()
    room = shade.get_rect(center=(round(side * 0.05), round(side * 0.07)))
    return pygame.surfarray.pixels2d(shade).T.copy(), room


def _turned(cell: int, radians: float, side: int, *, shadow: bool) -> tuple[Array, Rect]:
    """The pixels of `cell` about its middle, `side` wide and facing `radians`; and those used."""
    # Turning smooths well only a picture that is about twice the size wanted.
    halvings = max(0, round(math.log2(sheet().width(cell) / (2 * side))))
    picture, pivot, reach, width = _source(cell, halvings)
    step = cmath.rect(width / side, -math.pi / 2 - radians)
    shade, room = _shadow(side) if shadow else (0, Rect())
    half = max(room.right, room.bottom, math.ceil(reach * side / width))
    canvas, room = np.zeros((2 * half, 2 * half), np.uint32), room.move(half, half)
    canvas[_slices(room)] = shade
    first = pivot - (0.5 + 0.5j) + (0.5 - half) * (1 + 1j) * step
    left, top, right, bottom = pixels.turn(canvas, picture, first, step)
    body = Rect(left, top, right - left, bottom - top) if right else room
    return canvas, body.union(room) if shadow else body


def turned(cell: int, radians: float, side: int) -> Surface:
    """The picture in `cell`, facing `radians` clockwise from east, as if the cell were `side` wide.

    The middle of the cell is the middle of the result.
    """
    canvas, _ = _turned(cell, radians, side, shadow=False)
    return surface_of(Image.frombytes("RGBA", canvas.shape[::-1], canvas.tobytes(), "raw", "BGRa"))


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
        count = TURNS if zoom >= NEAR_FROM else FEW_TURNS
        views = cells * count + (np.rint(facing * (count / math.tau)).astype(np.intp) & count - 1)
        if zoom not in self._boxes:
            self._boxes[zoom] = np.zeros(sheet().count * count, pixels.BOX)
        boxes, rest = self._boxes[zoom], (views, middles.astype(np.complex64), tints, opacity)
        assert surface.get_bytesize() == 4
        window = np.asarray(surface.get_buffer()).view(np.uint32), surface.get_pitch() // 4
        clip, at = tuple(surface.get_clip()), 0
        while (at := pixels.stamp(*window, clip, self._atlas, boxes, *rest, at)) < len(views):
            cell, turn = divmod(views.item(at), count)
            boxes[views[at]] = self._make(cell, math.tau * turn / count, zoom)

    def _make(self, cell: int, radians: float, zoom: int) -> tuple[int, ...]:
        """Put a picture in the atlas, and return its `pixels.BOX`."""
        side = round(zoom * sheet().squares)
        canvas, used = _turned(cell, radians, side, shadow=cell not in self._shadowless)
        width = max(1, math.ceil(used.w / STRIDE)) * STRIDE
        start = self._reserve(width * used.h)
        rows = self._atlas[start : self._used].reshape(used.h, width)
        rows[:, : used.w], half = canvas[_slices(used)], len(canvas) // 2
        return start, width, used.h, used.x - half, used.y - half

    def _reserve(self, count: int) -> int:
        """Take `count` pixels of the atlas, and return the index of the first."""
        if self._used + count > len(self._atlas):
            self._atlas, self._used = np.zeros(max(count, MOST_PIXELS), np.uint32), 0
            for boxes in self._boxes.values():
                boxes.fill(0)
        self._used += count
        return self._used - count
