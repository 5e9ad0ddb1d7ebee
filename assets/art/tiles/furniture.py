"""What stands in taverns, dens and yards."""

from functools import partial

from .. import palette as p
from ..canvas import Canvas
from ..materials import boards, striped, weathered, wood
from ..palette import Colour, lit
from ..shapes import box, disc, line, oval, polygon
from ..sheet import Stamp, block, turned
from .goods import heap, pot


def setting(c: Canvas, x: float, y: float, metal: Colour = p.STEEL) -> None:
    """A plate of something, and a cup."""
    with c.at(x, y, c.luck.between(0, 360)):
        c.paint(disc(0, 0, 7.5), metal, -2, lift=1)
        c.paint(oval(0, 0, 4.5, 3.2), c.luck.pick([p.CLAY, p.OCHRE, p.LIME]), 3, ink=0.2)
        pot(c, 11, 0, 3.6, metal)


def candle(c: Canvas, x: float, y: float) -> None:
    c.wash(disc(x, y, 8), p.FLAME, 0.4, 8)
    c.paint(disc(x, y, 3.5), p.GOLD, lift=1)
    c.wash(disc(x, y, 1.8), lit(p.FLAME, 0.3))


def round_table(c: Canvas) -> None:
    for x, y in ((-22, -20), (21, 19), (-21, 21)):
        c.paint(disc(x, y, 8), p.WALNUT, 3, lift=2)
    c.paint(disc(-1, -1, 23), wood(p.PINE), 3, lift=5, ink=0.75)
    setting(c, -6, -5)
    candle(c, 8, 7)


def long_table(c: Canvas, coins: bool = False) -> None:
    for y in (-25, 23):
        c.paint(box(0, y, 100, 9), wood(p.WALNUT), lift=3)
    c.shadow(box(0, -1, 116, 36), 5)
    boards(c, 116, 36, p.PINE)
    for x in (-38, 34):
        setting(c, x, c.luck.within(4))
    candle(c, 12, -6)
    if coins:
        with c.at(-10, 2):
            heap(c, p.GOLD, 2.6, 10)


def bar(c: Canvas) -> None:
    c.shadow(box(0, -2, 248, 40), 7)
    boards(c, 248, 40, lit(p.WALNUT, 0.25), 14)
    for x in range(-108, 109, 24):
        glaze = c.luck.pick([p.STEEL, p.CLAY, p.GREEN])
        pot(c, x + c.luck.within(7), c.luck.within(11), c.luck.between(4, 6.5), glaze)


def hearth(c: Canvas) -> None:
    c.paint(box(0, -4, 108, 52, 3), weathered(p.STONE), 4, lift=5)
    c.paint(box(0, 2, 72, 36, 6), p.SOOT, -8)
    for x in (-1, 1):
        c.paint(line((-20 * x, -4), (20 * x, 10), 7), p.WALNUT, 3)
    for radius, colour in ((17, p.RED), (13, p.ORANGE), (7, p.FLAME)):
        c.wash(oval(0, 2, radius, radius * 0.7).rough(3, 4, radius), lit(colour, 0.15), 0.9, 1.5)


def rug(c: Canvas, colour: Colour) -> None:
    width, height = c.width - 22, c.height - 22
    c.paint(box(0, 0, width + 9, height - 3), striped(p.SACKING, p.OAK, 2), 0, ink=0)
    c.paint(box(0, 0, width, height), weathered(colour), 1, lift=1, ink=0.3)
    c.wash(box(0, 0, width - 16, height - 16).rim(4), p.OCHRE, 0.55)
    for size in (12, 32):
        lozenge = polygon((-size * 1.7, 0), (0, -size), (size * 1.7, 0), (0, size))
        c.wash(lozenge.rim(3.5), p.OCHRE, 0.5)


def pallet(c: Canvas) -> None:
    c.paint(box(0, 0, 46, 108, 9).rough(1.5, 9), weathered(p.SACKING), 7, lift=3)
    c.paint(box(0, -38, 32, 18, 7), p.LINEN, 7, lift=2)
    c.paint(box(1, 16, 48, 72, 5).rough(2.5, 14), striped(p.SLATE, lit(p.SLATE, -0.15), 6), 7)


def chest(c: Canvas) -> None:
    c.paint(box(-2, -2, 46, 32, 3), wood(p.LEATHER), 12, lift=5, ink=0.8)
    for x in (-16, 12):
        c.paint(box(x, -2, 5, 32), p.IRON, ink=0.2)
    c.paint(box(-2, 12, 8, 7), p.GOLD)


def bench(c: Canvas) -> None:
    c.shadow(box(0, 0, 108, 26), 5)
    boards(c, 108, 26, p.OAK, 9)
    for x in (-50, 50):
        c.paint(box(x, 0, 6, 30), p.IRON, lift=1)


def pig(c: Canvas) -> None:
    skin = p.rgb(0xD6A08C)
    c.paint(oval(0, 3, 13, 21) | oval(0, -16, 8.5, 9), weathered(skin), 11, lift=4)
    c.paint(box(0, -25, 8, 5, 2), p.ROSE)
    for side in (-1, 1):
        c.paint(line((side * 6, -14), (side * 10, -19), 6, 2), p.ROSE)
    c.wash(oval(4, 9, 6, 7).rough(2, 5), p.MUD, 0.5, 1)


def sheep(c: Canvas) -> None:
    c.paint(oval(0, -19, 5.5, 8) | oval(0, -17, 11, 2.5), p.SOOT, 4, lift=3)
    c.paint(oval(0, 4, 15, 20).rough(2, 4), weathered(p.LINEN), 11, lift=4)


STAMPS = [
    Stamp("rug", block(3, 2), partial(rug, colour=p.WINE)),
    Stamp("bar", "oooo", bar),
    Stamp("hearth", "oo", hearth),
    Stamp("long table", "oo", long_table),
    Stamp("long table upright", "o o", turned(long_table, 90)),
    Stamp("gaming table", "oo", partial(long_table, coins=True)),
    Stamp("round table", "o", round_table),
    Stamp("pallet", ", ,", pallet),
    Stamp("chest", "o", chest),
    Stamp("bench", "oo", bench),
    Stamp("bench upright", "o o", turned(bench, 90)),
    Stamp("pig", "o", turned(pig, 55)),
    Stamp("sheep 1", "o", turned(sheep, 130)),
    Stamp("sheep 2", "o", turned(sheep, 290)),
]
