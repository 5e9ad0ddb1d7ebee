"""Lay out what our own classes say: terrain, walls, fences, doors and marks."""

import math
from itertools import pairwise

import numpy as np

from game.files.errors import suggestion
from game.files.tiled import conventions, limits
from game.files.tiled.conventions import MARKS, TERRAINS
from game.files.tiled.model import ObjectLayer, Properties, Shape, TileLayer
from game.files.tiled.site import Site
from game.files.tiled.values import number, plain, truth, whole
from game.street.street import LANTERN_RADIUS, MOST_LANTERN_RADIUS, Door, Mark, MarkKind, Terrain

_KEEPERS = ("stallholder", "beggar")
_WALL_TILES = "tiles of class 'wall'"
_WALL_OBJECTS = "objects of class 'wall'"
_LANTERN_WORK = 1000  # for a square of a string, against a square that a shape covers


class Classes:
    """With `walls` off the class `wall` is passed over, because the walls are named elsewhere."""

    def __init__(self, site: Site, *, walls: bool) -> None:
        self._site = site
        self._terrains = {key: value for key, value in TERRAINS.items() if walls or key != "wall"}
        # For each square whose topmost classed tile is a door: 1 if shut, 2 if open.
        self._door_tiles = np.zeros_like(site.terrain)

    def add_tiles(self, layer: TileLayer) -> None:
        site, tiles = self._site, self._site.drawing.tiles
        classed = [gid for gid in layer.used if plain(tiles[gid].kind) in conventions.OURS]
        for gid, squares in site.squares_by_gid(layer, classed).items():
            kind, properties = plain(tiles[gid].kind), tiles[gid].properties
            if kind == "door":
                self._door_tiles[squares] = 1 + truth(properties.get("open"))
            elif kind in MARKS and MARKS[kind] is not MarkKind.LANTERNS:
                self._add_painted_marks(MARKS[kind], squares.tolist(), properties)
            elif kind in self._terrains:
                site.terrain[squares], self._door_tiles[squares] = self._terrains[kind], 0
                if kind == "wall":
                    site.found(_WALL_TILES)

    def _add_painted_marks(self, kind: MarkKind, squares: list[int], given: Properties) -> None:
        """Add marks of `kind` on `squares`: one for a whole zone, but one for each lamp or post."""
        spread = kind in {MarkKind.CROWD_ZONE, MarkKind.AREA}
        limits.OBJECTS.check(len(self._site.marks) + (1 if spread else len(squares)))
        groups = [squares] if spread else [[square] for square in squares]
        self._site.marks += [_mark(kind, "", group, given) for group in groups]

    def add_terrain(self, shape: Shape, layer: ObjectLayer) -> None:
        site, kind = self._site, plain(shape.kind)
        if kind not in self._terrains:
            return
        outline = site.outline(shape, layer)
        if kind == "fence" and not shape.gid:
            site.fences |= site.grid.cut(outline)
            site.wall_off_border(outline)
            return
        if kind == "wall" and not shape.gid and len(outline.points) > 1:
            # A stub, a post or a line along the map's border fills nothing.
            site.add_wall(outline, _WALL_OBJECTS)
            site.wall_off_border(outline)
            site.found(_WALL_OBJECTS)
            squares = site.grid.covered(outline)
        else:
            squares = site.grid.occupied(outline)
        site.terrain[squares], self._door_tiles[squares] = self._terrains[kind], 0
        if kind == "wall" and squares.size:
            site.found(_WALL_OBJECTS)

    def add_window(self, shape: Shape, layer: ObjectLayer) -> None:
        """Turn the thin wall under `shape` into a fence, which stops feet and not eyes."""
        site = self._site
        outline = site.outline(shape, layer)
        edges = site.grid.cut(outline)
        site.wall_off_border(outline)
        site.walls -= edges
        site.fences |= edges

    def add_door(self, shape: Shape, layer: ObjectLayer) -> None:
        site = self._site
        outline = site.outline(shape, layer)
        edges = site.grid.cut(outline)
        site.outer_doors |= site.grid.cut_outer_sides(outline)
        # A rectangle too thin to cover a square is a door in a thin wall, as a line is.
        if outline.closed and (shape.gid or site.grid.covered(outline).size or not edges):
            squares = site.grid.occupied(outline)
            site.terrain[squares], self._door_tiles[squares] = Terrain.OPEN, 0
            edges = site.grid.border(set(squares.tolist()))
        if edges:
            is_open = truth(shape.properties.get("open"))
            site.doors.append(Door(shape.name, tuple(sorted(edges)), is_open))

    def add_door_tiles(self) -> None:
        """Add a door for each run of door tiles."""
        site = self._site
        site.grid.work.spend(8 * int(np.count_nonzero(self._door_tiles)))
        for squares in site.grid.runs(np.flatnonzero(self._door_tiles).tolist()):
            site.terrain[list(squares)] = Terrain.OPEN
            is_open = bool(self._door_tiles[min(squares)] == 2)
            site.doors.append(Door("", tuple(sorted(site.grid.border(squares))), is_open))

    def add_mark(self, shape: Shape, layer: ObjectLayer, kind: MarkKind) -> None:
        site = self._site
        if kind is MarkKind.LANTERNS:
            self._add_lanterns(shape, layer)
        elif squares := site.grid.occupied(site.outline(shape, layer)).tolist():
            site.marks.append(_mark(kind, shape.name.strip(), squares, shape.properties))

    def _add_lanterns(self, shape: Shape, layer: ObjectLayer) -> None:
        """Add a string of lanterns for each side of `shape`."""
        site, grid = self._site, self._site.grid
        radius = whole(shape.properties, "radius", LANTERN_RADIUS, 0, MOST_LANTERN_RADIUS)
        for ends in pairwise(() if shape.gid else grid.corners(site.outline(shape, layer))):
            if length := round(math.dist(*(divmod(end, grid.width) for end in ends))):
                grid.work.spend(length * _LANTERN_WORK)
                site.marks.append(Mark(MarkKind.LANTERNS, "", ends, radius=radius))


def _mark(kind: MarkKind, name: str, squares: list[int], properties: Properties) -> Mark:
    covered = tuple(squares)
    if kind is MarkKind.CROWD_ZONE:
        return Mark(kind, name, covered, weight=number(properties, "weight", Mark.weight, low=0))
    if kind is MarkKind.LIGHT:
        return Mark(kind, name, covered, radius=whole(properties, "radius", Mark.radius, 0, 10_000))
    if kind is MarkKind.POST:
        keeper = plain(properties.get("keeper") or Mark.keeper)
        if keeper not in _KEEPERS:
            raise ValueError(f"'{keeper}' is not a keeper. {suggestion(keeper, _KEEPERS)}")
        return Mark(kind, name, covered, keeper=keeper)
    return Mark(kind, name, covered)
