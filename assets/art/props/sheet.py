"""The sheet of props, and its index."""

import json
import math
from pathlib import Path

from PIL import Image

from ..canvas import Canvas
from ..people.sheet import CELL, figure
from ..sheet import compact
from .arms import ARMS
from .signs import SIGNS

SIDE, COLUMNS = 288, 8
PROPS = ARMS | SIGNS


def index() -> str:
    return (
        "# Written by `python -m assets.art`. The cells of props.png, row by row.\n"
        f"cell = {SIDE}\nnames = {json.dumps(list(PROPS), indent=4)}\n"
    )


def _picture(name: str) -> Image.Image:
    """One prop. Solid things are outlined as figures are."""
    if name in ARMS:
        return figure(PROPS[name], name, SIDE)
    canvas = Canvas(SIDE, SIDE, name, sun=0.1)
    with canvas.at(0, 0, scale=SIDE / CELL):
        PROPS[name](canvas)
    return canvas.image()


def save(folder: Path) -> None:
    sheet = Image.new("RGBA", (COLUMNS * SIDE, math.ceil(len(PROPS) / COLUMNS) * SIDE))
    for number, name in enumerate(PROPS):
        row, column = divmod(number, COLUMNS)
        sheet.paste(_picture(name), (column * SIDE, row * SIDE))
    compact(sheet).save(folder / "props.png")
    (folder / "props.toml").write_text(index(), encoding="utf-8")
