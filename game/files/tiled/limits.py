"""How large a map may be. Each limit is checked before the work that it bounds."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limit:
    most: int
    what: str
    mend: str

    def check(self, amount: float) -> None:
        if amount > self.most:
            raise ValueError(f"over the limit of {self.most:,} {self.what}. {self.mend}")


_SMALLER = "Cut the map down or split it."
_COMPRESS = "Set its Tile Layer Format to Base64 (zlib compressed)."

FILE_BYTES = Limit(64 * 2**20, "bytes in a file", _COMPRESS)
TAGS = Limit(3_000_000, "XML tags or JSON objects in a file", _COMPRESS)
SIDE = Limit(4096, "squares a side", _SMALLER)
SQUARES = Limit(2048 * 2048, "squares in a map", _SMALLER)
CELLS = Limit(32 * 2**20, "cells in all tile layers together", "Merge some layers.")
LAYERS = Limit(1000, "layers", "Merge some layers.")
NESTING = Limit(32, "groups within groups", "Ungroup some layers.")
TILESETS = Limit(1000, "tilesets", "Remove those that are not used.")
OBJECTS = Limit(50_000, "objects", _SMALLER)
POINTS = Limit(1_000_000, "points in all polygons and polylines", "Simplify the shapes.")
COVERAGE = Limit(16 * 2**20, "squares under all shapes together", "Use fewer or smaller shapes.")
PIXELS = Limit(150_000_000, "pixels in a picture", "Use a smaller one.")

TILE_SIDE = 8192  # pixels
DISTANCE = 10_000_000  # pixels from the origin


class Allowance:
    """A limit that is used up bit by bit."""

    def __init__(self, limit: Limit) -> None:
        self._limit = limit
        self._spent = 0.0

    def spend(self, amount: float) -> None:
        self._spent += amount
        self._limit.check(self._spent)
