"""A town's wall, towers and gate, and flights of steps."""

from functools import partial

import numpy as np

from .. import palette as p
from ..canvas import SQUARE, Canvas
from ..materials import boards, weathered
from ..noise import Field, ramp
from ..palette import Colour, lit, mix, varied
from ..shapes import box, disc, line, polar, polygon
from ..sheet import Stamp, block, four_ways, rotated, two_ways
from .paving import flagstones
from .walls import course, frame, steps

ASHLAR = lit(p.STONE, 0.18)


def merlons(c: Canvas, length: int) -> None:
    """A parapet along the brush's x axis, with two merlons to a square."""
    c.shadow(box(0, 0, length * 2, 20), 7)
    c.wash(box(0, 0, length, 22), p.INK)
    course(c, length, 20, lit(p.STONE, -0.14))
    for x in range(16 - length // 2, length // 2, 32):
        c.paint(box(x, 0, 19, 21, 2), weathered(varied(ASHLAR, c.luck), x), 3, lift=4)


def battlement(c: Canvas) -> None:
    with c.at(0, 11):
        merlons(c, c.width)


def turret(c: Canvas) -> None:
    """A round corner of a tower, which stands to the south-east of it."""
    with c.at(-5, -5):
        c.paint(disc(0, 0, 27), lit(p.STONE, -0.14), lift=5, ink=0.9)
        c.paint(disc(0, 0, 16), weathered(lit(p.COBBLE, -0.3)), -7)
        for degrees in range(0, 360, 60):
            with c.at(*polar(20.5, degrees), degrees):
                c.paint(box(0, 0, 15, 12, 2), varied(ASHLAR, c.luck), 2.5, lift=2)


def banner(c: Canvas, colour: Colour) -> None:
    """It flies east from the turret at a tower's north-west corner."""
    cloth = polygon((-36, -20), (54, -16), (34, 0), (54, 16), (-36, 14)).rough(2.5, 20)

    def rippling(x: Field, y: Field) -> Colour:
        lozenge = ramp(abs(x + 10) / 1.5 + abs(y + 3 - 1.5 * np.sin(x / 6)), 10, 9)
        return lit(mix(colour, p.LINEN, lozenge), 0.2 * np.sin(x / 6 + y / 14))

    c.paint(cloth, rippling, 2, lift=7, ink=0.7)
    c.paint(line((-37, -22), (-37, 16), 4), p.WALNUT, lift=2)
    c.paint(disc(-37, -4, 6), p.GOLD, 6, lift=4)


def gate_arch(c: Canvas) -> None:
    """A length of the arch over a gateway, with the spikes of the raised portcullis."""
    length = 2 * SQUARE
    for x in range(8 - length // 2, length // 2, 16):
        c.paint(line((x, 10), (x, 30), 7, 2), p.IRON, lift=1)
    c.wash(box(0, -6, length, 50), p.INK)
    with c.at(0, -6):
        course(c, length, 16, lit(p.COBBLE, -0.25))
    for y in (-21, 10):
        with c.at(0, y):
            merlons(c, length)


def gate_leaf(c: Canvas) -> None:
    """A gate's leaf, swung back against a wall to the north."""
    with c.at(0, -24):
        c.shadow(box(0, 0, 120, 14), 9)
        boards(c, 120, 14, p.OAK, 7)
        for x in (-48, -16, 16, 48):
            c.paint(box(x, 0, 6, 17), p.IRON, 1.5)
        c.paint(disc(36, 10, 4).rim(2), p.IRON)


STAMPS = [
    Stamp("wall walk", block(4, 4, "^"), partial(flagstones, colour=p.rgb(0x6E6A68))),
    Stamp("battlements", block(4, 4), partial(frame, side=battlement)),
    Stamp("terrace", block(4, 4, "^"), partial(flagstones, colour=p.rgb(0xAE7A52))),
    *four_ways(Stamp("turret", ".", turret)),
    Stamp("red banner", "..", partial(banner, colour=p.RED)),
    Stamp("blue banner", "..", partial(banner, colour=p.BLUE)),
    *two_ways(Stamp("gate arch", "..", gate_arch)),
    *four_ways(Stamp("gate leaf", "..", gate_leaf)),
    rotated(Stamp("steps", "..", steps), "steps south", 2),
    rotated(Stamp("steps", "..", steps), "steps west", 3),
]
