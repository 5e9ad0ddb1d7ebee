"""Opens the scenario that a command names, and warns of what is doubtful in it."""

from typing import TYPE_CHECKING

from game.cli.output import complain

if TYPE_CHECKING:
    from game.files.scenario import Scenario
    from game.tactics.plans import Plan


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
