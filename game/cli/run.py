"""`huecry run`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.city import run_city
from game.cli.event_output import Printer, narrate, print_json
from game.cli.opening import open_city, open_save, open_with_plan
from game.cli.options import (
    FoesLevel,
    Json,
    PartyLevel,
    PlanName,
    Playable,
    Seed,
    Settings,
    seed_or_any,
)
from game.cli.output import complain
from game.cli.progress import STUDYING, showing_progress
from game.expert.levels import ALL_QUICK, Level, Levels

if TYPE_CHECKING:
    from game.expert.player import Player
    from game.files.saves import Saved
    from game.files.scenario.reading import Scenario
    from game.tactics.plans import Plan


def run(
    scene: Playable,
    seed: Seed = None,
    plan: PlanName = None,
    settings: Settings = None,
    party: PartyLevel = Level.QUICK,
    foes: FoesLevel = Level.QUICK,
    as_json: Json = False,
    footsteps: Annotated[
        bool,
        typer.Option(
            "--footsteps",
            help="Add every step and wide throw, and with --json the crowd's squares.",
        ),
    ] = False,
    record: Annotated[
        Path | None,
        typer.Option(metavar="OUT", help="Also write OUT.gif, OUT.webp, or a replay, OUT.huecry."),
    ] = None,
) -> None:
    """Narrate a scene, a city or a save, with no window."""
    from game.files.city import is_city
    from game.files.overwriting import checking_outputs
    from game.files.saves import is_save
    from game.files.saves.playing_on import to_play_on

    levels = Levels(party, foes)
    tell = partial(print_json if as_json else narrate, levels=levels, footsteps=footsteps)
    if is_city(scene):
        if record:
            raise typer.BadParameter("it records a fight, not a city.", param_hint="--record")
        saved = open_city(scene, seed, plan, settings)
        run_city(saved, levels, as_json=as_json, in_full=footsteps)
        return
    if record:
        from game.ui.recording import check_name

        check_name(record)
    if is_save(Path(scene)):
        with checking_outputs(record):
            game = open_save(Path(scene), seed, plan, settings)
        if game.replay and levels != ALL_QUICK:
            game = to_play_on(game, Path(scene))
        _tell_whole(game, _player_for(game, levels), tell, record)
    else:
        with checking_outputs(record):
            scenario, orders = open_with_plan(scene, plan, settings)
        _run_scene(scenario, orders, levels, seed_or_any(seed), tell, record)


def _run_scene(
    scenario: "Scenario",
    plan: "Plan",
    levels: Levels,
    seed: int,
    tell: Printer,
    record: Path | None,
) -> None:
    from game.cli.playing_on import play_out
    from game.expert.player import Lineup
    from game.fight.history import History
    from game.fight.setup import start
    from game.files.saves import Saved

    complain(f"{scenario.scene.name}, seed {seed}.")
    with showing_progress(STUDYING) as progress:
        player = Lineup(plan, levels).prepared(scenario.scene, progress).player()
    fight = start(scenario.scene, seed)
    if record:
        _tell_whole(Saved.of(History.of(fight), scenario.tiled, plan=plan), player, tell, record)
    else:
        tell(fight, play_out(fight, player=player))


def _player_for(saved: "Saved", levels: Levels) -> "Player":
    from game.expert.player import Lineup

    history = saved.history()
    with showing_progress(STUDYING) as progress:
        return Lineup(saved.plan, levels).prepared(history, progress).player(history)


def _tell_whole(saved: "Saved", player: "Player", tell: Printer, record: Path | None) -> None:
    """Print all of `saved`: a save as `player` finishes it, and a replay as far as it goes."""
    from game.cli.playing_on import play_to_the_end

    history = saved.history()
    if saved.replay:
        history.go_to(len(history.moments))
    else:
        play_to_the_end(history, player=player)
    tell(history.fight, history.events_so_far())
    if record:
        from game.ui import recording

        recording.record(history, saved.tiled, saved.plan, record)
        complain(f"Recorded as {record}.")
