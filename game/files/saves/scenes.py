"""A scene, whole, as JSON."""

from typing import Any

import numpy as np

from game.fight.scene import Scene
from game.files.house_rules import with_house_rules
from game.files.saves.codec import dump, pack, parse_fields, unpack
from game.street.street import Street, Terrain

MOST_SQUARES = 4096 * 4096


def dump_street(street: Street) -> dict[str, Any]:
    stored: dict[str, Any] = dump(street, skip=("terrain",))
    return stored | {"terrain": pack(street.terrain)}


def dump_scene(scene: Scene) -> dict[str, Any]:
    stored: dict[str, Any] = dump(scene, skip=("street", "roles"))
    return stored | {"street": dump_street(scene.street)}


def parse_scene(data: dict[str, Any], source: Any) -> Scene:
    """It has no roles: those are in each snapshot, as the game master may add to them."""
    data = dict(data)
    street = parse_street(data.pop("street"))
    # Read as house rules, so that a number added since it was saved takes its usual value.
    rules = with_house_rules(data.pop("rules"), source)
    return Scene(street=street, rules=rules, roles=(), **parse_fields(Scene, data))


def parse_street(data: dict[str, Any]) -> Street:
    values = parse_fields(Street, {key: value for key, value in data.items() if key != "terrain"})
    size = values["width"] * values["height"]
    if not (values["width"] > 0 and 0 < size <= MOST_SQUARES):
        raise ValueError("the street's size is impossible")
    street = Street(terrain=unpack(data["terrain"], np.uint8, size), **values)
    edges = [*street.walls, *street.fences, *(edge for door in street.doors for edge in door.edges)]
    squares = [
        *(at for edge in edges for at in edge),
        *(at for mark in street.marks for at in mark.squares),
    ]
    if street.terrain.max() > Terrain.WALL or not all(0 <= at < size for at in squares):
        raise ValueError("something lies off the street")
    return street
