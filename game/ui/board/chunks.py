"""The map's pictures in chunks of a few squares: painted, halved in size, lit, and kept."""

from collections.abc import Hashable
from functools import cache, partial

import pygame
from pygame import Rect, Surface

from game.files.tiled import TiledStreet, has_overhead, is_animated, play_picture, sketch_picture
from game.ui.board.lighting import Lighting
from game.ui.board.picture_cache import PictureCache
from game.ui.kit.shapes import surface_of
from game.ui.kit.theme import NIGHT

CHUNK, SKETCH = 8, 32
"""Squares along a side of one chunk, and of one sketch."""

FRAME_MS = 200
"""Animated tiles are looked at again this often."""

FOLIAGE = 225
"""The alpha of what is overhead, so that people can be made out beneath it."""

Chunk = tuple[int, int, bool]  # its first column and row, and whether it is overhead


class Chunks:
    def __init__(self, tiled: TiledStreet) -> None:
        self._tiled = tiled
        self._moving: dict[Chunk, bool] = {}
        self._has_overhead = cache(partial(has_overhead, tiled))
        self._pictures = PictureCache[Surface](40_000_000)
        self._sketches = PictureCache[Surface](16_000_000)
        self._latest: dict[Chunk, Hashable] = {}  # its key in `_pictures`

    def block(self, column: int, row: int, side: int = CHUNK) -> Rect:
        """The squares of the block of that `side` which has the square at `column` and `row`."""
        street, corner = self._tiled.street, (column - column % side, row - row % side)
        return Rect(corner, (side, side)).clip(0, 0, street.width, street.height)

    def within(self, block: Rect, *, overhead: bool) -> list[Chunk]:
        """The chunks that have any of `block`, and something to show."""
        return [
            (column, row, overhead)
            for column, row in corners(*_ranges(block), CHUNK)
            if not overhead or self._has_overhead(*_ranges(self.block(column, row)))
        ]

    def is_moving(self, chunk: Chunk) -> bool:
        """Whether `chunk` has animated tiles."""
        if chunk not in self._moving:
            squares = _ranges(self.block(*chunk[:2]))
            self._moving[chunk] = is_animated(self._tiled, *squares, overhead=chunk[2])
        return self._moving[chunk]

    def picture(self, chunk: Chunk, zoom: int, frame: int, lighting: Lighting | None) -> Surface:
        """`chunk` at the least size that is sharp at `zoom`."""
        halvings = max(0, (min(self._tiled.tile_size) // zoom).bit_length() - 1)
        self._latest[chunk] = key = chunk, frame, halvings, lighting
        return self._kept(*key)

    def _kept(self, chunk: Chunk, frame: int, halvings: int, lighting: Lighting | None) -> Surface:
        key = chunk, frame, halvings, lighting
        if kept := self._pictures.get(key):
            return kept
        if lighting:
            plain = self._kept(chunk, frame, halvings, None)
            picture = lighting.shaded(plain, self.block(*chunk[:2]))
        elif halvings:
            larger = self._kept(chunk, frame, halvings - 1, None)
            picture = pygame.transform.smoothscale_by(larger, 0.5)
        else:
            picture = self._paint(chunk, frame)
        self._pictures[key] = picture
        return picture

    def _paint(self, chunk: Chunk, frame: int) -> Surface:
        tiled, squares, overhead = self._tiled, _ranges(self.block(*chunk[:2])), chunk[2]
        image = play_picture(tiled, *squares, overhead=overhead, time_ms=frame * FRAME_MS)
        if not overhead:
            return self._opaque(surface_of(image))
        picture = surface_of(image)
        picture.fill((255, 255, 255, FOLIAGE), special_flags=pygame.BLEND_RGBA_MULT)
        return picture

    def latest(self, chunk: Chunk) -> Surface | None:
        """The `picture` of `chunk` that was last asked for, if it is still kept."""
        return self._pictures.get(self._latest.get(chunk))

    def sketch(self, block: Rect, lighting: Lighting | None) -> Surface:
        """A rough picture of a `block` from `Chunks.block` with the side `SKETCH`."""
        key = block.topleft, lighting
        if kept := self._sketches.get(key):
            return kept
        sketch = self._opaque(surface_of(sketch_picture(self._tiled, *_ranges(block))))
        self._sketches[key] = sketch = lighting.shaded(sketch, block) if lighting else sketch
        return sketch

    def _opaque(self, picture: Surface) -> Surface:
        ground = Surface(picture.size, 0, 32)
        ground.fill((self._tiled.background or NIGHT)[:3])
        ground.blit(picture)
        return ground


def corners(columns: range, rows: range, side: int) -> list[tuple[int, int]]:
    """The first column and row of each block of that `side` which has any of these squares."""
    across, down = (range(at.start - at.start % side, at.stop, side) for at in (columns, rows))
    return [(column, row) for row in down for column in across]


def _ranges(block: Rect) -> tuple[range, range]:
    return range(block.left, block.right), range(block.top, block.bottom)
