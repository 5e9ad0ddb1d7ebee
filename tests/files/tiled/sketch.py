"""Write small Tiled maps, with 10-pixel squares, for tests."""

import base64
import gzip
import zlib

import numpy as np
import zstandard
from PIL import Image

from game.files.tiled import read_map

# One tile for each sign: its class, and a colour of its own.
CLASSES = {".": "ground", "#": "wall", "c": "Low_Cover", "~": "water", ",": "difficult"}
CLASSES |= {"R": "roof", "H": "ladder", "+": "door", "x": "", "y": ""}
GIDS = {" ": 0} | {sign: gid for gid, sign in enumerate(CLASSES, 1)}
COLOURS = {sign: (20 * gid, 250 - 20 * gid, 7, 255) for sign, gid in GIDS.items()}
CLEAR = COLOURS[" "] = (0, 0, 0, 0)
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}


def properties(**values):
    entries = "".join(f'<property name="{key}" value="{value}"/>' for key, value in values.items())
    return f"<properties>{entries}</properties>"


def tileset(x="", y="", head='firstgid="1"', name="signs", image="signs.png"):
    """`x` and `y` are what goes inside the two tiles that have no class."""
    inner = {"x": x, "y": y}
    tiles = "".join(
        f'<tile id="{index}" type="{kind}">{inner.get(sign, "")}</tile>'
        for index, (sign, kind) in enumerate(CLASSES.items())
    )
    return (
        f'<tileset {head} name="{name}" tilewidth="10" tileheight="10">'
        f'<image source="{image}" width="100" height="10"/>{tiles}</tileset>'
    )


def gids(rows):
    return [[GIDS[sign] for sign in row] for row in rows.split("|")]


def packed(cells, compression):
    return base64.b64encode(PACKERS[compression](np.array(cells, "<u4").tobytes())).decode()


def layer(rows, name="Tiles", more="", inner="", data=None):
    """`rows` are signs with | between rows, or lists of gids."""
    cells = gids(rows) if isinstance(rows, str) else rows
    data = data or f'<data encoding="csv">{",".join(map(str, np.ravel(cells)))}</data>'
    size = f'width="{len(cells[0])}" height="{len(cells)}"'
    return f'<layer name="{name}" {size} {more}>{inner}{data}</layer>'


def thing(kind, x, y, width=0, height=0, more="", inner=""):
    place = f'x="{x}" y="{y}" width="{width}" height="{height}"'
    return f'<object type="{kind}" {place} {more}>{inner}</object>'


def line(kind, points, more="", inner="", tag="polyline"):
    return thing(kind, 0, 0, more=more, inner=f'{inner}<{tag} points="{points}"/>')


def things(*objects, name="Things", more=""):
    return f'<objectgroup name="{name}" {more}>{"".join(objects)}</objectgroup>'


def write(folder, *parts, size=(3, 2), tiles=None, more='orientation="orthogonal"'):
    if not (folder / "signs.png").exists():
        sheet = np.array([[COLOURS[sign] for sign in CLASSES]], np.uint8)
        Image.fromarray(sheet.repeat(10, 0).repeat(10, 1)).save(folder / "signs.png")
    path = folder / "street.tmx"
    path.write_text(
        f'<map width="{size[0]}" height="{size[1]}" tilewidth="10" tileheight="10" {more}>'
        f"{tileset() if tiles is None else tiles}{''.join(parts)}</map>",
        encoding="utf-8",
    )
    return path


def read(folder, *parts, wall_layers=(), **options):
    return read_map(write(folder, *parts, **options), wall_layers)


def plan(tiled):
    """The terrain, in signs."""
    rows = tiled.street.terrain.reshape(-1, tiled.street.width)
    return "|".join("".join(".,HRc~#"[value] for value in row) for row in rows)


def seen(picture):
    """The tile at the middle of each square of a picture, in signs."""
    signs = {colour: sign for sign, colour in COLOURS.items()}
    rows = np.asarray(picture)[5::10, 5::10].tolist()
    return "|".join("".join(signs[tuple(pixel)] for pixel in row) for row in rows)


def facts(tiled):
    street = tiled.street
    return plan(tiled), street.walls, street.fences, street.doors, street.marks
