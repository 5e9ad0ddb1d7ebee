"""What each choice is worth, learnt from roll-outs of schemes that mix them.

A scheme's score is taken to be a sum of effects: of its main choice, of that choice's family and
traits, and of each touch. So every roll-out tells something of many schemes. The effects have
normal priors and a Bayesian linear regression, which holds back a lucky choice until it has been
tried enough.
"""

from collections.abc import Hashable, Sequence
from heapq import nlargest
from math import sqrt

import numpy as np

from game.expert.schemes import Repertoire, Scheme
from game.street.kernel import Array

# Each prior is a mean and a standard deviation, in shares of fights won.
ANY_SCHEME = 0.5, 0.4
FAMILY = -0.06, 0.15
TRAIT = 0.0, 0.07
MAIN = -0.03, 0.09
TOUCH = -0.04, 0.06
TOUCH_TRAIT = 0.0, 0.04
TOUCH_IN_FAMILY = 0.0, 0.035
MIXTURE = -0.01, 0.05  # what a finalist's touches do together, for each of them

USUAL_NOISE, NOISE_KNOWN_FROM = 0.33, 12
"""The spread of scores on one set of dice, and how many roll-outs that guess counts for."""

SHARED_LUCK = 0.5
"""The variance that comes from the dice that a batch shares, for each unit that does not."""


class Estimates:
    def __init__(self, repertoire: Repertoire) -> None:
        self._priors: dict[Hashable, tuple[float, float]] = {}
        self._numbers: dict[Hashable, int] = {}
        self._families = [choice.family for choice in repertoire.mains]
        self._mains = [self._of_main(repertoire, at) for at in range(len(repertoire.mains))]
        self._touches = [
            [self._of_touch(repertoire, slot, at) for at in range(len(choices))]
            for slot, (_, choices) in enumerate(repertoire.slots)
        ]
        self._fits = {
            family: [
                self._effect(("fit", family, slot), TOUCH_IN_FAMILY)
                for slot in range(len(repertoire.slots))
            ]
            for family in dict.fromkeys(self._families)
        }
        self._finalists: dict[Scheme, int] = {}
        self.mean, spreads = np.array(list(self._priors.values())).T.copy()
        self._root = np.diag(spreads)  # times its own transpose, the covariance
        self._squares, self._freedom = USUAL_NOISE**2 * NOISE_KNOWN_FROM, NOISE_KNOWN_FROM

    def _effect(self, key: Hashable, prior: tuple[float, float], promise: float = 0) -> int:
        self._priors.setdefault(key, (prior[0] + promise, prior[1]))
        return self._numbers.setdefault(key, len(self._numbers))

    def _of_main(self, repertoire: Repertoire, at: int) -> list[int]:
        choice, effects = repertoire.mains[at], [self._effect("any", ANY_SCHEME)]
        if at:
            effects.append(self._effect(("main", at), MAIN, choice.promise))
            effects.append(self._effect(("family", choice.family), FAMILY))
            effects += (self._effect(("trait", trait), TRAIT) for trait in choice.traits)
        return effects

    def _of_touch(self, repertoire: Repertoire, slot: int, at: int) -> list[int]:
        choice = repertoire.slots[slot].choices[at]
        traits = (self._effect(("touch trait", trait), TOUCH_TRAIT) for trait in choice.traits)
        return [self._effect(("touch", slot, at), TOUCH, choice.promise), *traits]

    def _row(self, scheme: Scheme) -> Array:
        effects, fits = [*self._mains[scheme.main]], self._fits[self._families[scheme.main]]
        for slot, pick in enumerate(scheme.touches):
            if pick is not None:
                effects += *self._touches[slot][pick], fits[slot]
        effects += [self._finalists[scheme]] if scheme in self._finalists else []
        return np.bincount(effects, minlength=len(self.mean)).astype(float)

    def single_out(self, scheme: Scheme) -> None:
        """Give `scheme` an effect of its own, since a mixture may not be the sum of its parts."""
        touches = sum(pick is not None for pick in scheme.touches)
        self._finalists[scheme] = len(self.mean)
        self.mean, self._root = (
            np.append(self.mean, MIXTURE[0] * touches),
            np.pad(self._root, (0, 1)),
        )
        self._root[-1, -1] = MIXTURE[1] * sqrt(touches)

    def learn(self, schemes: Sequence[Scheme], scores: Sequence[Sequence[float]]) -> None:
        """Take in `scores`: for each of some sets of dice, what each of `schemes` made of it."""
        rows, table = np.array([self._row(scheme) for scheme in schemes]), np.array(scores)
        misses = table - np.einsum("ij,j", rows, self.mean)
        self._squares += float(((misses - misses.mean(axis=1, keepdims=True)) ** 2).sum())
        self._freedom += len(table) * (len(rows) - 1)
        noise = self._squares / self._freedom / len(table)
        # Less this much of the batch's mean, its errors are independent.
        shared, means = 1 - 1 / sqrt(1 + SHARED_LUCK * len(rows)), table.mean(axis=0)
        apart = rows - shared * rows.mean(axis=0), means - shared * means.mean()
        for row, score in zip(*apart, strict=True):
            self._observe(row, score, noise)

    def _observe(self, row: Array, score: float, noise: float) -> None:
        """Potter's square-root update, which keeps the covariance ready to draw from."""
        used = np.flatnonzero(row)
        doubt = np.einsum("i,ij", row[used], self._root[used])
        weight = 1 / (np.einsum("i,i", doubt, doubt) + noise)
        gain = weight * np.einsum("ij,j", self._root, doubt)
        self.mean += gain * (score - np.einsum("i,i", row, self.mean))
        self._root -= np.outer(gain / (1 + sqrt(weight * noise)), doubt)

    def draw(self, luck: np.random.Generator) -> Array:
        """Effects that might be the true ones, for all that has been learnt."""
        return self.mean + np.einsum("ij,j", self._root, luck.standard_normal(len(self.mean)))

    def lead(self, scheme: Scheme, rival: Scheme) -> tuple[float, float]:
        """By how much `scheme` is thought to beat `rival`, and the standard deviation of that."""
        row = self._row(scheme) - self._row(rival)
        doubt = np.einsum("i,ij", row, self._root)
        return float(np.einsum("i,i", row, self.mean)), sqrt(np.einsum("i,i", doubt, doubt))

    def ranked(
        self, effects: Array, most: int, least: float = 0, drawn: Sequence[bool] | None = None
    ) -> list[Scheme]:
        """Each main choice with the touches that suit it, the best first, by these `effects`.

        It has the `most` telling touches, of those that add more than `least`. If `drawn` is
        given, the slots for which it is false go by the mean instead.
        """
        guess, mean = effects.tolist(), self.mean.tolist()
        by_slot = [guess if one else mean for one in drawn or [True] * len(self._touches)]
        best = [
            max((sum(map(values.__getitem__, touch)), at) for at, touch in enumerate(touches))
            for values, touches in zip(by_slot, self._touches, strict=True)
        ]
        dressed = {}
        for family, fits in self._fits.items():
            gains = [(one[0] + by_slot[slot][fits[slot]], slot) for slot, one in enumerate(best)]
            kept = {slot: gain for gain, slot in nlargest(most, gains) if gain > least}
            picks = tuple(one[1] if slot in kept else None for slot, one in enumerate(best))
            dressed[family] = sum(kept.values()), picks
        worth = [
            sum(map(guess.__getitem__, main)) + dressed[family][0]
            for main, family in zip(self._mains, self._families, strict=True)
        ]
        order = sorted(range(len(worth)), key=lambda at: -worth[at])
        return [Scheme(at, dressed[self._families[at]][1]) for at in order]
