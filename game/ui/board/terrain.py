"""The painted map, kept in chunks at the size that it is shown."""

import time
from collections import OrderedDict
from collections.abc import Hashable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.files.tiled import TiledStreet, has_overhead, is_animated, play_picture
from game.street.layout import Layout
from game.ui.board.camera import Camera
from game.ui.board.night import light_over
from game.ui.kit.shapes import surface_of
from game.ui.kit.theme import NIGHT

CHUNK = 8
"""Squares along a side of one chunk of terrain."""

FRAME_MS = 200
"""Animated tiles are looked at again this often."""

PIXEL_ART = 32
"""Tiles no larger than this are enlarged without blurring."""

FOLIAGE = 225
"""The alpha of what is overhead, so that people can be made out beneath it."""

Chunk = tuple[int, int, bool]  # its first column and row, and whether it is overhead


class Kept(NamedTuple):
    picture: Surface | None  # None where there is nothing to draw
    stamp: Hashable  # what it was made for


class ChunkCache(OrderedDict[Chunk, Kept]):
    """Painted chunks. Those longest unused are dropped when they come to too many pixels."""

    def __init__(self, most: int) -> None:
        super().__init__()
        self.room = most

    def keep(self, chunk: Chunk, kept: Kept) -> Kept:
        self.room += _pixels(self.pop(chunk, None)) - _pixels(kept)
        while self.room < 0 and self:
            self.room += _pixels(self.popitem(last=False)[1])
        self[chunk] = kept
        return kept


def _pixels(kept: Kept | None) -> int:
    return kept.picture.width * kept.picture.height if kept and kept.picture else 0


class Terrain:
    def __init__(self, tiled: TiledStreet) -> None:
        self.tiled = tiled
        self.unfinished = False
        """The last drawing ran out of time, and showed some chunks roughly or not at all."""
        self.animated = False
        """Some of what was last drawn changes with time."""
        self._painted, self._scaled = ChunkCache(24_000_000), ChunkCache(48_000_000)
        self._moving: dict[Chunk, bool] = {}
        self._deadline, self._time_ms = 0.0, 0

    def begin(self, patience: float, time_ms: int) -> None:
        """Start a frame that may spend so many seconds on painting."""
        self._deadline, self._time_ms = time.perf_counter() + patience, time_ms
        self.unfinished = self.animated = False

    def draw(self, surface: Surface, camera: Camera, layout: Layout, *, overhead: bool) -> None:
        (columns, rows), (left, top), zoom = camera.in_view(), camera.origin, camera.zoom
        lighting = layout.open_doors if layout.night else None
        for row in range(rows.start - rows.start % CHUNK, rows.stop, CHUNK):
            for column in range(columns.start - columns.start % CHUNK, columns.stop, CHUNK):
                chunk, at = (column, row, overhead), (left + column * zoom, top + row * zoom)
                if picture := self._picture(chunk, zoom, layout, lighting):
                    surface.blit(picture, at)
                elif not overhead:  # its turn to be painted has not come
                    across, down = self._squares(chunk)
                    pygame.draw.rect(surface, NIGHT, (at, (len(across) * zoom, len(down) * zoom)))

    def _squares(self, chunk: Chunk) -> tuple[range, range]:
        (column, row, _), street = chunk, self.tiled.street
        return (
            range(column, min(column + CHUNK, street.width)),
            range(row, min(row + CHUNK, street.height)),
        )

    def _frame(self, chunk: Chunk) -> int:
        if chunk not in self._moving:
            self._moving[chunk] = is_animated(self.tiled, *self._squares(chunk), overhead=chunk[2])
        self.animated |= self._moving[chunk]
        return self._time_ms // FRAME_MS if self._moving[chunk] else 0

    def _picture(self, chunk: Chunk, zoom: int, layout: Layout, light: Hashable) -> Surface | None:
        kept, stamp = self._scaled.get(chunk), (zoom, light, self._frame(chunk))
        if kept and kept.stamp == stamp:
            self._scaled.move_to_end(chunk)
            return kept.picture
        columns, rows = self._squares(chunk)
        size = len(columns) * zoom, len(rows) * zoom
        if self.unfinished:
            return pygame.transform.scale(kept.picture, size) if kept and kept.picture else None
        if picture := self._paint(chunk):
            blocky = zoom > self.tiled.tile_size[0] <= PIXEL_ART
            picture = (pygame.transform.scale if blocky else pygame.transform.smoothscale)(
                picture, size
            )
            if layout.night:
                shade = light_over(
                    layout, Rect(columns.start, rows.start, len(columns), len(rows)), zoom
                )
                picture.blit(shade, special_flags=pygame.BLEND_RGB_MULT)
            if chunk[2]:
                # Most of it is clear, which run-length coding skips.
                picture.fill((255, 255, 255, FOLIAGE), special_flags=pygame.BLEND_RGBA_MULT)
                picture.set_alpha(255, pygame.RLEACCEL)
        self.unfinished = time.perf_counter() > self._deadline
        return self._scaled.keep(chunk, Kept(picture, stamp)).picture

    def _paint(self, chunk: Chunk) -> Surface | None:
        kept, frame, overhead = self._painted.get(chunk), self._frame(chunk), chunk[2]
        if kept and kept.stamp == frame:
            return kept.picture
        squares, picture = self._squares(chunk), None
        if not overhead or has_overhead(self.tiled, *squares):
            image = play_picture(self.tiled, *squares, overhead=overhead, time_ms=frame * FRAME_MS)
            picture = surface_of(image) if overhead else self._opaque(surface_of(image))
        return self._painted.keep(chunk, Kept(picture, frame)).picture

    def _opaque(self, picture: Surface) -> Surface:
        ground = Surface(picture.size, 0, 32)
        ground.fill((self.tiled.background or NIGHT)[:3])
        ground.blit(picture)
        return ground
