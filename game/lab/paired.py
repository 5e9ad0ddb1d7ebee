"""Two things tried on the same seeds: an exact test of their difference, and its interval."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from game.lab.distributions import beta_grid, sign_flip_tails, solve
from game.lab.intervals import Estimate, Sums


class Differences:
    """Whole-number differences, one for each seed.

    If the two things are equal, each difference is as likely to have had the other sign. The test
    counts every way of signing them, which for wins and losses is McNemar's exact test.
    """

    def __init__(self, values: Iterable[int] = ()) -> None:
        self._seeds = Counter(values)

    def add(self, value: int) -> None:
        self._seeds[value] += 1

    def _tails(self) -> NDArray[np.float64]:
        sizes = {abs(value) for value in self._seeds if value}
        return sign_flip_tails({size: self._seeds[size] + self._seeds[-size] for size in sizes})

    def lead(self, doubt: float) -> int:
        """The sign of the total, or 0 if luck gives one as large more often than `doubt`."""
        total, tails = sum(value * seeds for value, seeds in self._seeds.items()), self._tails()
        if not total or tails[min(abs(total), len(tails) - 1)] > doubt:
            return 0
        return 1 if total > 0 else -1

    def doubt_left(self, doubt: float) -> float:
        """The part of `doubt` that `lead` cannot use, since totals come in whole steps."""
        tails = self._tails()
        return doubt - float(tails[tails <= doubt].max(initial=0.0))

    def of_shares(self, doubt: float) -> Estimate:
        """The mean of differences that are -1, 0 or 1. It excludes zero just when `lead` does."""
        gains, losses, seeds = self._seeds[1], self._seeds[-1], self._seeds.total()
        lead = self.lead(doubt)
        low = _melded_low(gains, losses, seeds, doubt / 2, clear=lead > 0)
        high = -_melded_low(losses, gains, seeds, doubt / 2, clear=lead < 0)
        return Estimate((gains - losses) / max(1, seeds), low, high)

    def of_counts(self, doubt: float) -> Estimate:
        """The mean of any differences: a t interval, which reaches zero unless there is a lead."""
        sums = Sums()
        for value, seeds in self._seeds.items():
            sums.add(value, seeds)
        mean, low, high = sums.mean(1 - doubt)
        if self.lead(doubt):
            return Estimate(mean, low, high)
        return Estimate(mean, min(low, 0.0), max(high, 0.0))


def _melded_low(gains: int, losses: int, seeds: int, tail: float, *, clear: bool) -> float:
    """The lower limit of Fay and Lumbard's melded interval, above zero only if the lead is `clear`.

    The difference is the rate at which seeds differ, times the balance of gains over losses among
    those that do. Each has an exact beta distribution of doubt, and this is their product's.
    """
    differing = gains + losses
    if not gains and differing == seeds:
        return -1.0
    # One more seed is supposed to have gone whichever way lowers the limit.
    rates, weights = beta_grid(differing + (not clear), seeds - differing + clear)
    splits, chances = beta_grid(gains, losses + 1)
    below = np.cumsum(chances) - chances / 2

    def chance_below(gap: float) -> float:
        return float(weights @ np.interp((gap / rates + 1) / 2, splits, below, left=0, right=1))

    return solve(chance_below, tail, *((0.0, 1.0) if clear else (-1.0, 0.0)))
