"""Arguments and options that several commands share."""

import secrets
from pathlib import Path
from typing import Annotated

import typer

SceneName = Annotated[
    str,
    typer.Argument(
        metavar="SCENE", help="A scenario file, a bundled scenario's name, or a Tiled map."
    ),
]
Playable = Annotated[
    str,
    typer.Argument(
        metavar="SCENE",
        help="A scenario, a Tiled map, a city, a save or a replay. See also: huecry list.",
    ),
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same fight.")]
PlanName = Annotated[
    str | None,
    typer.Option(metavar="FILE", help="A plan file, or one of the scenario's own by name."),
]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change a value, such as crowd.size=100."),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
HouseRules = Annotated[Path | None, typer.Option(metavar="FILE", help="A house-rules file.")]


def seed_or_any(seed: int | None) -> int:
    return secrets.randbelow(1_000_000) if seed is None else seed
