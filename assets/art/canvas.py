"""A supersampled canvas that shades, outlines and shadows whatever is painted on it."""

import cmath
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np
from PIL import Image

from .noise import Field, Luck, ramp, swell
from .palette import INK, SHADE, Colour, lit, mix
from .shapes import Shape

SQUARE = 64
SAMPLES = 2  # along each side of a pixel

Pattern = Callable[[Field, Field], Colour]
Window = tuple[slice, slice]


class Canvas:
    """Measured in pixels, with the origin in the middle."""

    def __init__(self, width: int, height: int, name: str, sun: float = 1.0) -> None:
        self.width, self.height = width, height
        self.luck = Luck(name)
        self._sun = sun  # how much of the light comes from the top left, not from overhead
        self._pixels = np.zeros((height * SAMPLES, width * SAMPLES, 4), np.float32)  # premultiplied
        self._origin = complex(width / 2, height / 2)
        self._turn = complex(1)

    @contextmanager
    def at(self, x: float, y: float, degrees: float = 0, scale: float = 1) -> Iterator[None]:
        """Moves, turns clockwise and scales the brush. The light stays where it is."""
        before = self._origin, self._turn
        self._origin += complex(x, y) * self._turn
        self._turn *= cmath.rect(scale, math.radians(degrees))
        yield
        self._origin, self._turn = before

    def paint(
        self,
        shape: Shape,
        colour: Colour | Pattern,
        bevel: float = 2,
        lift: float = 0,
        ink: float = 0.55,
    ) -> None:
        """A solid thing, rounded over `bevel` pixels (hollow if negative), `lift` pixels high."""
        if lift:
            self.shadow(shape, lift)
        window, x, y = self._around(shape, 2)
        if min(x.shape) < 2:
            return
        distance = shape.distance(x, y)
        base = colour(x, y) if callable(colour) else colour
        light = self._relief(distance, bevel) + 0.04 * swell(x, y, 5, window[0].start)
        distance = distance * abs(self._turn)
        inked = mix(lit(base, light), INK, ink * ramp(distance, -1.3, -0.5))
        self._lay(window, inked, ramp(distance, 0.4, -0.4))

    def wash(
        self, shape: Shape, colour: Colour | Pattern, opacity: float = 1, blur: float = 0.4
    ) -> None:
        """Flat colour with no outline."""
        window, x, y = self._around(shape, blur + 1)
        base = colour(x, y) if callable(colour) else colour
        self._lay(window, base, opacity * ramp(shape.distance(x, y), blur, -blur))

    def shadow(self, shape: Shape, lift: float, opacity: float = 0.48) -> None:
        blur = 1.5 + lift * 0.28
        window, x, y = self._around(shape, lift + blur + 1)
        fall = complex(0.95, 1.05) * lift * self._sun / self._turn
        steps = (0.15, 0.45, 0.75, 1) if lift > 4 else (0.7,)
        swept = np.min([shape.distance(x - fall.real * s, y - fall.imag * s) for s in steps], 0)
        self._lay(window, SHADE, opacity * ramp(swept * abs(self._turn), blur, -blur))

    def grid(self) -> tuple[Field, Field]:
        """Where each sample lies, measured from the top left."""
        rows, columns = self._pixels.shape[:2]
        x, y = (np.arange(n, dtype=np.float32) for n in (columns, rows))
        return (x[None, :] + 0.5) / SAMPLES, (y[:, None] + 0.5) / SAMPLES

    def flood(self, colour: Colour, opacity: Field | float = 1) -> None:
        """Covers the canvas with colours worked out from `grid`."""
        self._lay((slice(None), slice(None)), colour, np.asarray(opacity, np.float32))

    def image(self) -> Image.Image:
        pixels = self._pixels.reshape(self.height, SAMPLES, self.width, SAMPLES, 4).mean((1, 3))
        pixels[..., :3] /= np.maximum(pixels[..., 3:], 1e-4)
        return Image.fromarray(np.rint(np.clip(pixels, 0, 1) * 255).astype(np.uint8))

    def _relief(self, distance: Field, bevel: float) -> Field:
        down, across = np.gradient(distance * abs(self._turn) * SAMPLES)
        slope = np.clip(1 + distance / max(abs(bevel), 0.01), 0, 1) ** 1.3
        sunward = -(down + across) * math.copysign(0.24, bevel) * self._sun
        light: Field = slope * (sunward - 0.07 - 0.3 * (1 - self._sun) * slope)
        return light

    def _around(self, shape: Shape, margin: float) -> tuple[Window, Field, Field]:
        """The samples near a shape, and where they lie as the brush sees them."""
        left, top, right, bottom = shape.bounds
        corners = [
            self._origin + complex(x, y) * self._turn for x in (left, right) for y in (top, bottom)
        ]
        margin *= max(1, abs(self._turn))
        columns = _span([corner.real for corner in corners], margin, self.width)
        rows = _span([corner.imag for corner in corners], margin, self.height)
        x, y = self.grid()
        x, y = x[:, columns] - self._origin.real, y[rows] - self._origin.imag
        back = 1 / self._turn
        return (rows, columns), x * back.real - y * back.imag, x * back.imag + y * back.real

    def _lay(self, window: Window, colour: Colour, opacity: Field) -> None:
        under, cover = self._pixels[window], opacity[..., None]
        under *= 1 - cover
        under[..., :3] += np.clip(colour, 0, 1) * cover
        under[..., 3:] += cover


def _span(values: list[float], margin: float, limit: int) -> slice:
    low, high = (min(max(n, 0), limit) for n in (min(values) - margin, max(values) + margin))
    return slice(int(low * SAMPLES), math.ceil(high * SAMPLES))
