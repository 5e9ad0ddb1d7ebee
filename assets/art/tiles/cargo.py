"""Barrels, crates, sacks and the carts that carry them."""

from collections.abc import Callable
from functools import partial

from .. import palette as p
from ..canvas import Canvas
from ..materials import boards, draped, striped, wood
from ..palette import lit, varied
from ..shapes import box, disc, line
from ..sheet import Stamp, turned
from .goods import Ware, basket, heap, pot, sack
from .litter import straws

Placing = tuple[Ware, float, float, float]  # what, where, and at what scale


def barrel(c: Canvas, filling: p.Colour | None = None) -> None:
    c.paint(disc(0, 0, 22), draped(varied(p.OAK, c.luck), 18), 6, lift=7, ink=0.75)
    c.paint(disc(0, 0, 18.5).rim(3), lit(p.IRON, 0.2), 1.5, ink=0.2)
    if filling is None:
        c.paint(disc(0, 0, 15.5), wood(varied(p.PINE, c.luck), c.luck.seed()), -3)
        for y in (-7.5, 0, 7.5):
            c.wash(box(0, y, 32, 0.9) & disc(0, 0, 15), p.WALNUT, 0.6)
    else:
        c.paint(disc(0, 0, 15.5), p.WALNUT, -3)
        heap(c, filling, 4, 11.5)


def crate(c: Canvas) -> None:
    colour = varied(p.PINE, c.luck, 0.15)
    c.shadow(box(0, 0, 42, 42), 7)
    boards(c, 41, 41, lit(colour, -0.16), 9)
    c.paint(line((-16, 16), (16, -16), 6), colour, 1.5, lift=1.5)
    c.paint(box(0, 0, 37, 37, 0.5).rim(6), wood(colour), 1.5, lift=1.5, ink=0.65)


def bale(c: Canvas, colour: p.Colour = p.SACKING) -> None:
    c.paint(box(0, 0, 48, 36, 7).rough(0.8, 5), wood(colour, c.luck.seed()), 9, lift=6)
    for x in (-11, 11):
        c.wash(box(x, 0, 2, 35), p.WALNUT, 0.7)


def logs(c: Canvas) -> None:
    for y in (-16, 16, -5, 6, -11, 11, 0):
        x = c.luck.within(5)
        c.paint(box(x, y, 104, 12, 3), wood(varied(p.OAK, c.luck, 0.2), y), 6, lift=4)
        c.paint(box(x + 50, y, 5, 11, 2), lit(p.PINE, 0.2), 1, ink=0.3)


def pile(c: Canvas, *things: Placing) -> None:
    for draw, x, y, scale in things:
        with c.at(x, y, c.luck.within(16), scale):
            draw(c)


def hay(c: Canvas) -> None:
    c.paint(box(0, 0, 100, 66, 26).rough(4, 12), p.STRAW, 26, lift=5, ink=0.2)
    straws(c, 46, 28, 260)


def tilt(c: Canvas) -> None:
    c.paint(box(0, 0, 112, 76, 8), striped(p.LINEN, lit(p.LINEN, -0.08), 12), 34, lift=6)
    for x in (-36, -12, 12, 36):
        c.wash(box(x, 0, 1.6, 74), p.OAK, 0.5)


def cart(c: Canvas, load: Ware) -> None:
    """Its shafts point east."""
    for side in (-1, 1):
        c.paint(line((20, side * 24), (88, side * 17), 6, 4), wood(p.OAK), lift=5)
        c.paint(box(-30, side * 45, 12, 16, 3), p.WALNUT)
        c.paint(box(-30, side * 45, 66, 8, 3), lit(p.IRON, 0.15), 3, lift=7)
    c.paint(line((70, -19), (70, 19), 5), p.OAK, lift=3)
    with c.at(-28, 0):
        c.shadow(box(0, 0, 120, 76), 12)
        boards(c, 118, 72, lit(p.OAK, -0.05))
        c.paint(box(0, 0, 116, 72).rim(6), wood(p.PINE), lift=3, ink=0.7)
        load(c)


def barrow(c: Canvas, load: p.Colour = p.ORANGE) -> None:
    c.paint(box(-46, 0, 24, 6, 2), p.IRON, lift=3)
    for side in (-1, 1):
        c.paint(line((-42, side * 6), (52, side * 17), 5, 4), p.OAK, lift=4)
    c.paint(box(-4, 0, 62, 44, 4), wood(p.PINE), lift=6)
    c.paint(box(-4, 0, 52, 34, 3), p.WALNUT, -4)
    for x in (-15, 7):
        with c.at(x, 0):
            heap(c, load, 6.5, 11)


def _piled(*things: Placing) -> Callable[[Canvas], None]:
    return lambda c: pile(c, *things)


def _jar(c: Canvas) -> None:
    pot(c, 0, 0, 14, varied(p.CLAY, c.luck))


_GRAIN = partial(sack, filling=p.STRAW)
_KEGS = _piled(
    (barrel, -32, -10, 0.9), (barrel, 6, 11, 0.9), (barrel, 36, -13, 0.8), (sack, -30, 20, 0.8)
)
_SACKS = _piled(
    *((sack, x, y, 1.1) for x in (-36, -4) for y in (-15, 15)),
    (crate, 32, -8, 0.9),
    (sack, -20, 0, 1),
)

STAMPS = [
    Stamp("barrel", "o", _piled((barrel, -3, -3, 1))),
    Stamp("apple barrel", "o", _piled((partial(barrel, filling=p.RED), -3, -3, 1))),
    Stamp(
        "kegs", "o", _piled((barrel, -14, -13, 0.68), (barrel, 12, -8, 0.6), (barrel, -6, 12, 0.6))
    ),
    Stamp("crate", "o", _piled((crate, -3, -3, 1))),
    Stamp("crates", "o", _piled((crate, -5, -4, 1), (crate, 4, 2, 0.7))),
    Stamp("sacks", "o", _piled((sack, -12, -12, 1), (sack, 10, -4, 1), (_GRAIN, -7, 11, 1))),
    Stamp("jars", "o", _piled((_jar, -13, -11, 1.1), (_jar, 12, -6, 0.9), (_jar, -4, 13, 0.9))),
    Stamp(
        "baskets",
        "o",
        _piled(
            (partial(basket, colour=p.LIME), -11, -11, 1),
            (partial(basket, colour=p.RED), 10, 10, 0.9),
        ),
    ),
    Stamp("bale", "o", _piled((bale, -2, -2, 1))),
    Stamp("hay bale", "o", _piled((partial(bale, colour=p.STRAW), -2, -2, 1))),
    Stamp("logs", "oo", logs),
    Stamp("logs upright", "o o", turned(logs, 90)),
    Stamp("barrow", "oo", turned(barrow, 4)),
    Stamp(
        "crate stack",
        "oo oo",
        _piled(
            (crate, -32, -32, 1.2),
            (crate, 24, -30, 1.15),
            (crate, -30, 24, 1.15),
            (barrel, 27, 27, 1),
            (crate, -8, -12, 1.1),
        ),
    ),
    Stamp(
        "barrel stack",
        "oo oo",
        _piled(
            (barrel, -35, -33, 1.1),
            (barrel, 16, -36, 1.05),
            (barrel, -34, 20, 1.05),
            (barrel, 31, 8, 1.05),
            (sack, 6, 40, 1.1),
            (barrel, -10, -10, 1),
        ),
    ),
    Stamp(
        "bale stack",
        "oo oo",
        _piled(
            (bale, -30, -34, 1.15),
            (bale, 27, -28, 1.15),
            (bale, -28, 26, 1.2),
            (bale, 27, 26, 1.1),
            (partial(bale, colour=p.LINEN), -6, -4, 1.2),
        ),
    ),
    Stamp("hay cart", "oo. oo.", turned(partial(cart, load=hay), -5), True),
    Stamp("keg cart", ".oo .oo", turned(partial(cart, load=_KEGS), 186), True),
    Stamp("sack cart", "oo oo ..", turned(partial(cart, load=_SACKS), 95), True),
    Stamp("wagon", ".. oo oo", turned(partial(cart, load=tilt), 266), True),
]
