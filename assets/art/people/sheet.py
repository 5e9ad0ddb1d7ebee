"""The sheet of figures, and the index that says who is where on it."""

from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageFilter

from ..canvas import SQUARE, Canvas
from ..sheet import compact
from .looks import LOOKS

CELL = 96
COLUMNS = 16
OUTLINE = (30, 20, 16)


def cells() -> dict[str, list[tuple[int, int]]]:
    """Where each variant stands. It lies fallen in the cell below."""
    places: dict[str, list[tuple[int, int]]] = {}
    count = 0
    for name, variants in LOOKS.items():
        numbers = range(count, count + len(variants))
        places[name] = [(n % COLUMNS, n // COLUMNS * 2) for n in numbers]
        count += len(variants)
    return places


def index() -> str:
    lines = ["# Written by `python -m assets.art`. Cells are [column, row] in figures.png."]
    lines += [f"cell = {CELL}", f"square = {SQUARE}"]
    for name, places in cells().items():
        lines += ["", f"[looks.{name}]"]
        lines.append(f"standing = {[[column, row] for column, row in places]}")
        lines.append(f"fallen = {[[column, row + 1] for column, row in places]}")
    return "\n".join(lines) + "\n"


def figure(draw: Callable[[Canvas], None], name: str) -> Image.Image:
    # Lit from overhead, because a figure is turned to face any way.
    canvas = Canvas(CELL * 2, CELL * 2, name, sun=0.1)
    with canvas.at(0, 0, scale=2):
        draw(canvas)
    picture = canvas.image()
    spread = picture.getchannel("A").filter(ImageFilter.GaussianBlur(1.7))
    outlined = Image.new("RGBA", picture.size, OUTLINE)
    outlined.putalpha(spread.point([min(240, max(0, n - 14) * 6) for n in range(256)]))
    outlined.alpha_composite(picture)
    return outlined.reduce(2)


def save(folder: Path) -> None:
    places = cells()
    rows = max(row for found in places.values() for _, row in found) + 2
    sheet = Image.new("RGBA", (COLUMNS * CELL, rows * CELL))
    for name, variants in LOOKS.items():
        for n, (variant, (column, row)) in enumerate(zip(variants, places[name], strict=True)):
            for below, draw in enumerate((variant.standing, variant.fallen)):
                sheet.paste(figure(draw, f"{name} {n}"), (column * CELL, (row + below) * CELL))
    compact(sheet).save(folder / "figures.png")
    (folder / "figures.toml").write_text(index(), encoding="utf-8")
