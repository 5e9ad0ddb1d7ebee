"""Wells, fountains, statues and lamps."""

from functools import partial
from itertools import product

import numpy as np

from .. import palette as p
from ..canvas import Canvas
from ..materials import draped, weathered, wood
from ..noise import Field, swell
from ..palette import Colour, lit, mix, varied
from ..shapes import box, disc, line, oval, polar, polygon, regular
from ..sheet import Stamp, block, four_ways
from .litter import strew


def ring_of_stones(
    c: Canvas, radius: float, width: float, count: int, colour: Colour, ink: float = 0.5
) -> None:
    outer, half = radius + width, 180 / count
    wedge = polygon((0, 0), polar(outer, -half), polar(outer, half)).grown(0.3)
    stone = box(0, -radius, 7 * outer / count, width * 3) & disc(0, 0, radius).rim(width) & wedge
    start = c.luck.between(0, 360)
    for n in range(count):
        with c.at(0, 0, start + n * 2 * half):
            c.paint(stone, weathered(varied(colour, c.luck, 0.06), n), 2.5, ink=ink)


def ripples(x: Field, y: Field) -> Colour:
    wave = np.sin(np.hypot(x, y) * 0.55 + 2.5 * swell(x, y, 16, 1))
    return mix(p.rgb(0x467E7E), p.FOAM, 0.1 + 0.09 * wave)


def rosette(c: Canvas) -> None:
    """Paving laid in rings, to stand a well or a fountain on."""
    radius = c.width / 2 - 14
    c.wash(disc(0, 0, radius + 10), p.MUD, 0.7, 2)
    ring_of_stones(c, radius, 18, round(radius / 5), lit(p.FLAG, -0.16), 0.25)
    for n, inner in enumerate(range(int(radius) - 22, 40, -26)):
        colour = mix(lit(p.FLAG, -0.07), p.CLAY, 0.16 * (n == 4))
        ring_of_stones(c, inner, 26, round(inner / 6), colour, 0.22)


def compass(c: Canvas) -> None:
    """A star inlaid round a fountain."""
    rosette(c)
    for degrees in (*range(22, 360, 45), *range(0, 360, 45)):
        reach = 198 if degrees % 45 else 232
        with c.at(0, 0, degrees):
            for side, colour in ((-1, p.CLAY), (1, p.MARBLE)):
                ray = polygon((0, -reach), (side * 36, -110), (0, -110))
                c.wash(ray, weathered(mix(colour, p.FLAG, 0.4)), 0.75)


def well(c: Canvas) -> None:
    c.shadow(disc(0, 0, 54), 12)
    c.paint(disc(0, 0, 40), lit(p.SLATE, -0.4), -16)
    c.paint(disc(2, 3, 25), lit(p.WATER, -0.3), -14)
    ring_of_stones(c, 45, 19, 13, lit(p.STONE, 0.18), 0.65)
    c.paint(box(0, 0, 108, 9, 3), wood(p.OAK), 4, lift=9)
    for x in range(-10, 11, 4):
        c.paint(box(x, 0, 4.5, 13, 2), p.SACKING, ink=0.4)
    for x in (-48, 48):
        c.paint(box(x, 0, 13, 20), p.WALNUT, lift=6)
    c.paint(disc(24, 37, 10), p.PINE, lift=4)
    c.paint(disc(24, 37, 7), p.WATER, -3)


def fountain(c: Canvas) -> None:
    c.paint(disc(0, 0, 122), p.STONE, lift=10, ink=0.8)
    c.paint(disc(0, 0, 104), ripples, -18)
    ring_of_stones(c, 111, 20, 20, lit(p.MARBLE, -0.08))
    c.paint(regular(8, 46), weathered(p.MARBLE), 5, lift=14)
    c.paint(disc(0, 0, 33), ripples, -8)
    for degrees in range(0, 360, 45):
        c.wash(line(polar(34, degrees), polar(72, degrees), 3, 6), p.FOAM, 0.7, 1.5)
        with c.at(*polar(76, degrees)):
            c.wash(disc(0, 0, 12).rim(1.4), p.FOAM, 0.45, 1)
            for _ in strew(c, 9, 9, 12):
                c.wash(disc(0, 0, 1.7), lit(p.FOAM, 0.15), 0.8)
    c.paint(disc(0, 0, 13), draped(p.GOLD, 8), 10, lift=8)
    c.wash(disc(0, 0, 5).rough(2, 3), lit(p.FOAM, 0.2), 0.9, 1.5)


def victory(c: Canvas) -> None:
    """A winged figure in bronze, holding out a wreath."""
    c.paint(oval(0, 10, 19, 20), draped(p.BRONZE, 15, 0.25), 8, lift=16)
    for side, n in product((-1, 1), reversed(range(9))):
        root = side * (6 + n * 2.6), 9 - n * 1.3
        dx, dy = polar(23 + n * 0.9, side * (172 - n * 12.5))
        feather = line(root, (root[0] + dx, root[1] + dy), 10, 4)
        c.paint(feather, lit(p.BRONZE, 0.03 * n), 3, lift=5)
    c.paint(disc(0, -34, 8).rim(4).rough(1, 3), p.GOLD, lift=4)
    arms = line((16, -4), (7, -27), 8, 6) | line((-16, -4), (-7, -27), 8, 6)
    c.paint(arms | oval(0, -2, 20, 9), weathered(p.BRONZE), 6, lift=4)
    c.paint(disc(0, -6, 9.5), lit(p.BRONZE, 0.3), 9, lift=4)


def statue(c: Canvas, scale: float = 1) -> None:
    c.paint(box(0, 0, 120 * scale, 120 * scale, 3), weathered(p.STONE), 3, lift=9, ink=0.7)
    c.paint(regular(8, 52 * scale), weathered(lit(p.MARBLE, -0.06)), 4, lift=6)
    with c.at(0, 0, 180, scale):
        victory(c)


def column(c: Canvas) -> None:
    c.paint(box(0, 0, 52, 52, 2), weathered(p.STONE), 3, lift=4)
    c.paint(disc(0, 0, 22), draped(p.MARBLE, 20, 0.1), 8, lift=30, ink=0.7)
    c.paint(disc(0, 0, 14), weathered(p.MARBLE), 2, ink=0.25)


def lantern(c: Canvas, bracket: bool = True) -> None:
    """It hangs from a wall to the north, above people's heads."""
    c.wash(disc(0, -6, 12), p.FLAME, 0.4, 15)
    if bracket:
        c.paint(box(0, -24, 4, 16) | box(0, -30, 14, 4), p.IRON, 1, lift=3)
    with c.at(0, -10):
        c.paint(regular(6, 12), p.IRON, 2, lift=3)
        c.paint(regular(6, 9.5), lit(p.ORANGE, 0.25), 4, ink=0)
        for x, y in (0, 10), (8.7, 5), (8.7, -5):
            c.wash(line((-x, -y), (x, y), 1.6), p.IRON)
        c.paint(disc(0, 0, 4), p.IRON, 4)


def brazier(c: Canvas) -> None:
    c.paint(regular(8, 23), weathered(p.STONE), 3, lift=6)
    c.paint(disc(0, 0, 17), p.IRON, 3, lift=3)
    c.wash(disc(0, 0, 13), p.WINE)
    for radius, colour in ((11, p.RED), (8.5, p.ORANGE), (5, p.FLAME)):
        c.wash(disc(0, 0, radius).rough(3, 4, int(radius)), lit(colour, 0.15), 1, 1.2)
    c.wash(disc(0, 0, 16), p.FLAME, 0.22, 14)


def trough(c: Canvas) -> None:
    c.paint(box(-2, -2, 110, 40, 5), weathered(p.STONE), 3, lift=6, ink=0.7)
    c.paint(box(-2, -2, 96, 26, 3), ripples, -7)


STAMPS = [
    Stamp("rosette", block(8, 8), rosette),
    Stamp("fountain", block(4, 4, "o"), fountain, True),
    Stamp("great statue", block(3, 3, "#"), partial(statue, scale=1.52), True),
    Stamp("statue", "## ##", statue, True),
    Stamp("well", "oo oo", well, True),
    Stamp("column", "#", column, True),
    Stamp("trough", "oo", trough),
    Stamp("brazier", "o", brazier),
    *four_ways(Stamp("lantern", ".", lantern)),
    Stamp("compass", block(8, 8), compass),
]
