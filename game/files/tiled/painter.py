"""Paint any rectangle of a map's layers. Rectangles here are in the map's own pixels."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import product
from math import ceil, floor

import numpy as np
from PIL import Image

from game.files.tiled import conventions, limits
from game.files.tiled.blending import lay
from game.files.tiled.cells import Block, around
from game.files.tiled.model import Drawing, ImageLayer, Layer, ObjectLayer, Shape, Style, TileLayer
from game.files.tiled.outlines import Frame, cell_frame, object_frame, outline_of
from game.files.tiled.sprites import Sprites
from game.files.tiled.values import blame

Stamp = tuple[Image.Image, int, int]


class Painter:
    def __init__(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self._sprites = Sprites(drawing)
        self._cell_boxes = cache(self._measure_cells)
        self._object_boxes = cache(self._measure_objects)

    def __reduce__(self) -> tuple[type["Painter"], tuple[Drawing]]:
        return Painter, (self.drawing,)  # the caches stay behind

    @cached_property
    def in_play(self) -> dict[bool, list[Layer]]:
        """The layers that are seen in play, by whether they are overhead."""
        layers: dict[bool, list[Layer]] = {False: [], True: []}
        for layer in self.drawing.layers:
            if conventions.is_seen(layer, self.drawing.tiles):
                layers[conventions.is_overhead(layer.style)].append(layer)
        return layers

    def paint(self, layers: Iterable[Layer], view: Block, time_ms: int = 0) -> Image.Image:
        with blame(self.drawing.path, "the picture of the map"):
            limits.PIXELS.check(view.width * view.height)
        canvas = Image.new("RGBA", (view.width, view.height))
        for layer in layers:
            with blame(self.drawing.path, f"layer '{layer.style.name}'"):
                for image, x, y in self._stamps(layer, view, time_ms):
                    lay(canvas, image, x - view.left, y - view.top, layer.style.blend)
        return canvas

    def gids_in(self, layer: TileLayer | ObjectLayer, view: Block) -> set[int]:
        """The tiles that may show in the view."""
        if isinstance(layer, ObjectLayer):
            return {shape.gid for shape, _ in self._objects_in(layer, view)}
        return set(layer.cut(self._cells_near(layer, view)).ravel().tolist()) - {0}

    def image_spots(self, layer: ImageLayer, view: Block) -> Iterator[tuple[int, int]]:
        """The top left of each copy of the layer's image that shows in the view."""
        if layer.picture is None:
            return iter(())
        (x, y), (width, height) = layer.style.offset, layer.picture.size
        return product(
            _copies(_nearest(x), width, view.left, view.right, layer.repeats[0]),
            _copies(_nearest(y), height, view.top, view.bottom, layer.repeats[1]),
        )

    def _stamps(self, layer: Layer, view: Block, time_ms: int) -> Iterator[Stamp]:
        if isinstance(layer, TileLayer):
            yield from self._tile_stamps(layer, view, time_ms)
        elif isinstance(layer, ObjectLayer):
            for shape, box in self._objects_in(layer, view):
                yield from self._object_stamp(shape, box, layer.style, time_ms)
        elif layer.picture:
            for x, y in self.image_spots(layer, view):
                yield (
                    self._sprites.whole(layer.picture, layer.style.tint, layer.style.opacity),
                    x,
                    y,
                )

    def _measure_cells(self, layer: TileLayer) -> tuple[dict[int, Block], Block]:
        """Where each tile is drawn when its cell is at the origin, and the most that any spans."""
        tiles, size = self.drawing.tiles, self.drawing.tile_size
        boxes = {gid: _box(cell_frame(tiles[gid], gid, size), layer.style) for gid in layer.used}
        return boxes, around([*boxes.values()] or [Block(0, 0, *size)])

    def _cells_near(self, layer: TileLayer, view: Block) -> Block:
        (width, height), (_, span) = self.drawing.tile_size, self._cell_boxes(layer)
        near = Block(
            floor((view.left - span.right) / width) + 1,
            floor((view.top - span.bottom) / height) + 1,
            ceil((view.right - span.left) / width),
            ceil((view.bottom - span.top) / height),
        )
        return near.overlap(layer.block) or Block(0, 0, 0, 0)

    def _tile_stamps(self, layer: TileLayer, view: Block, time_ms: int) -> Iterator[Stamp]:
        (width, height), order = self.drawing.tile_size, self.drawing.render_order
        near, (boxes, _), style = (
            self._cells_near(layer, view),
            self._cell_boxes(layer),
            layer.style,
        )
        gids = layer.cut(near)
        rows, columns = gids.nonzero()
        turn = np.lexsort(
            (-columns if "left" in order else columns, -rows if "up" in order else rows)
        )
        sprites: dict[int, Image.Image | None] = {}
        for row, column in zip(rows[turn].tolist(), columns[turn].tolist(), strict=True):
            gid = gids.item(row, column)
            box = boxes[gid]
            if gid not in sprites:
                size = box.width, box.height
                sprites[gid] = self._sprites.tile(gid, size, style.tint, style.opacity, time_ms)
            if sprite := sprites[gid]:
                x, y = (near.left + column) * width, (near.top + row) * height
                yield sprite, x + box.left, y + box.top

    def _measure_objects(self, layer: ObjectLayer) -> list[tuple[Shape, Block]]:
        boxes = []
        for shape in layer.drawn:
            xs, ys = zip(*outline_of(shape, self.drawing).points, strict=True)
            frame = Frame(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
            if shape.visible:
                boxes.append((shape, _box(frame, layer.style)))
        return boxes

    def _objects_in(self, layer: ObjectLayer, view: Block) -> list[tuple[Shape, Block]]:
        return [(shape, box) for shape, box in self._object_boxes(layer) if box.overlap(view)]

    def _object_stamp(
        self, shape: Shape, box: Block, style: Style, time_ms: int
    ) -> Iterator[Stamp]:
        frame = object_frame(self.drawing.tiles[shape.gid], shape)
        size, opacity = (round(frame.width), round(frame.height)), style.opacity * shape.opacity
        if sprite := self._sprites.tile(shape.gid, size, style.tint, opacity, time_ms):
            if shape.rotation:
                limits.PIXELS.check(box.width * box.height)
                sprite = sprite.rotate(-shape.rotation, expand=True)
            spare = box.width - sprite.width, box.height - sprite.height
            yield sprite, box.left + spare[0] // 2, box.top + spare[1] // 2


def _nearest(value: float) -> int:
    return floor(value + 0.5)


def _box(frame: Frame, style: Style) -> Block:
    x, y = _nearest(frame.x + style.offset[0]), _nearest(frame.y + style.offset[1])
    return Block(x, y, x + round(frame.width), y + round(frame.height))


def _copies(start: int, length: int, low: int, high: int, repeats: bool) -> range:
    if repeats:
        return range(low - (low - start) % length, high, length)
    return range(start, start + 1) if low - length < start < high else range(0)
