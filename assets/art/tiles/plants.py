"""Trees and shrubs. A crown belongs on an overhead layer, with a trunk beneath it."""

from functools import partial

from .. import palette as p
from ..canvas import Canvas
from ..materials import draped, weathered, wood
from ..palette import Colour, lit, mix, varied
from ..shapes import box, disc, oval, polar
from ..sheet import Stamp, block
from .goods import flowers
from .litter import strew


def crown(c: Canvas, radius: float, colour: Colour, blossom: Colour | None = None) -> None:
    mass = disc(0, 0, radius * 0.88).rough(radius * 0.1, radius * 0.3, c.luck.seed())
    c.shadow(mass, radius * 0.28)
    c.wash(mass.grown(-radius * 0.2), lit(colour, -0.5))
    size = 8 + radius * 0.11
    count = int((radius / size) ** 2 * 1.9)
    for n in reversed(range(count)):
        x, y = polar((radius - size) * (n / count) ** 0.5, n * 137.5 + c.luck.within(14))
        light = 0.12 - 0.24 * (x + y) / radius - 0.2 * n / count
        with c.at(x, y):
            _bough(
                c,
                size * c.luck.between(0.85, 1.15),
                lit(colour, light + c.luck.within(0.09)),
                blossom,
            )


def _bough(c: Canvas, size: float, colour: Colour, blossom: Colour | None) -> None:
    clump = disc(0, 0, size).rough(3.4, 6, c.luck.seed())
    c.shadow(clump, 5, 0.36)
    c.paint(clump, colour, size * 0.8, ink=0.3)
    with c.at(-size * 0.2, -size * 0.2):
        for _ in strew(c, size * 0.7, size * 0.7, int(size * 1.2)):
            c.wash(oval(0, 0, 3.4, 1.9), varied(mix(colour, p.STRAW, 0.26), c.luck, 0.2), 0.8)
        if blossom is not None:
            for _ in strew(c, size * 0.8, size * 0.8, 6):
                c.wash(disc(0, 0, 2.2), varied(blossom, c.luck, 0.15))


def trunk(c: Canvas) -> None:
    c.paint(disc(0, 0, 19).rough(4, 8), draped(p.WALNUT, 9, 0.25), 9, lift=5)


def planter(c: Canvas) -> None:
    c.paint(box(-2, -2, 116, 46, 3), wood(p.OAK), lift=5)
    c.paint(box(-2, -2, 106, 36), weathered(p.MUD), -3)
    for x in (-36, -2, 32):
        with c.at(x, -2, x, 1.1):
            flowers(c)


def cabbages(c: Canvas) -> None:
    c.wash(box(0, 0, 180, 116, 8).rough(3, 10), weathered(p.MUD), 0.95, 3)
    for y in (-38, 0, 38):
        c.wash(box(0, y + 4, 170, 16, 6), p.INK, 0.25, 5)
        for x in range(-72, 73, 24):
            with c.at(x + c.luck.within(2), y, x):
                c.paint(disc(0, 0, 10).rough(2, 4, x), varied(p.LEAF, c.luck, 0.2), 5, lift=3)
                c.paint(disc(0, 0, 5), p.LIME, 5, ink=0.2)


STAMPS = [
    Stamp("great tree", block(5, 5), partial(crown, radius=140, colour=p.LEAF), True),
    Stamp("tree", block(3, 3), partial(crown, radius=92, colour=p.LEAF), True),
    Stamp("golden tree", block(3, 3), partial(crown, radius=90, colour=p.rgb(0x93803A)), True),
    Stamp("may tree", block(3, 3), partial(crown, radius=86, colour=p.LEAF, blossom=p.ROSE), True),
    Stamp("cabbages", block(3, 2, ","), cabbages),
    Stamp("trunk", "#", trunk),
    Stamp("bush", "o", partial(crown, radius=26, colour=p.LEAF)),
    Stamp("rose bush", "o", partial(crown, radius=25, colour=p.LEAF, blossom=p.RED)),
    Stamp("planter", "oo", planter),
]
