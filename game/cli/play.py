"""`huecry` and `huecry play`."""

from typing import Annotated

import typer

from game.cli.options import PlanName, SceneName, Seed
from game.cli.output import complain
from game.cli.run import run


def open_gallery(context: typer.Context) -> None:
    """Hue and Cry: street fights in a living crowd. With no command, open the window."""
    if context.invoked_subcommand is None:
        play("market-brawl")


def play(
    scene: SceneName,
    seed: Seed = None,
    auto: Annotated[bool, typer.Option("--auto", help="Let tactics play every side.")] = False,
    plan: PlanName = None,
) -> None:
    """Play a scene in the window."""
    complain("There is no display, so the fight is narrated here.")
    run(scene, seed, plan)
