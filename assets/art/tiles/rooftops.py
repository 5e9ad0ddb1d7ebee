"""What breaks a roof's line: dormers, cross gables, and a temple's dome and cornice."""

from functools import partial

import numpy as np

from .. import palette as p
from ..canvas import SQUARE, Canvas
from ..materials import draped, weathered, wood
from ..noise import Field, ramp, scatter
from ..palette import Colour, lit
from ..shapes import box, disc, line, polar, polygon
from ..sheet import SIDES, Stamp, block, rotated
from .monuments import ring_of_stones
from .roofs import COVERINGS, caps
from .walls import course, frame

SLOPE_LIGHT = (0.12, -0.22, -0.26, 0.08)
"""How a slope is lit that falls to each of the `SIDES`."""


def cross_gable(
    c: Canvas, material: str, side: int, half: float, front: float, back: float
) -> None:
    """A small roof that faces north, and runs back into the main one between two valleys."""
    covering, capping = COVERINGS[material]
    outline = polygon(
        (-half, front), (half, front), (half, back - half), (0, back), (-half, back - half)
    )

    def slopes(x: Field, y: Field) -> Colour:
        x, y = np.broadcast_arrays(x, y)
        light = np.where(x > 0, SLOPE_LIGHT[(side + 1) % 4], SLOPE_LIGHT[side - 1])
        return lit(covering(y + 4 * SQUARE, half - abs(x)), light + 0.1 * ramp(abs(x), half, 0))

    c.shadow(outline & box(0, front / 2 + 6, half * 2, -front - 12), 6, 0.4)
    for east in (-1, 1):
        c.wash(line((east * half, back - half), (0, back), 6), p.INK, 0.45, 2)
    c.paint(outline, slopes, 0, ink=0.7)
    caps(c, (0, back - 3), (0, front + 4), capping, 4 + half / 11, count=round((back - front) / 15))
    c.paint(box(0, front + 3.5, half * 2, 7), wood(p.WALNUT), lift=1)


def dormer(c: Canvas, material: str, side: int) -> None:
    c.paint(box(0, -23, 30, 12), p.LINEN, 1, lift=3)
    for x in (-6, 6):
        c.paint(box(x, -24, 10, 7), p.rgb(0x5F7F8C), -2)
    cross_gable(c, material, side, 21, -21, 30)


def dome(c: Canvas, radius: float) -> None:
    def gores(x: Field, y: Field) -> Colour:
        reach = np.hypot(x, y) / radius
        sheet = scatter(np.arctan2(x, y) * 16 // np.pi, np.arcsin(np.minimum(reach, 1)) * 9 // 1, 4)
        light = 0.12 - 0.24 * (x + y) / radius - 0.36 * reach**3 + 0.14 * (sheet - 0.5)
        return lit(p.rgb(0xB48C50), light)

    c.paint(disc(0, 0, radius + 20), p.STONE, lift=radius / 4, ink=0.8)
    ring_of_stones(c, radius + 9, 20, round(radius / 5), p.MARBLE, 0.4)
    c.paint(disc(0, 0, radius), gores, 0, lift=6)
    for degrees in range(0, 360, 30):
        c.paint(
            line((0, 0), polar(radius - 2, degrees), 2, 3 + radius / 30),
            p.rgb(0xC9AE78),
            lift=1.5,
            ink=0.35,
        )
    c.paint(disc(0, 0, radius / 5 + 3), draped(p.MARBLE, 8), 4, lift=radius / 9)
    c.paint(disc(0, 0, radius / 9 + 1), p.GOLD, 9, lift=3)


def cornice(c: Canvas) -> None:
    c.shadow(box(0, 9, c.width * 2, 18), 5)
    c.wash(box(0, 10, c.width, 20), p.INK)
    with c.at(0, 10):
        course(c, c.width, 18, p.MARBLE, 0.3)
    for x in range(8 - c.width // 2, c.width // 2, 16):
        c.paint(box(x, 21, 8, 7), lit(p.MARBLE, -0.08), 1.5, lift=1, ink=0.3)


def pediment(c: Canvas, side: int, half: float) -> None:
    """The marble porch roof of a temple that faces north, with a gilt finial at each corner."""

    def slabs(x: Field, y: Field) -> Colour:
        light = np.where(x > 0, SLOPE_LIGHT[(side + 1) % 4], SLOPE_LIGHT[side - 1])
        ribs = 0.1 * ramp(y % 16, 4, 2) - 0.2 * ramp(y % 16, 13, 16)
        return lit(p.MARBLE, 0.6 * light - 0.04 + ribs + 0.08 * scatter(x // 32, y // 16, 1) - 0.04)

    outline = polygon((-half, -96), (half, -96), (half, -20), (0, 90), (-half, -20))
    c.paint(outline, slabs, 0, lift=5, ink=0.8)
    for east in (-1, 1):
        c.paint(line((east * (half - 4), -22), (0, 86), 8), lit(p.MARBLE, -0.12), 3, ink=0.4)
    c.paint(line((0, -90), (0, 84), 13), weathered(p.MARBLE), 5, lift=3)
    c.paint(box(0, -87, half * 2, 18), weathered(lit(p.MARBLE, 0.05)), 4, lift=3)
    for x, size in ((14 - half, 11), (half - 14, 11), (0, 16)):
        with c.at(x, -79):
            c.paint(disc(0, 0, size).rough(1.5, 4), draped(p.GOLD, 9, 0.25), 8, lift=5)


def _facing(name: str, plan: str, side: int, draw: partial[None]) -> Stamp:
    return rotated(Stamp(name, plan, partial(draw, side=side)), f"{name} {SIDES[side]}", side)


def _fittings(side: int) -> list[Stamp]:
    stamps = []
    for material in COVERINGS:
        wing = partial(cross_gable, material=material, half=58, front=-64, back=60)
        stamps.append(_facing(f"{material} wing", ".. ..", side, wing))
        stamps.append(_facing(f"{material} dormer", ".", side, partial(dormer, material=material)))
    for width in (5, 6):
        porch = partial(pediment, half=width * SQUARE / 2 - 6)
        stamps.append(_facing(f"pediment {width}", block(width, 3), side, porch))
    return stamps


STAMPS = [
    *(
        Stamp(f"dome {n}", block(n, n), partial(dome, radius=n * 32 - 26), True)
        for n in (6, 5, 4, 3, 2)
    ),
    Stamp("cornice", block(3, 3), partial(frame, side=cornice)),
    *(stamp for side in range(4) for stamp in _fittings(side)),
]
