"""The chance of each amount of damage or healing."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

import numpy as np

from game.street.kernel import Array
from rules.dice import Dice

Spread: TypeAlias = Array
"""An array of chances, indexed by amount. Its last index is the most that there can be."""

NOTHING: Spread = np.ones(1)

MOST = 120_000
"""Any greater amount is forecast as this, so that absurd dice cannot exhaust the memory."""

_DIRECT_SUMS = 1_000_000  # pairs of amounts; beyond this a Fourier transform is far quicker


@lru_cache(maxsize=256)
def spread_of(*all_dice: Dice, least: int = 0) -> Spread:
    """The spread of the sum of some dice, where anything lower counts as `least`.

    >>> spread_of(Dice(1, 4, -2), least=1).tolist()
    [0.0, 0.75, 0.25]
    """
    chances, lowest = NOTHING, sum(dice.count + dice.bonus for dice in all_dice)
    for dice in all_dice:
        for _ in range(dice.count):
            # A running sum adds a die in one pass, however many sides it has.
            running = np.cumsum(np.pad(chances, (dice.sides, dice.sides - 1)))
            chances = (running[dice.sides :] - running[: -dice.sides]) / dice.sides
    return np.bincount((np.arange(len(chances)) + lowest).clip(least, MOST), chances)


def mapped(spread: Spread, change: Callable[[int], int]) -> Spread:
    """The spread of `change(amount)`."""
    return np.bincount([change(amount) for amount in range(len(spread))], spread)


def added(first: Spread, second: Spread) -> Spread:
    """The spread of the sum of two amounts that are rolled apart."""
    if first is NOTHING or second is NOTHING:
        return second if first is NOTHING else first
    if len(first) * len(second) <= _DIRECT_SUMS:
        return np.convolve(first, second)
    size = len(first) + len(second) - 1
    padded = 1 << size.bit_length()
    sums = np.fft.irfft(np.fft.rfft(first, padded) * np.fft.rfft(second, padded), padded)[:size]
    return np.bincount(np.minimum(np.arange(size), MOST), np.where(sums > 1e-15, sums, 0))


def mixed(spreads: list[Spread], chances: list[float]) -> Spread:
    """The spread of an amount that has each of `spreads` with the matching one of `chances`."""
    if all(spread is NOTHING for spread in spreads):
        return NOTHING
    mixture = np.zeros(max(map(len, spreads)))
    for spread, chance in zip(spreads, chances, strict=True):
        mixture[: len(spread)] += chance * spread
    return mixture / sum(chances)


def above_0(spread: Spread) -> Spread:
    """`spread`, given that the amount is not 0."""
    return np.append(0, spread[1:] / spread[1:].sum())


def mean_of(spread: Spread) -> float:
    return float(spread.dot(np.arange(len(spread)))) if len(spread) > 1 else 0.0


def at_least(spread: Spread, amount: int) -> float:
    return float(np.add.reduce(spread[max(0, amount) :])) if amount < len(spread) else 0.0
