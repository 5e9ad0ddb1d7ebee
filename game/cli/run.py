"""`huecry run`."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.city import run_city
from game.cli.options import Json, PlanName, SceneName, Seed, Settings, seed_or_any
from game.cli.output import complain, say, say_json

if TYPE_CHECKING:
    from game.fight.events import Event
    from game.fight.state import Fight
    from game.files.scenario import Scenario
    from game.tactics.plans import Plan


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


def open_with_warnings(scene: str) -> "Scenario":
    from game.files.scenario import open_scenario

    scenario = open_scenario(scene)
    if not scenario.tiled.wall_sources:
        mend = 'A scenario can name its wall layers: walls = ["NAME"].'
        complain(f"{scenario.tiled.path}: no walls were found. {mend}")
    return scenario


def open_with_plan(
    scene: str, plan: str | None, settings: list[str] | None
) -> tuple["Scenario", "Plan"]:
    from game.files.varying import with_settings

    return with_settings(open_with_warnings(scene), plan, settings or [])


def print_json(fight: "Fight", happenings: Iterable["Event"], *, footsteps: bool) -> None:
    from game.fight.events import Crowd
    from game.files.records import record

    for event in happenings:
        if footsteps or not isinstance(event, Crowd):
            say_json(record(event, fight.scene))


def narrate(fight: "Fight", happenings: Iterable["Event"], *, footsteps: bool = False) -> None:
    from game.fight.debrief import debrief, in_words
    from game.fight.narration import Tone
    from game.fight.narration.digest import digest

    for line in digest(fight, happenings, in_full=footsteps):
        say(f"\n{line}" if line.tone is Tone.HEADING else f"  {line}")
    for sentence in in_words(debrief(fight)):
        say(f"  {sentence}")
