"""The few probability distributions that the lab's tests and intervals need."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import count
from math import exp, lgamma, log, log1p, sqrt

import numpy as np
from numpy.typing import NDArray

HALVINGS = 40
GRID = 1000
REACH = 12
"""Standard deviations from the mean, beyond which a distribution's weight is negligible."""


def solve(rising: Callable[[float], float], target: float, low: float, high: float) -> float:
    """Where `rising` reaches `target`, by bisection: always strictly between `low` and `high`."""
    for _ in range(HALVINGS):
        middle = (low + high) / 2
        low, high = (middle, high) if rising(middle) < target else (low, middle)
    return (low + high) / 2


def beta_cdf(x: float, a: float, b: float) -> float:
    """The chance that Beta(`a`, `b`) is at most `x`."""
    if x > (a + 1) / (a + b + 2):  # the fraction converges quickly only below this
        return 1 - beta_cdf(1 - x, b, a)
    front = exp(a * log(x) + b * log1p(-x) + lgamma(a + b) - lgamma(a + 1) - lgamma(b))
    return front / _beta_fraction(x, a, b)


def _beta_fraction(x: float, a: float, b: float) -> float:
    """The incomplete beta function's continued fraction, by Lentz's method."""
    value, upper, lower = 1.0, 1.0, 0.0
    for step in count(1):
        m = step // 2
        top = -(a + m) * (a + b + m) if step % 2 else m * (b - m)
        term = x * top / ((a + step - 1) * (a + step))
        upper, lower = 1 + term / upper, 1 / (1 + term * lower)
        value *= upper * lower
        if step % 2 and abs(upper * lower - 1) < 1e-13:
            break
    return value


@lru_cache(maxsize=4096)
def beta_quantile(chance: float, a: float, b: float) -> float:
    return solve(lambda x: beta_cdf(x, a, b), chance, 0.0, 1.0)


def beta_grid(a: int, b: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Beta(`a`, `b`) as rising points and their weights. If either is 0, it is a single point."""
    mean = a / (a + b)
    if not a or not b:
        return np.array([mean]), np.ones(1)
    reach = REACH * sqrt(mean * (1 - mean) / (a + b + 1))
    edges = np.linspace(max(0.0, mean - reach), min(1.0, mean + reach), GRID + 1)
    points = (edges[1:] + edges[:-1]) / 2
    logs = (a - 1) * np.log(points) + (b - 1) * np.log1p(-points)
    weights = np.exp(logs - logs.max())
    return points, weights / weights.sum()


def student_t(confidence: float, freedom: int) -> float:
    """The value that Student's t stays within, on either side, with chance `confidence`."""
    x = beta_quantile(confidence, 0.5, freedom / 2)
    return sqrt(freedom * x / (1 - x))


def sign_flip_tails(sizes: Mapping[int, int]) -> NDArray[np.float64]:
    """At each index, the chance that a sum of randomly signed numbers is at least that far from 0.

    `sizes` counts the numbers by their size. The last entry is for any sum beyond the others.
    """
    spread = sqrt(sum(times * size**2 for size, times in sizes.items()))
    half = 2 ** int(REACH * spread + 1).bit_length()
    # The Fourier transform of a sum is the product of its terms', and that of ±size is a cosine.
    angles = np.linspace(0, np.pi, half + 1)
    transform = np.ones(half + 1)
    for size, times in sizes.items():
        transform *= np.cos(size * angles) ** times
    chances = np.fft.irfft(transform)[:half]
    tails: NDArray[np.float64] = np.clip(2 * np.cumsum(chances[::-1])[::-1], 0.0, 1.0)
    return tails
