"""Boats and the gear of a quay."""

from functools import partial

from .. import palette as p
from ..canvas import Canvas
from ..materials import draped, weathered, wood
from ..noise import Field
from ..palette import Colour, lit, varied
from ..shapes import Shape, box, disc, line, oval, path, polar
from ..sheet import Stamp, block, turned
from .cargo import bale, barrel, crate, pile
from .goods import fish, sack


def hull(c: Canvas, length: float, beam: float, trim: Colour, deck: Colour) -> Shape:
    """Paints a hull with its bow to the north, and returns its outline."""
    radius = ((length * 0.58) ** 2 + (beam / 2) ** 2) / beam
    aside, aft = radius - beam / 2, length * 0.08
    sides = disc(aside, aft, radius) & disc(-aside, aft, radius)
    outline = (box(0, -10, beam + 20, length + 20) & sides).grown(-4).grown(4)
    c.wash(outline.grown(5).rough(2, 12).rim(2), p.FOAM, 0.3, 1.5)
    c.paint(outline, trim, 4, lift=beam / 8, ink=0.8)
    inside = outline.grown(-4 - beam / 40)
    for x in range(-int(beam / 2), int(beam / 2) + 6, 11):
        c.paint(box(x, 0, 11.5, length) & inside, weathered(varied(deck, c.luck), x), 1, ink=0.3)
    c.wash(inside.grown(-3).rim(5), p.SHADE, 0.3, 3)
    return outline


def rowing_boat(c: Canvas, trim: Colour, catch: bool = False) -> None:
    outline = hull(c, 172, 74, trim, p.OAK)
    for y in (-34, 14, 68):
        c.paint(box(0, y, 80, 14) & outline.grown(-4), wood(p.PINE), lift=3)
    if catch:
        pile(c, (fish, 0, 41, 0.9), (sack, 0, -10, 0.9))
    for side in (-1, 1):
        oar = line((side * 14, -40), (side * 24, 40), 3.5) | line(
            (side * 24, 40), (side * 27, 64), 7
        )
        c.paint(oar, lit(p.PINE, 0.15), lift=3)


def ship(c: Canvas, trim: Colour = p.RED, sail: Colour = p.LINEN) -> None:
    outline = hull(c, 590, 210, p.WALNUT, p.PINE)
    c.wash(outline.grown(-4).rim(3), trim, 0.8)
    c.paint(box(0, 240, 220, 110) & outline.grown(-10), wood(p.OAK), 3, lift=6)
    c.paint(line((0, 250), (8, 306), 6, 9), p.WALNUT, lift=4)
    c.paint(box(0, 100, 84, 84), p.WALNUT, lift=3)
    for n in range(-30, 31, 12):
        c.paint(box(n, 100, 6, 74) | box(0, 100 + n, 74, 6), p.OAK, 1, ink=0.2)
    pile(c, (barrel, -68, 70, 0.8), (barrel, -66, 110, 0.8), (crate, 66, 140, 0.9))
    pile(c, (bale, -20, -120, 1), (crate, 28, -96, 1), (coil, 0, -190, 0.9), (sack, -44, -80, 1))
    c.paint(line((0, -240), (0, -316), 11, 6), p.OAK, 4, lift=8)
    with c.at(0, -10, -24):
        c.paint(oval(0, -8, 128, 22).rough(3, 16), draped(sail, 26, 0.08), 14, lift=24)
        c.paint(line((-134, 4), (134, 4), 7), wood(p.WALNUT), 3, lift=3)
    for end in ((0, -310), (-100, 30), (100, 30), (-98, 60), (98, 60), (0, 285)):
        c.paint(line((0, 0), end, 1.8), p.SACKING, 0, ink=0.35)
    c.paint(disc(0, 0, 14), p.OAK, 7, lift=8)


def coil(c: Canvas) -> None:
    c.shadow(disc(0, 0, 17), 2)
    c.paint(path([(15, 4), (21, 14), (14, 24), (2, 25)], 4), p.SACKING)
    for radius in (15, 11, 7):
        c.paint(disc(0, 0, radius).rim(4.6), draped(p.SACKING, 22), ink=0.45)


def net(c: Canvas) -> None:
    def mesh(x: Field, y: Field) -> Field:
        return (3.4 - abs((x + y) % 8 - 4)).clip(max=3.4 - abs((x - y) % 8 - 4))

    spread = oval(0, 0, 52, 44).rough(9, 26, 2)
    c.wash(spread, p.SHADE, 0.3, 3)
    c.wash(spread & Shape(spread.bounds, mesh).rough(0.3, 9), p.WALNUT, 0.9)
    c.wash(spread.rim(2.4), p.WALNUT)
    for degrees in range(0, 360, 45):
        c.paint(disc(*polar(44, degrees + c.luck.within(12)), 4), p.ORANGE, 4, lift=1)


def bollard(c: Canvas) -> None:
    c.paint(disc(0, 0, 12).rim(4), draped(p.SACKING, 16), lift=2)
    c.paint(disc(0, 0, 10), lit(p.IRON, 0.2), 7, lift=7)


def crane(c: Canvas) -> None:
    """Its jib reaches south, over the water."""
    with c.at(0, -64):
        for degrees in (45, 135):
            with c.at(0, 0, degrees):
                c.paint(box(0, 0, 140, 15), wood(p.WALNUT), lift=5)
        c.paint(disc(0, 0, 40), wood(p.OAK), 4, lift=9)
        c.paint(disc(0, 0, 33).rim(4), p.IRON)
    pile(c, (crate, 0, 96, 1.1))
    with c.at(0, 0, 90):
        c.paint(line((-100, 0), (98, 0), 17, 11), wood(p.PINE), 5, lift=22)
        c.paint(box(-72, 0, 18, 40, 4), draped(p.SACKING, 20), 6, lift=4)
        c.paint(line((-70, 0), (96, 0), 2.4) | disc(96, 0, 6), p.IRON, ink=0.2)


STAMPS = [
    Stamp("ship", block(10, 5), turned(ship, 270), True),
    Stamp("crane", "oo oo .. ..", crane, True),
    Stamp("red boat", block(2, 3), turned(partial(rowing_boat, trim=p.RED), 174), True),
    Stamp("blue boat", block(2, 3), turned(partial(rowing_boat, trim=p.BLUE, catch=True), 8), True),
    Stamp("skiff", block(3, 2), turned(partial(rowing_boat, trim=p.OCHRE), 96), True),
    Stamp("net", ",, ,,", net),
    Stamp("rope", ".", coil),
    Stamp("bollard", "o", bollard),
    Stamp("coaster", block(10, 5), turned(partial(ship, trim=p.OCHRE, sail=p.CLAY), 82), True),
]
