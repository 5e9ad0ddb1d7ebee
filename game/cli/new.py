"""`huecry new`."""

import re
import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.output import complain, say
from game.generator.options import KINDS, LARGEST, SMALLEST, USUAL_SIZE, check_street

if TYPE_CHECKING:
    from game.files.starting import Started

_SOURCES = "A scenario, a bundled one's name, a Tiled map, a Universal VTT file or an image."
_KINDS = f"Generate a street: {', '.join(KINDS)}."
_SIZES = f"The street's squares across and down, {SMALLEST} to {LARGEST} each. Left out, 48x48."
_SEEDS = 100_000


def new(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="A new or empty folder.")],
    source: Annotated[str | None, typer.Option("--from", metavar="SOURCE", help=_SOURCES)] = None,
    columns: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Squares across an image.")
    ] = None,
    rows: Annotated[int | None, typer.Option(min=1, metavar="N", help="Squares down it.")] = None,
    street: Annotated[str | None, typer.Option(metavar="KIND", help=_KINDS)] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same street.")
    ] = None,
    size: Annotated[str | None, typer.Option(metavar="WxH", help=_SIZES)] = None,
) -> None:
    """Make a folder with a scenario and a map to edit."""
    if street is None:
        _refuse({"--seed": seed, "--size": size}, "that is only for --street.")
        started = _from_source(folder, source, columns, rows)
    else:
        others = {"--from": source, "--columns": columns, "--rows": rows}
        _refuse(others, "that does not go with --street, whose size is set by --size.")
        started = _from_generator(folder, street.casefold(), seed, _squares(size))
    say(str(started.scenario))
    for note in started.notes:
        complain(note)
    complain(f'Edit that file, then: huecry play "{started.scenario}"')


def _refuse(options: Mapping[str, object], why: str) -> None:
    for option, value in options.items():
        if value is not None:
            raise typer.BadParameter(why, param_hint=option)


def _from_source(
    folder: Path, source: str | None, columns: int | None, rows: int | None
) -> "Started":
    from game.files.starting import start_folder

    if (columns is None) != (rows is None):
        raise typer.BadParameter("give both or neither.", param_hint="--columns and --rows")
    return start_folder(folder, source, (columns, rows) if columns and rows else None)


def _from_generator(folder: Path, kind: str, seed: int | None, size: tuple[int, int]) -> "Started":
    try:
        check_street(kind, size)
    except ValueError as error:
        option = "--size" if kind in KINDS else "--street"
        raise typer.BadParameter(str(error), param_hint=option) from None
    from game.files.streets.folder import start_street_folder

    return start_street_folder(
        folder, kind, secrets.randbelow(_SEEDS) if seed is None else seed, size
    )


def _squares(typed: str | None) -> tuple[int, int]:
    if typed is None:
        return USUAL_SIZE
    if not (found := re.fullmatch(r"\s*(\d{1,9})\s*(?:[xX\u00d7]\s*(\d{1,9})\s*)?", typed)):
        raise typer.BadParameter("give a width and a height, such as 48x48.", param_hint="--size")
    return int(found[1]), int(found[2] or found[1])
