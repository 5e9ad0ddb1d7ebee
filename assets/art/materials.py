"""Surfaces that many things share."""

import numpy as np

from .canvas import Canvas, Pattern
from .noise import Field, clouds, ramp, swell
from .palette import Colour, lit, mix, varied
from .shapes import box


def wood(colour: Colour, seed: int = 0) -> Pattern:
    """Grain that runs from left to right."""
    return lambda x, y: lit(colour, 0.09 * swell(x / 16, y, 1.5, seed))


def weathered(colour: Colour, seed: int = 0) -> Pattern:
    return lambda x, y: lit(colour, 0.1 * clouds(x, y, 14, seed))


def woven(colour: Colour) -> Pattern:
    return lambda x, y: lit(colour, 0.14 * np.sin(x * 1.7) * np.sin(y * 1.7))


def striped(a: Colour, b: Colour, width: float) -> Pattern:
    """Stripes that run from top to bottom, with `a` in the middle."""
    return lambda x, _: mix(a, b, ramp(np.cos(x * np.pi / width), 0.12, -0.12))


def draped(colour: Colour, folds: int = 11, depth: float = 0.13) -> Pattern:
    """Cloth, or hair, that falls away from the origin."""

    def pattern(x: Field, y: Field) -> Colour:
        angle = np.arctan2(x, y)
        fold = np.sin(angle * folds + 1.5 * np.sin(angle * 3 + 1))
        return lit(colour, depth * fold * ramp(np.hypot(x, y), 1, 10))

    return pattern


def boards(c: Canvas, width: float, height: float, colour: Colour, breadth: float = 11) -> None:
    """Planks that run from left to right, filling a rectangle about the origin."""
    count = max(1, round(height / breadth))
    for n in range(count):
        plank = box(
            c.luck.within(0.6), (n + 0.5) * height / count - height / 2, width, height / count
        )
        c.paint(plank.grown(0.3), wood(varied(colour, c.luck), c.luck.seed()), 1.5, ink=0.4)
