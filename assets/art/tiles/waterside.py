"""The edge of the water, more craft, and the gear of fishermen."""

from functools import partial

from .. import palette as p
from ..canvas import Canvas
from ..materials import boards, weathered, wood, woven
from ..palette import lit, mix, varied
from ..shapes import box, disc, line, oval, path, polar
from ..sheet import Stamp, block, rotated, turned, two_ways
from .cargo import bale, barrel, crate, pile
from .goods import fish, sack
from .harbour import coil, crane, rowing_boat, ship
from .litter import strew
from .walls import course, frame


def quay_foot(c: Canvas) -> None:
    """The weedy stones at the foot of a quay, which belong on the water beside it."""
    c.wash(box(0, 13, c.width * 2, 3).rough(2.5, 16), p.FOAM, 0.3, 1.5)
    c.wash(box(0, 4, c.width, 11), p.INK)
    with c.at(0, 4):
        course(c, c.width, 10, lit(mix(p.STONE, p.GRASS, 0.6), -0.3))


def barge(c: Canvas) -> None:
    outline = box(0, 0, 340, 124, 52)
    c.wash(outline.grown(5).rough(2, 12).rim(2), p.FOAM, 0.3, 1.5)
    c.paint(outline, p.WALNUT, 4, lift=10, ink=0.8)
    c.wash(outline.grown(-4).rim(3), p.GREEN, 0.8)
    for y in range(-50, 51, 11):
        c.paint(
            box(0, y, 340, 11.5) & outline.grown(-9), wood(varied(p.OAK, c.luck), y), 1, ink=0.3
        )
    pile(c, *((sack, x, y, 1.15) for x in (-84, -54, -24) for y in (-22, 0, 22)))
    pile(
        c,
        (barrel, 20, -20, 0.85),
        (barrel, 22, 20, 0.85),
        (crate, 66, -16, 0.9),
        (bale, 68, 24, 0.9),
    )
    pile(c, (coil, -132, 0, 0.8))
    c.paint(line((116, 6), (186, -8), 5, 12), wood(p.PINE), lift=5)


def reeds(c: Canvas) -> None:
    for _ in strew(c, 15, 15, 5):
        c.wash(disc(0, 0, 8), p.SHADE, 0.2, 5)
        for degrees in range(0, 360, 36):
            tip = polar(c.luck.between(7, 16), degrees + c.luck.within(15))
            c.wash(line((0, 0), tip, 2.4, 0.6), varied(mix(p.LEAF, p.LIME, 0.5), c.luck, 0.3))
        c.wash(line((2, 2), (6, 7), 3), p.WALNUT)


def lilies(c: Canvas) -> None:
    for _ in strew(c, 21, 21, 6):
        pad = disc(0, 0, c.luck.between(4, 8)) - line((0, 0), (9, 0), 0.5, 4)
        c.paint(pad, varied(p.GREEN, c.luck, 0.2), 1, ink=0.25)
    c.paint(disc(3, -2, 3.5).rough(1, 2), lit(p.ROSE, 0.3), 3, ink=0.1)


def gulls(c: Canvas) -> None:
    for x, y in ((-14, -10), (13, 12)):
        with c.at(x, y, c.luck.between(0, 360)):
            c.wash(disc(0, 0, 11).rim(1.2), p.FOAM, 0.25, 1)
            c.paint(oval(0, 1, 4.5, 8), lit(p.STEEL, 0.05), 4, lift=1, ink=0.3)
            c.wash(line((0, -8), (0, -12), 2, 1), p.ORANGE)
            c.paint(disc(0, -6, 3), lit(p.LINEN, 0.1), 3, ink=0.15)


def lobster_pots(c: Canvas) -> None:
    for x, y in ((-11, -12), (10, 8), (-13, 13)):
        with c.at(x, y, c.luck.within(40)):
            c.paint(box(0, 0, 30, 21, 8), woven(p.WICKER), 8, lift=4)
            c.paint(disc(0, 0, 5), p.WALNUT, -3)


def anchor(c: Canvas) -> None:
    flukes = path([polar(22, degrees) for degrees in range(110, 251, 20)], 6)
    c.paint(
        flukes | line((0, -20), (0, 22), 6) | disc(0, -24, 4).rim(3), weathered(p.IRON), 3, lift=4
    )
    c.paint(box(0, -14, 30, 6), wood(p.OAK), lift=2)


def fish_rack(c: Canvas) -> None:
    for y in (-13, 11):
        c.paint(line((-88, y), (88, y), 4), p.PINE, lift=8)
        for x in range(-72, 73, 16):
            with c.at(x, y):
                c.paint(
                    oval(0, 2, 4.5, 11) | line((0, -8), (0, -12), 2, 7),
                    varied(p.STEEL, c.luck, 0.2),
                    3,
                    lift=3,
                )
    for x in (-86, 86):
        c.paint(box(x, 0, 7, 48), p.OAK, lift=6)


def catch(c: Canvas) -> None:
    c.shadow(box(0, 0, 44, 44), 4)
    boards(c, 44, 44, p.DRIFTWOOD)
    fish(c)


_CRANE = Stamp("crane", "oo oo .. ..", crane, True)

STAMPS = [
    Stamp("ship upright", block(5, 10), turned(partial(ship, trim=p.BLUE), 3), True),
    Stamp(
        "coaster upright",
        block(5, 10),
        turned(partial(ship, trim=p.GREEN, sail=p.OCHRE), 176),
        True,
    ),
    *two_ways(Stamp("barge", block(6, 3), barge, True)),
    *(rotated(_CRANE, f"crane {side}", n) for n, side in enumerate(("west", "north", "east"), 1)),
    Stamp(
        "green boat", block(3, 2), turned(partial(rowing_boat, trim=p.GREEN, catch=True), 263), True
    ),
    Stamp("quay foot", block(4, 4), partial(frame, side=quay_foot)),
    *two_ways(Stamp("fish rack", "ooo", fish_rack)),
    Stamp("lobster pots", "o", lobster_pots),
    Stamp("anchor", "o", turned(anchor, 35)),
    Stamp("fish box", "o", turned(catch, 12)),
    Stamp("reeds 1", ".", reeds),
    Stamp("reeds 2", ".", reeds),
    Stamp("lilies", ".", lilies),
    Stamp("gulls", ".", gulls),
]
