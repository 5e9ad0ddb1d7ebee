"""What is put up for a holiday, or thrown up for a riot."""

import math
from functools import partial

from .. import palette as p
from ..canvas import SQUARE, Canvas
from ..materials import boards, draped, striped, weathered, wood
from ..palette import lit, varied
from ..shapes import box, disc, line, oval, polar, polygon, regular
from ..sheet import Stamp, block, turned
from .cargo import barrel, crate, pile
from .furniture import candle, setting
from .goods import basket, flowers, hams, loaves, sack
from .stalls import awning


def bunting(c: Canvas) -> None:
    """Four squares of it, which join end to end."""
    for n in range(12):
        left = (n - 6) * SQUARE / 3
        a, b = ((x, 5 * math.cos(x * math.pi / 128) - 12) for x in (left, left + SQUARE / 3))
        flag = polygon(
            (a[0] + 3, a[1]), (b[0] - 3, b[1]), (left + 10 + c.luck.within(3), a[1] + 18)
        )
        with c.at(2, 14):
            c.wash(flag, p.SHADE, 0.15, 2.5)
        c.paint(flag, lit(p.DYES[n % 6], 0.12), 1, ink=0.3)
        c.wash(line(a, b, 1.4), p.WALNUT)


def stage(c: Canvas) -> None:
    """It is low enough to step onto, and faces south."""
    width, height = c.width - SQUARE - 4, c.height - SQUARE - 4
    c.paint(box(0, 0, width, height, 2), striped(p.RED, p.OCHRE, 16), lift=10, ink=0.8)
    with c.at(0, -4):
        boards(c, width - 14, height - 12, p.PINE, 15)
    with c.at(0, 30):
        star = polygon(*(polar(26 if n % 2 else 58, n * 22.5) for n in range(16)))
        c.wash(star, p.RED, 0.45)
        c.wash(disc(0, 0, 66).rim(4), p.LINEN, 0.45)
    with c.at(0, 34 - height / 2):
        awning(c, width, 72, p.PLUM)
    for x in range(-224, 225, 64):
        candle(c, x, height / 2 - 16)


def dais(c: Canvas) -> None:
    c.paint(box(0, 0, 316, 252, 6), weathered(lit(p.MARBLE, -0.15)), 3, lift=5)
    c.paint(box(0, 0, 288, 224, 4), weathered(lit(p.MARBLE, -0.06)), 3, lift=4)
    c.paint(box(0, 0, 250, 186), weathered(p.rgb(0x8E4A44)), 1, lift=1)
    c.wash(box(0, 0, 230, 166).rim(5), p.GOLD, 0.7)
    c.wash(regular(8, 54).rim(4) | disc(0, 0, 22).rim(4), p.GOLD, 0.5)


def high_table(c: Canvas) -> None:
    c.paint(box(0, -2, 248, 52, 4), p.LINEN, 4, lift=6)
    c.wash(box(0, -2, 246, 16), p.RED, 0.9)
    for x in range(-104, 105, 52):
        setting(c, x, 13, p.GOLD)
        candle(c, x, -19)
    pile(c, (hams, -78, -4, 0.7), (flowers, -26, -4, 0.75), (loaves, 78, -4, 0.7))
    pile(c, (partial(basket, colour=p.PLUM), 26, -4, 0.75))


def pavilion(c: Canvas, colour: p.Colour) -> None:
    c.shadow(regular(12, 96), 22)
    for n in range(12):
        middle = n * 30
        gore = polygon((0, 0), polar(90, middle - 15), polar(90, middle + 15))
        light = 0.16 * math.cos(math.radians(middle + 40)) - 0.06
        cloth = lit(colour if n % 2 else p.LINEN, light)
        c.paint(disc(*polar(74, middle), 21), lit(cloth, -0.15))
        c.paint(gore.grown(0.4), cloth, 5, ink=0.2)
    c.wash(regular(12, 84).rim(4), p.GOLD, 0.8)
    c.paint(disc(0, 0, 24).rough(2, 5), draped(colour, 12), 20, lift=3)
    c.paint(disc(0, 0, 7), p.GOLD, 7, lift=5)


def rockets(c: Canvas) -> None:
    c.shadow(box(0, 0, 112, 40), 5)
    boards(c, 112, 40, p.WALNUT)
    for n, x in enumerate(range(-45, 46, 15)):
        with c.at(x, 0, x / 5):
            c.paint(line((0, 0), (0, 27), 2), p.PINE)
            c.paint(box(0, -2, 9, 24), p.DYES[n], 4, lift=3)
            c.paint(polygon((-6, -13), (6, -13), (0, -27)), p.GOLD)


def barricade(c: Canvas) -> None:
    pile(c, (crate, -68, 0, 1), (barrel, -20, 2, 0.95), (sack, 22, 8, 1.1), (crate, 66, -2, 1))
    for x in (-56, -22, 20, 52):
        with c.at(x, c.luck.within(8), c.luck.within(28)):
            c.paint(box(0, 0, 74, 10), wood(varied(p.DRIFTWOOD, c.luck, 0.2), x), lift=4)
    with c.at(24, -4):
        for degrees in (0, 60, 120):
            c.paint(line(polar(20, degrees), polar(-20, degrees), 3.5), p.PINE, lift=2)
        c.paint(disc(0, 0, 21).rim(5) | disc(0, 0, 5), p.WALNUT, lift=3)


def washing(c: Canvas) -> None:
    for x in (-66, -24, 22, 64):
        cloth = varied(c.luck.pick([p.LINEN, p.LINEN, p.SACKING, p.ROSE, p.SLATE]), c.luck)
        sheet = box(x, 2, 30, 24, 3) & oval(x, -8, 22, c.luck.between(16, 24))
        c.paint(sheet.rough(1, 6), draped(cloth, 40, 0.08), 4, lift=8, ink=0.35)
    c.wash(box(0, -9, 192, 1.4), p.WALNUT)


STAMPS = [
    Stamp("stage", "oooooooo " + block(8, 3), stage, True),
    Stamp("dais", block(5, 4), dais, True),
    Stamp("red pavilion", block(3, 3, "#"), partial(pavilion, colour=p.RED), True),
    Stamp("blue pavilion", block(3, 3, "#"), partial(pavilion, colour=p.BLUE), True),
    Stamp("bunting", "....", bunting),
    Stamp("bunting upright", ". . . .", turned(bunting, 270)),
    Stamp("high table", "oooo", high_table),
    Stamp("rockets", "oo", rockets),
    Stamp("barricade", "ooo", barricade),
    Stamp("barricade upright", "o o o", turned(barricade, 90)),
    Stamp("washing", "...", washing),
    Stamp("washing upright", ". . .", turned(washing, 270)),
]
