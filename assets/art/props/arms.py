"""Weapons as they are seen in use. Each points north, with its grip or its middle at the origin."""

from collections.abc import Callable
from functools import partial

from .. import palette as p
from ..canvas import Canvas
from ..palette import lit, rgb
from ..people import arms, gear, tools
from ..people.arms import BONE
from ..people.gear import BLADE
from ..shapes import box, disc, line, oval, path, polygon

SKIN, GUM = rgb(0xE0AC84), rgb(0x4A2024)

_HELD = (
    gear.sword, gear.rapier, gear.club, gear.maul, gear.spear, gear.halberd,
    gear.staff, gear.hook, arms.axe, arms.greataxe, arms.greatsword, arms.short_sword,
    arms.scimitar, arms.mace, tools.hammer, tools.cleaver, tools.peel, tools.wet_sheet,
    tools.ladle, tools.broom, tools.goad,
)  # fmt: skip
"""These are what figures hold, so that each lies over its owner's own."""


def fist(c: Canvas) -> None:
    c.paint(line((1, 4), (-2, -12), 7.5), lit(SKIN, -0.08), 3)
    c.paint(box(-3, -16, 12.5, 11, 4), SKIN, 3)
    for x in -6, -3, 0:
        c.wash(line((x, -21), (x, -16), 0.8), p.INK, 0.6)


def claw(c: Canvas) -> None:
    for x, lean in (-4, -3), (0, -1), (4, 1):
        knuckle = x + lean, -14
        talon = line((x, -7), knuckle, 3.2, 2.6) | line(knuckle, (x + 2 * lean - 2, -22), 2.6, 0.5)
        c.paint(talon, BONE, 1.5)


def jaw(c: Canvas) -> None:
    """An upper jaw, with its teeth pointing south. Turned about, it is the lower."""
    for x, length in (-26, 13), (-17, 24), (-6, 13), (6, 13), (17, 24), (26, 13):
        y = -17 + x * x / 62
        c.paint(line((x, y), (x * 0.86, y + length), 9, 0.8), lit(BONE, 0.4), 2, ink=0.3)
    c.paint(path([(x, -19 + x * x / 62) for x in range(-30, 31, 5)], 4), GUM, 2)


def bow(c: Canvas) -> None:
    c.wash(path([(-30, 0), (0, 8), (30, 0)], 1), p.LINEN)
    c.paint(disc(0, 22, 38).rim(4) & box(0, -10, 64, 22), p.PINE, 1.5, ink=0.3)


def crossbow(c: Canvas) -> None:
    c.wash(path([(-23, -7), (0, 3), (23, -7)], 1), p.LINEN)
    c.paint(line((0, 20), (0, -21), 7, 5), p.PINE)
    c.wash(line((0, 4), (0, -20), 1.2), p.WALNUT)
    c.paint(disc(0, 16, 33).rim(3.8) & box(0, -15, 50, 18), BLADE, 1, ink=0.3)


def shaft(c: Canvas, half: float, width: float, vanes: float) -> None:
    """An arrow or the like, `half` long each way from the origin, and feathered for `vanes`."""
    if vanes:
        fore = half - vanes
        feathers = polygon(
            (0, fore), (5, fore + 6), (5, half), (0, half - 3), (-5, half), (-5, fore + 6)
        )
        c.paint(feathers, lit(p.RED, 0.3), 1, ink=0.2)
    c.paint(line((0, half - 2), (0, 8 - half), width), lit(p.PINE, 0.4), 1, ink=0.1)
    c.paint(
        polygon((0, -half), (4.2, 11 - half), (0, 9 - half), (-4.2, 11 - half)), BLADE, 1, ink=0.2
    )


def goblet(c: Canvas) -> None:
    """Seen from the side, since from above it is only a ring."""
    c.paint(line((0, 0), (0, 24), 6) | oval(0, 27, 15, 5), lit(p.GOLD, -0.1), 2)
    c.paint(oval(0, -20, 21, 28) & box(0, -4, 46, 32), p.GOLD, 7)
    c.paint(oval(0, -20, 21, 7), lit(p.GOLD, 0.4), 1)
    c.paint(oval(0, -20, 17.5, 4.6), p.WINE, -1, ink=0.2)


def phial(c: Canvas) -> None:
    glass = disc(0, 12, 16) | box(0, -12, 10, 26, 2) | box(0, -25, 15, 4, 2)
    c.paint(glass, p.FOAM, 3, ink=0.3)
    c.paint(disc(0, 12, 13) | box(0, -8, 5, 22), rgb(0x62C82E), 5, ink=0.1)
    c.wash(line((-8, 10), (-4, 3), 3), p.MARBLE, 0.8)


def coin(c: Canvas) -> None:
    c.paint(disc(0, 0, 30), lit(p.GOLD, 0.2), 5)
    c.paint(disc(0, 0, 19), p.GOLD, -3, ink=0.2)


ARMS: dict[str, Callable[[Canvas], None]] = {
    **{held.__name__.replace("_", " "): partial(held, colour=p.RED) for held in _HELD},
    "dagger": partial(gear.sword, colour=p.RED, length=23, width=3.8),
    **{thing.__name__: thing for thing in (fist, claw, jaw, bow, crossbow, goblet, phial, coin)},
    "arrow": partial(shaft, half=34, width=2, vanes=15),
    "bolt": partial(shaft, half=25, width=3, vanes=13),
    "javelin": partial(shaft, half=45, width=3, vanes=0),
}
