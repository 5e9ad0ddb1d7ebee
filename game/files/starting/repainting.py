"""Writes what has been painted on a picture back into its Tiled map, and keeps all else there."""

from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, parse

from game.files.errors import FileError
from game.files.starting.map_objects import (
    TERRAIN_LAYER,
    street_objects,
    terrain_data,
    write_numbered,
)
from game.files.tiled import TiledStreet
from game.files.tiled.elements import element
from game.street.street import MarkKind, Street

_TILESET = "tileset[@source='tiles/terrain.tsx']"
_LAYER = f"layer[@name='{TERRAIN_LAYER}']"


def can_repaint(tiled: TiledStreet) -> bool:
    """Whether `tiled` was made of a picture or a Universal VTT file, and has the layer to paint."""
    named = any(layer.style.name == TERRAIN_LAYER for layer in tiled.drawing.layers)
    return named and tiled.path.suffix.casefold() == ".tmx" and not tiled.drawing.infinite


def repaint(path: Path, before: Street, after: Street) -> None:
    """Change the map at `path` from `before` to `after`. A layer that need not change does not."""
    try:
        root = parse(path).getroot()
    except (OSError, ParseError) as error:
        raise FileError(path, f"it cannot be read again: {error}.") from None
    tileset, layer = root.find(_TILESET), root.find(_LAYER)
    if tileset is None or layer is None:
        raise FileError(
            path, f"to be painted it needs the layer '{TERRAIN_LAYER}' and its tileset."
        )
    layer[:] = [
        *layer.findall("properties"),
        terrain_data(after.terrain, int(tileset.attrib["firstgid"])),
    ]
    objects = street_objects(after, int(root.attrib["tilewidth"]))
    changes = (
        ("walls", "wall", before.walls != after.walls),
        ("windows", "window", before.fences != after.fences),
        ("doors", "door", before.doors != after.doors),
        ("exits", "exit", before.marked(MarkKind.EXIT) != after.marked(MarkKind.EXIT)),
    )
    for name, kind, changed in changes:
        if changed:
            _replace(root, name, kind, objects[name])
    write_numbered(root, path)


def _replace(root: Element, name: str, kind: str, objects: list[Element]) -> None:
    """Put `objects` in the layer `name`, in place of those of the class `kind` that it has."""
    if (layer := root.find(f"objectgroup[@name='{name}']")) is None:
        root.append(layer := element("objectgroup", name=name))
    layer[:] = [node for node in layer if kind not in (node.get("type"), node.get("class"))]
    layer.extend(objects)
