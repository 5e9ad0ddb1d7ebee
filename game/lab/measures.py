"""What the lab measures of a fight, and which way is better for the party."""

from collections.abc import Sequence
from math import isinf
from typing import NamedTuple

from game.lab.intervals import Estimate
from game.lab.trials import Row

MOST_EXTRA_DIGITS = 6
TIE_BREAK = 0.01


class Measure(NamedTuple):
    key: str  # of a row
    label: str
    merit: str  # what is said of a plan that does better, before "than"
    stake: int = 0  # for a count, how many of it a search takes to be as bad as losing
    short_label: str = ""  # for a narrow column, if the label is more than one word

    @property
    def is_share(self) -> bool:
        return not self.stake

    @property
    def better(self) -> int:
        """The sign of a change for the better: more of a share, and less of a count."""
        return 1 if self.is_share else -1

    def score(self, row: Row) -> float:
        """What `row` is worth to a search for this measure: about 1 for a win, and 0 for a loss.

        A search looks for a win that does well by it, since standing still hurts the fewest.
        """
        if not self.is_share:
            return float(row.success - getattr(row, self.key) / self.stake)
        clean = row.success and row.unnoticed
        first, second = (row.success, clean) if self == SUCCESS else (clean, row.success)
        return first + TIE_BREAK * second

    def show(self, value: float, *, signed: bool = False, extra_digits: int = 0) -> str:
        sign = "+" if signed else ""
        if self.is_share:
            return f"{100 * value:{sign}.{1 + extra_digits}f}" + ("" if signed else "%")
        return f"{value:{sign}.{2 + extra_digits}f}"

    def span(self, estimate: Estimate, *, signed: bool = False) -> str:
        """`estimate`'s interval as text, with digits enough to show its width and its sign."""
        if isinf(estimate.high):
            return "unknown"
        for extra in range(MOST_EXTRA_DIGITS + 1):
            ends = [self.show(end, signed=signed, extra_digits=extra) for end in estimate[1:]]
            shown = Estimate(estimate.mean, *(float(end.rstrip("%")) for end in ends))
            if shown.low < shown.high and (not signed or shown.sign == estimate.sign):
                break
        return " to ".join(ends)


SUCCESS = Measure("success", "Success", "succeeds more often")
UNNOTICED = Measure("unnoticed", "Unnoticed", "goes unnoticed more often")
DEATHS = Measure("deaths", "Deaths", "leaves fewer dead", 4)
BYSTANDERS = Measure(
    "bystander_casualties", "Bystander casualties", "hurts fewer bystanders", 4, "Bystander cas."
)
NOTORIETY = Measure("notoriety", "Lasting notoriety", "earns less notoriety", 30, "Notoriety")
MEASURES = (
    SUCCESS,
    UNNOTICED,
    DEATHS,
    Measure("casualties", "Casualties", "leaves fewer casualties", 8),
    Measure("party_losses", "Party losses", "loses fewer of the party", 2, "Losses"),
    BYSTANDERS,
    Measure("mob_casualties", "Mob casualties", "hurts fewer of the mob", 8, "Mob cas."),
    Measure("rounds", "Rounds", "takes fewer rounds", 20),
    Measure("arrivals", "Mob arrivals", "draws fewer of the mob", 15, "Arrivals"),
    NOTORIETY,
)
CAMPAIGN_MEASURES = SUCCESS, DEATHS, Measure("days", "Days", "takes fewer days", 20), NOTORIETY


def measure_named(key: str, among: Sequence[Measure] = MEASURES) -> Measure:
    """The measure `key`, which may be spelt with hyphens. Raises ValueError if there is none."""
    for measure in among:
        if measure.key == key.casefold().replace("-", "_"):
            return measure
    known = ", ".join(measure.key for measure in among)
    raise ValueError(f"there is no measure {key!r}; give one of: {known}")
