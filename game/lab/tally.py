"""What many rows add up to, in memory that does not grow with their number."""

from collections import Counter
from dataclasses import dataclass, field

from game.expert.levels import ALL_QUICK, Levels
from game.fight.objectives.endings import Ending
from game.fight.state.events import Outcome
from game.lab.endings import EndingCount
from game.lab.intervals import Estimate, Sums, share
from game.lab.measures import MEASURES, Measure, measure_named
from game.lab.trials import Row
from game.street.street import Square

SAMPLE = 500
"""Rows kept, from which to pick a typical fight."""


def merit(row: Row) -> tuple[int, ...]:
    """A key that sorts a better `row` higher: won, then unnoticed, least blood, and soonest."""
    blood = row.deaths, row.bystander_casualties, row.mob_casualties
    return row.success, row.unnoticed, *(-count for count in blood), -row.rounds


@dataclass
class Tally:
    name: str = ""
    measures: tuple[Measure, ...] = MEASURES
    levels: Levels = ALL_QUICK
    fights: int = 0
    turns: int = 0
    outcomes: dict[str, int] = field(default_factory=lambda: dict.fromkeys(map(str, Outcome), 0))
    sums: dict[str, Sums] = field(init=False)
    lengths: Counter[tuple[int, Outcome]] = field(default_factory=Counter)  # rounds, or days
    falls: Counter[Square] = field(default_factory=Counter)
    seen_at: Counter[Square] = field(default_factory=Counter)
    sample: list[Row] = field(default_factory=list)
    best: Row | None = None
    worst: Row | None = None
    _endings: dict[Ending, EndingCount] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        self.sums = {measure.key: Sums() for measure in self.measures}

    def add(self, row: Row) -> None:
        self.fights += 1
        self.turns += row.turns
        self.outcomes[row.outcome] += 1
        for key, sums in self.sums.items():
            sums.add(int(getattr(row, key)))
        self.lengths[row.length, row.outcome] += 1
        if ending := row.ending:
            if ending not in self._endings:
                self._endings[ending] = EndingCount(ending, "day" if row.days else "round")
            self._endings[ending].add(row)
        self.falls.update(row.falls)
        self.seen_at.update(row.seen_at)
        if len(self.sample) < SAMPLE:
            self.sample.append(row)
        self.best = max(self.best or row, row, key=merit)
        self.worst = min(self.worst or row, row, key=merit)

    @property
    def endings(self) -> list[EndingCount]:
        """Each way that a fight has ended, the commonest first."""
        return sorted(self._endings.values(), key=lambda count: -count.fights)

    def estimate(self, measure: Measure | str) -> Estimate:
        """The mean of `measure`, which may be given by its key, with a 95% interval."""
        if isinstance(measure, str):
            measure = measure_named(measure, self.measures)
        sums = self.sums[measure.key]
        if measure.is_share:
            return share(sums.total, sums.count)
        mean, low, high = sums.mean()
        return Estimate(mean, max(0.0, low), high)

    def typical(self) -> Row | None:
        """A fight with the commonest outcome, and nearest the mean in everything else."""
        usual = max(self.outcomes, key=self.outcomes.__getitem__)
        means = {key: sums.total / max(1, sums.count) for key, sums in self.sums.items()}

        def oddness(row: Row) -> tuple[bool, float]:
            gaps = (abs(getattr(row, key) - mean) / (1 + mean) for key, mean in means.items())
            return row.outcome != usual, sum(gaps)

        return min(self.sample, key=oddness, default=None)
