"""The stamps of the bundled tilesets, found by name from the tilesets' own properties."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import count, takewhile
from pathlib import Path
from xml.etree.ElementTree import parse

from game.files.bundled import bundled
from game.files.tiled.elements import class_of


@dataclass(frozen=True)
class Piece:
    """A block of tiles that is one picture."""

    name: str
    tileset: Path
    terrain: tuple[tuple[str, ...], ...]  # each square's class, by row; "" changes nothing
    gids: tuple[tuple[int, ...], ...]  # by row, with any further column and row for its shadow

    @property
    def width(self) -> int:
        return len(self.terrain[0])

    @property
    def height(self) -> int:
        return len(self.terrain)


@cache
def tilesets() -> Mapping[Path, int]:
    """Each bundled tileset, with the first gid that it has in a generated map."""
    firsts, gid = {}, 1
    for path in sorted((bundled("maps") / "tiles").glob("*.tsx"), key=lambda path: path.name):
        firsts[path] = gid
        gid += int(parse(path).getroot().attrib["tilecount"])
    return firsts


@cache
def pieces() -> Mapping[str, Piece]:
    """Every piece, by its name."""
    return {piece.name: piece for path in tilesets() for piece in _pieces_of(path)}


@cache
def lookalikes(name: str) -> tuple[str, ...]:
    """`name`, and the pieces that can stand in for it: `name (2)`, `name (3)` and so on."""
    return name, *takewhile(pieces().__contains__, (f"{name} ({n})" for n in count(2)))


def _pieces_of(path: Path) -> Iterator[Piece]:
    root = parse(path).getroot()
    stride, first = int(root.attrib["columns"]), tilesets()[path]
    tiles = {int(tile.attrib["id"]): tile for tile in root.iterfind("tile")}
    classes = {number: class_of(tile) for number, tile in tiles.items()}
    for corner, tile in tiles.items():
        label = {entry.attrib["name"]: entry.attrib["value"] for entry in tile.iter("property")}
        if "stamp" in label:
            columns, rows = int(label["stamp columns"]), int(label["stamp rows"])
            shadow = "stamp shadow" in label
            ids = [
                [corner + row * stride + column for column in range(columns + shadow)]
                for row in range(rows + shadow)
            ]
            terrain = tuple(tuple(classes.get(n, "") for n in row[:columns]) for row in ids[:rows])
            gids = tuple(tuple(first + n for n in row) for row in ids)
            yield Piece(label["stamp"], path, terrain, gids)
