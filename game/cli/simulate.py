"""`huecry simulate`."""

from dataclasses import asdict
from typing import Annotated

import typer

from game.cli.options import Json, PlanName, SceneName, Seed, seed_or_any
from game.cli.output import say, say_json
from game.cli.run import open_with_warnings


def simulate(
    scene: SceneName,
    fights: Annotated[int, typer.Option("-n", min=1, metavar="N", help="How many fights.")] = 100,
    seed: Seed = None,
    plan: PlanName = None,
    as_json: Json = False,
) -> None:
    """Play many fights, and count how they end."""
    from game.files.plans import open_plan
    from game.lab import trials

    scenario, first = open_with_warnings(scene), seed_or_any(seed)
    tally = trials.simulate(scenario.scene, open_plan(plan, scenario), range(first, first + fights))
    if as_json:
        say_json(asdict(tally))
        return
    say(f"{scenario.scene.name}: {fights} fights, from seed {first}")
    for outcome, count in tally.outcomes.items():
        say(f"  {outcome:8}{count:7}  {count / fights:6.1%}")
