"""The shape of his side that a fighter stands on, in several strengths."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PIL import Image
from pygame import Surface

from game.street.kernel import Array
from game.ui.board.sides import Livery
from game.ui.kit.shapes import OUTLINES, surface_of
from game.ui.kit.theme import NIGHT, WHITE, Colour, mixed


class Style(NamedTuple):
    """Lengths are in squares, and opacities from 0 to 1."""

    reach: float  # from the middle to the edge of a round base
    line: float  # the width of the edge
    edge: float  # its opacity
    filling: float  # the opacity just inside the edge
    shade: float  # how far the filling is darkened, for a figure to stand out on it
    rim: float  # the opacity of the dark line outside the edge
    glow: float = 0  # the opacity of the light that it sheds
    pallor: float = 0  # how far the edge is whitened
    blur: float = 0  # the width over which the filling fades out


OURS = Style(0.56, 0.055, edge=1, filling=1, shade=0.14, rim=0.9, glow=0.75, pallor=0.72)
NAMED = Style(0.52, 0.055, edge=1, filling=0.62, shade=0.62, rim=0.6)
JOINED = Style(0.5, 0.045, edge=1, filling=0.3, shade=0.3, rim=0.55)
FILMED = Style(0.52, 0, edge=0, filling=0.46, shade=0, rim=0, blur=0.11)

RIM, GLOW = 0.03, 0.24
"""Squares that the dark line and the light reach beyond the edge."""


@lru_cache(maxsize=64)
def base(side: Livery, style: Style, zoom: int, span: int) -> Surface:
    """The base of a fighter of `side` who is `span` squares across, at `zoom` pixels a square."""
    corners, first, _ = OUTLINES[side.shape]
    reach = (style.reach + 0.42 * (span - 1)) * zoom
    # Halfway between the shape inside that circle and the one around it, so all look of a size.
    squat = math.cos(math.pi / corners)
    apothem = reach * squat**0.55
    half = math.ceil(apothem / squat + GLOW * zoom) + 1
    outside = _distances(corners, first, apothem, half)
    line, rim = max(1, style.line * zoom), max(1, RIM * zoom)
    within = np.clip(0.5 - outside, 0, 1)
    filled = np.clip(0.5 - outside / max(1, style.blur * zoom), 0, 1)
    layers = (
        (side.colour, style.glow * np.clip(1 - outside / (GLOW * zoom), 0, 1) ** 2 * (1 - within)),
        (NIGHT, style.rim * (np.clip(0.5 + rim - outside, 0, 1) - within)),
        (mixed(side.colour, NIGHT, style.shade), style.filling * filled),
        (
            mixed(side.colour, WHITE, style.pallor),
            style.edge * (within - np.clip(0.5 - line - outside, 0, 1)),
        ),
    )
    whole = Image.new("RGBA", outside.shape)
    for colour, opacity in layers:
        whole.alpha_composite(_layer(colour, opacity))
    return surface_of(whole)


def _distances(corners: int, first: float, apothem: float, half: int) -> Array:
    """How far each pixel is outside a regular polygon, which has a corner at `first` degrees."""
    along = np.arange(-half, half, dtype=np.float32) + 0.5
    x, y, step = along[None, :], along[:, None], math.tau / corners
    turn = (np.arctan2(y, x) - math.radians(first)) % step - step / 2
    radius = np.hypot(x, y)
    out = radius * np.cos(turn) - apothem
    past = np.maximum(0, radius * abs(np.sin(turn)) - apothem * math.tan(step / 2))
    return np.where(out > 0, np.hypot(out, past), out)


def _layer(colour: Colour, opacity: Array) -> Image.Image:
    layer = Image.new("RGBA", opacity.shape, colour[:3])
    layer.putalpha(Image.fromarray((opacity * 255).astype(np.uint8)))
    return layer
