"""Bridges. A side is built outward from the deck: a parapet on it, then arches and piers."""

from functools import partial

import numpy as np

from .. import palette as p
from ..canvas import SQUARE, Canvas
from ..materials import weathered, wood
from ..noise import Field, ramp, scatter
from ..palette import Colour, lit, mix, varied
from ..shapes import box, disc, line, oval, polygon, regular
from ..sheet import Stamp, block, four_ways, rotated
from .walls import course, frame

SANDSTONE = p.rgb(0xBFB096)
FACE = 46  # how far the battered side of a bridge stands out from its deck
WIDEST_ARCH = 6


def setts(c: Canvas) -> None:
    """Squared stones, laid in rows."""
    (x, y), colour = c.grid(), p.rgb(0xA39684)
    row = y // 16
    along = (x + 11 * row) % c.width
    chance = scatter(along * 3 // SQUARE, row, 5)
    gap = np.minimum(8 - abs(y % 16 - 8), SQUARE / 6 - abs(along % (SQUARE / 3) - SQUARE / 6))
    stone = lit(mix(colour, p.FLAG, chance * 11 % 1), 0.12 * (chance - 0.5))
    c.flood(mix(lit(colour, -0.26), stone, ramp(gap, 0.2, 1.6)))


def parapet(c: Canvas) -> None:
    c.shadow(box(0, 8, c.width * 2, 16), 8)
    c.wash(box(0, 9, c.width, 18), p.INK)
    with c.at(0, 9):
        course(c, c.width, 16, lit(SANDSTONE, 0.1))


def newel(c: Canvas) -> None:
    """The post at the end of a parapet to the north."""
    c.paint(box(0, -18, 28, 28, 2), weathered(SANDSTONE), 3, lift=6, ink=0.8)
    c.paint(disc(0, -18, 9), p.MARBLE, 9, lift=4)


def rail(c: Canvas) -> None:
    c.paint(box(0, 4, c.width * 2, 8), wood(p.WALNUT), lift=2)
    c.paint(box(0, 8, c.width * 2, 6), wood(p.PINE), lift=7, ink=0.8)
    for x in range(32 - c.width // 2, c.width // 2, SQUARE):
        c.paint(box(x, 8, 13, 13, 2), p.OAK, 3, lift=4)


def _masonry(x: Field, y: Field) -> Colour:
    """The side of a bridge to the south, which darkens and greens toward the water."""
    row = y // 8
    chance = scatter((x + 9 * row) // 18, row, 3)
    joint = np.maximum(ramp(y % 8, 1.4, 0), ramp((x + 9 * row) % 18, 1.4, 0))
    stone = mix(SANDSTONE, lit(p.GRASS, -0.3), 0.7 * ramp(y, 32 - FACE + 18, 32 - FACE - 4))
    return lit(stone, 0.14 * (chance - 0.5) - 0.3 * joint - 0.16)


def arch(c: Canvas, span: int) -> None:
    """Seen from above and a little outside: the deck is to the south."""
    width, foot = span * SQUARE, 32 - FACE
    mouth = oval(0, foot - 2, width / 2 - 8, FACE - 12)
    face = box(0, 32 - FACE / 2, width + 8, FACE)
    c.wash(mouth & box(0, foot + 10, width, 40), p.SHADE, 0.3, 8)
    c.wash(mouth & face, p.rgb(0x14222A), 0.62, 1.5)
    c.paint(face - mouth, _masonry, 0, ink=0.7)
    count = span * 5 | 1
    for angle in np.linspace(-1.35, 1.35, count):
        x, y = (width / 2 - 4) * np.sin(angle), foot - 2 + (FACE - 8) * np.cos(angle)
        stone = box(x, y, width / count * 1.5, 30) & mouth.grown(5).rim(10) & face
        c.paint(stone, varied(lit(SANDSTONE, 0.08), c.luck), 1.5, ink=0.45)


def arch_shadow(c: Canvas, span: int) -> None:
    """What an arch throws on the water, with the deck to the south."""
    width = span * SQUARE
    sunlit = oval(0, -62, width / 2 - 4, 34)
    c.wash(box(0, 20, width * 3, 112) - sunlit, p.SHADE, 0.36, 7)


def pier(c: Canvas) -> None:
    """A cutwater that points north, away from the deck."""
    prow = polygon((-62, 66), (-62, 22), (0, -40), (62, 22), (62, 66))
    c.wash(prow.grown(3).rough(3, 9).rim(3) & box(0, -20, 122, 90), p.FOAM, 0.45, 2)
    c.paint(prow, weathered(mix(SANDSTONE, p.GRASS, 0.45)), 9, lift=5, ink=0.8)
    for step, inset in enumerate((9, 21)):
        c.paint(
            prow.grown(-inset) | box(0, 60, 124 - 2 * inset, 20),
            weathered(lit(SANDSTONE, 0.12 * step - 0.08), step),
            3,
            lift=3,
        )
    for y in (14, 32, 50):
        c.wash(box(0, y, 124, 1.2) & prow.grown(-21), p.INK, 0.3)
    c.wash(box(0, 28, 1.4, 72), p.INK, 0.3)


def trestle(c: Canvas) -> None:
    """The end of a timber bridge's beam and its piles, with the deck to the south."""
    for x, y in ((-10, 8), (10, 8), (0, -8)):
        c.wash(disc(x, y, 12).rough(2, 6).rim(2), p.FOAM, 0.3, 1.5)
    for x, y in ((-10, 8), (10, 8), (0, -8)):
        with c.at(x, y):
            c.paint(regular(7, 10), wood(varied(p.OAK, c.luck)), 3, lift=4)
    c.paint(line((0, 0), (0, 40), 11), p.WALNUT, 3, lift=3)


STAMPS = [
    Stamp("setts", block(4, 4, "_"), setts),
    Stamp("parapet", block(4, 4), partial(frame, side=parapet)),
    Stamp("rail", block(3, 3), partial(frame, side=rail)),
    *four_ways(Stamp("pier", ".. ..", pier)),
    *(
        stamp
        for span in range(WIDEST_ARCH, 0, -1)
        for stamp in four_ways(Stamp(f"arch {span}", "." * span, partial(arch, span=span)))
    ),
    *four_ways(Stamp("newel", ".", newel)),
    *four_ways(Stamp("trestle", ".", trestle)),
    *(
        rotated(
            Stamp("", block(span, 2), partial(arch_shadow, span=span)), f"shade {span} {side}", n
        )
        for span in range(WIDEST_ARCH, 0, -1)
        for n, side in ((1, "east"), (2, "south"))
    ),
]
