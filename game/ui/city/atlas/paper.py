"""A sheet of paper, with a pen and a brush that work in the chart's own units."""

from collections.abc import Iterable
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from game.ui.city.atlas.geometry import Shape
from game.ui.kit.theme import Colour

MARGIN = 2
SPAN = 100 + 2 * MARGIN
WASH = 520
"""Pixels across a wash. It is soft, so it is laid small and enlarged."""

PAPER = 238, 222, 184
SEPIA = 66, 44, 30


def mottle(side: int, cells: int, seed: int) -> np.ndarray:
    """Smooth noise from −1 to 1."""
    coarse = Image.frombytes("L", (cells, cells), Random(seed).randbytes(cells * cells))
    return np.asarray(coarse.resize((side, side), Image.Resampling.BICUBIC), np.float32) / 128 - 1


def pixels(shape: Shape, side: int) -> list[tuple[float, float]]:
    return [((at.real + MARGIN) * side / SPAN, (at.imag + MARGIN) * side / SPAN) for at in shape]


def stencil(shapes: Iterable[Shape], side: int) -> Image.Image:
    mask = Image.new("L", (side, side))
    for shape in shapes:
        if len(shape) > 2:
            ImageDraw.Draw(mask).polygon(pixels(shape, side), 255)
    return mask


def blurred(mask: Image.Image, units: float) -> np.ndarray:
    soft = mask.filter(ImageFilter.GaussianBlur(units * mask.width / SPAN))
    return np.asarray(soft, np.float32) / 255


class Sheet:
    def __init__(self, side: int) -> None:
        self.side, self.unit = side, side / SPAN
        self.image = Image.new("RGB", (side, side), PAPER)
        self._pen = ImageDraw.Draw(self.image, "RGBA")

    def line(self, points: Shape, width: float = 0.1, colour: Colour = SEPIA) -> None:
        thick = max(1, round(width * self.unit))
        self._pen.line(pixels(points, self.side), colour, thick, "curve" if thick > 5 else None)

    def shape(self, points: Shape, fill: Colour | None, rim: float = 0) -> None:
        if fill and len(points) > 2:
            self._pen.polygon(pixels(points, self.side), fill)
        if rim:
            self.line([*points, *points[:2]], rim)

    def disc(self, at: complex, radius: float, fill: Colour | None, rim: float = 0) -> None:
        box = pixels([at - radius * (1 + 1j), at + radius * (1 + 1j)], self.side)
        self._pen.ellipse(box, fill, SEPIA if rim else None, max(1, round(rim * self.unit)))

    def flood(self, colour: Colour, strength: np.ndarray) -> None:
        mask = Image.fromarray((np.clip(strength, 0, 1) * 255).astype(np.uint8))
        self.image.paste(colour, mask=mask.resize(self.image.size, Image.Resampling.BILINEAR))

    def age(self) -> None:
        """Stain everything alike, so that paper shows through paint."""
        across = np.abs(np.linspace(-1, 1, WASH, dtype=np.float32)) ** 7
        stain = 0.05 + 0.03 * mottle(WASH, 9, 1) + 0.022 * mottle(WASH, 48, 2)
        stain += 0.02 * mottle(WASH, 400, 3) + 0.13 * np.add.outer(across, across)
        tone = np.clip(1 - stain[..., None] * (0.7, 1.0, 1.5), 0, 1) * 255
        layer = Image.fromarray(tone.astype(np.uint8))
        layer = layer.resize(self.image.size, Image.Resampling.BILINEAR)
        self.image.paste(ImageChops.multiply(self.image, layer))


class Ground:
    """Which land is still free to build or plant on."""

    SIDE = 1040

    def __init__(self, free: Iterable[Shape]) -> None:
        self._mask = stencil(free, self.SIDE)
        self._pen = ImageDraw.Draw(self._mask)

    def take(self, shape: Shape) -> None:
        if len(shape) > 2:
            self._pen.polygon(pixels(shape, self.SIDE), 0)

    def take_line(self, points: Shape, width: float) -> None:
        self._pen.line(pixels(points, self.SIDE), 0, round(width * self.SIDE / SPAN), "curve")

    def is_free(self, points: Shape) -> bool:
        return all(
            0 <= x < self.SIDE and 0 <= y < self.SIDE and self._mask.getpixel((int(x), int(y)))
            for x, y in pixels(points, self.SIDE)
        )
