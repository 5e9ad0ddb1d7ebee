"""Looks for a side's best scheme, by trying batches of likely ones on the same dice."""

from collections.abc import Iterator, Sequence
from math import isqrt

import numpy as np

from game.expert.belief import Belief
from game.expert.estimates import Estimates
from game.expert.rollouts import imagined, play_on
from game.expert.schemes import Repertoire, Scheme
from game.expert.scoring import score
from game.expert.work import Meter, Work

BATCH = 8

VARIED = 2.5
"""In how many slots, on average, a scheme on trial may part from what now seems best."""

FIRST_TOUCH = 36
"""Roll-outs before a scheme may have one touch. Two need four times as many, and so on."""

SLIGHT, TELLING = 0.01, 0.05
"""What a touch must add to the score: to be kept at all, and to be kept in a spare scheme."""

FINAL, FINAL_AFTER = 0.25, 12
"""The share of a search that goes on its finalists, if it has had so many roll-outs by then."""

EACH_FINALIST = 100
"""Roll-outs, for each finalist beyond two and the standing plan."""

OUT = 1.5
"""The standard deviations by which a finalist trails when it is played no more."""


class Search:
    """Ask it to `propose` schemes, play them out, and have it `learn` their scores."""

    def __init__(self, repertoire: Repertoire, seed: int = 0) -> None:
        self.repertoire, self.estimates = repertoire, Estimates(repertoire)
        self.tried: dict[Scheme, int] = {}
        self._finalists: list[Scheme] = []
        self._luck = np.random.default_rng(seed)

    @property
    def played(self) -> int:
        return sum(self.tried.values())

    @property
    def _most_touches(self) -> int:
        """Few at first: many at once spoil a good plan before it has shown what it can do."""
        return isqrt(self.played // FIRST_TOUCH)

    def ranked(self) -> list[Scheme]:
        """Any finalists, and each main choice with the touches that suit it: the best first."""
        usual = self.repertoire.plain()
        finalists = sorted(self._finalists, key=lambda one: -self.estimates.lead(one, usual)[0])
        return finalists + self.estimates.ranked(self.estimates.mean, self._most_touches, SLIGHT)

    def shortlist(self, done: float) -> None:
        """Once enough is `done`, try only a few whole schemes, so that the pick has been played."""
        estimates, mains = self.estimates, self.repertoire.mains
        if self._finalists or done < 1 - FINAL or self.played < FINAL_AFTER:
            return
        full, spare = self.ranked(), estimates.ranked(estimates.mean, self._most_touches, TELLING)
        other = [one for one in spare if mains[one.main].family != mains[full[0].main].family]
        schemes, usual = (full[0], *other[:1], spare[0], *full[1:3]), self.repertoire.plain()
        most = 2 + self.played // EACH_FINALIST
        self._finalists = list(dict.fromkeys([*list(dict.fromkeys(schemes))[:most], usual]))
        for scheme in self._finalists:
            estimates.single_out(scheme)

    def _still_running(self) -> list[Scheme]:
        leader, *rivals = self.ranked()[: len(self._finalists)]
        gaps = [self.estimates.lead(leader, rival) for rival in rivals]
        close = [one for one, (gap, doubt) in zip(rivals, gaps, strict=True) if gap < OUT * doubt]
        return [leader, *(close or rivals[:1])]

    def propose(self, count: int = BATCH) -> list[Scheme]:
        """The leader, and up to `count - 1` rivals: each the best if some guess is right."""
        if self._finalists:
            return self._still_running()[:count]
        batch, slots = self.ranked()[:1], len(self.repertoire.slots)
        for _ in range(count - 1):
            drawn = (self._luck.random(slots) * slots < VARIED).tolist()
            guess = self.estimates.draw(self._luck)
            ranked = self.estimates.ranked(guess, self._most_touches, 0, drawn)
            batch += [scheme for scheme in ranked if scheme not in batch][:1]
        return batch

    def learn(self, schemes: Sequence[Scheme], scores: Sequence[Sequence[float]]) -> None:
        """Take in `scores`: for each of some sets of dice, what each of `schemes` made of it."""
        self.estimates.learn(schemes, scores)
        for scheme in schemes:
            self.tried[scheme] = self.tried.get(scheme, 0) + len(scores)

    def is_clearly_better(self, scheme: Scheme, deviations: float) -> bool:
        """Whether `scheme` beats carrying on, by so many standard `deviations` of the doubt."""
        lead, doubt = self.estimates.lead(scheme, self.repertoire.plain())
        return lead > deviations * doubt

    def best(self, deviations: float) -> Scheme:
        """The leader, unless it is not clearly better than carrying on."""
        leader = self.ranked()[0]
        return leader if self.is_clearly_better(leader, deviations) else self.repertoire.plain()


def explore(
    search: Search, belief: Belief, budget: Work, meter: Meter, first: int = 0
) -> Iterator[Work]:
    """Work on `search` until `meter` reads `budget`, and give its reading after each roll-out.

    The imagined fights are numbered from `first`.
    """
    repertoire = search.repertoire
    while meter.spent < budget and not repertoire.is_bare:
        search.shortlist(meter.spent / budget)
        before, batch, scores = imagined(belief, first), search.propose(), []
        for scheme in batch:
            commands = repertoire.mains[scheme.main].commands
            after = play_on(before.clone(), repertoire.plan(scheme), commands, meter)
            scores.append(score(after, belief.side))
            yield meter.spent
            if meter.spent >= budget:
                break
        search.learn(batch[: len(scores)], [scores])
        first += 1
