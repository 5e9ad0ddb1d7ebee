"""Close off the parts of a map that nobody was meant to walk on."""

import numpy as np
from numpy.typing import NDArray

from game.files.tiled.model import ImageLayer, TileLayer
from game.files.tiled.site import Site
from game.street.street import Terrain

# If the named objects reach less of the ground than this, they say nothing about the rest.
_FAIR_SAMPLE = 0.1


def close_void(site: Site) -> None:
    """Wall the squares of `site` that have no tile, if its map is an infinite one."""
    drawing = site.drawing
    if any(isinstance(layer, ImageLayer) and layer.picture for layer in drawing.layers):
        return
    _, depth = _stacks(site)
    if depth.any():
        site.terrain[depth == 0] = Terrain.WALL


def close_scenery(site: Site) -> None:
    """Wall up forests and the like that collision objects only fence off.

    Such a square cannot be reached from any named object. It has something standing on its floor,
    and that tile is found under walls more often than on the ground that can be reached.
    """
    starts = [mark.squares[len(mark.squares) // 2] for mark in site.marks]
    walled = site.terrain == Terrain.WALL
    reached = _reached(site, [square for square in starts if not walled[square]])
    if reached.sum() <= _FAIR_SAMPLE * (~walled).sum():
        return
    top, depth = _stacks(site)
    kinds, looks = np.unique(top, return_inverse=True)
    on_walls, on_ground = (np.bincount(looks[at], minlength=len(kinds)) for at in (walled, reached))
    looks_solid = (depth > 1) & (on_walls > on_ground)[looks]
    scenery = looks_solid & ~reached & (site.terrain == Terrain.OPEN)
    if scenery.any():
        site.terrain[scenery] = Terrain.WALL
        site.found("scenery that those fence off")


def _stacks(site: Site) -> tuple[NDArray[np.uint32], NDArray[np.uint16]]:
    """The top tile that shows on each square, and how many there are."""
    top, depth = np.zeros(len(site.terrain), np.uint32), np.zeros(len(site.terrain), np.uint16)
    for layer in site.drawing.layers:
        if isinstance(layer, TileLayer) and layer.style.visible:
            gids = site.drawing.cells(layer).ravel()
            np.copyto(top, gids, where=gids > 0)
            depth += gids > 0
    return top, depth


def _reached(site: Site, starts: list[int]) -> NDArray[np.bool_]:
    passable = site.terrain != Terrain.WALL
    unseen = bytearray(passable.tobytes())
    waiting = list(starts)
    for square in starts:
        unseen[square] = False
    while waiting:
        square = waiting.pop()
        for other in site.grid.beside(square):
            if unseen[other] and (min(square, other), max(square, other)) not in site.walls:
                unseen[other] = False
                waiting.append(other)
    reached: NDArray[np.bool_] = passable & ~np.frombuffer(unseen, np.bool_)
    return reached
