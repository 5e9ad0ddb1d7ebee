"""Draws the map, in pieces that are kept at the sizes that they are shown.

A frame has only so long for painting. A chunk whose turn has not come is stretched from its last
picture, or else from a sketch of the map, so the ground is never missing.
"""

import math
import time

import pygame
from pygame import Rect, Surface

from game.files.tiled import TiledStreet
from game.ui.board.camera import Camera
from game.ui.board.chunks import FRAME_MS, SKETCH, Chunk, Chunks, corners
from game.ui.board.lighting import Lighting
from game.ui.board.picture_cache import PictureCache

LARGEST_PIECE = 384
"""Pixels along a side. Far off a piece is many chunks, and close up it is a part of one."""

PIXEL_ART = 32
"""Tiles no larger than this are enlarged without blurring."""


class Piece(Surface):
    """The squares of `block` at `zoom`, which are painted a chunk at a time."""

    def __init__(self, block: Rect, zoom: int, chunks: list[Chunk], *, overhead: bool) -> None:
        size = (block.w * zoom, block.h * zoom) if chunks else (0, 0)
        super().__init__(size, pygame.SRCALPHA if overhead else 0, 32)
        self.block, self.zoom, self.overhead = block, zoom, overhead
        self.due: dict[Chunk, int | None] = dict.fromkeys(chunks)
        """The chunks that are unpainted or animated, each with any frame that it shows."""
        self.blank = set(chunks)
        """Those of which it has not even a rough picture."""

    def paste(self, picture: Surface, shown: Rect, wanted: Rect, *, smooth: bool) -> None:
        """Take what it has of the squares `wanted` from a `picture` of the squares `shown`."""
        wanted, zoom = wanted.clip(self.block), self.zoom
        across, down = picture.width / shown.w, picture.height / shown.h
        part = Rect(
            (wanted.x - shown.x) * across, (wanted.y - shown.y) * down,
            round(wanted.w * across), round(wanted.h * down),
        )  # fmt: skip
        if smooth and zoom > across:
            part.size = part.w + 1, part.h + 1  # enlarging runs up to the last pixel, and not over
        room = self.subsurface([zoom * at for at in wanted.move(-self.block.x, -self.block.y)])
        stretch = pygame.transform.smoothscale if smooth else pygame.transform.scale
        stretch(picture.subsurface(part.clip(picture.get_rect())), room.size, room)


class Terrain:
    def __init__(self, tiled: TiledStreet) -> None:
        self.tiled = tiled
        self.unfinished = False
        """The last drawing ran out of time, and showed some pieces roughly."""
        self.animated = False
        """Some of what was last drawn changes with time."""
        self._chunks, self._pieces = Chunks(tiled), PictureCache[Piece](0)
        self._lighting: Lighting | None = None
        self._deadline, self._frame = 0.0, 0

    def begin(self, patience: float, time_ms: int, lighting: Lighting | None) -> None:
        """Start a frame that may spend so many seconds on painting."""
        self._deadline, self._frame = time.perf_counter() + patience, time_ms // FRAME_MS
        self._lighting = lighting
        self.unfinished = self.animated = False

    def draw(self, surface: Surface, camera: Camera, *, overhead: bool) -> None:
        (left, top), zoom = camera.origin, camera.zoom
        # Room for both layers of any one view. More would be fresh memory, which is slow to touch.
        self._pieces.most = 2 * math.prod(side + 2 * LARGEST_PIECE for side in surface.size)
        side = max(1, SKETCH >> ((SKETCH * zoom - 1) // LARGEST_PIECE).bit_length())
        for column, row in corners(*camera.in_view(), side):
            key = column, row, overhead, zoom, self._lighting
            if (piece := self._pieces.get(key)) is None:
                block = self._chunks.block(column, row, side)
                chunks = self._chunks.within(block, overhead=overhead)
                self._pieces[key] = piece = Piece(block, zoom, chunks, overhead=overhead)
            if piece.due:
                self._paint(piece)
            surface.blit(piece, (left + column * zoom, top + row * zoom))

    def _paint(self, piece: Piece) -> None:
        """Bring `piece` up to date, as far as there is time."""
        chunks, blocky = self._chunks, piece.zoom > self.tiled.tile_size[0] <= PIXEL_ART
        for chunk, frame in list(piece.due.items()):
            if frame == self._frame or self.unfinished:
                continue
            moving = chunks.is_moving(chunk)
            picture = chunks.picture(chunk, piece.zoom, self._frame * moving, self._lighting)
            block = chunks.block(*chunk[:2])
            piece.paste(picture, block, block, smooth=not blocky)
            piece.blank.discard(chunk)
            piece.due[chunk] = self._frame
            if not moving:
                del piece.due[chunk]
            self.unfinished = time.perf_counter() > self._deadline
        self._rough_in(piece)
        self.animated |= any(frame is not None for frame in piece.due.values())
        if piece.overhead and not piece.due:
            piece.set_alpha(255, pygame.RLEACCEL)  # most is clear, which run-length coding skips

    def _rough_in(self, piece: Piece) -> None:
        """Give each blank chunk of `piece` a rough picture, which takes next to no time."""
        while piece.blank:
            chunk = piece.blank.pop()
            block = self._chunks.block(*chunk[:2])
            if latest := self._chunks.latest(chunk):
                piece.paste(latest, block, block, smooth=False)
            elif not piece.overhead:  # a sketch has what is overhead too
                around = self._chunks.block(*chunk[:2], SKETCH)
                piece.paste(self._chunks.sketch(around, self._lighting), around, block, smooth=True)
