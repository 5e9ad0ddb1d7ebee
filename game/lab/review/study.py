"""Spends a review's roll-outs where they tell most."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from math import ceil

import numpy as np

from game.expert.work import Work
from game.fight.history import Moment
from game.fight.state.dice import stream_key
from game.fight.state.scene import PARTY
from game.lab.review.changes import Change, Pairs, change_in, choice_before, usual_choice
from game.lab.review.estimating import FEWEST_PAIRS, Estimator
from game.lab.review.evaluation import Floats, Trace
from game.lab.review.sampler import Sampler, Start
from game.lab.review.timeline import stretches
from game.tactics.plans import Plan

# The most that each stage may take of the work.
PILOT, READING, SURVEY, REPLAYS, SCREENING, CONFIRMING = 0.08, 0.2, 0.42, 0.06, 0.26, 0.26

MOST_PLACES = 100
MOST_TRACES = 3000
MOST_REPLAYS = 8
MOST_PAIRS = 300
FIRST_PAIRS = 3
FINALISTS = 5  # of each kind
NEAR, FAR = 24, 48
"""About how many turns a roll-out lasts, to screen a change and to confirm it."""

SWING = 0.08
"""The least change in the odds that is a turning point."""

WORTH_A_LOOK = {"choice": 0.04, "luck": 0.07}
GOLDEN = (5**0.5 - 1) / 2


class Study:
    """The work on one fight. Its generators yield after each roll-out or pair of them."""

    estimator: Estimator  # once there has been a survey

    def __init__(self, moments: Sequence[Moment], plan: Plan, budget: Work) -> None:
        self.moments, self.budget = moments, budget
        self.sampler = Sampler(moments[0].fight, plan)
        self.changes: list[Change] = []
        self.finalists: list[Change] = []
        self._traces: list[Trace] = []
        self._places: list[int] = []  # for each trace, how many changes came before its start

    @property
    def left(self) -> float:
        """The share of the budget that is not yet spent."""
        return 1 - self.sampler.spent / self.budget

    @property
    def surveyed(self) -> bool:
        return bool(self._traces)

    def _allowance(self, share: float) -> float:
        """What will have been spent, once `share` of the budget has gone from now."""
        return self.sampler.spent + share * self.budget

    def choose_plan(self) -> Iterator[None]:
        """Drop the party's orders from the plan that is the yardstick, if it wins less by them."""
        sampler, roles = self.sampler, self.moments[-1].fight.scene.roles
        own = sampler.plan
        bare = Plan(scripts={at: it for at, it in own.scripts.items() if roles[at].side != PARTY})
        early = self.moments[: len(self.moments) // 3 + 1]
        lead, limit = 0, self._allowance(PILOT)
        for number, moment in zip(range(MOST_PAIRS), cycle(early[:: len(early) // 5 + 1])):
            if sampler.spent >= limit or bare.scripts == own.scripts:
                break
            for sign, sampler.plan in (-1, bare), (1, own):
                lead += sign * sampler.whole(Start(moment.fight), stream_key(number, "pilot")).won
            yield
        sampler.plan = own if lead > 0 else bare

    def read(self) -> Iterator[None]:
        """Find the changes. In a very long fight, only the weightier turns' choices are found."""
        found = []
        for stretch in stretches(self.moments):
            change = change_in(stretch, self.moments, self.sampler)
            found.append((change, usual_choice(change)))
            yield
        limit, choices = self._allowance(READING), {}
        for change, _ in sorted(found, key=lambda one: -one[1]):
            if change.kind == "luck" and self.sampler.spent < limit:
                choices[change] = choice_before(change, self.sampler)
                yield
        self.changes = [one for change, _ in found for one in (choices.get(change), change) if one]

    def survey(self, share: float) -> Iterator[None]:
        """Play whole fights from all along the timeline, and fit the evaluation to them."""
        places = [(0, 0)] + [
            (at, change.stretch.last)
            for at, change in enumerate(self.changes, 1)
            if change.kind != "choice"
        ]
        places = places[:-1] if self.moments[-1].fight.outcome else places
        # Thinned from the end, so that an unfinished fight's last position is among them.
        places = [places[0], *places[: 0 : -ceil(len(places) / MOST_PLACES)][::-1]]
        fights, limit = [self.moments[moment].fight for _, moment in places], self._allowance(share)
        for number in range(len(self._traces), MOST_TRACES):
            # The two ends have neighbours on one side only, so they get more than their share.
            along = min(max(1.2 * (number * GOLDEN % 1) - 0.14, 0), 0.999)
            place, fight = places[at := int(along * len(places))][0], fights[at]
            self._traces.append(self.sampler.whole(Start(fight), stream_key(number, "survey")))
            self._places.append(place)
            yield
            if self.sampler.spent >= limit:
                break
        self.estimator = Estimator(self._traces, self._places)

    def replay(self) -> Iterator[None]:
        """Play each turn that had dice again, to see what it might have brought."""
        limit = self._allowance(REPLAYS)
        diced = [one for one in self.changes if one.kind == "luck" and one.ends]
        for number in range(MOST_REPLAYS):
            for change in diced:
                if self.sampler.spent >= limit:
                    return
                seed, turn = stream_key(number, "replay"), change.before.turns
                change.replays.append(self.sampler.one_turn(change.starts()[0], seed, turn))
                yield

    def screen(self) -> Iterator[None]:
        """Weigh each choice, again and again the one that may yet prove largest."""
        limit = self._allowance(min(SCREENING, self.left - CONFIRMING))
        hopes = {one: 10 * one.doubt + 1 for one in self.changes if one.kind == "choice"}
        while hopes and self.sampler.spent < limit:
            change = max(hopes, key=hopes.__getitem__)
            for _ in range(FIRST_PAIRS):
                self._add_pair(change, change.screened, "screen", NEAR)
                yield
            mean, variance = self.estimator.by_itself(change)
            hopes[change] = (abs(mean) + 2 * variance**0.5) / len(change.screened) ** 0.25
            if self._is_settled(change.screened):
                del hopes[change]

    def confirm(self) -> Iterator[None]:
        """Measure the largest changes afresh, since the dice that picked them out flatter them."""
        sizes = dict(zip(self.changes, np.abs(np.diff(self.odds())), strict=True))
        ranked = sorted(sizes, key=lambda change: -sizes[change])
        for kind, least in WORTH_A_LOOK.items():
            large = [one for one in ranked if one.kind == kind and sizes[one] >= least]
            self.finalists += large[:FINALISTS]
        limit, running = self._allowance(min(CONFIRMING, self.left)), self.finalists
        while running := [one for one in running if not self._is_settled(one.confirmed)]:
            for change in running:
                # The evaluation has a fair idea of luck already, and none of a choice.
                for _ in range(FIRST_PAIRS if change.kind == "choice" else 1):
                    if self.sampler.spent >= limit:
                        return
                    self._add_pair(change, change.confirmed, "confirm", FAR)
                    yield

    def _is_settled(self, pairs: Pairs) -> bool:
        """Whether more `pairs` would be wasted, as they show plainly a large change or a small."""
        if len(pairs) < FEWEST_PAIRS:
            return False
        mean, variance = self.estimator.finding(pairs)
        size, error = abs(mean), variance**0.5
        return len(pairs) >= MOST_PAIRS or size > 8 * error or size + 2 * error < SWING

    def _add_pair(self, change: Change, pairs: Pairs, stage: str, turns: int) -> None:
        fight, seed = change.before, stream_key(len(pairs), f"{stage} {change.stretch.first}")
        last_round = fight.round + max(1, round(turns / max(1, len(fight.standing))))
        for start, ends in zip(change.starts(), (pairs.before, pairs.after), strict=True):
            ends.append(self.sampler.until(start, seed, last_round))

    def odds(self) -> Floats:
        """The odds at the start, and after each change."""
        first, last = (self.sampler.judged(self.moments[at].fight) for at in (0, -1))
        return self.estimator.odds(self.changes, first, last)
