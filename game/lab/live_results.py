"""A trial's results as they mount up, for a window that shows them from another process."""

import time
from collections.abc import Iterator
from copy import deepcopy

from game.lab.background import NEWS_EVERY
from game.lab.comparison import Comparison
from game.lab.trials import Trial

FIRST_SEED = 1


def live_results(trial: Trial, fights: int) -> Iterator[Comparison]:
    """Play `trial` on so many seeds, and after each give a recent copy of the results so far.

    It is a copy since another thread sends it, while this one plays on.
    """
    results = Comparison.of([trial])
    copy, copied = deepcopy(results), 0.0
    for seed in range(FIRST_SEED, FIRST_SEED + fights):
        results.add(trial.rows(range(seed, seed + 1)))
        if time.monotonic() - copied > 2 * NEWS_EVERY or results.fights == fights:
            copy, copied = deepcopy(results), time.monotonic()
        yield copy
