"""Cut, flip, stretch and tint the images of a map, each only once."""

from functools import cache

import numpy as np
from PIL import Image

from game.files.tiled import images, limits
from game.files.tiled.model import FLIPPED_ACROSS, FLIPPED_DOWN, TRANSPOSED, Drawing, Picture, Tile
from game.files.tiled.values import WHITE, Colour

_FLIPS = (  # in the order that Tiled applies them
    (TRANSPOSED, Image.Transpose.TRANSPOSE),
    (FLIPPED_ACROSS, Image.Transpose.FLIP_LEFT_RIGHT),
    (FLIPPED_DOWN, Image.Transpose.FLIP_TOP_BOTTOM),
)
_ALL_FLIPS = TRANSPOSED | FLIPPED_ACROSS | FLIPPED_DOWN


class Sprites:
    def __init__(self, drawing: Drawing) -> None:
        self._tiles = drawing.tiles
        self._decoded = cache(images.decode)
        self._cut = cache(self._cut_afresh)
        self.whole = cache(self._whole_afresh)

    def tile(
        self, gid: int, size: tuple[int, int], tint: Colour, opacity: float, time_ms: int
    ) -> Image.Image | None:
        """The tile as it looks at that time, or None if there is nothing to see."""
        shown = self._tiles[_frame(self._tiles[gid], time_ms) or gid]
        return self._cut(shown, gid & _ALL_FLIPS, size, tint, opacity)

    def _whole_afresh(self, picture: Picture, tint: Colour, opacity: float) -> Image.Image:
        return _shaded(self._decoded(picture), tint, opacity)

    def _cut_afresh(
        self, tile: Tile, flips: int, size: tuple[int, int], tint: Colour, opacity: float
    ) -> Image.Image | None:
        if tile.problem:
            raise ValueError(tile.problem)
        if tile.picture is None or min(size) < 1:
            return None
        limits.PIXELS.check(size[0] * size[1])
        image = self._decoded(tile.picture).crop(tile.box)
        for bit, flip in _FLIPS:
            if flips & bit:
                image = image.transpose(flip)
        shrinks = size[0] < image.width or size[1] < image.height
        resampling = Image.Resampling.BOX if shrinks else Image.Resampling.NEAREST
        image = _shaded(image, tint, opacity).resize(size, resampling)
        return image if image.getbbox() else None


def _frame(tile: Tile, time_ms: int) -> int | None:
    """The gid that an animated tile shows."""
    time_ms %= sum(duration for _, duration in tile.frames) or 1
    for gid, duration in tile.frames:
        if time_ms < duration or not duration:  # a frame with no duration stops the animation
            return gid
        time_ms -= duration
    return None


def _shaded(image: Image.Image, tint: Colour, opacity: float) -> Image.Image:
    if tint == WHITE and opacity == 1:
        return image
    pixels = np.array(image)
    if tint != WHITE:
        # Tiled multiplies as if white lay behind the image, which shows at its soft edges.
        white = Image.new("RGBA", image.size, WHITE)
        pixels[..., :3] = np.asarray(Image.alpha_composite(white, image))[..., :3]
    shares = (*tint[:3], tint[3] * opacity)
    tables = [round(level * share / 255) for share in shares for level in range(256)]
    return Image.fromarray(pixels).point(tables)
