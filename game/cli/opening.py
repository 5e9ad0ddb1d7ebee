"""Opens what a command names, and refuses the options that do not bear on it."""

import gc
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from game.cli.options import seed_or_any
from game.cli.output import complain

if TYPE_CHECKING:
    from game.files.city import SavedCampaign
    from game.files.saves import Saved
    from game.files.scenario.reading import Scenario
    from game.tactics.plans import Plan


@cache
def load_engine() -> None:
    """Import the engine out of the collector's sight: none of its many objects will be garbage."""
    gc.disable()
    import_module("game.files.scenario.reading")
    gc.freeze()
    gc.enable()


def open_with_warnings(scene: str) -> "Scenario":
    from game.files.scenario.reading import open_scenario

    scenario = open_scenario(scene)
    for doubt in scenario.tiled.doubts:
        complain(f"{scenario.tiled.path}: {doubt}")
    if not scenario.tiled.wall_sources:
        mend = 'A scenario can name its wall layers: walls = ["NAME"].'
        complain(f"{scenario.tiled.path}: no walls were found. {mend}")
    return scenario


def open_with_plan(
    scene: str, plan: str | None, settings: list[str] | None, ledger: Path | None = None
) -> tuple["Scenario", "Plan"]:
    from game.files.ledger.scenes import what_is_recalled
    from game.files.scenario.overrides import with_settings
    from game.files.scenario.reading import with_ledger

    scenario, orders = with_settings(open_with_warnings(scene), plan, settings or [])
    scenario = with_ledger(scenario, ledger) if ledger else scenario
    if scenario.scene.ledger:
        complain(f"{Path(scenario.scene.ledger.path).name}: {what_is_recalled(scenario.scene)}")
    return scenario, orders


def open_save(
    path: Path,
    seed: int | None,
    plan: str | None,
    settings: list[str] | None,
    ledger: Path | None = None,
) -> "Saved":
    """The save at `path`, to go on with other dice if there is a `seed`, or by another `plan`."""
    from game.files.inputs import note_inputs
    from game.files.ledger.scenes import refuse_for_a_save
    from game.files.saves import load
    from game.files.saves.playing_on import to_play_on

    _refuse_settings(settings)
    refuse_for_a_save(ledger, path)
    note_inputs(path)
    saved = load(path)
    return saved if seed is None and plan is None else to_play_on(saved, path, plan, seed)


def open_city(
    name: str,
    seed: int | None,
    plan: str | None,
    settings: list[str] | None,
    ledger: Path | None = None,
) -> "SavedCampaign":
    """A new campaign in the city `name`, or the saved campaign `name`."""
    from game.files.city import open_campaign
    from game.files.kinds import is_campaign_save

    _refuse_settings(settings)
    if seed is not None and is_campaign_save(Path(name)):
        complain("A saved campaign goes on with its own dice, so --seed changes nothing.")
    saved = open_campaign(name, seed_or_any(seed), plan, ledger)
    complain(f"{saved.file.city.name}, seed {saved.campaign.seed}.")
    return saved


def _refuse_settings(settings: list[str] | None) -> None:
    if settings:
        raise typer.BadParameter("it changes only a scenario.", param_hint="--set")
