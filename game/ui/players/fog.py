"""Draws the dark over ground that the party has never seen, and a shade over what it cannot now."""

from functools import lru_cache

import numpy as np
from PIL import Image
from pygame import Rect, Surface

from game.street.kernel import Array
from game.street.street import Street, Terrain
from game.ui.board.chunks import corners
from game.ui.board.pen import Pen
from game.ui.kit.easing import smoothstep
from game.ui.kit.shapes import surface_of
from game.ui.kit.theme import NIGHT

IN_SIGHT, REMEMBERED, UNKNOWN = range(3)
SHADE = 0.42
"""The opacity over ground that is only remembered."""

MASONRY = 3
"""Squares into a solid building that are shown with its face, so that a street has its roofs."""

BLOCK = 3
"""Squares along a side of the pieces that the fog is drawn in. Most pieces are alike."""


def levels(street: Street, explored: Array, in_sight: Array) -> Array:
    """How well each square is known, by row and column, with a margin for the pieces."""
    shape = street.height, street.width
    seen = (explored | in_sight).reshape(shape)
    near = tuple(_span(seen.any(axis=across)) for across in (1, 0))  # a map may be vast
    terrain = street.terrain.reshape(shape)[near]
    known = np.where(seen[near], REMEMBERED, UNKNOWN).astype(np.uint8)
    known[in_sight.reshape(shape)[near]] = IN_SIGHT
    for _ in range(MASONRY):
        best = _best_around(known)
        roof = np.minimum(known, np.maximum(best, REMEMBERED))  # somebody may be on it, unseen
        known = np.select([terrain == Terrain.WALL, terrain == Terrain.ROOF], [best, roof], known)
    whole = np.full(shape, UNKNOWN, np.uint8)
    whole[near] = known
    return np.pad(whole, (1, BLOCK), "edge")


def _span(seen: Array) -> slice:
    """The rows or columns within `MASONRY` of any that is `seen`."""
    first, last = int(seen.argmax()), len(seen) - int(seen[::-1].argmax())
    return slice(max(0, first - MASONRY), last + MASONRY)


def _best_around(known: Array) -> Array:
    """For each square, the least level among it and its eight neighbours."""
    padded = np.pad(known, 1, "edge")
    rows = np.minimum.reduce([padded[:-2], padded[1:-1], padded[2:]])
    return np.minimum.reduce([rows[:, :-2], rows[:, 1:-1], rows[:, 2:]])


def draw(pen: Pen, known: Array) -> None:
    """Draw the fog, given the `levels` that are `known`."""
    camera, street = pen.camera, pen.camera.street
    pen.surface.set_clip((camera.origin, (street.width * pen.zoom, street.height * pen.zoom)))
    for column, row in corners(*camera.in_view(), BLOCK):
        piece = known[row : row + BLOCK + 2, column : column + BLOCK + 2].tobytes()
        corner = camera.pixel((column, row))
        if min(piece) == UNKNOWN:
            pen.surface.fill(NIGHT, Rect(corner, (BLOCK * pen.zoom,) * 2).clip(camera.window))
        elif any(piece):
            pen.surface.blit(_piece(piece, pen.zoom), corner)
    pen.surface.set_clip(None)


@lru_cache(maxsize=400)
def _piece(known: bytes, zoom: int) -> Surface:
    """The fog over one block, from the levels of its squares and of those around it."""
    side = BLOCK + 2
    squares = np.frombuffer(known, np.uint8).reshape(side, side)

    def smoothed(level: int) -> Array:
        picture, inside = Image.fromarray((squares >= level).astype(np.float32)), side - 1
        size, box = (BLOCK * zoom, BLOCK * zoom), (1, 1, inside, inside)
        return np.asarray(picture.resize(size, Image.Resampling.BILINEAR, box))

    dark = smoothstep(smoothed(UNKNOWN) * 1.6)  # whole just inside an unknown square
    opacity = 1 - (1 - dark) * (1 - SHADE * smoothed(REMEMBERED))
    fog = Image.new("RGBA", opacity.shape, NIGHT)
    fog.putalpha(Image.fromarray(np.rint(opacity * 255).astype(np.uint8)))
    return surface_of(fog)
