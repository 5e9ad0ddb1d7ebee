"""Several trials on the same seeds: their tallies, their paired differences, and a verdict."""

from collections.abc import Sequence
from itertools import combinations

from game.lab.intervals import CONFIDENCE, Estimate
from game.lab.measures import BYSTANDERS, MEASURES, SUCCESS, UNNOTICED, Measure
from game.lab.paired import Differences
from game.lab.tally import Tally
from game.lab.trials import Row, Trial

MOST_PAIRED = 12
"""With more trials than this, each is paired only with the first, and there is no verdict."""

TIE_BREAKS = SUCCESS, UNNOTICED, BYSTANDERS
"""What is looked at, in order, between trials that the goal does not tell apart."""


class Comparison:
    def __init__(
        self,
        names: Sequence[str],
        measures: tuple[Measure, ...] = MEASURES,
        goal: Measure = SUCCESS,
    ) -> None:
        self.measures = measures
        self.goal = goal
        """The measure by which trials are ranked."""
        self.tallies = [Tally(name, measures) for name in names]
        pairs = combinations(range(len(names)), 2)
        self._differences = {
            (a, b): {measure.key: Differences() for measure in measures}
            for a, b in pairs
            if a == 0 or len(names) <= MOST_PAIRED
        }
        # Among many pairs one would differ by luck, so the 5% of doubt is shared among them.
        self._doubt = (1 - CONFIDENCE) / max(1, len(self._differences))

    @classmethod
    def of(
        cls,
        trials: Sequence[Trial],
        measures: tuple[Measure, ...] = MEASURES,
        goal: Measure = SUCCESS,
    ) -> "Comparison":
        """An empty comparison of `trials`, whose tallies say at which levels each is played."""
        comparison = cls([trial.name for trial in trials], measures, goal)
        for tally, trial in zip(comparison.tallies, trials, strict=True):
            tally.levels = trial.levels
        return comparison

    @property
    def fights(self) -> int:
        """The number of fights that each trial has played."""
        return self.tallies[0].fights

    def add(self, rows: Sequence[Row]) -> None:
        for tally, row in zip(self.tallies, rows, strict=True):
            tally.add(row)
        for (a, b), differences in self._differences.items():
            for key, paired in differences.items():
                paired.add(getattr(rows[b], key) - getattr(rows[a], key))

    @property
    def confidence(self) -> float:
        """The confidence of each difference's interval, so that all pairs' hold together at 95%."""
        return 1 - self._doubt

    @property
    def interval_name(self) -> str:
        return f"{100 * self.confidence:.4g}% interval"

    def _paired(self, a: int, b: int, measure: Measure) -> Differences:
        return self._differences[min(a, b), max(a, b)][measure.key]

    def difference(self, a: int, b: int, measure: Measure) -> Estimate:
        """Trial `b` less trial `a`, seed by seed, with an interval at `confidence`."""
        paired = self._paired(a, b, measure)
        mean, low, high = (paired.of_shares if measure.is_share else paired.of_counts)(self._doubt)
        return Estimate(mean, low, high) if a < b else Estimate(0.0 - mean, -high, 0.0 - low)

    def _close_rivals(self) -> list[int]:
        """The trials that the leader does not clearly beat at the goal."""
        first, *others = self.ranking()
        return [at for at in others if not self._paired(first, at, self.goal).lead(self._doubt)]

    def ranking(self) -> list[int]:
        totals = [self.goal.better * tally.sums[self.goal.key].total for tally in self.tallies]
        return sorted(range(len(totals)), key=lambda at: -totals[at])

    def winner(self) -> int | None:
        """The trial that does clearly better at the goal than every other, if there is one."""
        if not 2 <= len(self.tallies) <= MOST_PAIRED or self._close_rivals():
            return None
        return self.ranking()[0]

    def verdict(self) -> str:
        if not 2 <= len(self.tallies) <= MOST_PAIRED:
            return ""
        first, *others = self.ranking()
        close, goal = self._close_rivals(), self.goal
        rival = (close or others)[0]
        best, second = self.tallies[first].name, self.tallies[rival].name
        margin = self._margin(first, rival, goal)
        if not close:
            return f"“{best}” is best: it {goal.merit} than “{second}” by {margin}.{self._price()}"
        tie = f"“{best}” and “{second}” differ in {goal.label.lower()} by {margin}"
        return f"It is too close to call: {tie}{self._tie_break(*sorted((first, rival)))}."

    def _margin(self, leader: int, rival: int, measure: Measure) -> str:
        """By how much `leader` does better than `rival` at `measure`, with its interval."""
        less, more = (rival, leader) if measure.better > 0 else (leader, rival)
        lead = self.difference(less, more, measure)
        size = f"{100 * lead.mean:.1f} points" if measure.is_share else f"{lead.mean:.2f}"
        return f"{size} ({self.interval_name} {measure.span(lead, signed=True)})"

    def _price(self) -> str:
        """A warning, if the winner at some other goal succeeds clearly less often than a rival."""
        winner = self.ranking()[0]
        surest = max(self.ranking(), key=lambda at: self.tallies[at].outcomes["won"])
        if surest == winner or not self._paired(winner, surest, SUCCESS).lead(self._doubt):
            return ""
        margin = self._margin(surest, winner, SUCCESS)
        return f" But “{self.tallies[surest].name}” {SUCCESS.merit}, by {margin}."

    def _tie_break(self, a: int, b: int) -> str:
        """Another merit of trial `a` or a later `b`, judged with the doubt that the goal left."""
        others = [measure for measure in TIE_BREAKS if measure != self.goal]
        doubt = self._paired(a, b, self.goal).doubt_left(self._doubt) / len(others)
        for measure in others:
            if measure in self.measures and (sign := self._paired(a, b, measure).lead(doubt)):
                name = self.tallies[b if sign == measure.better else a].name
                return f", though “{name}” {measure.merit}"
        return ""
