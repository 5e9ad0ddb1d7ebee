"""Puts many rough measurements of the odds together, into one line that agrees with all of them.

The odds are a sum of changes. Each change has a guess and a doubt, each measurement is of a run of
changes, and the answer is their Gaussian posterior. So the parts always add up to the whole.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.lab.review.evaluation import Floats

REWEIGHTINGS = 3
TAIL = 3.0
"""The degrees of freedom of a change's error. With so few, one big change beats many small."""


class Measurement(NamedTuple):
    """What the changes from `first` up to `last`, both included, were found to add up to."""

    first: int
    last: int
    value: float
    variance: float


def smooth(guesses: Floats, variances: Floats, measurements: Sequence[Measurement]) -> Floats:
    """The likeliest size of each change. One whose variance is 0 stays as it was guessed."""
    first, last, values, noise = np.array(measurements).T
    places = np.arange(len(guesses))
    covered = ((places >= first[:, None]) & (places <= last[:, None])).astype(float)
    surprises, spreads = values - covered @ guesses, variances
    for _ in range(REWEIGHTINGS):
        together = (covered * spreads) @ covered.T + np.diag(noise)
        shifts: Floats = spreads * (covered.T @ np.linalg.solve(together, surprises))
        spreads = variances + shifts**2 * (variances > 0) / TAIL
    return guesses + shifts
