"""Builds a small city from a few lines of TOML, on maps that are read only once."""

import tomllib
from functools import cache
from pathlib import Path
from unittest.mock import patch

from game.city import engine
from game.city.orders import Do, Order
from game.files.city import open_city_file, reading
from game.files.tiled import read_map

_read_once = cache(read_map)


@cache
def saltgate():
    return open_city_file("saltgate")


def from_tables(tables):
    with patch.object(reading, "read_map", _read_once):
        return reading.build(tables, Path("town.toml"))


def town(*, top="", ann="", market="", rest=""):
    """Ann, with no standing anywhere and 20 coins, in the first of two wards."""
    tables = {"coins": 20, "days": 60} | tomllib.loads(f"{top}\n{rest}")
    hero = {"name": "Ann", "template": "commoner", "race": "elf"} | tomllib.loads(ann)
    first = {"name": "Market", "map": "market.tmx"} | tomllib.loads(market)
    tables["character"] = [hero, *tables.get("character", [])]
    tables["ward"] = [first, {"name": "Docks", "map": "docks.tmx"}, *tables.get("ward", [])]
    return from_tables(tables).city


def begin(seed=0, **parts):
    return engine.begin(town(**parts), seed)


def tell(campaign, do, *names, who="Ann"):
    return engine.give(campaign, who, Order(Do(do), *names))


def spend(campaign, do, *names, who="Ann"):
    """Give an order, and see the watch out."""
    return tell(campaign, do, *names, who=who) + engine.end_watch(campaign)


def wait(campaign, watches):
    return [event for _ in range(watches) for event in engine.end_watch(campaign)]


def only(happened, kind, **wanted):
    return [
        event
        for event in happened
        if type(event) is kind and all(getattr(event, key) == so for key, so in wanted.items())
    ]
