"""Looks for the best place and moment for one fighter to act."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import ceil, log2
from pathlib import Path
from typing import Any

from game.fight.state.objective_spec import Wanted
from game.fight.state.scene import Scene
from game.files.plans.reading import plan_from
from game.lab.trials import FightTrial, Row, Trial
from game.lab.workers import Rows
from game.street.layout import lay_out
from game.street.street import MarkKind

Run = Callable[[Sequence[Trial], range], Iterable[Rows]]

MOST_PLACES = 8
MOST_MOMENTS = 8
LATEST = 20
"""The last round tried, unless a spectacle starts later."""

FEWEST_FIGHTS = 3


class Goal(StrEnum):
    SUCCESS = "success"
    UNNOTICED = "unnoticed"  # and successful

    def score(self, row: Row) -> float:
        """How well `row` meets this goal. The other measures break ties."""
        clean = row.success and row.unnoticed
        return row.success + clean / 100 if self is Goal.SUCCESS else clean + row.success / 100


@dataclass
class Candidate:
    tables: dict[str, Any]  # of a plan file
    trial: FightTrial
    score: float = 0.0
    fights: int = 0

    @property
    def mean(self) -> float:
        return self.score / max(1, self.fights)


def places(scene: Scene, fighter: int) -> list[str | tuple[int, int]]:
    """The named places that `fighter` can walk to, those nearest to the target's route first."""
    street, layout, start = scene.street, lay_out(scene.street), scene.roles[fighter].at
    quarry = [] if scene.target is None else [scene.roles[scene.target]]
    others = quarry or [role for role in scene.roles if role.side != scene.roles[fighter].side]
    stops = [at for role in others for at in (role.at, *(stop.squares[0] for stop in role.routine))]
    ranked = sorted(
        (
            mark.kind is not MarkKind.SPAWN_POINT,
            min((layout.distance(room[0], at) for at in stops), default=0),
            name,
        )
        for name, mark in street.named.items()
        if mark.kind in (MarkKind.SPAWN_POINT, MarkKind.AREA, MarkKind.PLACE)
        and (room := [at for at in mark.squares if layout.connected(start, at)])
    )
    return [name for _, _, name in ranked[:MOST_PLACES]] or [street.xy(start)]


def moments(scene: Scene) -> list[int]:
    shows = {show.first for show in scene.spectacles if show.first < scene.max_rounds}
    last = max(1, min(LATEST, scene.max_rounds // 2))
    step = ceil(last / max(2, MOST_MOMENTS - len(shows)))
    return sorted({*sorted(shows)[:MOST_MOMENTS], *range(1, last + 1, step)})


def _acts(scene: Scene, fighter: int) -> Iterator[dict[str, Any]]:
    if scene.terms.wanted is Wanted.DEAD:
        yield {"do": "strike", "furtive": True}
        if scene.roles[fighter].creature.ranged:
            yield {"do": "shoot", "furtive": True}
    elif scene.terms.wanted is Wanted.TAKEN:
        yield {"do": "subdue"}
    else:
        yield {"do": "fight", "tactic": scene.roles[fighter].tactic}


def candidates(
    scene: Scene,
    fighters: Sequence[int],
    where: Sequence[str | tuple[int, int]],
    when: Sequence[int],
) -> list[Candidate]:
    """A plan for each place, round and way of acting: go there, wait for it, and act."""
    found, leader = [], fighters[0]
    studies = (
        "death attack" in scene.roles[leader].creature.feats and scene.terms.wanted is Wanted.DEAD
    )
    for place in where:
        for moment in when:
            for act in _acts(scene, leader):
                until, shown = (
                    {"until": {"round": moment}},
                    place if isinstance(place, str) else list(place),
                )
                patience = {"until": {"round": moment + 3}} if act["do"] == "shoot" else {}
                orders = [
                    {"do": "go", "to": place} | until,
                    {"do": "study" if studies else "wait"} | until,
                    act | patience,
                ]
                name = f"{act['do'].capitalize()} from {shown} in round {moment}"[:80]
                names = [scene.roles[fighter].name for fighter in fighters]
                tables = {"name": name, "fighter": [{"name": names, "orders": orders}]}
                found.append(
                    Candidate(
                        tables, FightTrial(name, scene, plan_from(tables, scene, Path("search")))
                    )
                )
    return found


def stages(count: int, budget: int) -> list[tuple[int, int]]:
    """How many candidates each stage tries, and on how many seeds. Half go on to the next."""
    rounds = max(1, ceil(log2(count)))
    sizes = [ceil(count / 2**stage) for stage in range(rounds)]
    return [(size, max(FEWEST_FIGHTS, budget // rounds // size)) for size in sizes]


def narrow(
    field: list[Candidate], goal: Goal, budget: int, seed: int, run: Run
) -> tuple[Candidate, int]:
    """The best of `field` for `goal`, and the first seed not used.

    The winner's score is biased upward by its selection, so measure it again on fresh seeds.
    """
    for size, fights in stages(len(field), budget):
        field = field[:size]
        for rows in run([candidate.trial for candidate in field], range(seed, seed + fights)):
            for candidate, row in zip(field, rows, strict=True):
                candidate.score += goal.score(row)
                candidate.fights += 1
        seed += fights
        field = sorted(field, key=lambda candidate: -candidate.mean)
    return field[0], seed
