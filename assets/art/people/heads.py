"""Hair and hats. Each leaves the face showing, or comes to a point in front."""

from .. import palette as p
from ..canvas import Canvas
from ..materials import draped, woven
from ..palette import Colour, lit
from ..shapes import box, disc, line, oval, path, polygon

BLACK, BROWN, AUBURN = p.rgb(0x2E2624), p.rgb(0x5C3A22), p.rgb(0xA04E24)
FAIR, GREY = p.rgb(0xDDB562), p.rgb(0xC9C5BC)


def cropped(c: Canvas, colour: Colour) -> None:
    with c.at(0, 3):
        c.paint(oval(0, -0.5, 11, 10).rough(1, 4), draped(colour, 13, 0.16), 5)


def long_hair(c: Canvas, colour: Colour) -> None:
    hair = oval(0, 3, 11.8, 10.5) | oval(0, 11, 10, 10).rough(1.2, 3)
    c.paint(hair, draped(colour, 15, 0.16), 5, lift=1)
    c.wash(line((0, -6), (0, 4), 1), p.INK, 0.45)


def bun(c: Canvas, colour: Colour) -> None:
    cropped(c, colour)
    c.paint(disc(0, 12, 5.5), colour, 4, lift=1)


def plaits(c: Canvas, colour: Colour) -> None:
    for side in (-1, 1):
        for n in (3, 2, 1, 0):
            c.paint(disc(side * (8 + n * 1.6), 8 + n * 3.6, 3.3), colour)
    cropped(c, colour)


def balding(c: Canvas, colour: Colour) -> None:
    c.paint(oval(0, 3, 11.3, 9.5) - oval(0, -3, 8, 10), colour, 2)


def kerchief(c: Canvas, colour: Colour) -> None:
    for side in (-1, 1):
        c.paint(line((0, 11), (side * 5, 19), 5.5, 2), colour)
    c.paint(oval(0, 2.5, 11.2, 10), draped(colour, 6, 0.07), 4)
    c.wash(oval(0, 7, 12, 11).rim(1.2) & disc(0, 0, 10), p.INK, 0.25)


def hood(c: Canvas, colour: Colour) -> None:
    cloth = (oval(0, 1, 13, 12.5) | line((0, 6), (0, 21), 15, 3)) - oval(0, -13, 8, 6.5)
    c.paint(cloth, draped(colour, 5, 0.08), 5, lift=2)
    c.wash(line((0, -5), (0, 19), 1), p.INK, 0.3)


def cap(c: Canvas, colour: Colour) -> None:
    cropped(c, BROWN)
    c.paint(oval(1.5, 3, 12.5, 10.5), draped(colour, 8, 0.08), 4, lift=1)
    c.paint(disc(1.5, 3, 2), lit(colour, -0.3), ink=0)


def plumed(c: Canvas, colour: Colour) -> None:
    c.paint(oval(0, 4, 14, 12) | polygon((-9, -3), (0, -12), (9, -3)), colour, 3, lift=2)
    c.paint(oval(0, 4, 7.5, 8), lit(colour, 0.15), 4, lift=1)
    c.paint((line((7, 0), (11, 12), 3, 8) | line((11, 12), (5, 24), 8, 2)).rough(0.8, 2), p.LINEN)


def straw_hat(c: Canvas, colour: Colour) -> None:
    c.paint(oval(0, 5, 15.5, 13.5), woven(p.STRAW), 2, lift=2)
    c.paint(disc(0, 5, 8.5), colour, 1, ink=0.2)
    c.paint(disc(0, 5, 6.5), lit(p.STRAW, 0.12), 4, ink=0.3)


def turban(c: Canvas, colour: Colour) -> None:
    c.paint(oval(0, 3.5, 12.5, 11.5), colour, 4, lift=1)
    for x, y, radius in ((1, 4, 9), (-1, 4.5, 6), (0.5, 4, 3)):
        c.paint(disc(x, y, radius), lit(colour, 0.05), 2, ink=0.25)


def kettle_hat(c: Canvas, colour: Colour) -> None:
    c.paint(oval(0, 4, 13.5, 12.5), lit(p.STEEL, -0.15), 2, lift=2)
    c.paint(disc(0, 4, 8.5), lit(p.STEEL, 0.15), 6, lift=1)
    c.wash(line((0, -4), (0, 12), 1.6), p.IRON, 0.6)


def crested(c: Canvas, colour: Colour) -> None:
    c.paint(oval(0, 2, 11.5, 11) | line((0, -6), (0, -14), 4, 3), lit(p.STEEL, 0.15), 6, lift=2)
    c.paint((line((0, -4), (0, 10), 4, 8) | line((0, 10), (0, 23), 8, 3)).rough(0.7, 2), colour, 3)


def pointed(c: Canvas, colour: Colour) -> None:
    c.paint(oval(0, 5, 16, 14), lit(colour, -0.1), 2, lift=2)
    c.paint(disc(0, 5, 10), p.GOLD, 1)
    c.paint(
        line((0, 5), (3, 17), 16, 7) | line((3, 17), (10, 22), 7, 2), lit(colour, 0.2), 5, lift=1
    )


def coronet(c: Canvas, colour: Colour) -> None:
    cropped(c, colour)
    c.paint(disc(0, 2.5, 8).rim(3.6).rough(0.9, 2.5), lit(p.GOLD, 0.15), 1, lift=1, ink=0.4)
    c.paint(disc(0, -5.5, 2.3), p.RED, ink=0.2)


def mitre(c: Canvas, colour: Colour) -> None:
    c.paint(path([(-5, 19), (0, 8), (5, 19)], 4), colour)
    c.paint(polygon((0, -9), (11, 3), (0, 14), (-11, 3)).grown(1.5), p.LINEN, 4, lift=2)
    c.wash(box(0, 2.5, 3.5, 22) | box(0, 3, 21, 3), p.GOLD)


def topknot(c: Canvas, colour: Colour) -> None:
    """With a hobgoblin's hide and ears."""
    ears = line((-9, -2), (-18, 5), 7, 1) | line((9, -2), (18, 5), 7, 1)
    c.paint(oval(0, -2.5, 11, 12.5) | ears, p.rgb(0xD9683A), 4)
    c.paint(oval(0, -14, 3, 2.6), p.BLUE)
    for side in (-1, 1):
        c.wash(line((side * 3, -10), (side * 6, -8.5), 1.8), p.FLAME)
    c.paint(oval(0, 2, 6, 7) | line((0, 6), (2, 20), 7, 2), draped(colour), 3)
