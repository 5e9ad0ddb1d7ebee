"""`huecry` and `huecry play`."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.opening import open_city, open_save, open_with_plan
from game.cli.options import PlanName, Playable, Seed, Settings, Version, seed_or_any
from game.cli.output import complain
from game.cli.run import run

if TYPE_CHECKING:
    from game.ui.screens.navigator import Navigator

FIRST_SCENE = "market-brawl"
NO_DISPLAY = "There is no display, so it is played by itself and narrated here."


def open_gallery(context: typer.Context, version: Version = False) -> None:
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
    scene: Playable,
    seed: Seed = None,
    auto: Annotated[bool, typer.Option("--auto", help="Let tactics play every side.")] = False,
    plan: PlanName = None,
    settings: Settings = None,
) -> None:
    """Play a scene, a city or a save in the window."""
    from game.ui.display import has_display

    if not has_display():
        complain(NO_DISPLAY)
        run(scene, seed, plan, settings)
        return
    go = _first_screen(scene, seed, plan, settings, auto=auto)
    from game.ui import app

    app.run(go)


def _first_screen(
    scene: str, seed: int | None, plan: str | None, settings: list[str] | None, *, auto: bool
) -> Callable[["Navigator"], None]:
    """Open `scene` and give its screen. A bad file is thus reported before a window opens."""
    from game.files.city import is_city
    from game.files.saves import is_save

    if is_city(scene):
        campaign = open_city(scene, seed, plan, settings)
        return lambda navigator: navigator.campaign(campaign, auto=auto)
    if is_save(Path(scene)):
        saved = open_save(Path(scene), seed, plan, settings)
        return lambda navigator: navigator.resume(saved, auto=auto)
    (scenario, orders), seed = open_with_plan(scene, plan, settings), seed_or_any(seed)
    complain(f"{scenario.scene.name}, seed {seed}.")
    return lambda navigator: navigator.begin(scenario, seed, orders, auto=auto)
