"""Faces turned up to the sky. Many figures share each, which is laid over the head."""

from collections.abc import Callable
from functools import partial

from .. import palette as p
from ..canvas import Canvas
from ..palette import Colour, lit
from ..shapes import disc, oval, path
from .body import SKINS, Person

SIZES = {"": 1.0, "small ": 0.76}


def upturned(c: Canvas, skin: Colour, size: float) -> None:
    """The head is tipped back, so the chin points the way that the figure faces."""
    with c.at(0, 3 - 10 * size, 0, size):
        c.paint(oval(0, 0.5, 10.2, 9.8) | oval(0, -4, 7.8, 8.4), lit(skin, 0.16), 2.5, ink=0.25)
        for side in (-1, 1):
            c.wash(disc(side * 6, -3, 2.2), p.ROSE, 0.4, 1.6)
            c.wash(oval(side * 4.1, 1.8, 2.5, 2.1), p.LINEN)
            c.wash(disc(side * 4, 1.8, 1.45), p.INK)
            c.wash(path([(side * 2, 5.4), (side * 4.4, 6.2), (side * 6.6, 5.1)], 1), p.INK, 0.7)
        c.wash(oval(0, -2.3, 1.7, 1), lit(skin, -0.3), 0.8)
        c.wash(oval(0, -7, 2.3, 2.2), lit(p.WINE, -0.35))


FACES: dict[str, Callable[[Canvas], None]] = {
    f"{word}face {number}": partial(upturned, skin=skin, size=size)
    for word, size in SIZES.items()
    for number, skin in enumerate(SKINS)
} | {"no face": lambda c: None}


def face_of(variant: object) -> str:
    """The name in `FACES` for `variant`. Beasts and monsters do not look up."""
    if not isinstance(variant, Person):
        return "no face"
    return f"{'small ' * (variant.size <= 0.8)}face {variant.skin}"
