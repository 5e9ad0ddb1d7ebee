"""Other pictures of common props, so that a generated street does not repeat itself.

`barrow (2)` has the plan of `barrow`, and the street's painter picks among such by chance.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from .. import palette as p
from ..canvas import Canvas
from ..sheet import Stamp, turned
from . import cargo, festive, furniture, harbour, litter, monuments, plants, walls, waterside
from .goods import basket, pot, sack

Draw = Callable[[Canvas], None]

_ORIGINALS = {
    stamp.name: stamp
    for module in (cargo, festive, furniture, harbour, litter, monuments, plants, walls, waterside)
    for stamp in module.STAMPS
}


def _baskets(first: p.Colour, second: p.Colour) -> Draw:
    things = (
        (partial(basket, colour=first), 10, -11, 0.95),
        (partial(basket, colour=second), -11, 9, 1),
    )
    return lambda c: cargo.pile(c, *things)


def _glazed_jars(c: Canvas) -> None:
    for x, y, size, glaze in (9, -12, 14, p.TEAL), (-14, -4, 12, p.LINEN), (6, 13, 11, p.CLAY):
        pot(c, x, y, size, glaze)


def _shifted_chimney(x: float, y: float, colour: p.Colour, pots: int, degrees: float = 0) -> Draw:
    def draw(c: Canvas) -> None:
        with c.at(x, y, degrees, 0.85):
            walls.chimney(c, colour, pots)

    return draw


def _crown(radius: float, colour: int) -> Draw:
    return partial(plants.crown, radius=radius, colour=p.rgb(colour))


def _turns(name: str, *angles: float) -> list[Draw]:
    return [turned(_ORIGINALS[name].draw, degrees) for degrees in angles]


_DRAWINGS: dict[str, list[Draw]] = {
    "tree": [_crown(84, 0x4F6A3C), _crown(94, 0x6B7838)],
    "may tree": [partial(plants.crown, radius=90, colour=p.LEAF, blossom=p.LINEN)],
    "rug": [partial(furniture.rug, colour=colour) for colour in (p.rgb(0x3F5A4A), p.rgb(0x46506E))],
    "blue boat": [turned(partial(harbour.rowing_boat, trim=p.TEAL), 186)],
    "red boat": [turned(partial(harbour.rowing_boat, trim=p.LINEN, catch=True), 355)],
    "skiff": [turned(partial(harbour.rowing_boat, trim=p.WINE), 274)],
    **{name: _turns(name, 90, 180) for name in ("crate stack", "barrel stack", "bale stack")},
    **{name: _turns(name, 100) for name in ("mire", "straw", "rubbish heap", "rubble")},
    **{name: _turns(name, 0, 0, 0) for name in ("washing", "washing upright")},
    "barrow": [
        turned(partial(cargo.barrow, load=load), degrees)
        for load, degrees in ((p.LIME, 187), (p.STONE, 172), (p.SACKING, -9))
    ],
    "baskets": [_baskets(p.ORANGE, p.PLUM), _baskets(p.OCHRE, p.LIME), _baskets(p.LINEN, p.CLAY)],
    "apple barrel": [partial(cargo.barrel, filling=colour) for colour in (p.LIME, p.STEEL)],
    "jars": [_glazed_jars, *_turns("jars", 70)],
    "sacks": [
        lambda c: cargo.pile(c, (sack, 8, -10, 1.05), (sack, -9, 8, 1.1)),
        *_turns("sacks", 130),
    ],
    **{
        name: _turns(name, 80, 200) for name in ("crate", "crates", "kegs", "round table", "puddle")
    },
    **{name: _turns(name, 75) for name in ("barrel", "bale", "hay bale", "bush", "pig", "stones")},
    "chimney 1": [
        _shifted_chimney(14, -4, p.rgb(0xA8765C), 1),
        _shifted_chimney(-2, 17, p.COBBLE, 1),
    ],
    "chimney 2": [
        _shifted_chimney(2, 3, p.rgb(0x96604C), 2, 90),
        _shifted_chimney(3, 18, p.rgb(0xA8765C), 2),
    ],
    "chimney 3": [_shifted_chimney(-24, 2, p.FLAG, 2, 90)],
    "golden tree": [_crown(84, 0x94703A), _crown(93, 0x85803C)],
    "well": _turns("well", 90, 215),
    "planter": _turns("planter", 180),
    "barge": _turns("barge", 183),
    "barge upright": _turns("barge upright", 177),
}

STAMPS: list[Stamp] = [
    replace(_ORIGINALS[name], name=f"{name} ({number})", draw=draw)
    for name, drawings in _DRAWINGS.items()
    for number, draw in enumerate(drawings, 2)
]
