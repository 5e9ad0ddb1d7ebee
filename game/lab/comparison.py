"""Several trials on the same seeds: their tallies, their paired differences, and a verdict."""

from collections.abc import Sequence
from itertools import combinations

from game.lab.intervals import CONFIDENCE, Estimate
from game.lab.paired import Differences
from game.lab.tally import CASUALTIES, MEASURES, SUCCESS, UNNOTICED, Measure, Tally
from game.lab.trials import Row

MOST_PAIRED = 12
"""With more trials than this, each is paired only with the first, and there is no verdict."""

TIE_BREAKS = (UNNOTICED, 1, "goes unnoticed more often"), (CASUALTIES, -1, "hurts fewer bystanders")
"""Each is a measure, the sign of a difference for the better, and how that is said."""


class Comparison:
    def __init__(self, names: Sequence[str], measures: tuple[Measure, ...] = MEASURES) -> None:
        self.measures = measures
        self.tallies = [Tally(name, measures) for name in names]
        pairs = combinations(range(len(names)), 2)
        self._differences = {
            (a, b): {measure.key: Differences() for measure in measures}
            for a, b in pairs
            if a == 0 or len(names) <= MOST_PAIRED
        }
        # Among many pairs one would differ by luck, so the 5% of doubt is shared among them.
        self._doubt = (1 - CONFIDENCE) / max(1, len(self._differences))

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
        """The trials whose success the leader's does not clearly exceed."""
        first, *others = self.ranking()
        return [at for at in others if not self._paired(first, at, SUCCESS).lead(self._doubt)]

    def ranking(self) -> list[int]:
        wins = [tally.outcomes["won"] for tally in self.tallies]
        return sorted(range(len(wins)), key=lambda at: -wins[at])

    def winner(self) -> int | None:
        """The trial that succeeds clearly more often than every other, if there is one."""
        if not 2 <= len(self.tallies) <= MOST_PAIRED or self._close_rivals():
            return None
        return self.ranking()[0]

    def verdict(self) -> str:
        if not 2 <= len(self.tallies) <= MOST_PAIRED:
            return ""
        first, *others = self.ranking()
        close = self._close_rivals()
        rival = (close or others)[0]
        best, second = self.tallies[first].name, self.tallies[rival].name
        lead = self.difference(rival, first, SUCCESS)
        interval = f"{self.interval_name} {SUCCESS.span(lead, signed=True)}"
        margin = f"{100 * lead.mean:.1f} points ({interval})"
        if not close:
            return f"“{best}” is best: it succeeds more often than “{second}” by {margin}."
        tie = f"It is too close to call: “{best}” and “{second}” differ in success by {margin}"
        return f"{tie}{self._tie_break(*sorted((first, rival)))}."

    def _tie_break(self, a: int, b: int) -> str:
        """Another merit of trial `a` or a later `b`, judged with the doubt that success left."""
        doubt = self._paired(a, b, SUCCESS).doubt_left(self._doubt) / len(TIE_BREAKS)
        for measure, better, merit in TIE_BREAKS:
            if measure in self.measures and (sign := self._paired(a, b, measure).lead(doubt)):
                return f", though “{self.tallies[b if sign == better else a].name}” {merit}"
        return ""
