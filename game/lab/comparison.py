"""Several trials on the same seeds: their tallies, their paired differences, and a verdict."""

from collections.abc import Sequence
from itertools import combinations

from game.lab.intervals import CONFIDENCE, Estimate, Sums
from game.lab.tally import CASUALTIES, MEASURES, SUCCESS, UNNOTICED, Measure, Tally
from game.lab.trials import Row

MOST_PAIRED = 12
"""With more trials than this, each is paired only with the first, and there is no verdict."""


class Comparison:
    def __init__(self, names: Sequence[str], measures: tuple[Measure, ...] = MEASURES) -> None:
        self.measures = measures
        self.tallies = [Tally(name, measures) for name in names]
        pairs = combinations(range(len(names)), 2)
        self._differences = {
            (a, b): {measure.key: Sums() for measure in measures}
            for a, b in pairs
            if a == 0 or len(names) <= MOST_PAIRED
        }

    @property
    def fights(self) -> int:
        """For each trial."""
        return self.tallies[0].fights

    def add(self, rows: Sequence[Row]) -> None:
        for tally, row in zip(self.tallies, rows, strict=True):
            tally.add(row)
        for (a, b), differences in self._differences.items():
            for key, sums in differences.items():
                sums.add(getattr(rows[b], key) - getattr(rows[a], key))

    def difference(
        self, a: int, b: int, measure: Measure, confidence: float = CONFIDENCE
    ) -> Estimate:
        """Trial `b` less trial `a`, seed by seed."""
        mean, low, high = self._differences[min(a, b), max(a, b)][measure.key].mean(confidence)
        if measure.is_share:
            low, high = max(-1.0, low), min(1.0, high)
        return Estimate(mean, low, high) if a < b else Estimate(0.0 - mean, -high, -low)

    def _clear_lead(self, a: int, b: int, measure: Measure) -> int:
        # Among many pairs one would differ by luck, so the 5% of doubt is shared among them.
        return self.difference(a, b, measure, 1 - (1 - CONFIDENCE) / len(self._differences)).sign

    def ranking(self) -> list[int]:
        wins = [tally.outcomes["won"] for tally in self.tallies]
        return sorted(range(len(wins)), key=lambda at: -wins[at])

    def winner(self) -> int | None:
        """The trial that succeeds clearly more often than every other, if there is one."""
        first, *others = self.ranking()
        if not others or len(self.tallies) > MOST_PAIRED:
            return None
        return (
            first if all(self._clear_lead(other, first, SUCCESS) > 0 for other in others) else None
        )

    def verdict(self) -> str:
        if not 2 <= len(self.tallies) <= MOST_PAIRED:
            return ""
        first, *others = self.ranking()
        close = [other for other in others if self._clear_lead(other, first, SUCCESS) <= 0]
        rival = (close or others)[0]
        best, second = self.tallies[first].name, self.tallies[rival].name
        lead = self.difference(rival, first, SUCCESS)
        margin = f"{100 * lead.mean:.1f} points (95% interval {SUCCESS.span(lead, signed=True)})"
        if not close:
            return f"“{best}” is best: it succeeds more often than “{second}” by {margin}."
        tie = f"It is too close to call: “{best}” and “{second}” differ in success by {margin}"
        return f"{tie}{self._tie_break(first, rival)}."

    def _tie_break(self, a: int, b: int) -> str:
        for measure, better, merit in (
            (UNNOTICED, 1, "goes unnoticed more often"),
            (CASUALTIES, -1, "hurts fewer bystanders"),
        ):
            if measure in self.measures and (sign := self._clear_lead(a, b, measure)):
                return f", though “{self.tallies[b if sign == better else a].name}” {merit}"
        return ""
