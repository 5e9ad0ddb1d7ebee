"""What lies underfoot: difficult ground, and small marks that break up the paving."""

from collections.abc import Iterator
from functools import partial

from .. import palette as p
from ..canvas import Canvas
from ..materials import weathered, wood
from ..palette import Colour, lit, varied
from ..shapes import box, disc, line, oval, polar
from ..sheet import Stamp, block


def strew(c: Canvas, rx: float, ry: float, count: int) -> Iterator[None]:
    """Puts the brush down at random places in an oval, at random angles."""
    for _ in range(count):
        x, y = polar(c.luck.between(0, 1) ** 0.6, c.luck.between(0, 360))
        with c.at(x * rx, y * ry, c.luck.between(0, 360)):
            yield


def straws(c: Canvas, rx: float, ry: float, count: int) -> None:
    for _ in strew(c, rx, ry, count):
        c.wash(line((-6, 0), (6, 0), 1.4, 0.8), varied(p.STRAW, c.luck, 0.28), 0.9)


def straw(c: Canvas) -> None:
    rx, ry = c.width / 2 - 8, c.height / 2 - 8
    c.wash(oval(0, 0, rx - 10, ry - 10).rough(6, 18), lit(p.STRAW, -0.27), 0.85, 9)
    straws(c, rx, ry, c.width * c.height // 30)


def mud(c: Canvas) -> None:
    rx, ry = c.width / 2 - 14, c.height / 2 - 14
    patch = box(0, 0, rx * 2, ry * 2, ry * 0.8).rough(8, 26, c.luck.seed()).rough(2, 7)
    c.wash(patch, weathered(p.MUD), 0.75, 11)
    for _ in strew(c, rx, ry, 36):
        c.wash(oval(0, 0, 5, 2.2), lit(p.MUD, c.luck.pick([-0.3, 0.3])), 0.5, 1)
    for _ in strew(c, rx * 0.6, ry * 0.5, 3):
        puddle(c)


def puddle(c: Canvas) -> None:
    pool = oval(0, 0, 19, 11).rough(5, 13, c.luck.seed())
    c.wash(pool.grown(3), p.MUD, 0.45, 4)
    c.wash(pool, p.rgb(0x6E746C), 0.85, 1)
    c.wash(pool.grown(-4), p.rgb(0x949C92), 0.5, 4)


def rubble(c: Canvas) -> None:
    rx, ry = c.width / 2 - 12, c.height / 2 - 12
    c.wash(oval(0, 0, rx, ry).rough(4, 14), p.MUD, 0.4, 8)
    for _ in strew(c, rx, ry, c.width * c.height // 210):
        size = c.luck.between(4, 13)
        colour = varied(c.luck.pick([p.STONE, p.STONE, p.FLAG, p.CLAY]), c.luck, 0.15)
        c.paint(box(0, 0, size * 1.3, size, 2).rough(1, 5, c.luck.seed()), colour, 3, lift=2)


def rubbish(c: Canvas) -> None:
    rx, ry = c.width / 2 - 16, c.height / 2 - 16
    c.wash(oval(0, 0, rx + 5, ry + 5).rough(4, 14), weathered(lit(p.MUD, -0.2)), 0.75, 7)
    straws(c, rx, ry, c.width // 3)
    for _ in strew(c, rx, ry, c.width * c.height // 330):
        shape, colour = c.luck.pick(
            [
                (box(0, 0, 26, 5), p.OAK),
                (oval(0, 0, 8, 5).rough(2, 5), lit(p.SACKING, -0.2)),
                (disc(0, 0, 6) - disc(3, 1, 5), p.CLAY),
                (disc(0, 0, 4).rough(1, 3), p.GRASS),
                (line((-5, 0), (6, 0), 5, 2), lit(p.TEAL, -0.2)),
            ]
        )
        c.paint(shape, wood(varied(colour, c.luck, 0.15)), lift=1.5)


def leaves(c: Canvas, colours: tuple[Colour, ...], size: float = 3.4) -> None:
    for _ in strew(c, c.width / 2 - 5, c.height / 2 - 5, c.width // 5):
        c.wash(oval(0, 0, size, size * 0.55), varied(c.luck.pick(colours), c.luck, 0.15), 0.8)


def weeds(c: Canvas) -> None:
    for _ in strew(c, 20, 20, 4):
        c.wash(disc(0, 0, 6), p.LEAF, 0.3, 4)
        for degrees in range(0, 360, 40):
            blade = line((0, 0), polar(c.luck.between(4, 9), degrees + c.luck.within(15)), 2.2, 0.6)
            c.wash(blade, varied(p.GRASS, c.luck, 0.25))


def drain(c: Canvas) -> None:
    c.paint(box(0, 0, 36, 36, 3), weathered(p.STONE), ink=0.35)
    c.paint(box(0, 0, 24, 24), lit(p.IRON, 0.3), -2)
    for x in (-7, 0, 7):
        c.wash(box(x, 0, 3.5, 18), p.INK, 0.8)


def slabs(c: Canvas) -> None:
    """A mended place in the cobbles."""
    with c.at(0, 0, c.luck.within(20)):
        for x, y, width in ((-10, -9, 24), (12, -9, 19), (-2, 9, 28)):
            stone = box(x, y, width, 17, 4).rough(1, 8, c.luck.seed())
            c.paint(stone, weathered(varied(lit(p.COBBLE, 0.05), c.luck, 0.05)), ink=0.22)


STAMPS = [
    Stamp("mud", block(3, 2, ","), mud),
    Stamp("mire", block(2, 2, ","), mud),
    Stamp("straw", block(2, 2, ","), straw),
    Stamp("rubble", block(2, 2, ","), rubble),
    Stamp("rubbish heap", block(2, 2, ","), rubbish),
    Stamp("stones", ",", rubble),
    Stamp("rubbish 1", ",", rubbish),
    Stamp("rubbish 2", ",", rubbish),
    Stamp("puddle", ".", puddle),
    Stamp("wisps", ".", partial(straws, rx=24, ry=24, count=14)),
    Stamp("leaves", block(2, 2), partial(leaves, colours=(p.OCHRE, p.CLAY, p.GRASS))),
    Stamp(
        "petals",
        block(2, 2),
        partial(leaves, colours=(lit(p.ROSE, 0.25), p.LINEN, p.GOLD), size=3.2),
    ),
    Stamp("weeds 1", ".", weeds),
    Stamp("weeds 2", ".", weeds),
    Stamp("drain", ".", drain),
    Stamp("slabs 1", ".", slabs),
    Stamp("slabs 2", ".", slabs),
]
