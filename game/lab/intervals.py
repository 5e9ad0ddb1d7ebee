"""Estimates with honest intervals, from sums that can be added up in any order."""

from dataclasses import dataclass
from math import inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

from game.lab.distributions import beta_quantile, student_t

CONFIDENCE = 0.95


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float

    @property
    def sign(self) -> int:
        """1 or -1 if the whole interval is on that side of zero, and otherwise 0."""
        return (self.low > 0) - (self.high < 0)


def _z(confidence: float) -> float:
    return NormalDist().inv_cdf((1 + confidence) / 2)


def share(successes: int, count: int, confidence: float = CONFIDENCE) -> Estimate:
    """Clopper and Pearson's exact interval, which holds however small `count` or the share is."""
    tail, failures = (1 - confidence) / 2, count - successes
    low = beta_quantile(tail, successes, failures + 1) if successes else 0.0
    high = 1 - beta_quantile(tail, failures, successes + 1) if failures else 1.0
    return Estimate(successes / max(1, count), low, high)


@dataclass(slots=True)
class Sums:
    """Running sums of a sample of whole numbers, which are exact in any order."""

    count: int = 0
    total: int = 0
    squares: int = 0
    cubes: int = 0

    def add(self, value: int, times: int = 1) -> None:
        self.count += times
        self.total += times * value
        self.squares += times * value * value
        self.cubes += times * value * value * value

    def mean(self, confidence: float = CONFIDENCE) -> Estimate:
        """The sample's mean with a t interval, widened as if one more value were 1 from the rest.

        Counts have a long tail, so the interval leans the way that they are skewed. It always has
        room for a difference of 1 that is too rare to have been seen yet. One value tells nothing
        of the spread, so its interval has no limits.
        """
        count = self.count
        if count < 2:
            return Estimate(float(self.total), -inf, inf)
        mean = self.total / count
        variance = (self.squares - self.total * mean + 1) / (count - 1)
        half = student_t(confidence, count - 1) * sqrt(variance / count)
        skew = self.cubes / count - 3 * mean * self.squares / count + 2 * mean**3
        lean = (2 * _z(confidence) ** 2 + 1) * skew / (6 * variance * count)
        lean = max(-half / 2, min(half / 2, lean))
        unseen = share(0, count, confidence).high
        return Estimate(mean, mean - max(half - lean, unseen), mean + max(half + lean, unseen))
