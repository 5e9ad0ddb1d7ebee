"""Tells the rooms of a battle map from the rock round them, which its file does not mark."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from game.files.scenario.placing import Placer
from game.files.starting import battle_maps
from game.files.tiled import limits, read_map
from game.files.tiled.cells import Block
from game.files.tiled.grid import Grid
from game.files.tiled.outlines import Outline
from game.files.uvtt import BattleMap
from game.street.kernel import Array
from game.street.layout import lay_out
from game.street.street import MarkKind, Street

_LEAST_ROOM = 9  # squares
_LEAST_BARE_ROOM = 0.1  # of the map: anything smaller with no door or light is a pillar or a hut
_MUCH_BRIGHTER = 2  # times


@dataclass(frozen=True)
class _Area:
    """Squares that can be walked between, with every door open."""

    share: float  # of the map
    at_border: bool
    fittings: int  # doors and lights
    brightness: float  # of its picture, from 1 up


def start_inside(battle: BattleMap, folder: Path) -> list[str]:
    """If rock is the largest area of the map in `folder`, mark a start in a room, and say so.

    This is a guess, so the rock is left open and the user has only some marks to move.
    """
    if battle.street:  # our own export, which says what is solid
        return []
    tiled = read_map(folder / battle_maps.MAP)
    street = tiled.street
    room = _room_in_rock(battle, street)
    if room is None:
        return []
    placer = Placer(street, tiled.path)
    party = placer.middle(tuple(room.tolist()))
    spots = {"party": street.xy(party), "rivals": street.xy(placer.facing([party]))}
    battle_maps.add_spawn_points(folder, spots)
    battle_maps.add_crowd_zone(folder, [street.xy(square) for square in room.tolist()])
    return [
        "The largest area looks like rock outside the walls, so fights start inside them, at "
        f"{list(spots['party'])}. If that is wrong, change `at` in the scenario, and in Tiled "
        f"move the spawn points and delete the layer '{battle_maps.CROWD_LAYER}'."
    ]


def _room_in_rock(battle: BattleMap, street: Street) -> Array | None:
    """The squares of the largest room, or None if the largest area is not rock."""
    regions = lay_out(street).regions
    sizes = np.bincount(regions[street.open_ground & ~_inside_props(battle)])
    by_size = [at for at in np.argsort(-sizes, kind="stable").tolist() if sizes[at] >= _LEAST_ROOM]
    if len(by_size) < 2:
        return None
    largest, *others = _areas(battle, street, by_size)
    for region, area in zip(by_size[1:], others, strict=True):
        if _is_rock_beside(largest, area):
            return np.flatnonzero(regions == region)
    return None


def _is_rock_beside(outer: _Area, room: _Area) -> bool:
    """Whether `outer` is rock, to judge by how the smaller `room` differs from it."""
    if not outer.at_border or outer.brightness > _MUCH_BRIGHTER * room.brightness:
        return False
    if outer.fittings or room.fittings:
        return room.fittings > outer.fittings
    brighter = room.brightness > _MUCH_BRIGHTER * outer.brightness
    return room.share >= _LEAST_BARE_ROOM and (brighter or not room.at_border)


def _areas(battle: BattleMap, street: Street, wanted: list[int]) -> list[_Area]:
    """The facts about each of the `wanted` regions."""
    regions = lay_out(street).regions
    sizes, rows = np.bincount(regions), regions.reshape(street.height, street.width)
    at_border = set(np.concatenate([rows[0], rows[-1], rows[:, 0], rows[:, -1]]).tolist())
    fitted = [door.edges[0][0] for door in street.doors]
    fitted += [light.squares[0] for light in street.marked(MarkKind.LIGHT)]
    fittings = np.bincount(regions[fitted], minlength=len(sizes))
    grey = battle_maps.upright(battle).convert("L")
    levels = np.asarray(grey.resize((street.width, street.height), Image.Resampling.BOX))
    light = np.bincount(regions, weights=levels.ravel())
    return [
        _Area(sizes[at] / len(regions), at in at_border, fittings[at], 1 + light[at] / sizes[at])
        for at in wanted
    ]


def _inside_props(battle: BattleMap) -> Array:
    """For each square, whether it is within the outline of a boulder, a tree or the like."""
    grid = Grid(Block(0, 0, battle.columns, battle.rows), (1, 1), limits.Allowance(limits.COVERAGE))
    inside = np.zeros(battle.columns * battle.rows, np.bool_)
    for line in battle.props:
        inside[grid.covered(Outline(line, closed=line[0] == line[-1]))] = True
    return inside
