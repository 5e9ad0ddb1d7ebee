"""Pictures of a map: as Tiled exports it, and as it is seen in play."""

from collections.abc import Callable
from math import ceil

import numpy as np
from PIL import Image

from game.files.tiled.cells import Block
from game.files.tiled.model import Drawing, ImageLayer, ObjectLayer, TileLayer
from game.files.tiled.placement import image_box
from game.files.tiled.reader import TiledStreet
from game.files.tiled.sketches import sketch

_CHUNK = 16  # Tiled measures an infinite map in whole chunks of this many cells a side

_MANY_TILES, _FAR_OFF = 50_000, 12
"""A map of more tiles, at so few pixels to a square, is sketched: painting would be too slow."""

_PAINTED, _SKETCHED = 16, 64
"""Squares along a side of what is made at once, so that a map is never held at full size."""


def export_picture(tiled: TiledStreet) -> Image.Image:
    """The visible tile and image layers, at 1:1 on a transparent background."""
    layers = [
        layer
        for layer in tiled.drawing.layers
        if layer.style.visible and not isinstance(layer, ObjectLayer)
    ]
    return tiled.painter.paint(layers, _export_view(tiled.drawing))


def play_picture(
    tiled: TiledStreet, columns: range, rows: range, *, overhead: bool, time_ms: int = 0
) -> Image.Image:
    """Exactly these squares, in RGBA at the map's tile size: what lies under people, or over."""
    painter = tiled.painter
    return painter.paint(painter.in_play[overhead], _view(tiled, columns, rows), time_ms)


def whole_picture(
    tiled: TiledStreet, side: int, progress: Callable[[float], object] = lambda done: None
) -> Image.Image:
    """All that is seen of the map in play, at `side` pixels to a square, with nobody on it."""
    width, height = tiled.street.width, tiled.street.height
    whole = Image.new("RGB", (width * side, height * side), (tiled.background or (0, 0, 0))[:3])
    far_off = side <= _FAR_OFF and _tiles_seen(tiled) > _MANY_TILES
    paint, step = (sketch_picture, _SKETCHED) if far_off else (_resized_picture, _PAINTED)
    for top in range(0, height, step):
        progress(top / height)
        for left in range(0, width, step):
            columns, rows = range(width)[left : left + step], range(height)[top : top + step]
            part = paint(tiled, columns, rows, side)
            whole.paste(part, (left * side, top * side), part)
    return whole


def _tiles_seen(tiled: TiledStreet) -> int:
    layers = tiled.painter.in_play[False] + tiled.painter.in_play[True]
    return sum(int(np.count_nonzero(one.gids)) for one in layers if isinstance(one, TileLayer))


def _resized_picture(tiled: TiledStreet, columns: range, rows: range, side: int) -> Image.Image:
    """Both `play_picture`s of these squares in one, at `side` pixels to a square."""
    picture = play_picture(tiled, columns, rows, overhead=False)
    if has_overhead(tiled, columns, rows):
        picture.alpha_composite(play_picture(tiled, columns, rows, overhead=True))
    resampling = Image.Resampling.NEAREST if side > max(tiled.tile_size) else Image.Resampling.BOX
    return picture.resize((len(columns) * side, len(rows) * side), resampling)


def sketch_picture(tiled: TiledStreet, columns: range, rows: range, side: int = 4) -> Image.Image:
    """Both `play_picture`s of these squares in one, roughly, at `side` pixels to a square."""
    return sketch(tiled.painter, tiled.drawing, _cells(tiled, columns, rows), side)


def has_overhead(tiled: TiledStreet, columns: range, rows: range) -> bool:
    """Whether anything may be drawn above the people on these squares. Decodes no image."""
    painter, view = tiled.painter, _view(tiled, columns, rows)
    return any(
        image_box(layer, view)
        if isinstance(layer, ImageLayer)
        else painter.placement.gids_in(layer, view)
        for layer in painter.in_play[True]
    )


def is_animated(tiled: TiledStreet, columns: range, rows: range, *, overhead: bool) -> bool:
    """Whether the `play_picture` of these squares may change with time. Decodes no image."""
    painter, view = tiled.painter, _view(tiled, columns, rows)
    return any(
        len(tiled.drawing.tiles[gid].frames) > 1
        for layer in painter.in_play[overhead]
        if not isinstance(layer, ImageLayer)
        for gid in painter.placement.gids_in(layer, view)
    )


def _cells(tiled: TiledStreet, columns: range, rows: range) -> Block:
    block = Block(0, 0, len(columns), len(rows)).moved(columns.start, rows.start)
    return block.moved(*tiled.origin)


def _view(tiled: TiledStreet, columns: range, rows: range) -> Block:
    return _in_pixels(_cells(tiled, columns, rows), tiled.drawing)


def _in_pixels(block: Block, drawing: Drawing) -> Block:
    width, height = drawing.tile_size
    return Block(block.left * width, block.top * height, block.right * width, block.bottom * height)


def _export_view(drawing: Drawing) -> Block:
    """The map, with room for the offset of every layer, even a hidden one."""
    block = drawing.block
    if drawing.infinite:
        left, top = (side - side % _CHUNK for side in block[:2])
        right, bottom = (side + -side % _CHUNK for side in block[2:])
        block = Block(left, top, right, bottom)
    view = _in_pixels(block, drawing)
    xs, ys = zip((0, 0), *(layer.style.offset for layer in drawing.layers), strict=True)
    return Block(
        view.left - ceil(-min(xs)),
        view.top - ceil(-min(ys)),
        view.right + ceil(max(xs)),
        view.bottom + ceil(max(ys)),
    )
