"""Rough pictures of a map. Tiles are laid in bulk, which is many times as quick as painting."""

from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np
from PIL import Image

from game.files.errors import blame
from game.files.tiled.blending import lay
from game.files.tiled.cells import Block
from game.files.tiled.model import Drawing, Layer, TileLayer
from game.files.tiled.painter import Painter


def sketch(painter: Painter, drawing: Drawing, cells: Block, side: int) -> Image.Image:
    """All that is seen in play on a block of `cells`, at `side` pixels to each.

    A tile is squeezed into its own cell.
    """
    canvas = Image.new("RGBA", (cells.width * side, cells.height * side))
    for layer in painter.in_play[False] + painter.in_play[True]:
        with blame(drawing.path, f"layer '{layer.style.name}'"):
            if isinstance(layer, TileLayer):
                _lay_tiles(canvas, painter, layer, drawing.cells(layer, cells))
            else:
                _lay_pictures(canvas, painter, layer, cells, drawing.tile_size)
    return canvas


def _lay_tiles(canvas: Image.Image, painter: Painter, layer: TileLayer, gids: np.ndarray) -> None:
    if gids.any():
        side = canvas.height // len(gids)
        used, numbers = np.unique(gids, return_inverse=True)
        thumbnail = _thumbnails_of(painter)
        thumbnails = np.array([thumbnail(layer, gid, side) for gid in used.tolist()])
        pixels = thumbnails[numbers.reshape(gids.shape)].swapaxes(1, 2)
        image = Image.fromarray(pixels.reshape(canvas.height, canvas.width, 4))
        lay(canvas, image, 0, 0, layer.style.blend)


@lru_cache(maxsize=2)
def _thumbnails_of(painter: Painter) -> Callable[[TileLayer, int, int], np.ndarray]:
    """Each map has its own cache, since one for all would keep every old map's pictures alive."""
    return lru_cache(maxsize=16_384)(partial(_thumbnail, painter))


def _thumbnail(painter: Painter, layer: TileLayer, gid: int, side: int) -> np.ndarray:
    sprite = painter.tile(layer, gid, (side, side)) if gid else None
    return np.asarray(sprite) if sprite else np.zeros((side, side, 4), np.uint8)


def _lay_pictures(
    canvas: Image.Image, painter: Painter, layer: Layer, cells: Block, tile_size: tuple[int, int]
) -> None:
    width, height = tile_size
    view = Block(cells.left * width, cells.top * height, cells.right * width, cells.bottom * height)
    across, down = canvas.width / view.width, canvas.height / view.height
    for image, x, y, mode in painter.stamps(layer, view, 0):
        if box := view.overlap(Block(x, y, x + image.width, y + image.height)):
            size = max(1, round(box.width * across)), max(1, round(box.height * down))
            small = image.resize(size, Image.Resampling.NEAREST, box.moved(-x, -y))
            left, top = round((box.left - view.left) * across), round((box.top - view.top) * down)
            lay(canvas, small, left, top, mode)
