"""The painted map, kept in chunks at the sizes that it is shown.

A frame has only so long for painting. A chunk whose turn has not come is stretched from its last
picture, or else from a sketch of the map, so the ground is never missing.
"""

import time
from itertools import product

import pygame
from pygame import Rect, Surface

from game.files.tiled import TiledStreet, has_overhead, is_animated, play_picture, sketch_picture
from game.ui.board.camera import Camera
from game.ui.board.lighting import Lighting
from game.ui.board.picture_cache import PictureCache
from game.ui.kit.shapes import surface_of
from game.ui.kit.theme import NIGHT

CHUNK, SKETCH = 8, 32
"""Squares along a side of one chunk of terrain, and of one sketch."""

FRAME_MS = 200
"""Animated tiles are looked at again this often."""

PIXEL_ART = 32
"""Tiles no larger than this are enlarged without blurring."""

FOLIAGE = 225
"""The alpha of what is overhead, so that people can be made out beneath it."""

Chunk = tuple[int, int, bool]  # its first column and row, and whether it is overhead


class Terrain:
    def __init__(self, tiled: TiledStreet) -> None:
        self.tiled = tiled
        self.unfinished = False
        """The last drawing ran out of time, and showed some chunks roughly."""
        self.animated = False
        """Some of what was last drawn changes with time."""
        self._painted, self._scaled = PictureCache(32_000_000), PictureCache(48_000_000)
        self._sketches = PictureCache(16_000_000)
        self._last_shown: dict[Chunk, object] = {}  # its key in `_scaled`
        self._moving: dict[Chunk, bool] = {}
        self._lighting: Lighting | None = None
        self._deadline, self._time_ms = 0.0, 0

    def begin(self, patience: float, time_ms: int, lighting: Lighting | None) -> None:
        """Start a frame that may spend so many seconds on painting."""
        self._deadline, self._time_ms = time.perf_counter() + patience, time_ms
        self._lighting = lighting
        self.unfinished = self.animated = False

    def draw(self, surface: Surface, camera: Camera, *, overhead: bool) -> None:
        (left, top), zoom = camera.origin, camera.zoom
        columns, rows = (
            range(at.start - at.start % CHUNK, at.stop, CHUNK) for at in camera.in_view()
        )
        for row, column in product(rows, columns):
            if picture := self._picture((column, row, overhead), zoom):
                surface.blit(picture, (left + column * zoom, top + row * zoom))

    def _block(self, column: int, row: int, side: int = CHUNK) -> Rect:
        street = self.tiled.street
        return Rect(column, row, side, side).clip(0, 0, street.width, street.height)

    def _frame(self, chunk: Chunk) -> int:
        if chunk not in self._moving:
            if self.unfinished:
                return 0
            squares = _ranges(self._block(*chunk[:2]))
            self._moving[chunk] = is_animated(self.tiled, *squares, overhead=chunk[2])
        self.animated |= self._moving[chunk]
        return self._time_ms // FRAME_MS if self._moving[chunk] else 0

    def _picture(self, chunk: Chunk, zoom: int) -> Surface | None:
        frame = self._frame(chunk)
        key = chunk, zoom, self._lighting, frame
        if key not in self._scaled:
            if self.unfinished:
                return self._stand_in(chunk, zoom)
            self._scaled[key] = self._scale(chunk, zoom, frame)
            self.unfinished = time.perf_counter() > self._deadline
        self._last_shown[chunk] = key
        return self._scaled[key]

    def _scale(self, chunk: Chunk, zoom: int, frame: int) -> Surface | None:
        """`chunk` as it is shown: at `zoom`, and in the present light."""
        tile, block = min(self.tiled.tile_size), self._block(*chunk[:2])
        picture = self._paint(chunk, frame, max(0, (tile // zoom).bit_length() - 1))
        if picture is None:
            return None
        blocky = zoom > tile <= PIXEL_ART
        stretch = pygame.transform.scale if blocky else pygame.transform.smoothscale
        picture = stretch(picture, (block.w * zoom, block.h * zoom))
        if self._lighting:
            self._lighting.shade(picture, block)
        if chunk[2]:
            picture.set_alpha(255, pygame.RLEACCEL)  # most is clear, which run-length coding skips
        return picture

    def _paint(self, chunk: Chunk, frame: int, halvings: int) -> Surface | None:
        """`chunk` at the size of the map's tiles, halved so many times."""
        key = chunk, frame, halvings
        if key not in self._painted:
            if not halvings:
                self._painted[key] = self._paint_afresh(chunk, frame)
            else:
                larger = self._paint(chunk, frame, halvings - 1)
                self._painted[key] = larger and pygame.transform.smoothscale_by(larger, 0.5)
        return self._painted[key]

    def _paint_afresh(self, chunk: Chunk, frame: int) -> Surface | None:
        squares, overhead = _ranges(self._block(*chunk[:2])), chunk[2]
        if overhead and not has_overhead(self.tiled, *squares):
            return None
        image = play_picture(self.tiled, *squares, overhead=overhead, time_ms=frame * FRAME_MS)
        if not overhead:
            return self._opaque(surface_of(image))
        picture = surface_of(image)
        picture.fill((255, 255, 255, FOLIAGE), special_flags=pygame.BLEND_RGBA_MULT)
        return picture

    def _stand_in(self, chunk: Chunk, zoom: int) -> Surface | None:
        """A rough picture of `chunk`, which takes next to no time."""
        block, last = self._block(*chunk[:2]), self._last_shown.get(chunk)
        size = block.w * zoom, block.h * zoom
        if last in self._scaled:
            picture = self._scaled[last]
            return picture and pygame.transform.scale(picture, size)
        if chunk[2]:
            return None  # the sketch beneath has it
        around = self._block(block.x - block.x % SKETCH, block.y - block.y % SKETCH, SKETCH)
        sketch = self._sketch(around)
        pixels = sketch.width // around.w
        part = [side * pixels for side in block.move(-around.x, -around.y)]
        return pygame.transform.smoothscale(sketch.subsurface(part), size)

    def _sketch(self, block: Rect) -> Surface:
        key = block.topleft, self._lighting
        if key in self._sketches and (kept := self._sketches[key]):
            return kept
        sketch = self._opaque(surface_of(sketch_picture(self.tiled, *_ranges(block))))
        if self._lighting:
            self._lighting.shade(sketch, block)
        self._sketches[key] = sketch
        return sketch

    def _opaque(self, picture: Surface) -> Surface:
        ground = Surface(picture.size, 0, 32)
        ground.fill((self.tiled.background or NIGHT)[:3])
        ground.blit(picture)
        return ground


def _ranges(block: Rect) -> tuple[range, range]:
    return range(block.left, block.right), range(block.top, block.bottom)
