"""Have PyTMX read a normalised map, and take a typed `Drawing` from it."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from game.files.errors import blame
from game.files.inputs import note_inputs
from game.files.tiled import images, library
from game.files.tiled.cells import Block, around, check_size
from game.files.tiled.model import Drawing, ImageLayer, Layer, ObjectLayer, Shape, Style, TileLayer
from game.files.tiled.normalise import normalise
from game.files.tiled.tilesets import Tilesets, shape_of
from game.files.tiled.values import colour, truth


def read_drawing(path: Path) -> Drawing:
    source = normalise(path)
    note_inputs(*source.files)
    tileset_nodes = source.root.findall("tileset")
    for node in tileset_nodes:
        source.root.remove(node)  # each is read when a tile of it is first used
    parsed = library.load(source.root)
    tile_size = parsed.tilewidth, parsed.tileheight
    tilesets = Tilesets(tileset_nodes, tile_size)
    others = {int(item.order): item for item in parsed.layers}
    layers: list[Layer] = []
    for order, style in enumerate(source.styles):
        with blame(path, f"layer '{style.name}'"):
            if order in source.grids:
                layers.append(_tile_layer(TileLayer(style, *source.grids[order]), tilesets))
            elif isinstance(others[order], list):
                layers.append(_object_layer(others[order], style, tilesets))
            else:
                layers.append(_image_layer(others[order], style))
    infinite = truth(parsed.infinite)
    block = Block(0, 0, parsed.width or 1, parsed.height or 1)
    with blame(path, "the map"):
        block = (infinite and _painted(layers)) or block
        check_size(block)
    background = colour(parsed.background_color)
    return Drawing(
        path, tile_size, block, infinite, parsed.renderorder, background, (*layers,),
        tilesets.tiles, source.files,
    )  # fmt: skip


def _tile_layer(layer: TileLayer, tilesets: Tilesets) -> TileLayer:
    tilesets.use(layer.used)
    return layer


def _object_layer(group: Any, style: Style, tilesets: Tilesets) -> ObjectLayer:
    shapes = [shape_of(item) for item in group]
    tilesets.use(shape.gid for shape in shapes if shape.gid)
    filled = tuple(_with_tile(shape, tilesets) if shape.gid else shape for shape in shapes)
    return ObjectLayer(style, filled, top_down=group.draworder != "index")


def _with_tile(shape: Shape, tilesets: Tilesets) -> Shape:
    """`shape`, filled in from its tile with whatever it does not say itself."""
    tile = tilesets.tiles[shape.gid]
    return replace(
        shape,
        kind=shape.kind or tile.kind,
        properties={**tile.properties, **shape.properties},
        size=(shape.size[0] or tile.box.width, shape.size[1] or tile.box.height),
    )


def _image_layer(item: Any, style: Style) -> ImageLayer:
    picture = images.measure(item.source, item.trans) if item.source and style.visible else None
    return ImageLayer(style, picture, (truth(item.repeatx), truth(item.repeaty)))


def _painted(layers: list[Layer]) -> Block | None:
    """The least block that holds every tile."""
    blocks = []
    for layer in layers:
        if isinstance(layer, TileLayer) and layer.used:
            columns, rows = (np.flatnonzero(layer.gids.any(axis)).tolist() for axis in (0, 1))
            block = Block(columns[0], rows[0], columns[-1] + 1, rows[-1] + 1)
            blocks.append(block.moved(layer.block.left, layer.block.top))
    return around(blocks) if blocks else None
