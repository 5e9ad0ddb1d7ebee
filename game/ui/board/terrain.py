"""Draws the map, in pieces that are kept at the sizes that they are shown.

A frame has only so long for painting. A piece whose turn has not come is stretched from its last
picture, or else from a sketch of the map, so the ground is never missing.
"""

import time
from itertools import product

import pygame
from pygame import Rect, Surface

from game.files.tiled import TiledStreet
from game.ui.board.camera import Camera
from game.ui.board.chunks import CHUNK, FRAME_MS, SKETCH, Chunk, Chunks
from game.ui.board.lighting import Lighting
from game.ui.board.picture_cache import PictureCache

LARGEST_PIECE = 384
"""Pixels along a side. Close up a chunk is cut smaller, so that little out of view is scaled."""

PIXEL_ART = 32
"""Tiles no larger than this are enlarged without blurring."""


class Terrain:
    def __init__(self, tiled: TiledStreet) -> None:
        self.tiled = tiled
        self.unfinished = False
        """The last drawing ran out of time, and showed some pieces roughly."""
        self.animated = False
        """Some of what was last drawn changes with time."""
        self._chunks, self._pieces = Chunks(tiled), PictureCache(48_000_000)
        self._lighting: Lighting | None = None
        self._deadline, self._frame = 0.0, 0

    def begin(self, patience: float, time_ms: int, lighting: Lighting | None) -> None:
        """Start a frame that may spend so many seconds on painting."""
        self._deadline, self._frame = time.perf_counter() + patience, time_ms // FRAME_MS
        self._lighting = lighting
        self.unfinished = self.animated = False

    def draw(self, surface: Surface, camera: Camera, *, overhead: bool) -> None:
        (left, top), zoom = camera.origin, camera.zoom
        side = max(1, CHUNK >> ((CHUNK * zoom - 1) // LARGEST_PIECE).bit_length())
        columns, rows = (
            range(at.start - at.start % side, at.stop, side) for at in camera.in_view()
        )
        for row, column in product(rows, columns):
            chunk = column - column % CHUNK, row - row % CHUNK, overhead
            if picture := self._piece(chunk, (column, row, side), zoom):
                surface.blit(picture, (left + column * zoom, top + row * zoom))

    def _piece(self, chunk: Chunk, piece: tuple[int, int, int], zoom: int) -> Surface | None:
        frame = self._frame if self._chunks.moving.get(chunk) else 0
        key = piece, chunk[2], zoom, frame, self._lighting
        if key not in self._pieces:
            block = self._chunks.block(*piece)
            if self.unfinished:
                return self._stand_in(chunk, block, zoom)
            self._pieces[key] = self._scaled(chunk, block, zoom, frame)
            self.unfinished = time.perf_counter() > self._deadline
        self.animated |= self._chunks.moving.get(chunk, False)
        return self._pieces[key]

    def _scaled(self, chunk: Chunk, block: Rect, zoom: int, frame: int) -> Surface | None:
        whole = self._chunks.picture(chunk, zoom, frame, self._lighting)
        if whole is None:
            return None
        blocky = zoom > self.tiled.tile_size[0] <= PIXEL_ART
        picture = _stretched(whole, self._chunks.block(*chunk[:2]), block, zoom, smooth=not blocky)
        if chunk[2]:
            picture.set_alpha(255, pygame.RLEACCEL)  # most is clear, which run-length coding skips
        return picture

    def _stand_in(self, chunk: Chunk, block: Rect, zoom: int) -> Surface | None:
        """A rough picture of a `block` of `chunk`, which takes next to no time."""
        if latest := self._chunks.latest(chunk):
            return _stretched(latest, self._chunks.block(*chunk[:2]), block, zoom, smooth=False)
        if chunk[2]:
            return None  # a sketch has what is overhead too
        around = self._chunks.block(*block.topleft, SKETCH)
        sketch = self._chunks.sketch(around, self._lighting)
        return _stretched(sketch, around, block, zoom, smooth=True)


def _stretched(picture: Surface, shown: Rect, wanted: Rect, zoom: int, *, smooth: bool) -> Surface:
    """The `wanted` squares at `zoom`, from a `picture` of the squares `shown`."""
    across, down = picture.width / shown.w, picture.height / shown.h
    part = Rect(
        (wanted.x - shown.x) * across, (wanted.y - shown.y) * down,
        round(wanted.w * across), round(wanted.h * down),
    )  # fmt: skip
    if smooth and zoom > across:
        part.size = part.w + 1, part.h + 1  # enlarging runs up to the last pixel, and not over it
    stretch = pygame.transform.smoothscale if smooth else pygame.transform.scale
    part = part.clip(picture.get_rect())
    return stretch(picture.subsurface(part), (wanted.w * zoom, wanted.h * zoom))
