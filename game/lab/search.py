"""Looks for a plan: the expert's for the whole party, or the best place and moment to act."""

from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, replace
from math import ceil, log2
from pathlib import Path
from typing import Any

from game.expert.belief import outset
from game.expert.repertoire import repertoire_for
from game.expert.schemes import Scheme
from game.expert.search import Search
from game.expert.wording import in_words
from game.fight.state.objective_spec import Wanted
from game.fight.state.scene import Scene
from game.files.plans.reading import plan_from
from game.files.plans.writing import plan_tables
from game.lab.measures import Measure
from game.lab.trials import FightTrial, Trial
from game.lab.workers import Rows
from game.street.layout import lay_out
from game.street.street import MarkKind

Run = Callable[[Sequence[Trial], range], Iterable[Rows]]

MOST_PLACES = 8
MOST_MOMENTS = 8
LATEST = 20
"""The last round tried, unless a spectacle starts later."""

FEWEST_FIGHTS = 3

BATCHES, PLANS_A_BATCH = 30, 12
"""The expert's search learns after each batch, and workers are sent new plans for each."""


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
    field: list[Candidate], goal: Measure, budget: int, seed: int, run: Run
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


class ExpertSearch:
    """The expert's search of a scene's opening, played in the lab and aimed at any measure."""

    def __init__(self, scene: Scene, spoken_for: Set[int], seed: int) -> None:
        self._scene = scene
        self._search = Search(repertoire_for(outset(scene), spoken_for=spoken_for), abs(seed))

    @property
    def tried(self) -> int:
        """How many different plans have been played."""
        return len(self._search.tried)

    @property
    def fights(self) -> int:
        return self._search.played

    def run(self, goal: Measure, budget: int, seed: int, run: Run) -> int:
        """Play about `budget` fights from `seed`, and return the first seed not used."""
        each = ceil(budget / (BATCHES * PLANS_A_BATCH))
        while self.fights < budget:
            self._search.shortlist(self.fights / budget)
            schemes = self._search.propose(min(PLANS_A_BATCH, ceil((budget - self.fights) / each)))
            rows = run([self._candidate(one).trial for one in schemes], range(seed, seed + each))
            self._search.learn(schemes, [list(map(goal.score, one)) for one in rows])
            seed += each
        return seed

    def leader(self) -> Candidate:
        return self._candidate(self._search.ranked()[0])

    def _candidate(self, scheme: Scheme) -> Candidate:
        """`scheme` as a plan file has it, so that what is measured is just what is written."""
        repertoire, scene = self._search.repertoire, self._scene
        plan = repertoire.plan(scheme)
        orders = {person: script.orders for person, script in plan.scripts.items()}
        plan = replace(plan, name=repertoire.title(scheme), description=in_words(scene, orders))
        tables = plan_tables(plan, scene)
        plan = plan_from(tables, scene, Path("search"))
        return Candidate(tables, FightTrial(plan.name, scene, plan))
