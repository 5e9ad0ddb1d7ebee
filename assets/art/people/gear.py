"""What a hand holds. The grip is at the origin and the business end points north."""

from .. import palette as p
from ..canvas import Canvas
from ..materials import woven
from ..palette import Colour, lit
from ..shapes import box, disc, line, oval, path, polygon
from ..tiles import goods

BLADE = lit(p.STEEL, 0.22)


def sword(c: Canvas, colour: Colour, length: float = 27, width: float = 5.5) -> None:
    with c.at(0, 0, -14):
        c.paint(line((0, -4), (0, -length), width, width * 0.45), BLADE, 1, ink=0.25)
        c.paint(line((-width, -5), (width, -5), 3), p.GOLD, 1, ink=0.3)


def dagger(c: Canvas, colour: Colour) -> None:
    sword(c, colour, 18, 4.5)


def rapier(c: Canvas, colour: Colour) -> None:
    sword(c, colour, 30, 3)
    c.paint(disc(-1, -3, 5), p.GOLD, 3)


def club(c: Canvas, colour: Colour) -> None:
    c.paint(line((0, 3), (1, -20), 4, 9).rough(0.7, 4), p.OAK, 3)
    c.wash(box(1, -16, 8, 2.4), p.STEEL)


def maul(c: Canvas, colour: Colour) -> None:
    c.paint(line((0, 6), (0, -18), 4), p.PINE)
    c.paint(box(0, -17, 18, 11, 2), lit(p.IRON, 0.6), 3)


def spear(c: Canvas, colour: Colour) -> None:
    c.paint(line((8, 40), (-1, -16), 3.4), p.PINE, 1, ink=0.3)
    c.paint(polygon((-3, -30), (2.5, -18), (-1, -12), (-5.5, -17)), BLADE, 1, ink=0.25)


def halberd(c: Canvas, colour: Colour) -> None:
    c.paint(polygon((0, -16), (10, -23), (12, -15), (10, -7), (0, -11)), BLADE, 2, ink=0.3)
    spear(c, colour)


def staff(c: Canvas, colour: Colour) -> None:
    c.paint(line((8, 34), (0, -18), 3.6), p.OAK, 1, ink=0.3)


def orb(c: Canvas, colour: Colour) -> None:
    staff(c, colour)
    c.paint(disc(0, -20, 6), p.rgb(0x7FE0E0), 4, ink=0.2)
    c.wash(disc(0, -20, 2.5), p.rgb(0xFFFFFF), 0.9, 1.5)


def crozier(c: Canvas, colour: Colour) -> None:
    staff(c, colour)
    c.paint(disc(0, -20, 5).rim(3.4), p.GOLD, 1, ink=0.3)


def hook(c: Canvas, colour: Colour) -> None:
    c.paint(path([(0, 0), (0, -14), (-3, -18), (-8, -17), (-9, -12)], 3.2), BLADE, 1, ink=0.3)


def shield(c: Canvas, colour: Colour) -> None:
    with c.at(-1, -2, -35):
        c.paint(oval(0, -3, 16, 9), p.STEEL, 2)
        c.paint(oval(0, -3, 13.5, 6.8), colour, 4, ink=0.3)
        c.paint(oval(0, -5, 3.5, 2.8), p.GOLD)


def bow(c: Canvas, colour: Colour) -> None:
    with c.at(13, -1, 8):
        c.wash(path([(-22, -3), (0, 3), (22, -3)], 1), p.LINEN)
        c.paint(disc(0, 12, 27).rim(4) & box(0, -12, 46, 20), p.PINE, 1.5, ink=0.3)
        c.paint(line((0, 2), (0, -25), 2) | polygon((0, -29), (3, -22), (-3, -22)), BLADE, ink=0.2)


def crossbow(c: Canvas, colour: Colour) -> None:
    with c.at(-9, -4, -14):
        c.wash(path([(-17, -11), (0, -2), (17, -11)], 1), p.LINEN)
        c.paint(line((0, 8), (0, -22), 6, 4.5), p.PINE)
        c.paint(disc(0, 5, 24).rim(3.6) & box(0, -19, 38, 18), BLADE, 1, ink=0.3)


def lantern(c: Canvas, colour: Colour) -> None:
    c.paint(box(0, -8, 13, 13, 3), p.IRON)
    c.paint(box(0, -8, 9, 9, 2), lit(p.FLAME, 0.2), 1, ink=0)


def lute(c: Canvas, colour: Colour) -> None:
    c.paint(line((-8, -5), (-28, -9), 4.5) | box(-29, -9, 7, 7), p.WALNUT)
    c.paint(oval(-2, -5, 11, 9), lit(p.PINE, 0.2), 3)
    c.wash(disc(-6, -6, 2.8), p.INK)


def basket(c: Canvas, colour: Colour) -> None:
    with c.at(2, -4, 0, 0.58):
        goods.basket(c, c.luck.pick([p.RED, p.LIME, p.ORANGE, p.LINEN]), 6)
    c.paint(line((2, -13), (2, 5), 2.4), p.WICKER, 1, ink=0.4)


def loaf(c: Canvas, colour: Colour) -> None:
    c.paint(oval(-1, -5, 8, 6.5), p.rgb(0xD09850), 4)
    for x in (-4, 1):
        c.wash(line((x - 1, -3), (x + 2, -8), 1.4), p.LINEN)


def jug(c: Canvas, colour: Colour) -> None:
    goods.pot(c, 0, -6, 7.5, p.CLAY)


def bundle(c: Canvas, colour: Colour) -> None:
    c.paint(oval(1, -5, 8.5, 9.5).rough(1, 5), woven(p.SACKING), 5)


def purse(c: Canvas, colour: Colour) -> None:
    c.paint(disc(0, -6, 5.5), p.GOLD, 4)


def bowl(c: Canvas, colour: Colour) -> None:
    c.paint(disc(-4, -8, 7), p.PINE)
    c.paint(disc(-4, -8, 4.8), p.WALNUT, -2)
    c.wash(disc(-3, -8, 1.8), p.GOLD)
