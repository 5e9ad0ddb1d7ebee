"""`huecry new`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.output import complain, say

_SOURCES = "A scenario, a bundled one's name, a Tiled map, a Universal VTT file or an image."


def new(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="A new or empty folder.")],
    source: Annotated[str | None, typer.Option("--from", metavar="SOURCE", help=_SOURCES)] = None,
    columns: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Squares across an image.")
    ] = None,
    rows: Annotated[int | None, typer.Option(min=1, metavar="N", help="Squares down it.")] = None,
) -> None:
    """Make a folder with a scenario and a map to edit."""
    from game.files.starting import start_folder

    if (columns is None) != (rows is None):
        raise typer.BadParameter("give both or neither.", param_hint="--columns and --rows")
    started = start_folder(folder, source, (columns, rows) if columns and rows else None)
    say(str(started.scenario))
    for note in started.notes:
        complain(note)
    complain(f'Edit that file, then: huecry play "{started.scenario}"')
