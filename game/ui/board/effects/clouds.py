"""Fire, smoke and haze over just the squares of an area, worked out coarsely and then enlarged."""

import math
from functools import cache, lru_cache

import numpy as np
import pygame
from PIL import Image
from pygame import Rect

from game.street.kernel import Array
from game.street.street import Square, Street
from game.ui.animation.paths import chances
from game.ui.animation.spell_looks import SpellLook
from game.ui.board.effects.brush import Brush
from game.ui.kit.theme import WHITE, Colour

MOST_SAMPLES = 24_000
"""Points at which a cloud is worked out, however large it is in the window."""

TILE, GRAIN = 1024, 88
"""The side of the picture of billows, which repeats, and its pixels to a square."""


@cache
def billows() -> Array:
    """Round lumps with creases between, from 0 to 1."""
    side = TILE // 4
    spectrum = np.fft.rfft2(chances(0, 41, side * side).reshape(side, side) - 0.5)
    waves = np.hypot(*np.meshgrid(np.fft.rfftfreq(side), np.fft.fftfreq(side))) * side
    lumps = np.zeros((side, side))
    for across, weight in (5, 1), (11, 0.5), (23, 0.22):
        smooth = np.fft.irfft2(spectrum * np.exp(-((waves / across - 1) ** 2) * 8))
        lumps += weight * abs(smooth / smooth.std()) ** 0.85
    lumps = np.clip((lumps - lumps.mean()) / (5 * lumps.std()) + 0.5, 0, 1).astype(np.float32)
    return np.asarray(Image.fromarray(lumps).resize((TILE, TILE), Image.Resampling.BILINEAR))


@lru_cache(maxsize=64)
def _shades(look: SpellLook, light: Colour) -> Array:
    """256 pixels with no alpha, from the darkest of `look` to its brightest, under `light`."""
    between = [
        a * 0.35 + b * c for a, b, c in zip(look.dark, look.colour, _deepening(look), strict=True)
    ]
    stops = np.array([look.dark, between, look.colour, look.bright]) * np.array(light[:3]) / 255
    return _gradient(stops, (0.1, 0.36, 0.58, 1))


@lru_cache(maxsize=32)
def _beams(look: SpellLook) -> Array:
    """256 pixels, from black through the colour of `look` to its brightest."""
    deep = np.array(look.colour) * _deepening(look)
    return _gradient(np.array([(0, 0, 0), deep, look.colour, look.bright]), (0, 0.45, 0.8, 1))


def _gradient(colours: Array, stops: tuple[float, ...]) -> Array:
    along = np.linspace(0, 1, 256)
    red, green, blue = (np.interp(along, stops, part).astype(np.uint32) for part in colours.T)
    return red << 16 | green << 8 | blue


def _deepening(look: SpellLook) -> list[float]:
    """A colour is richer as it darkens: orange goes through red, and not through brown."""
    return [0.65 * part / max(look.colour) for part in look.colour]


@lru_cache(maxsize=16)
def _grid(street: Street, squares: frozenset[Square] | tuple[Square, ...]) -> tuple[Rect, Array]:
    """The block of columns and rows that holds `squares`, and 1 on each of them in it."""
    rows, columns = np.divmod(np.array(list(squares)), street.width)
    left, top = int(columns.min()), int(rows.min())
    grid = np.zeros((rows.max() - top + 1, columns.max() - left + 1), np.float32)
    grid[rows - top, columns - left] = 1
    return Rect(left, top, *grid.shape[::-1]), grid


def _blended(rows: Array, places: Array) -> Array:
    """A row for each of `places`, mixed from the two nearest `rows`. Beyond them is 0."""
    padded = np.zeros((len(rows) + 2, rows.shape[1]), np.float32)
    padded[1:-1] = rows
    share, first = np.modf(places + 0.5)
    before, after = (padded.take(first.astype(np.intp) + n, 0, mode="clip") for n in (0, 1))
    return before + (after - before) * share[:, None]


class Cloud:
    """Some `squares`, as arrays over the part of them that is in the window."""

    def __init__(self, brush: Brush, squares: frozenset[Square] | tuple[Square, ...]) -> None:
        camera, zoom = brush.pen.camera, brush.zoom
        self.block, grid = _grid(camera.street, squares)
        whole = Rect(camera.pixel(self.block.topleft), (self.block.w * zoom, self.block.h * zoom))
        self._brush, self._room = (
            brush,
            whole.inflate(zoom * 0.8, zoom * 0.8).clip(brush.surface.get_rect()),
        )
        room, (left, top) = self._room, camera.origin
        step = max(2, math.sqrt(room.w * room.h / MOST_SAMPLES))
        self.xs, self.ys = (
            (np.linspace(first, first + length, max(2, round(length / step))) / zoom).astype(
                np.float32
            )
            for first, length in ((room.x - left, room.w), (room.y - top, room.h))
        )
        rows = _blended(grid, self.ys - self.block.top)
        self.inside = np.ascontiguousarray(_blended(rows.T, self.xs - self.block.left).T)
        """1 well inside the squares, a half on their edge, and 0 well outside."""

    @property
    def in_view(self) -> bool:
        return self._room.w > 1 and self._room.h > 1

    @property
    def middle(self) -> complex:
        return complex(*self.block.topleft) + complex(*self.block.size) / 2

    def reach(self, origin: complex) -> float:
        """Squares from `origin` to the furthest side of the area."""
        x, y, block = origin.real, origin.imag, self.block
        across, down = max(x - block.left, block.right - x), max(y - block.top, block.bottom - y)
        return max(across, down) + 0.3 * min(across, down)

    def distances(self, origin: complex) -> Array:
        return np.sqrt(np.add.outer((self.ys - origin.imag) ** 2, (self.xs - origin.real) ** 2))

    def billows(self, origin: complex, size: float = 1) -> Array:
        """Lumps from 0 to 1 and about `size` squares across, which move with `origin`."""
        rows, columns = (
            np.floor((places - start) * (GRAIN / size)).astype(np.intp) % TILE
            for places, start in ((self.ys, origin.imag), (self.xs, origin.real))
        )
        return billows().take(rows, 0).take(columns, 1)

    def streams(self, origin: complex, way: complex, flowed: float) -> Array:
        """Tongues from 0 to 1 that fan `way` from `origin`, and have `flowed` so many lengths."""
        offsets = np.add.outer(np.complex64(1j) * (self.ys - origin.imag), self.xs - origin.real)
        offsets *= way.conjugate()
        length = self.reach(origin)
        rows = (
            np.arctan2(offsets.imag, offsets.real) * (2 + length / 2) * GRAIN + TILE * 2
        ).astype(np.intp) % TILE
        columns = ((abs(offsets) / length - flowed) * 3.2 * GRAIN + TILE * 2).astype(np.intp) % TILE
        return billows()[rows, columns]

    def edge(self, lumps: Array, sharpness: float = 4) -> Array:
        """From 1 inside to 0 outside, along an edge that `lumps` make ragged."""
        return np.clip((self.inside * (0.55 + 0.9 * lumps) - 0.42) * sharpness + 0.5, 0, 1)

    def paint(self, look: SpellLook, shade: Array, opacity: Array, light: Colour = WHITE) -> None:
        """Draw the cloud. `shade` is from 0 to 1 through the colours of `look`."""
        pixels = _shades(look, light).take((shade * 255).astype(np.intp), mode="clip")
        self._enlarge(pixels | (np.clip(opacity, 0, 1) * 255).astype(np.uint32) << 24, 0)

    def shine(self, look: SpellLook, strength: Array) -> None:
        """Add the light of `look` to what is drawn already, with a `strength` from 0 to 1."""
        pixels = _beams(look).take((strength * 255).astype(np.intp), mode="clip")
        self._enlarge(pixels, pygame.BLEND_RGB_ADD)

    def _enlarge(self, pixels: Array, blending: int) -> None:
        picture, room = pygame.image.frombuffer(pixels, pixels.shape[::-1], "BGRA"), self._room
        # Smoothing all the way would take three times as long, and look no different.
        half = max(picture.width, room.w // 2), max(picture.height, room.h // 2)
        picture = pygame.transform.scale(pygame.transform.smoothscale(picture, half), room.size)
        self._brush.surface.blit(picture, room, special_flags=blending)
