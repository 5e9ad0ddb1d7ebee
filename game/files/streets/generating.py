"""Generates a street: reads what streets are made of, has one designed, and writes its map."""

import tomllib
from functools import cache
from pathlib import Path

import msgspec

from game.files.bundled import bundled
from game.files.streets.about import About, Recipe, write_about
from game.files.streets.pieces import pieces
from game.files.streets.tiling import write_blueprint
from game.generator.options import KINDS, USUAL_SIZE
from game.generator.stock import Stock
from game.generator.streets import Design, design_street
from game.generator.wording import describe
from game.street.street import Terrain

__all__ = ["KINDS", "MAP", "USUAL_SIZE", "design", "write_street"]

MAP = "street.tmx"

_TERRAIN = {terrain.name.lower().replace("_", " "): terrain for terrain in Terrain}


@cache
def stock() -> Stock:
    """What streets are made of."""
    tables = tomllib.loads((bundled("assets") / "streets.toml").read_text(encoding="utf-8"))
    tables["pieces"] = {
        name: [[_TERRAIN.get(word, Terrain.OPEN) for word in row] for row in piece.terrain]
        for name, piece in pieces().items()
    }
    return msgspec.convert(tables, Stock)


def design(kind: str, seed: int, size: tuple[int, int] = USUAL_SIZE) -> Design:
    """The street of this `kind`, `seed` and `size`. A bad kind or size is a `ValueError`."""
    return design_street(kind, seed, size, stock())


def write_street(kind: str, seed: int, size: tuple[int, int], folder: Path) -> About:
    """Write that street into `folder` as `MAP`, with its tilesets and what is known about it."""
    street = design(kind, seed, size)
    about = About(street.title, describe(street), street.crowd, Recipe(kind, size, seed))
    folder.mkdir(parents=True, exist_ok=True)
    write_blueprint(street.blueprint, folder / MAP)
    write_about(folder / MAP, about)
    return about
