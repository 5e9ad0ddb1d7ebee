"""Stalls: stock under an awning, a row for the stallholder in plain view, then the counter."""

from functools import partial
from itertools import product

import numpy as np

from .. import palette as p
from ..canvas import Canvas
from ..materials import boards, striped, wood, woven
from ..noise import Field, clouds, ramp
from ..palette import Colour, lit, mix
from ..shapes import Shape, box, disc
from ..sheet import Stamp, rotated, turned
from .goods import TRADES, sack

STRIPE = 16.5
FACINGS = {"south": 0, "west": 90, "north": 180, "east": 270}
CLOTHS = (p.RED, p.GREEN, p.BLUE, p.OCHRE, p.WINE, p.TEAL, p.CLAY)


def awning(c: Canvas, width: float, depth: float, colour: Colour, lift: float = 17) -> None:
    """Striped canvas whose scalloped edge hangs to the south."""
    stripes = striped(colour, p.LINEN, STRIPE)

    def hem(x: Field, y: Field) -> Field:
        scallop: Field = 7 * abs(np.cos(x * np.pi / STRIPE)) ** 0.6
        return y - depth / 2 + 7 - scallop

    def cloth(x: Field, y: Field) -> Colour:
        sag = 0.085 * np.cos(x * 2 * np.pi / (width / 3)) * np.cos(y * np.pi / depth)
        pitch = (
            0.07
            - 0.17 * ramp(y, -depth / 2, depth / 2)
            - 0.13 * ramp(y, depth / 2 - 13, depth / 2 - 11)
        )
        return lit(
            stripes(x, y),
            pitch
            + sag
            + 0.035 * clouds(x, y / 4, 9, 1)
            - 0.2 * ramp(y, -depth / 2 + 15, -depth / 2 + 13),
        )

    sheet = box(0, 0, width, depth, 3)
    c.paint(sheet & Shape(sheet.bounds, hem), cloth, 4, lift=lift, ink=0.7)


def counter(c: Canvas, trade: str) -> None:
    c.shadow(box(0, 0, 180, 50), 9)
    boards(c, 180, 50, p.OAK)
    for n, ware in enumerate(TRADES[trade]):
        with c.at(43 * n - 64.5, c.luck.within(2), c.luck.within(6), 1.05):
            ware(c)


def stall(c: Canvas, trade: str, colour: Colour) -> None:
    mat = mix(colour, p.EARTH, 0.8)
    c.paint(box(0, 4, 166, 90).rough(0.8, 12), woven(lit(mat, -0.08)), 1, ink=0.2)
    c.wash(box(0, 4, 152, 76).rim(3), p.SACKING, 0.4)
    with c.at(-62 * c.luck.pick([-1, 1]), -8, 20, 0.75):
        c.luck.pick([sack, TRADES[trade][1]])(c)
    with c.at(0, 62):
        counter(c, trade)
    for x in (-88, 88):
        c.paint(box(x, 4, 3, 80), p.WALNUT, 1, lift=4, ink=0.3)
        c.paint(disc(x, 40, 4.5), wood(p.PINE), 3, lift=4)
    with c.at(0, -55):
        awning(c, STRIPE * 11, 74, colour)


def shopfront(c: Canvas, trade: str, colour: Colour) -> None:
    """A table of wares under a house's eaves, with the house to the north."""
    with c.at(0, 2):
        c.shadow(box(0, 0, 112, 48), 4)
        boards(c, 112, 48, p.OAK)
    for n, ware in enumerate(TRADES[trade][:3]):
        with c.at(36 * n - 36, 9, 0, 0.85):
            ware(c)
    with c.at(0, -24):
        awning(c, STRIPE * 7, 44, colour, 4)


def _stalls() -> list[Stamp]:
    stamps = []
    for n, trade in enumerate(TRADES):
        for k, facing in enumerate([("south", "east"), ("north", "west")][n % 2]):
            plan = "o.o o.o o.o" if k else "ooo ... ooo"
            draw = partial(stall, trade=trade, colour=CLOTHS[(n + 3 * k) % len(CLOTHS)])
            askew = FACINGS[facing] + (n * 5 + k * 2) % 7 - 3
            stamps.append(Stamp(f"{trade} stall {facing}", plan, turned(draw, askew), True))
    return stamps


def _shopfronts() -> list[Stamp]:
    stamps = []
    for n, trade in enumerate(list(TRADES)[:8]):
        facing = list(FACINGS)[n % 4]
        draw = turned(partial(shopfront, trade=trade, colour=CLOTHS[-n % 7]), FACINGS[facing])
        stamps.append(Stamp(f"{trade} shop {facing}", "o o" if n % 2 else "oo", draw))
    return stamps


def _other_shopfronts() -> list[Stamp]:
    """Each trade's shop for every facing that `_shopfronts` leaves out."""
    drawn, stamps = {stamp.name for stamp in _shopfronts()}, []
    for (n, trade), (k, facing) in product(enumerate(TRADES), enumerate(FACINGS)):
        if (name := f"{trade} shop {facing}") not in drawn:
            draw = partial(shopfront, trade=trade, colour=CLOTHS[(n + 2 * k) % len(CLOTHS)])
            stamps.append(rotated(Stamp(name, "oo", draw), name, k))
    return stamps


STAMPS = [
    *_stalls(),
    *_shopfronts(),
    Stamp("fish counter", "ooo", partial(counter, trade="fish")),
    Stamp("fruit counter", "ooo", partial(counter, trade="fruit")),
    *_other_shopfronts(),
]
