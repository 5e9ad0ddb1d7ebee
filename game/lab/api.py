"""The lab from Python. See docs/python.md."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from game.fight.actions.command import RefusedError
from game.fight.engine import play
from game.fight.narration import Narrator
from game.fight.setup import start
from game.files.errors import FileError
from game.files.forms.form import look_up
from game.files.plans.reading import open_plan
from game.files.scenario.reading import open_scenario
from game.lab.comparison import Comparison
from game.lab.tally import Tally
from game.lab.trials import FightTrial
from game.lab.workers import Workers
from game.tactics.records import Figure
from game.tactics.scripting import Function, View

__all__ = ["Figure", "FileError", "RefusedError", "View", "compare", "narrate", "simulate", "trial"]


def trial(
    scene: str | Path,
    plan: str | Path | None = None,
    tactics: Mapping[str, Function] | None = None,
    name: str = "",
) -> FightTrial:
    """A scenario, with a plan and with functions as the tactics of fighters whom it names."""
    scenario, functions = open_scenario(scene), tactics or {}
    orders = open_plan(plan, scenario)
    by_id = [
        (look_up(who, scenario.scene.ids, "fighter", scenario.path, "tactics"), how)
        for who, how in functions.items()
    ]
    called = ", ".join(
        dict.fromkeys(getattr(how, "__name__", "tactic") for how in functions.values())
    )
    return FightTrial(name or called or orders.name, scenario.scene, orders, tuple(by_id))


def compare(
    *trials: FightTrial,
    fights: int = 1000,
    seed: int = 0,
    jobs: int = 1,
    cluster: str | None = None,
) -> Comparison:
    """Play each of `trials` on the same `fights` seeds, counting up from `seed`.

    With `jobs` above 1 or a `cluster`, a tactic must be a function at the top level of a module.
    """
    comparison = Comparison([one.name for one in trials])
    with workers_for(jobs, cluster) as workers:
        for rows in workers.rows(trials, range(seed, seed + fights)):
            comparison.add(rows)
    return comparison


def simulate(
    one: FightTrial, fights: int = 1000, seed: int = 0, jobs: int = 1, cluster: str | None = None
) -> Tally:
    """Play the trial `one` on `fights` seeds, and tally the results. See `compare` for the rest."""
    return compare(one, fights=fights, seed=seed, jobs=jobs, cluster=cluster).tallies[0]


def narrate(one: FightTrial, seed: int) -> Iterator[str]:
    """The fight that `seed` gives for the trial `one`, a sentence at a time."""
    fight, next_command = start(one.scene, seed), one.chooser()
    narrator, happened = Narrator.of(fight), fight.take_events()
    while True:
        yield from (str(line) for line in map(narrator.tell, happened) if line)
        if fight.outcome:
            return
        happened = play(fight, next_command(fight))


def workers_for(jobs: int, cluster: str | None) -> Workers:
    if cluster:
        from game.lab.cluster import Cluster

        return Cluster(cluster)
    return Workers(jobs)
