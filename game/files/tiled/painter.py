"""Paint any rectangle of a map's layers."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property

import numpy as np
from PIL import Image

from game.files.errors import blame
from game.files.tiled import conventions, limits
from game.files.tiled.blending import REPLACE, lay
from game.files.tiled.cells import Block
from game.files.tiled.model import Drawing, ImageLayer, Layer, ObjectLayer, TileLayer
from game.files.tiled.outlines import object_frame
from game.files.tiled.placement import Placement, first_copy, image_box
from game.files.tiled.sprites import Sprites

Stamps = Iterator[tuple[Image.Image, int, int, str]]
"""Images, each with its top left and its blend mode."""


class Painter:
    def __init__(self, drawing: Drawing) -> None:
        self.placement = Placement(drawing)
        self._drawing = drawing
        self._sprites = Sprites(drawing)

    def __reduce__(self) -> tuple[type["Painter"], tuple[Drawing]]:
        return Painter, (self._drawing,)  # a copy starts with empty caches

    @cached_property
    def in_play(self) -> dict[bool, list[Layer]]:
        """The layers that are seen in play, by whether they are overhead."""
        layers: dict[bool, list[Layer]] = {False: [], True: []}
        for layer in self._drawing.layers:
            if conventions.is_seen(layer, self._drawing.tiles):
                layers[conventions.is_overhead(layer.style)].append(layer)
        return layers

    def paint(self, layers: Iterable[Layer], view: Block, time_ms: int = 0) -> Image.Image:
        """Paint what `layers` show at `time_ms` within `view`, which is in the map's own pixels."""
        with blame(self._drawing.path, "the picture of the map"):
            limits.PIXELS.check(view.width * view.height)
        canvas = Image.new("RGBA", (view.width, view.height))
        for layer in layers:
            with blame(self._drawing.path, f"layer '{layer.style.name}'"):
                for image, x, y, mode in self.stamps(layer, view, time_ms):
                    lay(canvas, image, x - view.left, y - view.top, mode)
        return canvas

    def tile(self, layer: TileLayer, gid: int, size: tuple[int, int]) -> Image.Image | None:
        """The tile `gid` of `layer`, at any `size`."""
        return self._sprites.tile(gid, size, layer.style.tint, layer.style.opacity, 0)

    def stamps(self, layer: Layer, view: Block, time_ms: int) -> Stamps:
        if isinstance(layer, TileLayer):
            return self._tiles(layer, view, time_ms)
        if isinstance(layer, ObjectLayer):
            return self._objects(layer, view, time_ms)
        return self._image(layer, view)

    def _tiles(self, layer: TileLayer, view: Block, time_ms: int) -> Stamps:
        style = layer.style

        @cache
        def look(gid: int) -> tuple[Image.Image | None, str]:
            size = self.placement.tile_size(layer, gid)
            sprite = self._sprites.tile(gid, size, style.tint, style.opacity, time_ms)
            opaque = sprite and sprite.getchannel("A").getextrema() == (255, 255)
            return sprite, REPLACE if opaque and style.blend == "normal" else style.blend

        for gid, x, y in self.placement.cells_in(layer, view):
            sprite, mode = look(gid)
            if sprite:
                yield sprite, x, y, mode

    def _objects(self, layer: ObjectLayer, view: Block, time_ms: int) -> Stamps:
        style = layer.style
        for shape, box in self.placement.objects_in(layer, view):
            limits.PIXELS.check(box.width * box.height)
            frame = object_frame(self._drawing.tiles[shape.gid], shape)
            size, opacity = (round(frame.width), round(frame.height)), style.opacity * shape.opacity
            if sprite := self._sprites.tile(shape.gid, size, style.tint, opacity, time_ms):
                if shape.rotation:
                    sprite = sprite.rotate(-shape.rotation, expand=True)
                spare = box.width - sprite.width, box.height - sprite.height
                yield sprite, box.left + spare[0] // 2, box.top + spare[1] // 2, style.blend

    def _image(self, layer: ImageLayer, view: Block) -> Stamps:
        box, first, style = image_box(layer, view), first_copy(layer), layer.style
        if box is None:
            return
        image = self._sprites.whole(layer.picture, style.tint, style.opacity)
        if box.overlap(first) == box:
            yield image, first.left, first.top, style.blend
            return
        rows = np.arange(box.top - first.top, box.bottom - first.top) % first.height
        columns = np.arange(box.left - first.left, box.right - first.left) % first.width
        repeated = np.asarray(image)[rows][:, columns]
        yield Image.fromarray(repeated), box.left, box.top, style.blend
