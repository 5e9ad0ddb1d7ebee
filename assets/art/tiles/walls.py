"""Masonry, fences and kerbs, and what stands on or leans against a roof."""

from collections.abc import Callable
from functools import partial

from .. import palette as p
from ..canvas import SQUARE, Canvas
from ..materials import boards, weathered, wood
from ..palette import Colour, lit, varied
from ..shapes import box, disc, line, polygon
from ..sheet import Stamp, block, four_ways, turned
from .paving import flagstones


def course(c: Canvas, length: float, thickness: float, colour: Colour, ink: float = 0.45) -> None:
    """A row of dressed stones, with a joint wherever two tiles meet."""
    left = -length / 2
    for _ in range(round(length / SQUARE)):
        for width in c.luck.pick([(22, 20, 22), (28, 36), (18, 26, 20), (36, 28)]):
            stone = box(left + width / 2, 0, width + 0.4, thickness, 2.5)
            c.paint(stone, weathered(varied(colour, c.luck), c.luck.seed()), 2.5, ink=ink)
            left += width


def frame(c: Canvas, side: Callable[[Canvas], None]) -> None:
    """Paints `side` along each edge, facing in: a block whose tiles outline any rectangle."""
    for degrees in (0, 270, 90, 180):
        with c.at(0, 0, degrees), c.at(0, -c.height / 2):
            side(c)


def house_wall(c: Canvas) -> None:
    c.shadow(box(0, 7, c.width * 2, 14), 12, 0.4)
    c.wash(box(0, 7.5, c.width, 15), p.INK)
    with c.at(0, 7.5):
        course(c, c.width, 13, p.rgb(0xC4B79F))


def fence(c: Canvas) -> None:
    c.paint(box(0, 6, c.width, 7), wood(lit(p.PINE, 0.1)), lift=6, ink=0.8)
    for x in range(-c.width // 2, c.width // 2, SQUARE):
        for post in (x + 5, x + 37):
            c.paint(box(post + 1, 6, 12, 12, 2), p.OAK, lift=3)


def kerb(c: Canvas) -> None:
    with c.at(0, 9):
        course(c, c.width, 18, p.rgb(0xB3A995))


def gutter(c: Canvas) -> None:
    for y in (-8, 8):
        with c.at(0, y):
            course(c, 256, 16.5, lit(p.COBBLE, 0.06), 0.22)
    c.wash(box(0, 0, 300, 5), p.MUD, 0.4, 5)


def jetty_edge(c: Canvas) -> None:
    c.paint(box(0, 3.5, c.width, 7), wood(p.WALNUT), lift=2)
    for x in range(-c.width // 2 + 32, c.width // 2, SQUARE):
        c.paint(disc(x, 7, 7), p.OAK, 3, lift=4)
        c.wash(disc(x, 7, 3.5).rim(0.8), p.WALNUT, 0.6)


def flat_roof(c: Canvas) -> None:
    flagstones(c, p.rgb(0xAE7A52))
    frame(c, house_wall)


def rampart(c: Canvas) -> None:
    length = max(c.width, c.height)
    c.flood(p.INK)
    for y in (-13, 0, 13):
        with c.at(0, y):
            course(c, length, 14, lit(p.COBBLE, -0.2))
    for y in (-24, 24):
        c.shadow(box(0, y, length * 2, 14), 5)
        with c.at(0, y):
            course(c, length, 14, p.STONE)
        for x in range(-length // 2 + 16, length // 2, 32):
            c.paint(box(x, y, 18, 15, 2), weathered(lit(p.STONE, 0.2), x), 2.5, lift=3)


def tower(c: Canvas) -> None:
    flagstones(c, lit(p.COBBLE, -0.15))
    frame(c, house_wall)
    for degrees in range(0, 360, 90):
        with c.at(0, 0, degrees):
            for x in range(-84, 84, 42):
                c.paint(box(x, -84, 23, 23, 2), weathered(lit(p.STONE, 0.2), x), 3, lift=5)
    trapdoor(c)


def steps(c: Canvas) -> None:
    """They climb to the north."""
    for y in (32, 0, -32, -64):
        c.wash(box(0, y + 32, 256, 14), p.SHADE, 0.5, 10)
        for x in range(-128 + y % 64 * 2, 129, 128):
            c.paint(box(x, y + 15, 128.5, 34), weathered(lit(p.STONE, 0.1)), 2, ink=0.3)
        c.wash(box(0, y + 29, 256, 3), p.LINEN, 0.35, 1)


def chimney(c: Canvas, colour: Colour, pots: int) -> None:
    stack = box(-7, -10, 20 + 13 * pots, 32, 2)
    c.paint(stack, weathered(colour), 3, lift=13, ink=0.8)
    c.paint(stack.grown(-6), lit(colour, -0.35), -2)
    for n in range(pots):
        x = -7 + 14 * (n - (pots - 1) / 2)
        c.paint(disc(x, -10, 6.5), lit(p.CLAY, 0.15), 3, lift=3)
        c.wash(disc(x, -10, 3.6), p.INK)


def skylight(c: Canvas) -> None:
    c.paint(box(0, 0, 30, 36), p.WALNUT, lift=4)
    for x in (-6, 6):
        for y in (-7.5, 7.5):
            c.paint(box(x, y, 10, 13), p.rgb(0x86A6AC), -3)
    c.wash(polygon((-10, -4), (0, -13), (6, -13), (-10, 2)), p.LINEN, 0.35)


def trapdoor(c: Canvas) -> None:
    c.paint(box(0, 0, 50, 50), p.WALNUT, lift=3)
    boards(c, 42, 42, p.OAK)
    c.paint(disc(11, 0, 4).rim(2), p.IRON)


def roof_patch(c: Canvas) -> None:
    with c.at(0, 0, c.luck.within(14)):
        c.shadow(box(0, 0, 40, 30), 2)
        boards(c, 40, 30, lit(p.DRIFTWOOD, -0.1), 9)


def moss(c: Canvas) -> None:
    for _ in range(46):
        x, y = (c.luck.within(14) + c.luck.within(12) for _ in "xy")
        tuft = disc(x, y, c.luck.between(1.5, 4.5)).rough(1, 3)
        c.wash(tuft, varied(p.GRASS, c.luck, 0.2), 0.32, 1)


def ladder(c: Canvas) -> None:
    """It leans on a roof to the north."""
    for n in range(6):
        y, half = 18 - n * 9, 9 + n * 0.7
        c.paint(line((-half, y), (half, y), 4), lit(p.PINE, 0.15), lift=2 + n * 0.6)
    for side in (-1, 1):
        c.paint(line((side * 9, 24), (side * 13.5, -34), 5, 6), lit(p.PINE, 0.1), lift=4, ink=0.8)


STAMPS = [
    Stamp("flat roof", block(6, 6, "^"), flat_roof),
    Stamp("house walls", block(4, 4), partial(frame, side=house_wall)),
    Stamp("fence", block(3, 3), partial(frame, side=fence)),
    Stamp("kerb", block(5, 5), partial(frame, side=kerb)),
    Stamp("jetty edge", block(3, 3), partial(frame, side=jetty_edge)),
    Stamp("tower", block(3, 3, "#"), tower),
    Stamp("rampart", "####", rampart),
    Stamp("rampart upright", "# # # #", turned(rampart, 90)),
    Stamp("steps north", "..", steps),
    Stamp("steps east", ". .", turned(steps, 90)),
    Stamp("chimney 1", "#", partial(chimney, colour=p.STONE, pots=1)),
    Stamp("chimney 2", "#", partial(chimney, colour=p.rgb(0xA8765C), pots=2)),
    Stamp("chimney 3", "#", partial(chimney, colour=p.FLAG, pots=2)),
    Stamp("skylight", "^", skylight),
    Stamp("roof patch", "^", roof_patch),
    Stamp("moss 1", ".", moss),
    Stamp("moss 2", ".", moss),
    *four_ways(Stamp("ladder", "H", ladder)),
    Stamp("trapdoor", "^", trapdoor),
    Stamp("gutter", "....", gutter),
    Stamp("gutter upright", ". . . .", turned(gutter, 90)),
]
