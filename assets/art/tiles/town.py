"""More of what stands in squares, yards, temples and guardrooms."""

from functools import partial

import numpy as np

from .. import palette as p
from ..canvas import SQUARE, Canvas
from ..materials import boards, draped, striped, weathered, wood
from ..noise import clouds, ramp
from ..palette import lit, mix, varied
from ..shapes import box, disc, line, oval, polar, polygon, regular
from ..sheet import Stamp, block, four_ways, rotated, turned, two_ways
from .furniture import bar, candle, hearth, rug
from .goods import flowers, pot, sack
from .litter import straws, strew
from .monuments import lantern, ring_of_stones


def altar(c: Canvas) -> None:
    c.paint(box(0, 0, 116, 50, 3), weathered(p.MARBLE), 4, lift=6, ink=0.7)
    c.paint(box(0, 0, 52, 54), weathered(p.WINE), 1, lift=1)
    c.wash(box(0, 0, 44, 46).rim(2), p.GOLD, 0.8)
    c.paint(disc(0, 0, 11), draped(p.GOLD, 12), -4, lift=2)
    for x in (-42, 42):
        candle(c, x, 0)


def obelisk(c: Canvas) -> None:
    c.paint(box(0, 0, 118, 118, 3), weathered(p.STONE), 3, lift=5, ink=0.7)
    c.paint(box(0, 0, 88, 88, 2), weathered(p.MARBLE), 3, lift=5)
    c.shadow(line((0, 0), (84, 92), 52, 12), 2, 0.4)
    for n, light in enumerate((0.2, -0.2, -0.32, 0.08)):
        with c.at(0, 0, 90 * n):
            c.paint(
                polygon((-29, -29), (29, -29), (0, 0)), weathered(lit(p.rgb(0xB98A72), light)), 0
            )
            c.paint(polygon((-12, -12), (12, -12), (0, 0)), lit(p.GOLD, light), 0)


def market_cross(c: Canvas) -> None:
    for n, radius in enumerate((98, 76, 54)):
        c.paint(regular(8, radius), weathered(lit(p.STONE, 0.07 * n), n), 3, lift=5, ink=0.6)
        for degrees in range(22, 360, 45):
            c.wash(line(polar(radius - 22, degrees), polar(radius - 2, degrees), 1), p.INK, 0.3)
    c.paint(disc(0, 0, 20), draped(p.MARBLE, 8), 6, lift=26)
    c.paint(box(0, 0, 54, 13, 2) | box(0, 0, 13, 54, 2), weathered(p.MARBLE), 4, lift=6)
    c.paint(disc(0, 0, 7), p.GOLD, 7, lift=2)
    for degrees in (70, 200):
        with c.at(*polar(64, degrees), degrees, 0.7):
            flowers(c)


def stocks(c: Canvas) -> None:
    c.shadow(box(0, 0, 116, 50), 3)
    boards(c, 116, 50, p.DRIFTWOOD)
    c.paint(box(0, 0, 104, 17), wood(p.WALNUT), lift=8)
    for x, radius in ((-24, 4), (0, 6), (24, 4)):
        c.wash(disc(x, 0, radius), p.INK)
    for _ in strew(c, 48, 20, 6):
        c.paint(disc(0, 0, 3).rough(1, 3), c.luck.pick([p.RED, p.LIME]), 2, ink=0.2)


def shrine(c: Canvas) -> None:
    c.paint(box(-2, -2, 50, 50, 3), weathered(p.STONE), 3, lift=5, ink=0.7)
    c.paint(oval(-2, -6, 15, 11), draped(p.BLUE), 8, lift=6)
    c.paint(disc(-2, -8, 9).rim(2), p.GOLD)
    c.paint(disc(-2, -7, 6), p.MARBLE, 6, lift=2)
    for x in (-17, -2, 13):
        candle(c, x, 14)


def lamp_post(c: Canvas) -> None:
    c.shadow(line((0, 0), (20, 22), 5), 2, 0.35)
    c.paint(regular(8, 16), weathered(p.STONE), 2, lift=2)
    with c.at(0, 10):
        lantern(c, bracket=False)


def shelves(c: Canvas) -> None:
    c.shadow(box(0, 0, 116, 34), 7)
    boards(c, 116, 34, p.WALNUT)
    for x in range(-46, 47, 15):
        pot(
            c,
            x,
            c.luck.within(7),
            c.luck.between(5, 7.5),
            c.luck.pick([p.CLAY, p.TEAL, p.LINEN, p.OCHRE]),
        )


def weapon_rack(c: Canvas) -> None:
    c.paint(box(0, 0, 112, 22).rim(6), wood(p.OAK), lift=5)
    for x in range(-44, 11, 13):
        c.paint(line((x, 22), (x + 3, -12), 3), p.PINE, lift=3)
        c.paint(line((x + 3, -12), (x + 4, -27), 6, 1), p.STEEL, lift=2)
    c.paint(disc(36, 2, 17), striped(p.RED, p.LINEN, 12), 5, lift=4)
    c.paint(disc(36, 2, 5), p.STEEL, 5)


def anvil(c: Canvas) -> None:
    c.paint(disc(0, 0, 21).rough(1.5, 7), wood(p.OAK), 3, lift=4)
    c.paint(box(-5, 0, 28, 16, 2) | line((8, 0), (25, 0), 13, 2), lit(p.IRON, 0.5), 3, lift=4)


def hen(c: Canvas) -> None:
    colour = varied(c.luck.pick([p.LINEN, p.CLAY]), c.luck)
    c.paint(oval(0, 1, 6, 8) | line((0, 6), (0, 11), 3, 6), colour, 5, lift=2, ink=0.4)
    c.paint(disc(0, -7, 3.4), colour, 3, ink=0.3)
    c.wash(line((0, -6), (0, -11), 2), p.RED)


def hen_coop(c: Canvas) -> None:
    straws(c, 24, 24, 40)
    with c.at(-6, -9, -6):
        c.shadow(box(0, 0, 42, 32), 6)
        boards(c, 42, 32, p.DRIFTWOOD, 8)
    for x, y in ((-12, 19), (18, 13)):
        with c.at(x, y, c.luck.between(0, 360)):
            hen(c)


def tent(c: Canvas) -> None:
    for x in (-58, 58):
        c.paint(line((x, -50), (x * 0.7, 0), 1.5) | line((x, 50), (x * 0.7, 0), 1.5), p.SACKING, 0)
    c.shadow(box(0, 0, 100, 108), 12)
    for x, light in ((-25, 0.08), (25, -0.22)):
        c.paint(box(x, 0, 51, 108, 3).rough(1.5, 22), wood(lit(p.SACKING, light)), 5)
    c.paint(box(-26, 20, 20, 24).rough(1, 6), weathered(p.CLAY), 0, ink=0.3)
    c.paint(line((0, -59), (0, 59), 5), p.OAK, lift=2)


def campfire(c: Canvas) -> None:
    c.wash(disc(0, 0, 20), p.SOOT, 0.9, 6)
    ring_of_stones(c, 22, 10, 9, p.STONE)
    for degrees in (20, 80, 140):
        c.paint(line(polar(15, degrees), polar(-15, degrees), 6), p.WALNUT, 3)
    for radius, colour in ((11, p.RED), (8, p.ORANGE), (4.5, p.FLAME)):
        c.wash(disc(0, 0, radius).rough(3, 4, int(radius)), lit(colour, 0.15), 0.9, 1.2)


def flowerpots(c: Canvas) -> None:
    """They stand close under a wall to the north, and are in nobody's way."""
    for x in (-17, 1, 18):
        with c.at(x, -22 + c.luck.within(2), x * 9, c.luck.between(0.4, 0.52)):
            pot(c, 0, 0, 17, p.CLAY)
            flowers(c)


def oddments(c: Canvas) -> None:
    """A pail, a broom and a bundle, close under a wall to the north."""
    c.paint(disc(-18, -22, 8), p.PINE, 2, lift=3)
    c.paint(disc(-18, -22, 5.5), p.WATER, -2)
    c.paint(line((-6, -28), (14, -24), 2.5), p.OAK, lift=2)
    c.paint(line((14, -24), (26, -22), 4, 9), p.STRAW, lift=2)
    with c.at(2, -17, 70, 0.5):
        sack(c)


def wildflowers(c: Canvas) -> None:
    colour = c.luck.pick([p.LINEN, p.GOLD, lit(p.ROSE, 0.2)])
    for _ in strew(c, 24, 24, 13):
        c.wash(oval(1, 2, 4, 2), lit(p.LEAF, -0.2), 0.7)
        c.wash(disc(0, 0, 2.1), varied(colour, c.luck))


def chequers(c: Canvas) -> None:
    """A chapel's floor, of cream and red tiles laid on the slant."""
    x, y = c.grid()
    u, v = (x + y) / SQUARE, (x - y) / SQUARE
    colour = mix(lit(p.MARBLE, -0.2), p.rgb(0xA3806A), (u // 1 + v // 1) % 2)
    joint = ramp(np.minimum(0.5 - abs(u % 1 - 0.5), 0.5 - abs(v % 1 - 0.5)), 0.025, 0)
    c.flood(lit(colour, 0.05 * clouds(x, y, 30, 2, c.width) - 0.25 * joint))


_HEARTH = Stamp("hearth", "oo", hearth)

STAMPS = [
    Stamp("market cross", block(3, 3, "o"), market_cross, True),
    Stamp("obelisk", "## ##", obelisk, True),
    Stamp("tent", "## ##", turned(tent, 5), True),
    Stamp("blue rug", block(2, 3), partial(rug, colour=p.BLUE)),
    rotated(Stamp("bar", "oooo", bar), "bar upright", 1),
    *(rotated(_HEARTH, f"hearth {side}", n) for n, side in enumerate(("east", "south", "west"), 1)),
    *two_ways(Stamp("altar", "oo", altar)),
    *two_ways(Stamp("shelves", "oo", shelves)),
    *two_ways(Stamp("weapon rack", "oo", weapon_rack)),
    Stamp("stocks", "oo", stocks),
    Stamp("shrine", "o", shrine),
    Stamp("lamp post", ".", lamp_post),
    Stamp("anvil", "o", anvil),
    Stamp("hen coop", "o", hen_coop),
    Stamp("campfire", "o", campfire),
    *four_ways(Stamp("flowerpots", ".", flowerpots)),
    *four_ways(Stamp("oddments", ".", oddments)),
    *(Stamp(f"wildflowers {n}", ".", wildflowers) for n in (1, 2, 3)),
    Stamp("chequers", block(2, 2, "_"), chequers),
]
