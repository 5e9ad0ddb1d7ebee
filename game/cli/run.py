"""`huecry run`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.city import run_city
from game.cli.opening import open_with_plan
from game.cli.options import Json, PlanName, SceneName, Seed, Settings, seed_or_any
from game.cli.output import complain
from game.cli.telling import narrate, print_json


def run(
    scene: SceneName,
    seed: Seed = None,
    plan: PlanName = None,
    settings: Settings = None,
    as_json: Json = False,
    footsteps: Annotated[
        bool,
        typer.Option("--footsteps", help="Add every step, and with --json the crowd's squares."),
    ] = False,
    record: Annotated[
        Path | None,
        typer.Option(metavar="OUT", help="Also write OUT.gif, OUT.webp, or a replay, OUT.huecry."),
    ] = None,
) -> None:
    """Play a scene with no window, or a city on its standing orders, and narrate it."""
    from game.fight.setup import start
    from game.files.city import is_city
    from game.tactics.choice import play_out

    if is_city(scene):
        if settings:
            raise typer.BadParameter("it varies a scenario, not a city.", param_hint="--set")
        if record:
            raise typer.BadParameter("it records a fight, not a city.", param_hint="--record")
        run_city(scene, seed_or_any(seed), plan, as_json=as_json, in_full=footsteps)
        return
    (scenario, orders), seed = open_with_plan(scene, plan, settings), seed_or_any(seed)
    complain(f"{scenario.scene.name}, seed {seed}.")
    fight = start(scenario.scene, seed)
    tell = print_json if as_json else narrate
    if record is None:
        tell(fight, play_out(fight, orders), footsteps=footsteps)
        return
    from game.ui import recording

    recording.check_name(record)
    history = recording.play_through(fight, orders)
    tell(history.fight, history.events_so_far(), footsteps=footsteps)
    recording.record(history, scenario.tiled, orders, record)
    complain(f"Recorded as {record}.")
