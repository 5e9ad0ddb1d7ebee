"""What a review's roll-outs say of each change in the odds, and how surely."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from statistics import NormalDist, fmean

import numpy as np

from game.lab.distributions import student_t
from game.lab.intervals import CONFIDENCE, Estimate
from game.lab.review.changes import Change, Finding, Pairs
from game.lab.review.evaluation import Evaluation, Floats, Trace
from game.lab.review.features import Features
from game.lab.review.smoothing import Measurement, smooth

FEWEST_PAIRS = 6
MISJUDGED = 0.4
"""The share of a change by which the evaluation may be out, as a standard deviation."""

WIDE = 3
"""How many times its usual doubt a choice may be, once there is reason to suspect it."""


class Estimator:
    """Estimates from `traces`, each of which began after as many changes as `places` says."""

    def __init__(self, traces: Sequence[Trace], places: Sequence[int]) -> None:
        self.evaluation = Evaluation(traces)
        self._surveyed = list(self._measurements(traces, places))

    def _measurements(
        self, traces: Sequence[Trace], places: Sequence[int]
    ) -> Iterator[Measurement]:
        found = defaultdict(list)
        for place, value in zip(places, self.evaluation.starts, strict=True):
            found[place].append(value)
        guesses = self.evaluation([trace.positions[0] for trace in traces])[:, 0]
        guessed = dict(zip(places, guesses, strict=True))
        for place, values in found.items():
            # The spread of a few values is no guide to their error, so it goes by the odds. Each
            # is a blend with the evaluation, and varies less than a bare win or loss.
            odds = (guessed[place] + fmean(values)) / 2
            variance = (0.4 * odds * (1 - odds) + 0.01) / len(values)
            yield Measurement(0, place, fmean(values), variance)

    def finding(self, pairs: Pairs) -> Finding:
        return pairs.finding(self.evaluation)

    def by_itself(self, choice: Change) -> Finding:
        """What the roll-outs of `choice` alone say of it."""
        found = map(self.finding, choice.measured)
        return reduce(_combined, found, Finding(0, (WIDE * choice.doubt) ** 2))

    def odds(
        self, changes: Sequence[Change], first: Features | bool, last: Features | bool
    ) -> Floats:
        """The odds in the position `first`, and after each of `changes`, which lead to `last`."""
        opening = Finding(self.evaluation([first])[0, 0], 0.1)
        guesses, variances = np.array([opening, *map(self._guess, changes)]).T
        measurements = [*self._surveyed]
        for at, change in enumerate(changes, 1):
            since = at - 1 if change.ambushed and change.kind == "luck" else at
            measurements += [Measurement(since, at, *self.finding(one)) for one in change.measured]
        if isinstance(last, bool):
            measurements.append(Measurement(0, len(changes), last, 1e-10))
        odds: Floats = np.clip(np.cumsum(smooth(guesses, variances, measurements)), 0, 1)
        return odds

    def _guess(self, change: Change) -> Finding:
        """What the evaluation makes of `change`, and how far that may be out."""
        if change.ambushed and change.kind == "choice":
            return Finding(self.by_itself(change).mean, 0)
        if not change.ends:
            return Finding(0, change.doubt**2)
        before, after = change.ends
        odds = self.evaluation([after, *(change.replays or [before])])
        gaps, spread = odds[0] - odds[1:].mean(axis=0), odds[1:, 0].var() / len(odds[1:])
        misjudged = (MISJUDGED * gaps[0]) ** 2 + change.doubt**2
        return Finding(float(gaps[0]), float(gaps[1:].var() + spread + misjudged))

    def proven(self, change: Change, finalists: Sequence[Change]) -> Estimate | None:
        """The size of `change`, if it is among `finalists` and is beyond its sampling error.

        A choice is judged by its fresh pairs alone, with the doubt shared among the choices.
        """
        pairs = change.confirmed
        if change not in finalists or len(pairs) < (FEWEST_PAIRS if change.kind == "choice" else 2):
            return None
        if change.kind == "choice":
            rivals = sum(one.kind == "choice" for one in finalists)
            mean, variance = self.finding(pairs)
            reach = student_t(1 - (1 - CONFIDENCE) / rivals, len(pairs) - 1)
        else:
            mean, variance = _combined(self._guess(change), self.finding(pairs))
            reach = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
        found = Estimate(mean, mean - reach * variance**0.5, mean + reach * variance**0.5)
        return found if found.sign else None


def _combined(one: Finding, other: Finding) -> Finding:
    """What two independent findings of the same thing come to."""
    trust = one.variance / (one.variance + other.variance)
    return Finding(one.mean + trust * (other.mean - one.mean), trust * other.variance)
