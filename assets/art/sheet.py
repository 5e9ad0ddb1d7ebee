"""Lays stamps out on a sheet and writes it as a Tiled tileset."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from pathlib import Path
from xml.etree import ElementTree as Xml

import numpy as np
from PIL import Image

from .canvas import SQUARE, Canvas

COLUMNS = 32
SIDES = ("north", "east", "south", "west")
CLASSES = {
    "#": "wall",
    "o": "low cover",
    "~": "water",
    ",": "difficult",
    "^": "roof",
    "H": "ladder",
    "_": "ground",
}


@dataclass(frozen=True)
class Stamp:
    """A block of tiles painted as one picture."""

    name: str
    plan: str  # a word for each row and a letter for each tile: a key of CLASSES, or a dot
    draw: Callable[[Canvas], None]
    spill: bool = False  # whether its shadow needs another column and row
    brush: bool = False  # whether it is a terrain brush, whose column says which corners are filled

    @property
    def size(self) -> tuple[int, int]:
        rows = self.plan.split()
        return len(rows[0]) + self.spill, len(rows) + self.spill

    def image(self) -> Image.Image:
        columns, rows = self.size
        canvas = Canvas(columns * SQUARE, rows * SQUARE, self.name)
        shift = -SQUARE / 2 * self.spill
        with canvas.at(shift, shift):
            self.draw(canvas)
        return canvas.image()


def block(columns: int, rows: int, letter: str = ".") -> str:
    return " ".join([letter * columns] * rows)


def turned(draw: Callable[[Canvas], None], degrees: float) -> Callable[[Canvas], None]:
    def draw_turned(c: Canvas) -> None:
        with c.at(0, 0, degrees):
            draw(c)

    return draw_turned


def rotated(stamp: Stamp, name: str, quarters: int) -> Stamp:
    """`stamp` turned clockwise, with its plan. The light stays at the top left."""
    letters = np.rot90([list(word) for word in stamp.plan.split()], -quarters)
    plan = " ".join("".join(row) for row in letters)
    return replace(stamp, name=name, plan=plan, draw=turned(stamp.draw, 90 * quarters))


def four_ways(stamp: Stamp) -> list[Stamp]:
    """`stamp`, which is drawn for the north, named and turned for each side."""
    return [rotated(stamp, f"{stamp.name} {side}", n) for n, side in enumerate(SIDES)]


def two_ways(stamp: Stamp) -> list[Stamp]:
    return [stamp, rotated(stamp, f"{stamp.name} upright", 1)]


@dataclass(frozen=True)
class Sheet:
    """Each stamp takes the first gap that fits it, so adding one at the end moves no other."""

    name: str
    rows: int
    stamps: Sequence[Stamp]
    opaque: bool = False

    @cached_property
    def places(self) -> dict[str, tuple[int, int]]:
        """The column and row of each stamp's top left tile."""
        taken = np.zeros((self.rows, COLUMNS), np.bool_)
        places = {}
        for stamp in self.stamps:
            width, height = stamp.size
            for y, x in product(range(self.rows - height + 1), range(COLUMNS - width + 1)):
                if not taken[y : y + height, x : x + width].any():
                    taken[y : y + height, x : x + width] = True
                    places[stamp.name] = x, y
                    break
            else:
                raise ValueError(f"The {self.name} sheet has no room for {stamp.name}.")
        return places

    def tile(self, stamp: Stamp, column: int = 0, row: int = 0) -> int:
        left, top = self.places[stamp.name]
        return (top + row) * COLUMNS + left + column

    def save(self, folder: Path) -> None:
        image = Image.new("RGBA", (COLUMNS * SQUARE, self.rows * SQUARE))
        for stamp in self.stamps:
            column, row = self.places[stamp.name]
            image.paste(stamp.image(), (column * SQUARE, row * SQUARE))
        compact(image, self.opaque).save(folder / f"{self.name}.png")
        (folder / f"{self.name}.tsx").write_text(self.tileset(), encoding="utf-8")

    def tileset(self) -> str:
        root = Xml.Element("tileset", version="1.8", tiledversion="1.8.2", name=self.name)
        root.attrib |= {"tilewidth": str(SQUARE), "tileheight": str(SQUARE)}
        root.attrib |= {"tilecount": str(COLUMNS * self.rows), "columns": str(COLUMNS)}
        width, height = str(COLUMNS * SQUARE), str(self.rows * SQUARE)
        Xml.SubElement(root, "image", source=f"{self.name}.png", width=width, height=height)
        tiles = [tile for stamp in self.stamps for tile in self._tiles(stamp)]
        root.extend(sorted(tiles, key=lambda tile: int(tile.attrib["id"])))
        if brushes := [self._brush(stamp) for stamp in self.stamps if stamp.brush]:
            Xml.SubElement(root, "wangsets").extend(brushes)
        Xml.indent(root, " ")
        return f'<?xml version="1.0" encoding="UTF-8"?>\n{Xml.tostring(root, "unicode")}\n'

    def _tiles(self, stamp: Stamp) -> list[Xml.Element]:
        tiles = []
        for row, word in enumerate(stamp.plan.split()):
            for column, letter in enumerate(word):
                tile = Xml.Element("tile", id=str(self.tile(stamp, column, row)))
                if letter != ".":
                    tile.set("type", CLASSES[letter])
                if column == row == 0:
                    tile.append(_label(stamp))
                if letter != "." or len(tile):
                    tiles.append(tile)
        return tiles

    def _brush(self, stamp: Stamp) -> Xml.Element:
        icon = str(self.tile(stamp, 15))
        brush = Xml.Element("wangset", name=stamp.name, type="corner", tile=icon)
        Xml.SubElement(
            brush, "wangcolor", name=stamp.name, color="#d3a23c", tile=icon, probability="1"
        )
        for row, column in product(range(stamp.size[1]), range(1, 16)):
            corners = ",".join(f"0,{column >> bit & 1}" for bit in range(4))
            tile = str(self.tile(stamp, column, row))
            Xml.SubElement(brush, "wangtile", tileid=tile, wangid=corners)
        return brush


def _label(stamp: Stamp) -> Xml.Element:
    """The properties by which a person, or the street generator, finds a stamp and its extent."""
    label = Xml.Element("properties")
    columns, rows = (str(side - stamp.spill) for side in stamp.size)
    Xml.SubElement(label, "property", name="stamp", value=stamp.name)
    Xml.SubElement(label, "property", name="stamp columns", type="int", value=columns)
    Xml.SubElement(label, "property", name="stamp rows", type="int", value=rows)
    if stamp.spill:
        Xml.SubElement(label, "property", name="stamp shadow", type="bool", value="true")
    return label


def compact(image: Image.Image, opaque: bool = False) -> Image.Image:
    """Drops shades too fine to see, which more than halves the file."""
    if opaque:
        return image.convert("RGB").quantize(160, Image.Quantize.MAXCOVERAGE, kmeans=2)
    pixels = np.array(image)
    pixels[..., :3] = pixels[..., :3] // 6 * 6 + 2
    pixels[..., 3] = (pixels[..., 3] + np.uint16(1)) // 3 * 3
    pixels[pixels[..., 3] == 0] = 0
    return Image.fromarray(pixels)
