"""`huecry render`."""

from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.opening import open_with_warnings
from game.cli.options import SceneName, Seed
from game.files.errors import FileError

if TYPE_CHECKING:
    from PIL.Image import Image


def render(
    scene: SceneName,
    out: Annotated[Path, typer.Option("-o", "--out", metavar="OUT.png", help="Where to write it.")],
    map_only: Annotated[
        bool, typer.Option("--map-only", help="Only the map, as Tiled exports it.")
    ] = False,
    seed: Seed = 0,
) -> None:
    """Draw a scene as it starts."""
    from game.files.writing import write_whole

    if out.suffix.casefold() != ".png":
        raise FileError(out, "the picture is a PNG, so its name must end in .png.")
    picture = _map(scene) if map_only else _opening(scene, seed or 0)
    picture.save(contents := BytesIO(), "PNG", compress_level=3)
    write_whole(out, contents.getvalue())


def _map(scene: str) -> "Image":
    from game.files.scenario import open_map
    from game.files.tiled import export_picture

    return export_picture(open_map(scene))


def _opening(scene: str, seed: int) -> "Image":
    from game.ui.still import picture

    return picture(open_with_warnings(scene), seed)
