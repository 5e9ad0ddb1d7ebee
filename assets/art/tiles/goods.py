"""Wares, each filling a tray about 38 pixels square around the origin."""

from collections.abc import Callable
from functools import partial

from .. import palette as p
from ..canvas import Canvas
from ..materials import draped, weathered, wood, woven
from ..palette import Colour, lit, varied
from ..shapes import box, disc, line, oval, polar, polygon

Ware = Callable[[Canvas], None]


def heap(c: Canvas, colour: Colour, size: float, reach: float) -> None:
    """Round things piled in a spiral, the outermost first."""
    count = int((reach / size) ** 2 * 1.2) + 1
    for n in reversed(range(count)):
        x, y = polar(reach * (n / count) ** 0.5, n * 137.5)
        c.paint(disc(x, y, size), varied(colour, c.luck, 0.14), size, lift=1, ink=0.35)


def basket(c: Canvas, colour: Colour, size: float = 4) -> None:
    c.paint(disc(0, 0, 18), woven(p.WICKER), 3, lift=3)
    c.paint(disc(0, 0, 14.5), p.WALNUT, -3)
    heap(c, colour, size, 15.5 - size)


def tray(c: Canvas, lining: Colour = p.WALNUT) -> None:
    c.paint(box(0, 0, 38, 38), wood(p.PINE), lift=2)
    c.paint(box(0, 0, 32, 32), lining, -3)


def produce(c: Canvas, colour: Colour, size: float = 4) -> None:
    tray(c)
    count = round(15 / size)
    for n in range(count * count):
        x, y = ((k + 0.5) * 30 / count - 15 + c.luck.within(1) for k in divmod(n, count))
        c.paint(disc(x, y, size + 0.4), varied(colour, c.luck, 0.15), size, ink=0.35)


def carrots(c: Canvas) -> None:
    tray(c)
    for x in range(-12, 13, 5):
        c.paint(line((x, -5), (x + c.luck.within(3), 14), 6, 2), varied(p.ORANGE, c.luck), ink=0.3)
        c.paint(disc(x, -11, 4.5).rough(1.5, 3), varied(p.GREEN, c.luck, 0.2), ink=0.3)


def fish(c: Canvas, colour: Colour = p.STEEL) -> None:
    tray(c, lit(p.SLATE, -0.2))
    for n, y in enumerate((-11, -3.5, 4, 11)):
        with c.at(0, y, 180 * n + c.luck.within(9)):
            body = oval(-3, 0, 12, 4.2) | polygon((7, 0), (16, -4), (16, 4))
            c.paint(body, varied(colour, c.luck), 4, lift=1, ink=0.4)
            c.wash(disc(-11, -0.5, 0.9), p.INK)


def loaves(c: Canvas) -> None:
    for y in (-12, 0, 12):
        with c.at(c.luck.within(2), y, c.luck.within(12)):
            c.paint(oval(0, 0, 17, 6.5), varied(p.rgb(0xC98A43), c.luck, 0.15), 6, lift=2)
            for x in (-8, 0, 8):
                c.wash(line((x - 2, 3), (x + 2, -3), 1.8), p.LINEN, 0.8)


def cheeses(c: Canvas) -> None:
    colour = varied(p.rgb(0xE8C363), c.luck)
    c.paint(disc(-6, -7, 12), lit(colour, -0.12), 3, lift=3)
    c.paint(disc(6, 7, 12) - polygon((6, 7), (24, 6), (16, 24)), colour, 3, lift=3)


def bolts(c: Canvas) -> None:
    for x in (-13, 0, 13):
        with c.at(x, c.luck.within(2), c.luck.within(5)):
            c.paint(box(0, 0, 12, 38, 3), c.luck.pick(p.DYES), 6, lift=2)


def pot(c: Canvas, x: float, y: float, size: float, colour: Colour) -> None:
    c.paint(disc(x, y, size), colour, size, lift=size * 0.4)
    c.paint(disc(x, y, size * 0.55), lit(colour, 0.2), 1.5, ink=0.3)
    c.wash(disc(x, y, size * 0.35), p.INK, 0.85)


def pots(c: Canvas, glazes: tuple[Colour, ...] = (p.CLAY, p.CLAY, p.TEAL, p.LINEN)) -> None:
    for x, y in ((-9, -9), (10, -10), (-10, 10), (9, 9)):
        pot(c, x, y, c.luck.between(7, 10.5), varied(c.luck.pick(glazes), c.luck))


def spices(c: Canvas) -> None:
    for x, y in ((-10, -10), (10, -10), (-10, 10), (10, 10)):
        c.paint(disc(x, y, 9.5), p.SACKING, lift=2)
        c.paint(disc(x, y, 7), c.luck.pick([p.RED, p.OCHRE, p.ORANGE, p.LEAF, p.WINE]), 7, ink=0.2)


def hams(c: Canvas) -> None:
    for y, degrees in ((-9, 10), (9, 190)):
        with c.at(0, y, degrees):
            c.paint(line((4, 0), (17, 0), 4), p.LINEN, lift=1)
            c.paint(line((-9, 0), (7, 0), 17, 7), p.rgb(0xA84C3C), 6, lift=2)
            c.paint(oval(-11, 0, 4.5, 6.5), p.ROSE, 1, ink=0.2)


def flowers(c: Canvas) -> None:
    c.paint(disc(0, 0, 16).rough(3, 5), weathered(p.LEAF), 6, lift=3)
    colour = c.luck.pick([p.ROSE, p.GOLD, p.LINEN, p.RED, lit(p.PLUM, 0.5)])
    for n in range(13):
        x, y = polar(14 * (n / 13) ** 0.5, n * 137.5)
        c.paint(disc(x, y, 3.4), varied(colour, c.luck, 0.15), ink=0.2)
        c.wash(disc(x, y, 1), p.GOLD)


def blades(c: Canvas) -> None:
    c.paint(box(0, 0, 38, 38), p.WINE, 1)
    for x in (-11, 0, 11):
        c.paint(line((x, -7), (x, 16), 5, 1.5), p.STEEL, lift=1)
        c.paint(line((x, -16), (x, -8), 3.5) | line((x - 4, -8), (x + 4, -8), 2.5), p.GOLD)


def sack(c: Canvas, filling: Colour | None = None) -> None:
    cloth = varied(p.SACKING, c.luck)
    c.paint(oval(0, 0, 16, 14).rough(1.2, 8, c.luck.seed()), draped(cloth, 7, 0.07), 11, lift=5)
    if filling is None:
        c.paint(disc(0, -2, 5).rough(1.5, 3), lit(cloth, 0.1), 3, lift=2)
    else:
        c.paint(disc(0, 0, 11).rough(0.8, 5), lit(cloth, 0.15), 3)
        c.paint(disc(0, 0, 8), filling, 8, ink=0.3)


def _of(ware: Callable[[Canvas, Colour, float], None], colour: Colour, size: float = 4) -> Ware:
    return lambda c: ware(c, colour, size)


TRADES: dict[str, list[Ware]] = {
    "fruit": [
        _of(produce, p.RED),
        _of(basket, p.LIME),
        _of(produce, p.ORANGE),
        _of(basket, p.PLUM, 3),
    ],
    "greens": [_of(produce, p.LIME, 7), carrots, _of(basket, p.LINEN), _of(basket, p.GREEN, 6)],
    "fish": [fish, partial(fish, colour=p.ROSE), _of(basket, p.SLATE, 3), fish],
    "bread": [loaves, _of(basket, p.WICKER, 5.5), loaves, partial(sack, filling=p.LINEN)],
    "cloth": [bolts, bolts, _of(basket, p.ROSE, 6), bolts],
    "pots": [pots, pots, pots, pots],
    "spice": [spices, partial(sack, filling=p.RED), spices, spices],
    "cheese": [cheeses, cheeses, _of(basket, p.LINEN, 3.5), cheeses],
    "meat": [hams, hams, _of(produce, p.rgb(0xA84C3C), 5), hams],
    "flowers": [flowers, flowers, flowers, flowers],
    "iron": [
        blades,
        partial(pots, glazes=(p.IRON, p.STEEL)),
        blades,
        partial(pots, glazes=(p.GOLD,)),
    ],
    "wine": [
        partial(pots, glazes=(p.GREEN, p.WINE)),
        _of(basket, p.PLUM, 3),
        pots,
        _of(basket, p.LIME, 3),
    ],
}
