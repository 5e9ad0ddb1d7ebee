"""`huecry render`."""

from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.opening import open_with_warnings
from game.cli.options import SceneName, Seed
from game.cli.progress import showing_progress
from game.files.errors import FileError

if TYPE_CHECKING:
    from PIL.Image import Image

    from game.files.tiled import TiledStreet

PAINTING = "Painting the map"


def render(
    scene: SceneName,
    out: Annotated[
        Path,
        typer.Option(
            "-o", "--out", metavar="OUT", help="OUT.png, or OUT.dd2vtt for Universal VTT."
        ),
    ],
    map_only: Annotated[
        bool, typer.Option("--map-only", help="Only the map, as Tiled exports it.")
    ] = False,
    seed: Seed = 0,
) -> None:
    """Draw a scene as it starts, or export its map as Universal VTT."""
    from game.files.catalogue import BATTLE_MAPS
    from game.files.writing import output_file, write_whole

    if out.suffix.casefold() in BATTLE_MAPS:
        _export(scene, out)
        return
    if out.suffix.casefold() != ".png":
        raise FileError(out, "its name must end in .png, or for Universal VTT in .dd2vtt.")
    picture = _map(scene, out) if map_only else _opening(scene, seed or 0, out)
    picture.save(contents := BytesIO(), "PNG", compress_level=3)
    with output_file(out) as spare:
        write_whole(spare, contents.getvalue())


def _tiled(scene: str, out: Path) -> "TiledStreet":
    from game.files.overwriting import checking_outputs
    from game.files.scenario.reading import open_map

    with checking_outputs(out):
        return open_map(scene)


def _map(scene: str, out: Path) -> "Image":
    from game.files.tiled import export_picture

    return export_picture(_tiled(scene, out))


def _export(scene: str, out: Path) -> None:
    from game.files.uvtt_export import export_uvtt

    tiled = _tiled(scene, out)
    with showing_progress(PAINTING) as progress:
        export_uvtt(tiled, out, progress=progress)


def _opening(scene: str, seed: int, out: Path) -> "Image":
    from game.files.overwriting import checking_outputs
    from game.ui.still import picture

    with checking_outputs(out):
        scenario = open_with_warnings(scene)
    with showing_progress(PAINTING) as progress:
        return picture(scenario, seed, progress)
