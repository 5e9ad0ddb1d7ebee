"""Arguments and options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.output import say
from game.expert.levels import Level

if TYPE_CHECKING:
    from game.lab.measures import Measure

SceneCityOrSave = Annotated[
    str,
    typer.Argument(
        metavar="SCENE", help="A scenario, a Tiled map, a city or a save. See also: huecry list."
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
LedgerPath = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Start from what the wards remember in this ledger."),
]
Aim = Annotated[
    str,
    typer.Option(
        "--goal",
        metavar="MEASURE",
        help="What to aim at: success, unnoticed, or the fewest casualties, party_losses, deaths, "
        "bystander_casualties, mob_casualties, rounds or arrivals, or the least notoriety.",
    ),
]
PartyLevel = Annotated[
    Level, typer.Option("--party", case_sensitive=False, help="How well the party plays.")
]
FoesLevel = Annotated[
    Level, typer.Option("--foes", case_sensitive=False, help="How well its enemies play.")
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


def goal_named(name: str, *, in_a_city: bool = False) -> "Measure":
    from game.lab.measures import CAMPAIGN_MEASURES, MEASURES, measure_named

    try:
        return measure_named(name, CAMPAIGN_MEASURES if in_a_city else MEASURES)
    except ValueError as error:
        raise typer.BadParameter(f"{error}.", param_hint="--goal") from None


def seed_or_any(seed: int | None) -> int:
    from rules.dice import any_seed

    return any_seed() if seed is None else seed
