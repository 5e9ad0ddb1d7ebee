"""`huecry simulate`, `compare` and `sweep`."""

from itertools import product
from math import prod
from typing import Annotated, Any

import typer

from game.cli.experiment import (
    ClusterAddress,
    CsvFile,
    Experiment,
    Fights,
    FirstSeed,
    Jobs,
    ReportFile,
)
from game.cli.options import Json, PlanName, SceneName, Settings, seed_or_any
from game.cli.output import say, say_json
from game.cli.run import open_with_plan, open_with_warnings
from game.files.errors import FileError

NO_PLAN = "none"
MOST_VARIANTS = 200


def _seeds(first: int | None, count: int) -> range:
    return range(start := seed_or_any(first), start + count)


def _with_plan(scene: str, plan: str | None, settings: list[str] | None = None) -> list[str]:
    changes = [word for setting in settings or () for word in ("--set", setting)]
    return [scene, *(["--plan", plan] if plan else []), *changes]


def simulate(
    scene: SceneName,
    fights: Fights = 1000,
    seed: FirstSeed = None,
    plan: PlanName = None,
    settings: Settings = None,
    jobs: Jobs = None,
    cluster: ClusterAddress = None,
    csv: CsvFile = None,
    report: ReportFile = None,
    as_json: Json = False,
) -> None:
    """Play many fights, and say how they go and how sure that is."""
    from game.cli import results
    from game.lab.trials import FightTrial

    experiment = Experiment(_seeds(seed, fights), jobs, cluster, csv, report)
    scenario, orders = open_with_plan(scene, plan, settings)
    comparison = experiment.conduct(
        [FightTrial(orders.name, scenario.scene, orders, traced=bool(report))]
    )
    tally, first = comparison.tallies[0], experiment.seeds.start
    if as_json:
        say_json(results.tally_json(tally) | {"seed": first, "interrupted": experiment.interrupted})
    else:
        say(f"{scenario.scene.name}, {tally.name}: {tally.fights} fights from seed {first}")
        results.say_tally(tally)
    experiment.finish(
        comparison, scenario, scenario.scene.name, [_with_plan(scene, plan, settings)]
    )


def compare(
    scene: SceneName,
    plans: Annotated[
        list[str],
        typer.Argument(
            metavar="PLAN...",
            help="Plan files or names; 'none' is no plan, and a lone plan's rival.",
        ),
    ],
    fights: Fights = 500,
    seed: FirstSeed = None,
    jobs: Jobs = None,
    cluster: ClusterAddress = None,
    csv: CsvFile = None,
    report: ReportFile = None,
    as_json: Json = False,
) -> None:
    """Play plans on the same seeds, and say which is best."""
    from game.cli import results
    from game.files.plans import open_plan
    from game.lab.comparison import MOST_PAIRED
    from game.lab.trials import FightTrial

    if len(plans) > MOST_PAIRED:
        raise typer.BadParameter(f"give no more than {MOST_PAIRED}.", param_hint="PLAN")
    experiment = Experiment(_seeds(seed, fights), jobs, cluster, csv, report)
    scenario = open_with_warnings(scene)
    names = [
        None if name.casefold() == NO_PLAN else name
        for name in [NO_PLAN] * (len(plans) == 1) + plans
    ]
    opened = [open_plan(name, scenario) for name in names]
    titles, trials = [plan.name for plan in opened], []
    for number, plan in enumerate(opened, 1):
        title = plan.name if titles.count(plan.name) == 1 else f"{plan.name} ({number})"
        trials.append(FightTrial(title, scenario.scene, plan, traced=bool(report)))
    comparison = experiment.conduct(trials)
    first = experiment.seeds.start
    if as_json:
        say_json(
            results.comparison_json(comparison)
            | {"seed": first, "interrupted": experiment.interrupted}
        )
    else:
        say(f"{scenario.scene.name}: {comparison.fights} fights each, from seed {first}")
        results.say_comparison(comparison)
    experiment.finish(
        comparison, scenario, scenario.scene.name, [_with_plan(scene, name) for name in names]
    )


def sweep(
    scene: SceneName,
    settings: Annotated[
        list[str],
        typer.Option(
            "--set",
            metavar="KEY=VALUES",
            help="Such as crowd.size=100,200 or Vesper.hide=8..14:2. Several try every mix.",
        ),
    ],
    fights: Fights = 200,
    seed: FirstSeed = None,
    plan: PlanName = None,
    jobs: Jobs = None,
    cluster: ClusterAddress = None,
    csv: CsvFile = None,
    report: ReportFile = None,
    as_json: Json = False,
) -> None:
    """Play a scenario with some of its values changed, on the same seeds."""
    from game.cli import results
    from game.files.varying import setting_text, vary
    from game.lab.trials import FightTrial

    experiment = Experiment(_seeds(seed, fights), jobs, cluster, csv, report)
    scenario, variants = open_with_warnings(scene), _variants(settings)
    words = [[setting_text(*setting) for setting in variant.items()] for variant in variants]
    comparison = experiment.conduct([
        FightTrial(" ".join(changes), *vary(scenario, plan, variant), traced=bool(report))
        for changes, variant in zip(words, variants, strict=True)
    ])  # fmt: skip
    first = experiment.seeds.start
    if as_json:
        points = [
            {"values": variant} | results.tally_json(tally)
            for variant, tally in zip(variants, comparison.tallies, strict=True)
        ]
        say_json({"points": points, "seed": first, "interrupted": experiment.interrupted})
    else:
        say(f"{scenario.scene.name}: {comparison.fights} fights each from seed {first}, ± for 95%")
        results.say_sweep(comparison)
    arguments = [_with_plan(scene, plan, changes) for changes in words]
    experiment.finish(comparison, scenario, scenario.scene.name, arguments)


def _variants(settings: list[str]) -> list[dict[str, Any]]:
    from game.files.varying import parse_setting

    axes = dict(map(parse_setting, settings))
    if len(axes) < len(settings):
        raise FileError("--set", "a key is given twice. List its values in one: KEY=1,2,3.")
    if (count := prod(map(len, axes.values()))) > MOST_VARIANTS:
        raise FileError("--set", f"that makes {count} variants, and the limit is {MOST_VARIANTS}.")
    return [dict(zip(axes, values, strict=True)) for values in product(*axes.values())]
