"""Plays imagined fights for a review, and counts the work, which the clock must not do."""

from collections.abc import Sequence
from typing import NamedTuple

from game.expert.belief import Belief
from game.expert.rollouts import party_won
from game.expert.work import Meter, Work
from game.fight.engine import play
from game.fight.history import reseed
from game.fight.rounds import go_on
from game.fight.state.fight import Fight
from game.lab.review.evaluation import Trace
from game.lab.review.features import Describer, Features
from game.lab.review.rebuilding import Played, play_again
from game.tactics.choice import choose
from game.tactics.memory import HOLDING
from game.tactics.plans import Plan

STRIDE = 6
"""Turns between the positions that a trace keeps."""


class Start(NamedTuple):
    """Where roll-outs begin: a fight as it was or as it was believed, and commands to give."""

    position: Fight | Belief
    played: Sequence[Played] = ()


class Sampler:
    """Tactics play its roll-outs by `plan`. The same `seed` brings the same dice from any start."""

    def __init__(self, opening: Fight, plan: Plan) -> None:
        self.plan, self.describe = plan, Describer(opening)
        self.meter = Meter()

    @property
    def spent(self) -> Work:
        return self.meter.spent

    def whole(self, start: Start, seed: int) -> Trace:
        fight = self._begin(start, seed)
        began, positions = fight.round, [self.describe(fight)]
        while not fight.outcome:
            for _ in range(STRIDE):
                self._take_turn(fight)
            positions += [] if fight.outcome else [self.describe(fight)]
        self.meter.add_rounds(fight, fight.round - began)
        return Trace(positions, party_won(fight))

    def until(self, start: Start, seed: int, last_round: int) -> Features | bool:
        """The position once `last_round` is over, or else whether the party has won."""
        fight = self._begin(start, seed)
        began = fight.round
        while not fight.outcome and fight.round <= last_round:
            self._take_turn(fight)
        self.meter.add_rounds(fight, fight.round - began)
        return self.judged(fight)

    def one_turn(self, start: Start, seed: int, turn: int) -> Features | bool:
        """As `until`, once the turn of that number is over."""
        fight = self._begin(start, seed)
        if fight.turns == turn:
            self._take_turn(fight)
        self.meter.add_rounds(fight, 0)
        return self.judged(fight)

    def judged(self, fight: Fight) -> Features | bool:
        return party_won(fight) if fight.outcome else self.describe(fight)

    def _begin(self, start: Start, seed: int) -> Fight:
        if isinstance(start.position, Belief):
            fight = start.position.imagine(seed)
            if not fight.pending:
                go_on(fight)
        else:
            fight = start.position.clone()
            reseed(fight, seed)
        # Under other orders than he had, nothing would ever tell a fighter to stop holding.
        fight.notes = {
            person: notes if person in self.plan.scripts or HOLDING not in notes else {}
            for person, notes in fight.notes.items()
        }
        play_again(fight, start.played)
        if start.played:
            self.meter.add_turn(fight)
        return fight

    def _take_turn(self, fight: Fight) -> None:
        if fight.outcome:
            return
        turn = fight.turns
        self.meter.add_turn(fight)
        while fight.turns == turn and not fight.outcome:
            play(fight, choose(fight, self.plan))
