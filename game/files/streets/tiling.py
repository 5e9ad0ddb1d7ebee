"""Writes a blueprint as an ordinary Tiled map."""

import base64
import shutil
import zlib
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.files.starting.project import write_xml
from game.files.streets.layers import Layer, Layers
from game.files.streets.objects import SQUARE, object_layers, with_properties
from game.files.streets.painting import paint
from game.files.streets.pieces import tilesets
from game.files.tiled.elements import element
from game.generator.blueprint import Blueprint

_OPACITIES = {Layer.ROOF_SHADOWS: 0.6}


def write_blueprint(blueprint: Blueprint, path: Path, *, copy_tiles: bool = True) -> None:
    """Write the map at `path`, and its tilesets in `tiles` beside it.

    Without `copy_tiles` the map names the bundled tilesets where they are, and cannot be shared.
    """
    size = {"width": blueprint.width, "height": blueprint.height}
    root = element("map", version="1.8", orientation="orthogonal", renderorder="right-down", **size)
    root.attrib |= {"tilewidth": str(SQUARE), "tileheight": str(SQUARE), "infinite": "0"}
    for tileset, first in tilesets().items():
        source = _copied(tileset, path.parent) if copy_tiles else tileset.as_posix()
        root.append(element("tileset", firstgid=first, source=source))
    layers = [*_tile_layers(paint(blueprint)), *object_layers(blueprint)]
    root.extend(layers)
    for counter, nodes in ("layer", layers), ("object", root.findall("objectgroup/object")):
        for number, node in enumerate(nodes, 1):
            node.set("id", str(number))
        root.set(f"next{counter}id", str(len(nodes) + 1))
    write_xml(root, path)


def _copied(tileset: Path, folder: Path) -> str:
    (folder / "tiles").mkdir(parents=True, exist_ok=True)
    for original in tileset, tileset.with_suffix(".png"):
        shutil.copyfile(original, folder / "tiles" / original.name)
    return f"tiles/{tileset.name}"


def _tile_layers(layers: Layers) -> Iterator[Element]:
    size = {"width": layers.box.width, "height": layers.box.height}
    for layer, sheets in layers.sheets.items():
        for number, sheet in enumerate(sheets, 1):
            node = element("layer", name=f"{layer} {number}" if number > 1 else layer, **size)
            if layer in _OPACITIES:
                node.set("opacity", str(_OPACITIES[layer]))
            packed = base64.b64encode(zlib.compress(sheet.astype("<u4").tobytes()))
            SubElement(node, "data", encoding="base64", compression="zlib").text = packed.decode()
            yield with_properties(node, [("overhead", True)] if layer is Layer.OVERHEAD else [])
