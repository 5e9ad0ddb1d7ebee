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
from game.cli.left_out import say_left_out
from game.cli.options import (
    Aim,
    FoesLevel,
    Json,
    LedgerPath,
    PartyLevel,
    PlanName,
    SceneCityOrSave,
    SceneName,
    Settings,
    goal_named,
    seed_or_any,
)
from game.cli.output import say, say_json
from game.expert.levels import Level, Levels
from game.files.errors import FileError

MOST_VARIANTS = 200


def _seeds(first: int | None, count: int) -> range:
    return range(start := seed_or_any(first), start + count)


def simulate(
    scene: SceneCityOrSave,
    fights: Fights = 1000,
    seed: FirstSeed = None,
    plan: PlanName = None,
    settings: Settings = None,
    ledger: LedgerPath = None,
    party: PartyLevel = Level.QUICK,
    foes: FoesLevel = Level.QUICK,
    jobs: Jobs = None,
    cluster: ClusterAddress = None,
    csv: CsvFile = None,
    report: ReportFile = None,
    as_json: Json = False,
) -> None:
    """Play many fights, and say how they go and how sure that is."""
    from game.cli import results, subjects

    experiment = Experiment(_seeds(seed, fights), jobs, cluster, csv, report, Levels(party, foes))
    with experiment.checking_outputs():
        entry = subjects.Entry(plan, experiment.levels)
        subject = subjects.with_plans(scene, [entry], settings or [], ledger, traced=bool(report))
    comparison = experiment.conduct(subject.trials)
    tally, first = comparison.tallies[0], experiment.seeds.start
    if as_json:
        say_json(results.tally_json(tally, subject.commands[0]) | experiment.about(subject))
    else:
        played = f"{subject.counted(tally.fights)} from seed {first}, {experiment.played_by()}"
        say(f"{subject.title}, {tally.name}: {played}")
        results.say_tally(tally, subject.commands[0])
        say_left_out(subject.left_out)
    experiment.finish(comparison, subject)


def compare(
    scene: SceneCityOrSave,
    plans: Annotated[
        list[str],
        typer.Argument(
            metavar="PLAN...",
            help="Plan files or names. 'none' is no plan, and a lone plan's rival; 'expert' is an "
            "expert party's own; 'saved' is the plan in a save.",
        ),
    ],
    fights: Fights = 500,
    seed: FirstSeed = None,
    goal: Aim = "success",
    ledger: LedgerPath = None,
    party: PartyLevel = Level.QUICK,
    foes: FoesLevel = Level.QUICK,
    jobs: Jobs = None,
    cluster: ClusterAddress = None,
    csv: CsvFile = None,
    report: ReportFile = None,
    as_json: Json = False,
) -> None:
    """Play plans on the same seeds, and say which is best."""
    from game.cli import results, subjects
    from game.files.kinds import is_city
    from game.files.saves.playing_on import NONE
    from game.lab.comparison import MOST_PAIRED

    if len(plans) > MOST_PAIRED:
        raise typer.BadParameter(f"give no more than {MOST_PAIRED}.", param_hint="PLAN")
    experiment = Experiment(_seeds(seed, fights), jobs, cluster, csv, report, Levels(party, foes))
    aim = goal_named(goal, in_a_city=is_city(scene))
    words = plans if plans[1:] else [NONE, *plans]
    entries = [subjects.Entry.named(word, scene, experiment.levels) for word in words]
    with experiment.checking_outputs():
        subject = subjects.with_plans(scene, entries, [], ledger, traced=bool(report))
    comparison, first = experiment.conduct(subject.trials, aim), experiment.seeds.start
    if as_json:
        say_json(results.comparison_json(comparison, subject.commands) | experiment.about(subject))
    else:
        say(f"{subject.title}: {subject.counted(comparison.fights)} each, from seed {first}")
        results.say_comparison(comparison, subject.commands)
        say_left_out(subject.left_out)
    experiment.finish(comparison, subject)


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
    party: PartyLevel = Level.QUICK,
    foes: FoesLevel = Level.QUICK,
    jobs: Jobs = None,
    cluster: ClusterAddress = None,
    csv: CsvFile = None,
    report: ReportFile = None,
    as_json: Json = False,
) -> None:
    """Play the same seeds with some values changed."""
    from game.cli import results, subjects

    experiment = Experiment(_seeds(seed, fights), jobs, cluster, csv, report, Levels(party, foes))
    variants = _variants(settings)
    with experiment.checking_outputs():
        subject = subjects.with_variants(
            scene, subjects.Entry(plan, experiment.levels), variants, traced=bool(report)
        )
    comparison, first = experiment.conduct(subject.trials), experiment.seeds.start
    if as_json:
        found = map(results.tally_json, comparison.tallies, subject.commands)
        points = [{"values": variant} | one for variant, one in zip(variants, found, strict=True)]
        say_json({"points": points} | experiment.about(subject))
    else:
        each = f"{subject.counted(comparison.fights)} each from seed {first}"
        say(f"{subject.title}: {each}, {experiment.played_by()}, with 95% intervals")
        results.say_sweep(comparison)
        say_left_out(subject.left_out)
    experiment.finish(comparison, subject)


def _variants(settings: list[str]) -> list[dict[str, Any]]:
    from game.files.scenario.overrides import parse_setting

    axes = dict(map(parse_setting, settings))
    if len(axes) < len(settings):
        raise FileError("--set", "a key is given twice. List its values in one: KEY=1,2,3.")
    if (count := prod(map(len, axes.values()))) > MOST_VARIANTS:
        raise FileError("--set", f"that makes {count} variants, and the limit is {MOST_VARIANTS}.")
    return [dict(zip(axes, values, strict=True)) for values in product(*axes.values())]
