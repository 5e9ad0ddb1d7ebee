"""`huecry` and `huecry play`."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.opening import open_city, open_save, open_with_plan
from game.cli.options import LedgerPath, PlanName, Playable, Seed, Settings, Version, seed_or_any
from game.cli.output import complain
from game.cli.run import run
from game.expert.levels import ALL_QUICK, Level, Levels

if TYPE_CHECKING:
    from game.ui.screens.navigator import Navigator

FIRST_SCENE = "market-brawl"
NO_DISPLAY = "There is no display, so it is played by itself and narrated here."

AS_SAVED = "Quick, unless a save says otherwise."
PartyLevel = Annotated[
    Level | None,
    typer.Option(case_sensitive=False, help=f"How well the party plays by itself. {AS_SAVED}"),
]
FoesLevel = Annotated[
    Level | None, typer.Option(case_sensitive=False, help=f"How well its enemies play. {AS_SAVED}")
]
PlayersScreen = Annotated[
    bool, typer.Option("--players-screen", help="Open a second window, with what the party knows.")
]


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
    party: PartyLevel = None,
    foes: FoesLevel = None,
    ledger: LedgerPath = None,
    players_screen: PlayersScreen = False,
) -> None:
    """Play a scene, a city or a save in the window."""
    from game.ui.display import has_display

    def levels(usual: Levels = ALL_QUICK) -> Levels:
        return Levels(party or usual.party, foes or usual.foes)

    if not has_display():
        complain(NO_DISPLAY)
        run(scene, seed, plan, settings, *levels(), ledger=ledger)
        return
    go = _first_screen(scene, seed, plan, settings, ledger, levels, auto=auto)
    from game.ui import app

    app.run(go, players_screen=players_screen)


def _first_screen(
    scene: str,
    seed: int | None,
    plan: str | None,
    settings: list[str] | None,
    ledger: Path | None,
    levels: Callable[[Levels], Levels],
    *,
    auto: bool,
) -> Callable[["Navigator"], None]:
    """Open `scene` and give its screen. A bad file is thus reported before a window opens.

    `levels` gives those that were asked for, in place of those that it is given.
    """
    from game.files.kinds import is_city, is_save

    if is_city(scene):
        campaign = open_city(scene, seed, plan, settings, ledger)
        campaign = replace(campaign, levels=levels(campaign.levels))
        return lambda navigator: navigator.campaign(campaign, auto=auto)
    if is_save(Path(scene)):
        saved = open_save(Path(scene), seed, plan, settings, ledger)
        saved = replace(saved, levels=levels(saved.levels))
        return lambda navigator: navigator.resume(saved, auto=auto)
    (scenario, orders), seed = open_with_plan(scene, plan, settings, ledger), seed_or_any(seed)
    complain(f"{scenario.scene.name}, seed {seed}.")
    return lambda navigator: navigator.begin(
        scenario, seed, orders, auto=auto, levels=levels(ALL_QUICK)
    )
