"""Estimates with honest intervals, from sums that can be added up in any order."""

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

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


def _t(confidence: float, freedom: int) -> float:
    """Student's t, by the Cornish-Fisher series: within 3% from 3 degrees of freedom up."""
    z = _z(confidence)
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)


def share(successes: int, count: int, confidence: float = CONFIDENCE) -> Estimate:
    """Wilson's interval, which stays sensible at 0% and 100%."""
    if not count:
        return Estimate(0.0, 0.0, 1.0)
    z, seen = _z(confidence), successes / count
    middle = (successes + z * z / 2) / (count + z * z)
    half = z * sqrt(count * seen * (1 - seen) + z * z / 4) / (count + z * z)
    return Estimate(seen, min(seen, max(0.0, middle - half)), max(seen, min(1.0, middle + half)))


@dataclass(slots=True)
class Sums:
    """Of whole numbers, so that the totals are exact."""

    count: int = 0
    total: int = 0
    squares: int = 0
    cubes: int = 0

    def add(self, value: int) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value
        self.cubes += value * value * value

    def mean(self, confidence: float = CONFIDENCE) -> Estimate:
        """A t interval, widened as if one more fight had come out 1 away from the rest.

        Without that, a thing too rare to have been seen yet would be called impossible. Counts
        have a long tail, so the interval also leans the way that they are skewed.
        """
        count = max(1, self.count)
        mean = self.total / count
        variance = (self.squares - self.total * mean + 1) / max(1, count - 1)
        half = _t(confidence, max(1, count - 1)) * sqrt(variance / count)
        skew = self.cubes / count - 3 * mean * self.squares / count + 2 * mean**3
        lean = (2 * _z(confidence) ** 2 + 1) * skew / (6 * variance * count)
        lean = max(-half / 2, min(half / 2, lean))
        return Estimate(mean, mean - half + lean, mean + half + lean)
