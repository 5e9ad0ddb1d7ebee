"""`huecry run`."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.city import run_city
from game.cli.event_output import Printer, narrate, print_json
from game.cli.opening import load_engine, open_city, open_save, open_with_plan
from game.cli.options import (
    FoesLevel,
    Json,
    LedgerPath,
    PartyLevel,
    PlanName,
    Playable,
    Seed,
    Settings,
    seed_or_any,
)
from game.cli.output import complain
from game.cli.progress import STUDYING, showing_progress
from game.cli.recording import Recorder, recorder_for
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
        typer.Option(
            metavar="OUT",
            help="Also write a clip, OUT.mp4, OUT.gif or OUT.webp, or a replay, OUT.huecry.",
        ),
    ] = None,
    length: Annotated[
        str | None,
        typer.Option(metavar="SECONDS", help="The clip's length. Left out, it is at most 30."),
    ] = None,
    size: Annotated[
        str | None, typer.Option(metavar="WxH", help="The clip's size, such as 1920x1080.")
    ] = None,
    ledger: LedgerPath = None,
) -> None:
    """Narrate a scene, a city or a save, with no window."""
    from game.files.kinds import is_city, is_save
    from game.files.overwriting import checking_outputs

    levels = Levels(party, foes)
    tell = partial(print_json if as_json else narrate, footsteps=footsteps)
    if record and is_city(scene):
        raise typer.BadParameter("it records a fight, not a city.", param_hint="--record")
    recorder = recorder_for(record, length, size)
    load_engine()
    if is_city(scene):
        saved = open_city(scene, seed, plan, settings, ledger)
        run_city(saved, levels, as_json=as_json, in_full=footsteps)
        return
    if is_save(Path(scene)):
        with checking_outputs(record):
            game = open_save(Path(scene), seed, plan, settings, ledger)
        _run_save(game, Path(scene), levels, tell, recorder)
    else:
        with checking_outputs(record):
            scenario, orders = open_with_plan(scene, plan, settings, ledger)
        _run_scene(scenario, orders, levels, seed_or_any(seed), tell, recorder)


def _run_scene(
    scenario: "Scenario",
    plan: "Plan",
    levels: Levels,
    seed: int,
    tell: Printer,
    record: Recorder | None,
) -> None:
    from game.expert.player import Lineup
    from game.fight.setup import start
    from game.tactics.choice import play_out

    complain(f"{scenario.scene.name}, seed {seed}.")
    with showing_progress(STUDYING) as progress:
        player = Lineup(plan, levels).prepared(scenario.scene, progress).player()
    fight = start(scenario.scene, seed)
    if record:
        from game.fight.history import History
        from game.files.saves import Saved

        saved = Saved.of(History.of(fight), scenario.tiled, plan=plan, levels=levels)
        _tell_whole(saved, player, tell, record)
    else:
        tell(fight, play_out(fight, player=player), levels)


def _run_save(
    saved: "Saved", path: Path, levels: Levels, tell: Printer, record: Recorder | None
) -> None:
    """Finish `saved` at `levels`. A replay is only told, unless an expert is asked for."""
    from game.expert.player import Lineup
    from game.files.saves.playing_on import to_play_on

    if levels != ALL_QUICK or not (saved.replay or saved.history().fight.outcome):
        saved = replace(to_play_on(saved, path), levels=levels)
    history = saved.history()
    with showing_progress(STUDYING) as progress:
        player = Lineup(saved.plan, levels).prepared(history, progress).player(history)
    _tell_whole(saved, player, tell, record)


def _tell_whole(saved: "Saved", player: "Player", tell: Printer, record: Recorder | None) -> None:
    """Print all of `saved`: a save as `player` finishes it, and a replay as far as it goes."""
    from game.tactics.choice import play_to_the_end

    history = saved.history()
    if saved.replay:
        history.go_to(len(history.moments))
    else:
        play_to_the_end(history, player=player)
    tell(history.fight, history.events_so_far(), saved.levels)
    if record:
        record(history, saved)
