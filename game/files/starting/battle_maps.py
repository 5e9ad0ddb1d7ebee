"""Makes a Tiled map of a battle map: its picture, with walls, doors and the like as objects."""

from io import BytesIO
from itertools import count
from math import isqrt
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, parse

import numpy as np
from PIL import Image, ImageDraw, ImageOps

from game.files.errors import blame
from game.files.starting.map_objects import (
    PAINTS,
    TERRAIN_LAYER,
    map_object,
    street_objects,
    terrain_data,
    write_numbered,
)
from game.files.starting.project import CLASSES, write_xml
from game.files.tiled import images, limits
from game.files.tiled.cells import Block
from game.files.tiled.elements import element
from game.files.tiled.model import Picture
from game.files.uvtt import BattleMap
from game.files.writing import write_whole

MAP = "street.tmx"
CROWD_LAYER = "crowd"
LARGEST_SQUARE = 512  # pixels

_KEPT_AS_THEY_ARE = {"PNG": ".png", "JPEG": ".jpg"}  # Tiled may lack a reader for any other


def write_battle_map(battle: BattleMap, folder: Path) -> None:
    """Write `battle` into `folder` as a Tiled map. An unreadable picture is a `ValueError`."""
    picture, side = _write_picture(battle, folder)
    _write_paints(folder / "tiles", side)
    size = {"width": battle.columns, "height": battle.rows}
    root = element("map", version="1.8", orientation="orthogonal", renderorder="right-down", **size)
    root.attrib |= {"tilewidth": str(side), "tileheight": str(side), "infinite": "0"}
    root.append(element("tileset", firstgid=1, source="tiles/terrain.tsx"))
    SubElement(SubElement(root, "imagelayer", name="picture", locked="1"), "image", source=picture)
    root.append(element("layer", name=TERRAIN_LAYER, opacity=0.5, **size))
    bare = np.zeros(battle.columns * battle.rows, np.uint8)
    root[-1].append(terrain_data(battle.street.terrain if battle.street else bare, 1))
    layers = street_objects(battle.street, side) if battle.street else _objects(battle, side)
    for name, objects in layers.items():
        root.append(element("objectgroup", name=name))
        root[-1].extend(objects)
    write_numbered(root, folder / MAP)


def add_spawn_points(folder: Path, spots: dict[str, tuple[int, int]]) -> None:
    """Add to the map written in `folder` a spawn point for each name, at its column and row."""
    root = parse(folder / MAP).getroot()
    [marks] = root.findall("objectgroup[@name='marks']")
    for name, (x, y) in spots.items():
        side = int(root.attrib["tilewidth"])
        marks.append(map_object("spawn point", [(x + 0.5, y + 0.5)], side, name))
    write_numbered(root, folder / MAP)


def add_crowd_zone(folder: Path, spots: list[tuple[int, int]]) -> None:
    """Add to the map written in `folder` a layer of zones that cover these columns and rows."""
    root = parse(folder / MAP).getroot()
    side, layer = int(root.attrib["tilewidth"]), element("objectgroup", name=CROWD_LAYER)
    for box in _rectangles(spots):
        size = {"width": box.width * side, "height": box.height * side}
        layer.append(
            element("object", type="crowd zone", x=box.left * side, y=box.top * side, **size)
        )
    root.append(layer)
    write_numbered(root, folder / MAP)


def _rectangles(spots: list[tuple[int, int]]) -> list[Block]:
    """Each run of squares in a row, joined with those just like it in the rows below."""
    inside = set(spots)
    tops: dict[tuple[int, int, int], int] = {}  # by left, right and bottom
    for left, row in sorted(inside):
        if (left - 1, row) not in inside:
            right = next(column for column in count(left) if (column, row) not in inside)
            tops[left, right, row + 1] = tops.pop((left, right, row), row)
    return [Block(left, top, right, bottom) for (left, right, bottom), top in tops.items()]


def read_picture(path: Path) -> Image.Image:
    """The picture at `path`, as a viewer shows it."""
    with blame(path):
        images.measure(str(path), None)  # which says why, if it cannot be read
        return upright(BattleMap(1, 1, path.read_bytes()))


def upright(battle: BattleMap) -> Image.Image:
    """The picture as a viewer shows it. A photograph may be stored on its side."""
    return ImageOps.exif_transpose(images.decode(Picture(battle.image, None, (0, 0))))


def _write_picture(battle: BattleMap, folder: Path) -> tuple[str, int]:
    """Write `battle`'s picture in `folder`. Return its name and a square's side in whole pixels."""
    picture = upright(battle)
    fits = isqrt(limits.PIXELS.most // (battle.columns * battle.rows))
    side = max(1, min(round(picture.width / battle.columns), LARGEST_SQUARE, fits))
    size = battle.columns * side, battle.rows * side
    with images.opened(battle.image) as original:
        suffix = None if original.getexif() else _KEPT_AS_THEY_ARE.get(original.format or "")
    contents = battle.image
    if not suffix or picture.size != size:
        picture.resize(size).save(redrawn := BytesIO(), "PNG", compress_level=3)
        suffix, contents = ".png", redrawn.getvalue()
    write_whole(folder / f"tiles/picture{suffix}", contents)
    return f"tiles/picture{suffix}", side


def _write_paints(tiles: Path, side: int) -> None:
    """A tileset of labelled squares, to paint terrain over the picture."""
    sheet = Image.new("RGB", (len(PAINTS) * side, side))
    root = element("tileset", version="1.8", name="terrain", tilewidth=side, tileheight=side)
    root.attrib |= dict.fromkeys(("tilecount", "columns"), str(len(PAINTS)))
    root.append(element("image", source="terrain.png", width=sheet.width, height=side))
    for index, name in enumerate(PAINTS):
        tile = Image.new("RGB", (side, side), CLASSES[name][0])
        middle, letters = (side / 2, side / 2), max(1, side // 5)
        ImageDraw.Draw(tile).text(middle, name, "black", anchor="mm", font_size=letters)
        sheet.paste(tile, (index * side, 0))
        root.append(element("tile", id=index, type=name))
    sheet.save(tiles / "terrain.png")
    write_xml(root, tiles / "terrain.tsx")


def _objects(battle: BattleMap, side: int) -> dict[str, list[Element]]:
    return {
        "walls": [map_object("wall", line, side) for line in battle.walls + battle.props],
        "windows": [map_object("window", ends, side) for ends in battle.windows],
        "doors": [map_object("door", ends, side, open=is_open) for ends, is_open in battle.doors],
        "lights": [map_object("light", [at], side, radius=feet) for at, feet in battle.lights],
        "marks": [],
    }
