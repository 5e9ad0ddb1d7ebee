"""PyTMX, imported without pygame.

Left alone it imports pygame if it can, which slows every headless run and prints a greeting among
the results. It needs pygame only to make surfaces, which is not asked of it here.
"""

import sys
from importlib import import_module
from typing import Any
from xml.etree.ElementTree import Element


def _import_pytmx() -> Any:
    modules: dict[str, Any] = sys.modules
    barred = [name for name in ("pygame", "pytmx.util_pygame") if name not in modules]
    modules.update(dict.fromkeys(barred))  # None here makes an import fail
    try:
        return import_module("pytmx")
    finally:
        for name in barred:
            del modules[name]


_pytmx = _import_pytmx()


def load(root: Element) -> Any:
    """PyTMX's `TiledMap` of a normalised tree."""
    tiled_map = _pytmx.TiledMap(load_all=False)
    tiled_map.filename = ""  # the paths in the tree are already whole
    return tiled_map.parse_xml(root)


def load_tileset(node: Element) -> tuple[Any, dict[int, dict[str, Any]]]:
    """PyTMX's `TiledTileset`, and what it knows of each tile, by gid.

    Each is read apart from the map, where its collision shapes would be taken for the map's
    objects, and tiles left over from a larger image for those of the next tileset.
    """
    scratch = _pytmx.TiledMap()
    tileset = _pytmx.TiledTileset(scratch, node)
    gids = scratch.tiledgidmap
    tiles = {gids[key]: details for key, details in scratch.tile_properties.items()}
    for details in tiles.values():
        details["frames"] = [(gids[frame.gid], frame.duration) for frame in details["frames"]]
    return tileset, tiles
