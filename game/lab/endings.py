"""How often fights end in each way, and when."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations_with_replacement

from game.fight.objectives.endings import Ending
from game.lab.trials import Row


@dataclass
class EndingCount:
    """The fights that came to one `ending`. For campaigns, read days for rounds."""

    ending: Ending
    unit: str = "round"
    rounds: Counter[int] = field(default_factory=Counter)
    first_seeds: dict[int, int] = field(default_factory=dict)  # by the round that each ended in

    def add(self, row: Row) -> None:
        self.rounds[row.length] += 1
        self.first_seeds.setdefault(row.length, row.seed)

    @property
    def fights(self) -> int:
        return self.rounds.total()

    def _within(self, first: int, last: int) -> int:
        return sum(fights for at, fights in self.rounds.items() if first <= at <= last)

    @property
    def mostly(self) -> tuple[int, int]:
        """The first and last of the fewest rounds in a row that hold more than half the fights."""
        spans = combinations_with_replacement(sorted(self.rounds), 2)
        by_length = sorted(spans, key=lambda span: span[1] - span[0])
        first, last = next(span for span in by_length if 2 * self._within(*span) > self.fights)
        as_short = (span for span in by_length if span[1] - span[0] == last - first)
        return max(as_short, key=lambda span: self._within(*span))

    @property
    def seed(self) -> int:
        """A typical fight: the first to end in the commonest of the rounds that `mostly` gives."""
        first, last = self.mostly
        return self.first_seeds[max(range(first, last + 1), key=self.rounds.__getitem__)]

    @property
    def text(self) -> str:
        """Such as "Jory got away, mostly in rounds 5 and 6."."""
        first, last = self.mostly
        when = f"{'on' if self.unit == 'day' else 'in'} {self.unit}"
        when += f"s {first} {'and' if last == first + 1 else 'to'}" if first < last else ""
        mostly = "mostly " if self._within(first, last) < self.fights else ""
        return f"{self.ending.text.removesuffix('.')}, {mostly}{when} {last}."
