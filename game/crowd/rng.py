"""The crowd's randomness: a hash of who and when, so that no order of work can change it."""

import numpy as np

from game.street.kernel import Array, helper, kernel


@helper
def luck(key: int, count: int) -> int:
    """A number below 2**62, by the SplitMix64 mixing function."""
    z = np.uint64(key) + np.uint64(count + 1) * np.uint64(0x9E3779B97F4A7C15)
    z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.int64((z ^ (z >> np.uint64(31))) >> np.uint64(2))  # type: ignore[return-value]


def draws(key: int, purpose: int, count: int) -> Array:
    """`count` independent random numbers, different for each `key` and `purpose`."""
    drawn = np.empty(count, np.int64)
    _draw(key, purpose, drawn)
    return drawn


@kernel
def _draw(key: int, purpose: int, drawn: Array) -> None:
    stream = luck(key, purpose)
    for index in range(len(drawn)):
        drawn[index] = luck(stream, index)


@kernel
def face(key: int, person: int, purpose: int, roll: int, die: int, sides: int) -> int:
    """The face of one `die` in a `person`'s `roll`-th roll for a `purpose`, by a fight's `key`."""
    return luck(luck(luck(luck(key, person), purpose), roll), die) % sides + 1
