"""Find the walls of maps that were made for other games."""

from math import ceil, floor

import numpy as np

from game.files.tiled import conventions
from game.files.tiled.cells import Block
from game.files.tiled.grid import Grid, Squares
from game.files.tiled.model import ObjectLayer, Shape, Tile, TileLayer
from game.files.tiled.outlines import (
    Outline,
    cell_frame,
    collision_outlines,
    object_frame,
    placed,
)
from game.files.tiled.site import Site, loose, shifted
from game.files.tiled.values import plain, words
from game.street.street import Terrain

_SHAPES = "tiles' collision shapes"
_SIDES = {"up": (0, -1), "left": (-1, 0), "right": (1, 0), "down": (0, 1)}
Step = tuple[int, int]


def add_layer(site: Site, layer: TileLayer | ObjectLayer, *, named: bool = False) -> None:
    """Make a wall in `site` of everything in `layer` that our classes do not account for.

    When the wall layers are `named`, the class `wall` accounts for nothing by itself.
    """
    classed = conventions.OURS - {"wall"} if named else conventions.OURS
    source = f"the layer '{layer.style.name}'"
    if isinstance(layer, ObjectLayer):
        for shape in layer.shapes:
            if plain(shape.kind) not in classed and shape.outline != "text":
                site.add_wall(site.outline(shape, layer), source)
        return
    tiles, blank = site.drawing.tiles, _blank_gids(site, layer)
    others = classed - {"ground"}
    gids = [gid for gid in layer.used if gid not in blank and plain(tiles[gid].kind) not in others]
    _fill(site, site.squares_with(layer, gids), source)


def _blank_gids(site: Site, layer: TileLayer) -> set[int]:
    """The tiles that mean open ground in a collision layer. By custom it is the sheet's first."""
    tiles = {gid: site.drawing.tiles[gid] for gid in layer.used}
    if len(tiles) < 2 or not conventions.is_collision_layer(layer, tiles):
        return set()
    if layer.gids.all():  # or there would be nowhere to stand
        return {layer.used[0]}
    return {
        gid
        for gid, tile in tiles.items()
        if conventions.is_marker(tile) and tile.index == 0 and _is_one_row(tile)
    }


def _is_one_row(tile: Tile) -> bool:
    return tile.picture is None or tile.picture.size[1] == tile.box.height


def add_objects(site: Site, layer: ObjectLayer) -> None:
    """Add to `site` those objects of `layer` that say they are walls."""
    for shape in layer.shapes:
        if plain(shape.kind) in conventions.OURS:
            continue
        if source := conventions.blocking_object(shape):
            site.add_wall(site.outline(shape, layer), source)
        elif shape.gid and not conventions.is_overhead(layer.style):
            _add_object_shapes(site, layer, shape)


def _add_object_shapes(site: Site, layer: ObjectLayer, shape: Shape) -> None:
    tile = site.drawing.tiles[shape.gid]
    for points, closed in collision_outlines(tile, shape.gid, object_frame(tile, shape)):
        site.add_wall(shifted(Outline(placed(points, shape), closed), layer), _SHAPES)


def add_tiles(site: Site, layer: TileLayer) -> None:
    """Add to `site` the tiles of `layer` that are walls by a property or a collision shape."""
    if conventions.is_overhead(layer.style):
        return
    tiles = site.drawing.tiles
    telling = [
        gid
        for gid in layer.used
        if plain(tiles[gid].kind) not in conventions.OURS
        and (tiles[gid].properties or tiles[gid].shapes)
    ]
    for gid, squares in site.squares_by_gid(layer, telling).items():
        tile = tiles[gid]
        if reason := conventions.blocking_property(tile.properties):
            _fill(site, squares, f"tiles with {reason}")
        elif "surfable" in tile.properties:
            site.terrain[squares[site.terrain[squares] != Terrain.WALL]] = Terrain.WATER
        elif "enterfrom" in tile.properties:
            _add_closed_sides(site, tile, squares)
        elif tile.shapes:
            _add_tile_shapes(site, gid, squares)


def _fill(site: Site, squares: Squares, source: str) -> None:
    if squares.size:
        site.terrain[squares] = Terrain.WALL
        site.found(source)


def _add_closed_sides(site: Site, tile: Tile, squares: Squares) -> None:
    """Wall the sides of `squares` that `tile` closes both ways. A street has no one-way ledges."""
    source = "tiles with the property 'enter_from'"
    ways_in = words(tile.properties["enterfrom"])
    if not ways_in:
        _fill(site, squares, source)
        return
    open_sides = ways_in + words(tile.properties.get("exitfrom", ""))
    for side, step in _SIDES.items():
        if side not in open_sides:
            _cut(site, squares, (0, 0), step, source)


def _add_tile_shapes(site: Site, gid: int, squares: Squares) -> None:
    """Work out once what the shapes do around one cell, and repeat it wherever the tile is."""
    tile, size = site.drawing.tiles[gid], site.drawing.tile_size
    for outline in collision_outlines(tile, gid, cell_frame(tile, gid, size)):
        xs, ys = zip(*((x / size[0], y / size[1]) for x, y in outline.points), strict=True)
        near = Block(floor(min(xs)) - 1, floor(min(ys)) - 1, ceil(max(xs)) + 1, ceil(max(ys)) + 1)
        site.grid.work.spend(near.width * near.height)
        grid = Grid(near, size, site.grid.work)
        covered = grid.covered(outline)
        for square in covered.tolist():
            moved = _stepped(site, squares, _step(square, near))
            _fill(site, moved[moved >= 0], _SHAPES)
        for first, second in loose(grid.cut(outline), covered):
            _cut(site, squares, _step(first, near), _step(second, near), _SHAPES)


def _step(square: int, block: Block) -> Step:
    row, column = divmod(square, block.width)
    return block.left + column, block.top + row


def _stepped(site: Site, squares: Squares, step: Step) -> Squares:
    """Each square moved by the step, or -1 if that is off the map."""
    grid = site.grid
    grid.work.spend(64 + len(squares))
    rows, columns = squares // grid.width + step[1], squares % grid.width + step[0]
    inside = (rows >= 0) & (rows < grid.height) & (columns >= 0) & (columns < grid.width)
    return np.where(inside, rows * grid.width + columns, -1)


def _cut(site: Site, squares: Squares, first: Step, second: Step, source: str) -> None:
    ends = np.sort([_stepped(site, squares, first), _stepped(site, squares, second)], axis=0)
    if edges := set(zip(*ends[:, ends[0] >= 0].tolist(), strict=True)):
        site.walls |= edges
        site.found(source)
