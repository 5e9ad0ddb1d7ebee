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
    from game.files.writing import output_file, write_whole

    if out.suffix.casefold() != ".png":
        raise FileError(out, "the picture is a PNG, so its name must end in .png.")
    picture = _map(scene, out) if map_only else _opening(scene, seed or 0, out)
    picture.save(contents := BytesIO(), "PNG", compress_level=3)
    with output_file(out) as spare:
        write_whole(spare, contents.getvalue())


def _map(scene: str, out: Path) -> "Image":
    from game.files.overwriting import checking_outputs
    from game.files.scenario.reading import open_map
    from game.files.tiled import export_picture

    with checking_outputs(out):
        tiled = open_map(scene)
    return export_picture(tiled)


def _opening(scene: str, seed: int, out: Path) -> "Image":
    from game.files.overwriting import checking_outputs
    from game.ui.still import picture

    with checking_outputs(out):
        scenario = open_with_warnings(scene)
    return picture(scenario, seed)
