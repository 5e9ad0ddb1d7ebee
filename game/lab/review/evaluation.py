"""The odds of a position, guessed from its features by a model fitted to this fight's roll-outs.

One roll-out tells little about the position that it began from, but it passes through many, and
all of them teach the model. A roll-out can then stop after a few rounds and be judged by it.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.lab.review.features import Features

Floats = NDArray[np.float64]

RIDGE = 12.0
FORESIGHT = 0.85
"""At each position in a trace, the weight of what came later against the model's guess: λ."""

REFITS = 2
NEWTON_STEPS = 6
RESAMPLES = 8


class Trace(NamedTuple):
    """A roll-out to the end: its positions every few turns, and whether the party won."""

    positions: list[Features]
    won: bool


class Evaluation:
    """A logistic regression, and others on resamples of its traces, whose spread is its error."""

    def __init__(self, traces: Sequence[Trace]) -> None:
        rows = np.array([position for trace in traces for position in trace.positions])
        self._centre, self._scale = rows.mean(axis=0), np.maximum(rows.std(axis=0), 0.1)
        design, lengths = self._design(rows), [len(trace.positions) for trace in traces]
        targets = np.repeat([float(trace.won) for trace in traces], lengths)
        weights, everything = np.zeros(design.shape[1]), np.ones(len(rows))
        for _ in range(REFITS):
            weights = _fit(design, targets, everything, weights)
            targets = _returns(_logistic(design @ weights), traces)
        self.starts: Floats = targets[np.cumsum([0, *lengths[:-1]])]
        """For each trace, what it suggests of the odds where it began."""
        # Targets that lean on the first fit would hide its error, so a resample makes its own.
        luck, fits = np.random.default_rng(0), [_fit(design, targets, everything, weights)]
        for _ in range(RESAMPLES):
            counts = np.repeat(luck.exponential(size=len(traces)), lengths)
            first = _fit(design, targets, counts, fits[0])
            fits.append(_fit(design, _returns(_logistic(design @ first), traces), counts, first))
        self._weights = np.array(fits).T

    def _design(self, rows: Floats) -> Floats:
        scaled = np.clip((rows - self._centre) / self._scale, -5, 5)
        return np.column_stack([np.ones(len(rows)), scaled])

    def __call__(self, ends: Sequence[Features | bool]) -> Floats:
        """For each position or result in `ends`, its odds by the model and by each resample."""
        odds = np.empty((len(ends), 1 + RESAMPLES))
        unsettled = [at for at, end in enumerate(ends) if not isinstance(end, bool)]
        odds[:] = np.array([end is True for end in ends])[:, None]
        if unsettled:
            rows = np.array([ends[at] for at in unsettled])
            odds[unsettled] = _logistic(self._design(rows) @ self._weights)
        return odds


def _logistic(logits: Floats) -> Floats:
    odds: Floats = 1 / (1 + np.exp(-np.clip(logits, -30, 30)))
    return odds


def _fit(design: Floats, targets: Floats, counts: Floats, weights: Floats) -> Floats:
    """Newton's method from `weights`, with each row of `design` taken `counts` times."""
    penalty = np.full(len(weights), RIDGE)
    penalty[0] = RIDGE / 20
    for _ in range(NEWTON_STEPS):
        odds = _logistic(design @ weights)
        slope = design.T @ (counts * (targets - odds)) - penalty * weights
        curvature = (design.T * (counts * (odds * (1 - odds) + 0.01))) @ design + np.diag(penalty)
        weights = weights + np.linalg.solve(curvature, slope)
    return weights


def _returns(guesses: Floats, traces: Sequence[Trace]) -> Floats:
    """For each position, a blend of the later `guesses` in its trace and of the result."""
    values, blends, at = guesses.tolist(), [], len(guesses)
    for trace in reversed(traces):
        blend = float(trace.won)
        for _ in trace.positions:
            at -= 1
            blends.append(blend)
            blend = FORESIGHT * blend + (1 - FORESIGHT) * values[at]
    return np.array(blends[::-1])
