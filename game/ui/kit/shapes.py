"""Smooth-edged pictures for the interface, drawn large, shrunk, and kept."""

import math
import tomllib
from functools import cache, lru_cache

import numpy as np
import pygame
from PIL import Image, ImageDraw, ImageFilter
from pygame import Surface

from game.files.bundled import bundled
from game.ui.kit.theme import INK, NIGHT, Colour, Point, faded, mixed

FINE = 4
"""Times larger than life that shapes are drawn."""

ICON_GRID = 24

OUTLINES = {  # corners, the angle of the first, and how far out they reach
    "circle": (48, 0, 0.86),
    "diamond": (4, 0, 1.0),
    "triangle": (3, -90, 1.0),
    "square": (4, 45, 1.0),
    "hexagon": (6, 0, 0.94),
    "pentagon": (5, -90, 0.96),
    "wedge": (3, 90, 1.0),
    "octagon": (8, 22.5, 0.9),
}


def surface_of(image: Image.Image) -> Surface:
    """`image` as a surface in the display's own byte order, which blits quickest."""
    return pygame.image.frombytes(image.tobytes("raw", "BGRA"), image.size, "BGRA")


def image_of(surface: Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


@lru_cache(maxsize=64)
def _corners(fill: Colour, edge: Colour | None, radius: int, line: int, blur: int) -> Image.Image:
    margin = 2 * blur
    side = 2 * (max(radius, line) + 2 * margin) + 1
    box = (margin * FINE,) * 2 + ((side - margin) * FINE - 1,) * 2
    large = Image.new("RGBA", (side * FINE,) * 2)
    if blur:
        ImageDraw.Draw(large).rounded_rectangle(box, radius * FINE, (0, 0, 0, 170))
        large = large.filter(ImageFilter.GaussianBlur(blur * FINE * 0.8))
    ImageDraw.Draw(large).rounded_rectangle(box, radius * FINE, fill, edge, line * FINE)
    return large.reduce(FINE)


@lru_cache(maxsize=256)
def plate(
    size: tuple[int, int], fill: Colour, edge: Colour | None, radius: int, line: int, blur: int = 0
) -> Surface:
    """A rounded rectangle. Its shadow, if it has one, adds twice `blur` on every side."""
    corners = np.asarray(_corners(fill, edge, min(radius, min(size) // 2), line, blur))
    middle = len(corners) // 2

    def stretched(length: int) -> np.ndarray:
        along = np.arange(length)
        from_end = len(corners) - length + along
        return np.where(along < length / 2, np.minimum(along, middle), np.maximum(from_end, middle))

    columns, rows = (stretched(max(1, side) + 4 * blur) for side in size)
    return surface_of(Image.fromarray(corners.take(rows, 0).take(columns, 1)))


@lru_cache(maxsize=64)
def panel(
    size: tuple[int, int], fill: Colour, edge: Colour, radius: int, line: int, blur: int
) -> Surface:
    """A `plate` that is large and mostly solid, so run-length coding draws it many times faster."""
    picture = plate.__wrapped__(size, fill, edge, radius, line, blur)
    picture.set_alpha(255, pygame.RLEACCEL)
    return picture


@lru_cache(maxsize=256)
def emblem(shape: str, pixels: int, colour: Colour, line: float, alpha: int) -> Surface:
    """A side's shape with a dark rim. `line` is a share of its width, and `alpha` its filling."""
    corners, first, reach = OUTLINES[shape]
    side = max(2, pixels) * FINE
    large, apothem = Image.new("RGBA", (side, side)), math.cos(math.pi / corners)
    rim = max(FINE * 0.8, side * 0.022)
    # A pale ground, so that a red coat can be made out on a red shape.
    filling = faded(mixed(colour, INK, 0.6) if line and alpha < 255 else colour, alpha)
    layers = (0, faded(NIGHT, 200)), (rim, colour), (rim + side * line, filling)
    for inset, fill in layers:
        radius = max(1.0, side / 2 * reach - inset / apothem)
        angles = (math.radians(first) + math.tau * at / corners for at in range(corners))
        points = [
            (side / 2 + radius * math.cos(a), side / 2 + radius * math.sin(a)) for a in angles
        ]
        ImageDraw.Draw(large).polygon(points, fill)
    return surface_of(large.reduce(FINE))


@lru_cache(maxsize=32)
def glow(pixels: int, colour: Colour) -> Surface:
    """A soft round spot, of the colour's alpha at its middle."""
    across = np.linspace(-1, 1, max(2, pixels))
    strength = np.clip(1 - np.add.outer(across**2, across**2), 0, 1) ** 2
    image = Image.new("RGBA", strength.shape, colour)
    image.putalpha(Image.fromarray((strength * colour[3]).astype(np.uint8)))
    return surface_of(image)


@cache
def _icons() -> dict[str, str]:
    return tomllib.loads((bundled("assets") / "icons.toml").read_text(encoding="utf-8"))


@lru_cache(maxsize=256)
def icon(name: str, pixels: int, colour: Colour) -> Surface:
    pixels = max(1, pixels)
    mask, unit = Image.new("L", (pixels * FINE,) * 2), pixels * FINE / ICON_GRID
    for stroke in _icons()[name].split(";"):
        kind, *numbers = stroke.split()
        _draw_stroke(ImageDraw.Draw(mask), kind, [float(number) for number in numbers], unit)
    image = Image.new("RGBA", (pixels, pixels), colour)
    image.putalpha(mask.reduce(FINE))
    return surface_of(image)


def _draw_stroke(pen: ImageDraw.ImageDraw, kind: str, numbers: list[float], unit: float) -> None:
    points: list[Point] = list(zip(numbers[::2], numbers[1::2], strict=False))
    if kind in ("ring", "disc"):
        x, y, radius, first, last = [*numbers, 0, 360][:5]
        angles = np.radians(np.linspace(first, last, 40))
        points = [(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles]
    points = [(x * unit, y * unit) for x, y in points]
    if kind in ("fill", "disc"):
        pen.polygon(points, 255)
        return
    pen.line(points, 255, max(1, round(2 * unit)))
    for x, y in points:
        pen.ellipse((x - unit, y - unit, x + unit, y + unit), 255)
