"""Find the doorstep of each house door, once the rest of the street is laid out.

Other games give the same class to their own doors. So a house door changes nothing else about a
map, and one that is of no use here is a doubt, and no error.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.files.tiled import limits
from game.files.tiled.conventions import HOUSE_DOOR
from game.files.tiled.model import ObjectLayer, Point, Properties, TileLayer
from game.files.tiled.site import Site
from game.files.tiled.values import number, plain
from game.street.layout import lay_out
from game.street.paths import FAR
from game.street.street import MOST_RESIDENTS, Mark, MarkKind, Square, Street

_NO_WAY = "it has no way to the street. Put it on open ground, or on the wall or roof beside some."


class _Drawn(NamedTuple):
    """A house door as the map has it."""

    label: str
    name: str
    squares: list[Square]
    middle: Point  # in squares, as `Grid.middle` gives it
    properties: Properties


def with_houses(street: Street, site: Site) -> Street:
    """`street`, with a mark for each house door that is drawn on `site`."""
    doors = list(_drawn(site))
    if not doors:
        return street
    limits.OBJECTS.check(len(street.marks) + len(doors))
    outdoors, houses = _how_public(street), []
    for door in doors:
        try:
            step, residents = _doorstep(door, site, outdoors), _residents(door.properties)
            houses.append(Mark(MarkKind.HOUSE, door.name, (step,), residents=residents))
        except ValueError as error:
            site.doubts.append(f"The house door {door.label} is left out: {error}")
    return replace(street, marks=(*street.marks, *houses))


def _drawn(site: Site) -> Iterator[_Drawn]:
    for layer in site.drawing.layers:
        if isinstance(layer, TileLayer):
            yield from _painted(site, layer)
        elif isinstance(layer, ObjectLayer):
            yield from _objects(site, layer)


def _objects(site: Site, layer: ObjectLayer) -> Iterator[_Drawn]:
    for shape in layer.shapes:
        if plain(shape.kind) == HOUSE_DOOR:
            outline = site.outline(shape, layer)
            squares, middle = site.grid.occupied(outline).tolist(), site.grid.middle(outline)
            label = f"({shape.label}) at {[round(middle[0]), round(middle[1])]}"
            yield _Drawn(label, shape.name.strip(), squares, middle, shape.properties)


def _painted(site: Site, layer: TileLayer) -> Iterator[_Drawn]:
    """A door for each run of tiles in `layer`, since the picture of one often takes several."""
    tiles, width = site.drawing.tiles, site.grid.width
    gids = [gid for gid in layer.used if plain(tiles[gid].kind) == HOUSE_DOOR]
    if not gids:
        return
    cells, painted = site.drawing.cells(layer), site.squares_with(layer, gids).tolist()
    limits.OBJECTS.check(len(painted))
    for run in site.grid.runs(painted):
        squares = sorted(run)
        rows, columns = np.divmod(squares, width)
        tile = tiles[cells.item(squares[0])]
        label = f"in the layer '{layer.style.name}' at {[columns.item(0), rows.item(0)]}"
        yield _Drawn(label, "", squares, (columns.mean(), rows.mean()), tile.properties)


def _how_public(street: Street) -> list[int]:
    """For each square, how surely it is in the street and not in a room: 0 if it cannot be.

    The street is where one can walk to a crowd zone or out of the map, best with no door between.
    """
    zones = [at for zone in street.marked(MarkKind.CROWD_ZONE) for at in zone.squares]
    crowded = [at for at in zones if street.open_ground[at]]
    public = np.full(len(street.terrain), not (crowded or street.exits), np.uint8)
    layout = lay_out(street, frozenset())
    for goals, weight in (crowded, 3), (street.exits, 1):
        for through_doors in True, False:
            public[layout.field(goals, open_doors=through_doors) < FAR] += weight
    levels: list[int] = (public * street.open_ground).tolist()
    return levels


def _doorstep(door: _Drawn, site: Site, public: list[int]) -> Square:
    """The square of the street that is under or beside `door`, and nearest to its middle."""

    def merit(square: Square) -> tuple[int, float, Square]:
        row, column = divmod(square, site.grid.width)
        # In a tie it is the lower square, as a house seen from the front has its door there.
        away = round(np.hypot(column - door.middle[0], row - door.middle[1]), 2)
        return public[square], -away, square

    near = {at for square in door.squares for at in (square, *site.grid.beside(square))}
    if steps := [square for square in near if public[square]]:
        return max(steps, key=merit)
    raise ValueError(_NO_WAY)


def _residents(properties: Properties) -> int:
    residents = number(properties, "residents", Mark.residents, 0, MOST_RESIDENTS)
    if not residents.is_integer():
        raise ValueError(f"'residents' is {residents}. Make it a whole number.")
    return int(residents)
