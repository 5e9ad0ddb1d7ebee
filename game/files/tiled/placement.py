"""Where each tile and image of a layer is drawn. Blocks here are in the map's own pixels."""

from collections.abc import Iterator
from functools import cache
from math import ceil, floor

import numpy as np

from game.files.tiled.cells import Block, around
from game.files.tiled.model import Drawing, ImageLayer, ObjectLayer, Shape, Style, TileLayer
from game.files.tiled.outlines import Frame, cell_frame, outline_of


class Placement:
    def __init__(self, drawing: Drawing) -> None:
        self._drawing = drawing
        self._cell_boxes = cache(self._measure_cells)
        self._object_boxes = cache(self._measure_objects)

    def gids_in(self, layer: TileLayer | ObjectLayer, view: Block) -> set[int]:
        """The tiles that may show in the view."""
        if isinstance(layer, ObjectLayer):
            return {shape.gid for shape, _ in self.objects_in(layer, view)}
        return set(np.unique(layer.cut(self._cells_near(layer, view))).tolist()) - {0}

    def cells_in(self, layer: TileLayer, view: Block) -> Iterator[tuple[int, int, int]]:
        """The gid and the top left of each tile that may show, in the map's render order."""
        (width, height), order = self._drawing.tile_size, self._drawing.render_order
        near, (boxes, _) = self._cells_near(layer, view), self._cell_boxes(layer)
        gids = layer.cut(near)
        across, down = -1 if "left" in order else 1, -1 if "up" in order else 1
        for row in range(near.height)[::down]:
            for column in np.flatnonzero(gids[row])[::across].tolist():
                gid = gids.item(row, column)
                x, y = (near.left + column) * width, (near.top + row) * height
                yield gid, x + boxes[gid].left, y + boxes[gid].top

    def tile_size(self, layer: TileLayer, gid: int) -> tuple[int, int]:
        box = self._cell_boxes(layer)[0][gid]
        return box.width, box.height

    def objects_in(self, layer: ObjectLayer, view: Block) -> list[tuple[Shape, Block]]:
        """Each tile object that shows, from the bottom up, and the block that holds it."""
        objects, (lefts, tops, rights, bottoms) = self._object_boxes(layer)
        across = np.maximum(lefts, view.left) < np.minimum(rights, view.right)
        down = np.maximum(tops, view.top) < np.minimum(bottoms, view.bottom)
        return [objects[at] for at in np.flatnonzero(across & down).tolist()]

    def _measure_cells(self, layer: TileLayer) -> tuple[dict[int, Block], Block]:
        """Where each tile is drawn when its cell is at the origin, and the most that any spans."""
        tiles, size = self._drawing.tiles, self._drawing.tile_size
        boxes = {gid: _box(cell_frame(tiles[gid], gid, size), layer.style) for gid in layer.used}
        return boxes, around([*boxes.values()] or [Block(0, 0, *size)])

    def _cells_near(self, layer: TileLayer, view: Block) -> Block:
        (width, height), (_, span) = self._drawing.tile_size, self._cell_boxes(layer)
        near = Block(
            floor((view.left - span.right) / width) + 1,
            floor((view.top - span.bottom) / height) + 1,
            ceil((view.right - span.left) / width),
            ceil((view.bottom - span.top) / height),
        )
        return near.overlap(layer.block) or Block(0, 0, 0, 0)

    def _measure_objects(self, layer: ObjectLayer) -> tuple[list[tuple[Shape, Block]], np.ndarray]:
        """Each object that is drawn, with its block; and a row for each side of those blocks."""
        boxes = []
        for shape in layer.drawn:
            xs, ys = zip(*outline_of(shape, self._drawing).points, strict=True)
            frame = Frame(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
            if shape.visible:
                boxes.append((shape, _box(frame, layer.style)))
        return boxes, np.array([box for _, box in boxes], float).reshape(-1, 4).T


def first_copy(layer: ImageLayer) -> Block:
    """Where the layer's image is, leaving aside any repeats."""
    return _box(Frame(0, 0, *(layer.picture.size if layer.picture else (0, 0))), layer.style)


def image_box(layer: ImageLayer, view: Block) -> Block | None:
    """The part of the view that the layer's image covers, with its repeats."""
    if layer.picture is None:
        return None
    across, down = (view if repeats else first_copy(layer) for repeats in layer.repeats)
    return view.overlap(Block(across.left, down.top, across.right, down.bottom))


def _box(frame: Frame, style: Style) -> Block:
    x, y = floor(frame.x + style.offset[0] + 0.5), floor(frame.y + style.offset[1] + 0.5)
    return Block(x, y, x + round(frame.width), y + round(frame.height))
