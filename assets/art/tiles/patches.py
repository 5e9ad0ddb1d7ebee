"""Terrain brushes that lie over the paving, and the shadows of buildings."""

from collections.abc import Callable
from functools import partial
from itertools import product

import numpy as np

from .. import palette as p
from ..canvas import SQUARE, Canvas
from ..noise import Field, clouds, ramp, swell
from ..palette import lit, mix, varied
from ..shapes import Shape, box, oval
from ..sheet import Stamp, block


def dirt(c: Canvas) -> None:
    clods = _tiling(c, 9, 3)
    light = 0.05 * _tiling(c, 22, 1) + 0.045 * (clods - np.roll(clods, (3, 3), (0, 1))) * 2
    filled = _filled(c) + _fray(c, 0.5) + 0.5 * clods * _filled(c) * (1 - _filled(c))
    c.flood(lit(p.EARTH, light), 0.86 * ramp(filled, 0.2, 0.75))
    for column, row in product(range(1, 16), range(c.height // SQUARE)):
        for _ in range(column.bit_count() - 1):
            x, y = (column + 0.5) * SQUARE - c.width / 2, (row + 0.5) * SQUARE - c.height / 2
            with c.at(x + c.luck.within(27), y + c.luck.within(27), c.luck.within(90)):
                size = c.luck.between(1.4, 3.4)
                c.paint(oval(0, 0, size * 1.3, size), varied(p.COBBLE, c.luck), 3, ink=0.15)


def grass(c: Canvas) -> None:
    x, y = c.grid()
    blades = swell(x + y * 0.3, y / 2.5, 1.7, 4)
    filled = _filled(c) + _fray(c, 0.35)
    colour = mix(p.GRASS, p.rgb(0x909049), 0.4 + 0.35 * _tiling(c, 18, 2))
    c.flood(lit(p.EARTH, -0.15), 0.6 * ramp(filled, 0.1, 0.5))
    c.flood(lit(colour, 0.09 * blades), ramp(filled + 0.14 * blades, 0.4, 0.56))


def stain(c: Canvas, colour: p.Colour, opacity: float) -> None:
    c.flood(colour, opacity * np.clip(_filled(c) + _fray(c, 0.3), 0, 1))


def bank(c: Canvas) -> None:
    """Wet mud where a beach or a meadow meets the water, and the ripple that laps it."""
    filled = _filled(c) + _fray(c, 0.22)
    c.flood(p.rgb(0x7F9480), 0.5 * ramp(filled, 0.05, 0.5))
    c.flood(p.FOAM, 0.3 * ramp(abs(filled - 0.44), 0.05, 0))
    mud = mix(p.MUD, p.EARTH, ramp(filled, 0.55, 0.95))
    c.flood(lit(mud, 0.07 * _tiling(c, 9, 5)), ramp(filled, 0.48, 0.56))


def lichen(c: Canvas) -> None:
    """Green that creeps over stones which nobody treads."""
    filled = np.clip(_filled(c) + _fray(c, 0.4), 0, 1)
    c.flood(p.LEAF, filled * (0.1 + 0.3 * ramp(_tiling(c, 8, 6), 0, 0.6)))


def shadows(c: Canvas) -> None:
    """The column adds up what stands to the north (1), west (2) and north-west (4)."""
    x, y = c.grid()
    column = (x // SQUARE).astype(int)
    nearest = np.full(np.broadcast(x, y).shape, 99, np.float32)
    for bit, (east, south) in enumerate([(32, -32), (-32, 32), (-32, -32)]):
        distance = _swept(box(east, south, SQUARE, SQUARE), x % SQUARE, y)
        nearest = np.where(column >> bit & 1, np.minimum(nearest, distance), nearest)
    c.flood(p.SHADE, 0.44 * ramp(nearest, 9, -1))
    north = (column & 1) * ramp(y, 14, -6)
    west = (column >> 1 & 1) * ramp(x % SQUARE, 14, -6)
    c.flood(p.SHADE, 0.3 * np.maximum(north, west))


def _swept(shape: Shape, x: Field, y: Field) -> Field:
    steps = np.linspace(0, 1, 24)
    distance: Field = np.min([shape.distance(x - 32 * s, y - 36 * s) for s in steps], 0)
    return distance


def _filled(c: Canvas) -> Field:
    """Runs from 1 at the corners a tile fills to 0 at the others, clockwise from north-east."""
    x, y = c.grid()
    column = (x // SQUARE).astype(int)
    u, v = x % SQUARE / SQUARE, y % SQUARE / SQUARE
    ne, se, sw, nw = (column >> bit & 1 for bit in range(4))
    filled: Field = (nw * (1 - u) + ne * u) * (1 - v) + (sw * (1 - u) + se * u) * v
    return filled


def _fray(c: Canvas, by: float) -> Field:
    filled = _filled(c)
    return by * _tiling(c, 21, 7) * 4 * filled * (1 - filled)


def _tiling(c: Canvas, size: float, seed: int) -> Field:
    """Noise that differs from tile to tile, yet matches wherever two meet."""
    x, y = c.grid()
    inward = np.minimum(32 - abs(x % SQUARE - 32), 32 - abs(y % SQUARE - 32))
    own = ramp(inward, 0, 14)
    return clouds(x, y, size, seed) * own + 0.7 * clouds(x, y, size / 2, seed, SQUARE) * (1 - own)


def _brush(name: str, variants: int, draw: Callable[[Canvas], None]) -> Stamp:
    return Stamp(name, block(16, variants), draw, brush=True)


STAMPS = [
    _brush("dirt", 4, dirt),
    _brush("grass", 4, grass),
    _brush("grime", 2, partial(stain, colour=p.rgb(0x322A26), opacity=0.15)),
    _brush("dust", 2, partial(stain, colour=p.rgb(0xD4B98C), opacity=0.17)),
    Stamp("shadows", block(8, 1), shadows),
]
MORE_STAMPS = [
    _brush("bank", 2, bank),
    _brush("lichen", 2, lichen),
    _brush("deeps", 1, partial(stain, colour=p.rgb(0x16303C), opacity=0.2)),
    _brush("shallows", 1, partial(stain, colour=p.rgb(0x86A890), opacity=0.2)),
]
