"""Tiled maps, read into a street to fight on and pictures to show.

A file goes through `documents` (XML or JSON), `normalise` (into the plain TMX that PyTMX reads
rightly) and `parse` (PyTMX) to become a `model.Drawing`. From that, `survey` makes the street and
`pictures` paints.
"""

from game.files.tiled.pictures import (
    export_picture,
    has_overhead,
    is_animated,
    play_picture,
    sketch_picture,
    whole_picture,
)
from game.files.tiled.reader import TiledStreet, read_map

__all__ = [
    "TiledStreet",
    "export_picture",
    "has_overhead",
    "is_animated",
    "play_picture",
    "read_map",
    "sketch_picture",
    "whole_picture",
]
