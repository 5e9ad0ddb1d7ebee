"""Find the water of maps that mark it only by a layer's name."""

import numpy as np
from numpy.typing import NDArray

from game.files.errors import blame
from game.files.tiled import conventions
from game.files.tiled.model import ObjectLayer, Shape, TileLayer
from game.files.tiled.site import Site
from game.files.tiled.values import plain
from game.street.street import Terrain

Mask = NDArray[np.bool_]


def add_water(site: Site, layers: list[TileLayer | ObjectLayer]) -> None:
    """Flood the open squares of the water layers among `layers`, unless land lies over them."""
    if not any(conventions.is_water_layer(layer.style) for layer in layers):
        return
    # A sea of tiles is often a backdrop that the land is painted over. Shapes trace the water.
    painted, traced = np.zeros((2, len(site.terrain)), np.bool_)
    for layer in layers:
        with blame(site.drawing.path, f"layer '{layer.style.name}'"):
            if conventions.is_water_layer(layer.style):
                wet = painted if isinstance(layer, TileLayer) else traced
                wet |= _unclassed(site, layer)
            elif conventions.is_bridge_layer(layer.style):
                deck = _unclassed(site, layer)
                painted[deck] = traced[deck] = False
            elif isinstance(layer, TileLayer) and conventions.is_land(layer, site.drawing.tiles):
                painted[_unclassed(site, layer)] = False
            if isinstance(layer, TileLayer):
                ground = [gid for gid in layer.used if _kind(site, gid) == "ground"]
                dry = site.squares_with(layer, ground)
                painted[dry] = traced[dry] = False
    is_open = site.terrain == Terrain.OPEN
    flooded = is_open & (painted | traced)
    if (is_open & ~flooded).any():  # or the land is in a picture, where it cannot be told apart
        site.terrain[flooded] = Terrain.WATER


def _kind(site: Site, gid: int) -> str:
    return plain(site.drawing.tiles[gid].kind)


def _unclassed(site: Site, layer: TileLayer | ObjectLayer) -> Mask:
    """The squares under whatever in `layer` does not say for itself what it is."""
    under = np.zeros(len(site.terrain), np.bool_)
    if isinstance(layer, TileLayer):
        gids = [gid for gid in layer.used if _kind(site, gid) not in conventions.OURS]
        under[site.squares_with(layer, gids)] = True
        return under
    for shape in filter(_is_unclassed, layer.shapes):
        under[site.grid.covered(site.outline(shape, layer))] = True
    return under


def _is_unclassed(shape: Shape) -> bool:
    return plain(shape.kind) not in conventions.OURS and shape.outline != "text"
