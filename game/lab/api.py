"""The lab from Python. See docs/python.md."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from game.api.arguments import checked_levels
from game.fight.actions.command import RefusedError
from game.fight.engine import play
from game.fight.history import Moment
from game.fight.narration import Narrator
from game.files import saves
from game.files.errors import FileError
from game.files.forms.form import look_up
from game.files.plans.reading import open_plan
from game.files.saves.playing_on import to_play_on
from game.files.scenario.reading import open_scenario
from game.lab.comparison import Comparison
from game.lab.measures import measure_named
from game.lab.review import reviewing
from game.lab.review.results import Review
from game.lab.tally import Tally
from game.lab.trials import FightTrial, trial_name
from game.lab.workers import Workers
from game.tactics.records import Figure
from game.tactics.scripting import Function, View

__all__ = [
    "Figure",
    "FileError",
    "RefusedError",
    "View",
    "compare",
    "narrate",
    "review",
    "simulate",
    "trial",
]


def trial(
    scene: str | Path,
    plan: str | Path | None = None,
    tactics: Mapping[str, Function] | None = None,
    name: str = "",
    *,
    party: str = "quick",
    foes: str = "quick",
) -> FightTrial:
    """A scenario or a save, with a plan and with functions as the tactics of fighters by name.

    `party` and `foes` are the levels at which the rest play: "quick" or "expert".
    """
    levels, functions, path = checked_levels(party, foes), tactics or {}, Path(scene)
    past: tuple[Moment, ...] = ()
    if saves.is_save(path):
        saved = to_play_on(saves.load(path), path, plan)
        setting, orders, past = saved.history().fight.scene, saved.plan, saved.moments
    else:
        scenario = open_scenario(scene)
        setting, orders, path = scenario.scene, open_plan(plan, scenario), scenario.path
    by_id = tuple(
        (look_up(who, setting.ids, "fighter", path, "tactics"), how)
        for who, how in functions.items()
    )
    called = ", ".join(
        dict.fromkeys(getattr(how, "__name__", "tactic") for how in functions.values())
    )
    name = name or called or trial_name(orders, levels)
    return FightTrial(name, setting, orders, by_id, levels=levels, past=past)


def compare(
    *trials: FightTrial,
    fights: int = 1000,
    seed: int = 0,
    jobs: int = 1,
    cluster: str | None = None,
    goal: str = "success",
) -> Comparison:
    """Play each of `trials` on the same `fights` seeds, counting up from `seed`.

    The winner and the verdict go by the measure `goal`.
    With `jobs` above 1 or a `cluster`, a tactic must be a function at the top level of a module.
    """
    comparison = Comparison.of(trials, goal=measure_named(goal))
    ready = [one.prepared() for one in trials]
    with workers_for(jobs, cluster) as workers:
        for rows in workers.rows(ready, range(seed, seed + fights)):
            comparison.add(rows)
    return comparison


def simulate(
    one: FightTrial, fights: int = 1000, seed: int = 0, jobs: int = 1, cluster: str | None = None
) -> Tally:
    """Play the trial `one` on `fights` seeds, and tally the results. See `compare` for the rest."""
    return compare(one, fights=fights, seed=seed, jobs=jobs, cluster=cluster).tallies[0]


def narrate(one: FightTrial, seed: int) -> Iterator[str]:
    """The fight that `seed` gives for the trial `one`, a sentence at a time."""
    fight, next_command = one.begin(seed)
    narrator, happened = Narrator.of(fight), fight.take_events()
    while True:
        yield from (str(line) for line in map(narrator.tell, happened) if line)
        if fight.outcome:
            return
        happened = play(fight, next_command(fight))


def review(save: str | Path) -> Review:
    """Where the fight in the save or replay `save` turned, and whether by choice or by luck."""
    saved = saves.load(Path(save))
    *_, finished = reviewing.review(saved.history(), saved.plan, reviewing.BUDGET)
    return finished


def workers_for(jobs: int, cluster: str | None) -> Workers:
    if cluster:
        from game.lab.cluster import Cluster

        return Cluster(cluster)
    return Workers(jobs)
