"""`huecry` and `huecry play`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.opening import open_with_plan
from game.cli.options import PlanName, SceneName, Seed, Settings, seed_or_any
from game.cli.output import complain
from game.cli.run import run
from game.cli.telling import narrate

FIRST_SCENE = "market-brawl"
NO_DISPLAY = "There is no display, so the fight is narrated here."


def open_gallery(context: typer.Context) -> None:
    """Hue and Cry: street fights in a living crowd. With no command, open the window."""
    if context.invoked_subcommand is not None:
        return
    from game.ui.display import has_display

    if has_display():
        from game.ui import app

        app.run(lambda navigator: navigator.gallery())
    else:
        play(FIRST_SCENE)


def play(
    scene: SceneName,
    seed: Seed = None,
    auto: Annotated[bool, typer.Option("--auto", help="Let tactics play every side.")] = False,
    plan: PlanName = None,
    settings: Settings = None,
) -> None:
    """Play a scene or a city in the window, or open a save or a replay."""
    from game.files.city import is_city
    from game.files.saves import is_save

    city = is_city(scene)
    if settings and (city or is_save(Path(scene))):
        raise typer.BadParameter("it changes only a scenario.", param_hint="--set")
    if city:
        _play_city(scene, seed, plan, auto=auto)
    elif not is_save(Path(scene)):
        _play_scene(scene, seed_or_any(seed), plan, settings, auto=auto)
    elif seed is not None or plan is not None:
        raise typer.BadParameter("a save has its own seed and plan.", param_hint="--seed, --plan")
    else:
        _play_save(Path(scene), auto=auto)


def _play_city(name: str, seed: int | None, plan: str | None, *, auto: bool) -> None:
    from game.files.city import is_campaign_save, open_campaign, open_orders
    from game.ui.display import has_display

    if not has_display():
        complain("There is no display, so the city is narrated here, on its standing orders.")
        run(name, seed, plan)
        return
    if seed is not None and is_campaign_save(Path(name)):
        raise typer.BadParameter("a save has its own seed.", param_hint="--seed")
    from game.ui import app

    saved = open_campaign(name, seed_or_any(seed))
    orders = open_orders(plan, saved.file)
    complain(f"{saved.file.city.name}, seed {saved.campaign.seed}.")
    app.run(lambda navigator: navigator.campaign(saved, orders, auto=auto))


def _play_scene(
    scene: str, seed: int, plan: str | None, settings: list[str] | None, *, auto: bool
) -> None:
    from game.fight.setup import start
    from game.tactics.choice import play_out
    from game.ui.display import has_display

    scenario, orders = open_with_plan(scene, plan, settings)
    complain(f"{scenario.scene.name}, seed {seed}.")
    if has_display():
        from game.ui import app

        app.run(lambda navigator: navigator.begin(scenario, seed, orders, auto=auto))
    else:
        complain(NO_DISPLAY)
        fight = start(scenario.scene, seed)
        narrate(fight, play_out(fight, orders))


def _play_save(path: Path, *, auto: bool) -> None:
    from itertools import chain

    from game.files.saves import load
    from game.tactics.choice import play_out
    from game.ui.display import has_display

    saved = load(path)
    if has_display():
        from game.ui import app

        app.run(lambda navigator: navigator.resume(saved, auto=auto))
        return
    complain(NO_DISPLAY)
    history = saved.history()
    if saved.replay:
        history.go_to(len(history.moments))
    rest = () if saved.replay else play_out(history.fight, saved.plan)
    narrate(history.fight, chain(history.events_so_far(), rest))
