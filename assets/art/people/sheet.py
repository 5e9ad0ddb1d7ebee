"""The sheets of figures, and the index that says who is where on them."""

import json
import math
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageFilter

from ..canvas import SQUARE, Canvas
from ..sheet import compact
from .feet import FEET
from .looks import DRAWN_SMALL, FINE, LOOKS, Variant
from .missiles import MISSILES
from .upturned import FACES, face_of

CELL = 96
"""The side of a cell, in the units that figures are drawn in."""

PLAIN_CELL, COLUMNS = 144, 20
FINE_CELL, FINE_COLUMNS = 288, 12
OUTLINE = (30, 20, 16)


Drawing = Callable[[Canvas], None]


def _poses(name: str, variant: Variant) -> dict[str, tuple[str, Drawing]]:
    """The name and the drawing of each picture of `variant`. Those of one name are one picture."""
    standing = name, variant.standing
    return {
        "standing": standing,
        "fallen": (f"{name} fallen", variant.fallen),
        "walking": standing
        if variant.afoot is variant
        else (f"{name} afoot", variant.afoot.standing),
        "feet": (variant.feet, FEET[variant.feet]),
        "face": (face_of(variant), FACES[face_of(variant)]),
    }


def _looks() -> dict[str, list[dict[str, tuple[str, Drawing]]]]:
    return {
        name: [_poses(f"{name} {n}", variant) for n, variant in enumerate(variants)]
        for name, variants in LOOKS.items()
    }


def pictures() -> tuple[dict[str, Drawing], dict[str, Drawing]]:
    """Every picture by name, in the order of the cells: the plain sheet's, and the fine one's."""
    plain, fine = dict[str, Drawing](), dict[str, Drawing]()
    for look, variants in _looks().items():
        for name, draw in (pose for variant in variants for pose in variant.values()):
            (fine if look in FINE and name not in FEET | FACES else plain)[name] = draw
    return plain | MISSILES, fine


def index() -> str:
    plain, fine = pictures()
    cells = {name: number for number, name in enumerate(plain | fine)}
    lines = [
        "# Written by `python -m assets.art`. Cells count from 0, row by row, through figures.png",
        "# and then from `first_fine` through fine-figures.png.",
    ]
    lines += [f"cell = {PLAIN_CELL}", f"fine_cell = {FINE_CELL}"]
    lines += [f"square = {SQUARE * PLAIN_CELL // CELL}"]
    lines += [f"first_fine = {len(plain)}", f"count = {len(cells)}"]
    lines += [f"drawn_small = {json.dumps(DRAWN_SMALL)}", "", "[missiles]"]
    lines += [f"{name} = {cells[name]}" for name in MISSILES]
    for name, variants in _looks().items():
        lines += ["", f'[looks."{name}"]']
        lines += [f"{pose} = {[cells[one[pose][0]] for one in variants]}" for pose in variants[0]]
        lines.append(f"strides = {[round(variant.stride, 2) for variant in LOOKS[name]]}")
        lines.append(f"sexes = {json.dumps([variant.sex for variant in LOOKS[name]])}")
    return "\n".join(lines) + "\n"


def figure(draw: Drawing, name: str, side: int) -> Image.Image:
    """One picture, `side` pixels across."""
    painted = max(side, FINE_CELL)
    # Lit from overhead, because a figure is turned to face any way.
    canvas = Canvas(painted, painted, name, sun=0.1)
    with canvas.at(0, 0, scale=painted / CELL):
        draw(canvas)
    picture = canvas.image()
    return (picture if name in FACES else _outlined(picture)).reduce(painted // side)


def _outlined(picture: Image.Image) -> Image.Image:
    spread = picture.getchannel("A").filter(ImageFilter.GaussianBlur(0.85 * picture.width / CELL))
    outlined = Image.new("RGBA", picture.size, OUTLINE)
    outlined.putalpha(spread.point([min(240, max(0, n - 14) * 6) for n in range(256)]))
    outlined.alpha_composite(picture)
    return outlined


def _sheet(drawings: dict[str, Drawing], side: int, columns: int) -> Image.Image:
    sheet = Image.new("RGBA", (columns * side, math.ceil(len(drawings) / columns) * side))
    for number, (name, draw) in enumerate(drawings.items()):
        row, column = divmod(number, columns)
        sheet.paste(figure(draw, name, side), (column * side, row * side))
    return compact(sheet)


def save(folder: Path) -> None:
    plain, fine = pictures()
    _sheet(plain, PLAIN_CELL, COLUMNS).save(folder / "figures.png")
    _sheet(fine, FINE_CELL, FINE_COLUMNS).save(folder / "fine-figures.png")
    (folder / "figures.toml").write_text(index(), encoding="utf-8")
