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
    known = np.where(in_sight, IN_SIGHT, np.where(explored, REMEMBERED, UNKNOWN)).reshape(shape)
    solid = np.isin(street.terrain, (Terrain.WALL, Terrain.ROOF)).reshape(shape)
    walls = (street.terrain == Terrain.WALL).reshape(shape)
    for _ in range(MASONRY):
        around = np.lib.stride_tricks.sliding_window_view(np.pad(known, 1, "edge"), (3, 3))
        best = around.min(axis=(2, 3))  # somebody may be on a roof, so it is never quite in sight
        known = np.where(
            walls, best, np.where(solid, np.minimum(known, np.maximum(best, 1)), known)
        )
    return np.pad(known.astype(np.uint8), (1, BLOCK), "edge")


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
