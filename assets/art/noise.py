"""Repeatable irregularity."""

import random
import zlib
from collections.abc import Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.floating[Any]]
"""A number, or a colour, for each pixel."""

T = TypeVar("T")


class Luck:
    """A stream of chances seeded by a name, so that repainting one thing changes no other."""

    def __init__(self, name: str) -> None:
        self._next = random.Random(zlib.crc32(name.encode())).random

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._next()

    def within(self, reach: float) -> float:
        return self.between(-reach, reach)

    def chance(self, odds: float) -> bool:
        return self._next() < odds

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self._next() * len(choices))]

    def seed(self) -> int:
        return int(self._next() * 1_000_000)


def scatter(x: NDArray[Any], y: NDArray[Any], seed: int) -> Field:
    """A number from 0 to 1 for each whole (x, y), unrelated to its neighbours'."""
    mixed = x.astype(np.int64) * 374761393 + y.astype(np.int64) * 668265263 + seed * 2147483647
    mixed &= 0xFFFFFFFF
    mixed = ((mixed ^ (mixed >> 13)) * 1274126177) & 0xFFFFFFFF
    return np.asarray((mixed ^ (mixed >> 16)) / 2**32, np.float32)


def swell(x: Field, y: Field, size: float, seed: int, period: int = 1 << 20) -> Field:
    """Smooth noise from -1 to 1, in lumps about `size` across, that repeats every `period`."""
    count = max(1, round(period / size))
    u, v = x * (count / period), y * (count / period)
    left, top = np.floor(u), np.floor(v)
    s, t = ramp(u - left, 0, 1), ramp(v - top, 0, 1)
    a, b, c, d = (
        scatter((left + i) % count, (top + j) % count, seed) for j in (0, 1) for i in (0, 1)
    )
    return 2 * ((a + (b - a) * s) * (1 - t) + (c + (d - c) * s) * t) - 1


def clouds(x: Field, y: Field, size: float, seed: int, period: int = 1 << 20) -> Field:
    """`swell` with finer detail on top."""
    coarse, middling, fine = (swell(x, y, size / 2.1**n, seed + n, period) for n in range(3))
    return np.asarray(0.62 * coarse + 0.36 * middling + 0.2 * fine)


def ramp(values: Field, low: float, high: float) -> Field:
    """Eases from 0 at `low` to 1 at `high`."""
    t = np.clip((values - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))
