"""Lay one image over another, in any of Tiled's blend modes."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.files.tiled.cells import Block

Levels = NDArray[np.floating]

REPLACE = "replace"
"""A mode of our own: the same as the normal one for an opaque image, and much quicker."""


def _hard_light(under: Levels, over: Levels) -> Levels:
    return np.where(over <= 0.5, 2 * under * over, 1 - 2 * (1 - under) * (1 - over))


def _soft_light(under: Levels, over: Levels) -> Levels:
    lifted = np.where(under <= 0.25, ((16 * under - 12) * under + 4) * under, np.sqrt(under))
    return under + (2 * over - 1) * np.where(over <= 0.5, under * (1 - under), lifted - under)


_MODES: dict[str, Callable[[Levels, Levels], Levels]] = {
    "add": np.add,
    "multiply": np.multiply,
    "screen": lambda under, over: under + over - under * over,
    "overlay": lambda under, over: _hard_light(over, under),
    "darken": np.minimum,
    "lighten": np.maximum,
    "color-dodge": lambda under, over: np.minimum(1, under / np.maximum(1 - over, 1e-6)),
    "color-burn": lambda under, over: 1 - np.minimum(1, (1 - under) / np.maximum(over, 1e-6)),
    "hard-light": _hard_light,
    "soft-light": _soft_light,
    "difference": lambda under, over: np.abs(under - over),
    "exclusion": lambda under, over: under + over - 2 * under * over,
}


def lay(canvas: Image.Image, image: Image.Image, x: int, y: int, mode: str) -> None:
    """Draw the image with its top left at x, y. Any of it may be off the canvas."""
    if mode == REPLACE:
        canvas.paste(image, (x, y))
        return
    box = Block(x, y, x + image.width, y + image.height)
    shared = box.overlap(Block(0, 0, *canvas.size))
    if shared is None:
        return
    if shared != box:
        image = image.crop(shared.moved(-x, -y))
    under = canvas.crop(shared)
    if mode in _MODES:
        image = _mixed(under, image, mode)
    canvas.paste(Image.alpha_composite(under, image), shared)


def _mixed(under: Image.Image, image: Image.Image, mode: str) -> Image.Image:
    """The colours which, drawn in the ordinary way, give the blend."""
    below, above = (np.asarray(each, np.float32) / 255 for each in (under, image))
    blend = _MODES[mode](below[..., :3], above[..., :3])
    above[..., :3] += below[..., 3:] * (blend - above[..., :3])
    return Image.fromarray((above.clip(0, 1) * 255).round().astype(np.uint8))
