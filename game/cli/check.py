"""`huecry check`."""

from typing import Annotated

import typer

from game.cli.opening import load_engine
from game.cli.options import Json
from game.cli.output import complain, say, say_json

_KINDS = (
    "A scenario, city, map, plan, ledger, creature file, house-rules file, Universal VTT file "
    "or save."
)


def check(
    file: Annotated[str, typer.Argument(metavar="FILE", help=_KINDS)],
    scene: Annotated[
        str | None,
        typer.Option("--scene", metavar="SCENE", help="The scenario or city that a plan is for."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Say how a file is understood, or what is wrong with it."""
    load_engine()
    from game.files.checking import check_file

    report = check_file(file, scene)
    if as_json:
        say_json({"kind": report.kind, **report.facts, "warnings": report.warnings})
    else:
        say(f"{file}: read as {report.kind}, with no errors.")
        for line in report.lines:
            say(f"  {line}".rstrip())
    for warning in report.warnings:
        complain(f"{file}: {warning}")
