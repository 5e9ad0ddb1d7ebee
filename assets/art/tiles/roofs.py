"""Pitched roofs. Repeating a block's inner columns and rows makes a roof of any size."""

from collections.abc import Callable
from functools import partial
from itertools import product

import numpy as np

from .. import palette as p
from ..canvas import SQUARE, Canvas
from ..materials import wood
from ..noise import Field, ramp, scatter, swell
from ..palette import Colour, lit, mix, varied
from ..shapes import Point, box, line
from ..sheet import Stamp, block

Covering = Callable[[Field, Field], Colour]
"""A slope's colour, by the distance along the eaves and the distance up from them."""

LENGTH = 6  # squares, along the ridge


def pantiles(along: Field, up: Field, a: Colour, b: Colour) -> Colour:
    width, course = SQUARE / 6, SQUARE / 4
    chance = scatter(along // width, up // course, 1)
    colour = mix(a, b, chance * 13 % 1)
    roll = np.sin(along % width / width * np.pi)
    lap = (up - 2.5 * (1 - roll)) % course
    shade = 0.26 * (roll - 0.75) - 0.26 * ramp(lap, course - 4, course) + 0.06 * ramp(lap, 4, 0)
    return lit(colour, shade + 0.16 * (chance - 0.5))


def slates(along: Field, up: Field, a: Colour, b: Colour, across: int) -> Colour:
    width, course = SQUARE / across, SQUARE / 6
    row = up // course
    shifted = along + row % 2 * width / 2
    column = shifted // width
    # A slate that straddles two tiles must match whichever tile comes next.
    chance = scatter(np.where((column % across == 0) & (row % 2 == 1), 0, column), row, 2)
    side = width / 2 - abs(shifted % width - width / 2)
    lap = up % course + 2 * (chance * 31 % 1)
    shade = -0.24 * ramp(side, 1.1, 0.2) - 0.3 * ramp(lap, course - 2.5, course + 0.5)
    return lit(mix(a, b, chance * 13 % 1), shade + 0.15 * (chance - 0.5) + 0.1 * ramp(lap, 4, 0))


def thatch(along: Field, up: Field) -> Colour:
    straws = swell(along, up / 9, 1.6, 3) + 0.6 * swell(along, up / 5, 5, 5, SQUARE)
    lap = (up + 3 * swell(along, up / 9, 4, 4, SQUARE)) % (SQUARE / 3)
    return lit(p.rgb(0xA88C5C), 0.085 * straws + 0.06 - 0.2 * ramp(lap, 6, 24))


def copper(along: Field, up: Field) -> Colour:
    """Green sheets with standing seams."""
    width = SQUARE / 3
    chance = scatter(along // width, up // SQUARE, 6)
    colour = mix(p.rgb(0x688275), p.rgb(0x80947F), chance)
    seam = 0.2 * ramp(along % width, 3.5, 1.5) - 0.28 * ramp(along % width, width - 3, width)
    streaks = 0.04 * swell(along, up / 12, 4, 2, SQUARE)
    return lit(colour, seam + streaks - 0.14 * ramp(up % SQUARE, 2, 0))


COVERINGS: dict[str, tuple[Covering, Colour]] = {
    "tile": (partial(pantiles, a=p.rgb(0xA55B40), b=p.rgb(0xB07652)), p.rgb(0xB57A58)),
    "slate": (partial(slates, a=p.rgb(0x676D72), b=p.rgb(0x787874), across=4), p.rgb(0x8A8A86)),
    "shingle": (partial(slates, a=p.rgb(0x82543F), b=p.rgb(0x86684E), across=6), p.rgb(0x98684A)),
    "thatch": (thatch, p.rgb(0xB08C50)),
    "old tile": (partial(pantiles, a=p.rgb(0x96603F), b=p.rgb(0xA9855C)), p.rgb(0xA8805A)),
    "shake": (partial(slates, a=p.rgb(0x706455), b=p.rgb(0x857660), across=6), p.rgb(0x857058)),
    "copper": (copper, p.rgb(0x8FAA94)),
}


def roof(c: Canvas, material: str, hipped: bool, upright: bool) -> None:
    covering, capping = COVERINGS[material]
    x, y = np.broadcast_arrays(*c.grid())
    along, across = (y, x) if upright else (x, y)
    length, depth = (c.height, c.width) if upright else (c.width, c.height)
    from_side, from_end = np.minimum(across, depth - across), np.minimum(along, length - along)
    on_end = (from_end < from_side) & hipped
    up = np.where(on_end, from_end, from_side)
    north_south, east_west = (
        np.where(y < c.height / 2, 0.12, -0.26),
        np.where(x < c.width / 2, 0.08, -0.22),
    )
    light = np.where(on_end == upright, north_south, east_west)
    light += 0.1 * ramp(from_side, depth / 2 - 32, depth / 2) * ~on_end - 0.13 * ramp(up, 60, 0)
    c.flood(lit(covering(np.where(on_end, across, along), up), light))
    with c.at(0, 0, 90 * upright):
        _trim(c, length / 2, depth / 2, capping, hipped)
    c.flood(p.INK, 0.8 * ramp(np.minimum(from_side, from_end), 2.6, 0.8))


def _trim(c: Canvas, half_length: float, half_depth: float, colour: Colour, hipped: bool) -> None:
    end = half_length - half_depth * hipped
    for east, south in product((-1, 1), repeat=2):
        if hipped:
            corner = east * half_length, south * half_depth
            caps(c, corner, (east * end, 0), colour, 8, round(half_depth / 10.7))
        elif south > 0:
            with c.at(east * (half_length - 4), 0, 90):
                c.paint(box(0, 0, half_depth * 2, 8), wood(p.WALNUT), lift=2)
    c.shadow(line((-end, 0), (end, 0), 11), 3)
    for n in range(round(end / 8)):
        cap = box(n * 16 + 8 - end, 0, 17, 11, 3)
        c.paint(cap, varied(colour, c.luck, 0.06), 5, ink=0.35)


def caps(c: Canvas, a: Point, b: Point, colour: Colour, width: float, count: int) -> None:
    c.shadow(line(a, b, width), 2.5)
    points = np.linspace(a, b, count + 1).tolist()
    for n in range(count):
        c.paint(line(points[n], points[n + 1], width), varied(colour, c.luck, 0.06), 4, ink=0.35)


def _stamp(material: str, hipped: bool, upright: bool, depth: int) -> Stamp:
    name = f"{material} {'hip' if hipped else 'gable'} {depth}{' upright' * upright}"
    plan = block(depth, LENGTH, "^") if upright else block(LENGTH, depth, "^")
    return Stamp(name, plan, partial(roof, material=material, hipped=hipped, upright=upright))


def _stamps(*materials: str) -> list[Stamp]:
    shapes = product(materials, (False, True), (False, True), (5, 4))
    return [_stamp(material, hip, upright, depth) for material, upright, hip, depth in shapes]


STAMPS = _stamps("tile", "slate", "shingle", "thatch")
MORE_STAMPS = [
    *_stamps("old tile", "shake", "copper"),
    *(_stamp(material, False, upright, 2) for upright in (True, False) for material in COVERINGS),
]
