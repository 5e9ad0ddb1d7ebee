"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.output import say

SceneOrCity = Annotated[
    str,
    typer.Argument(
        metavar="SCENE", help="A scenario, a Tiled map or a city. See also: huecry list."
    ),
]
SceneName = Annotated[
    str,
    typer.Argument(metavar="SCENE", help="A scenario or a Tiled map. See also: huecry list."),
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


def _say_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"Hue and Cry {version('hue-and-cry')}")
        raise typer.Exit


Version = Annotated[
    bool, typer.Option("--version", callback=_say_version, is_eager=True, help="Show the version.")
]


def seed_or_any(seed: int | None) -> int:
    from rules.dice import any_seed

    return any_seed() if seed is None else seed
