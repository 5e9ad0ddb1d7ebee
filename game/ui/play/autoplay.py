"""Chooses the commands that the player does not give. The expert thinks in another process."""

from collections import deque
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.expert.levels import ALL_QUICK, Level, Levels
from game.expert.player import Decision, Lineup, Memory, Player, Question, think
from game.fight.actions.command import Command
from game.fight.history import History, Moment
from game.fight.state.scene import PARTY
from game.lab.background import Background, Job
from game.tactics.choice import choose
from game.tactics.plans import NO_PLAN, Plan

ANSWERS_KEPT = 16
"""An undo to before a long thought brings the same question again, which is not thought anew."""


class AdoptedLine(NamedTuple):
    """A line of advice that the player has clicked."""

    plan: Plan
    turn: int


class Kept(NamedTuple):
    """How a moment was being played, so that going back to it is exact."""

    player: Player
    memory: Memory
    line: AdoptedLine | None


class Thought(NamedTuple):
    question: Question
    job: Job[float | Decision]

    @property
    def side(self) -> str:
        return self.question.belief.side

    @property
    def progress(self) -> float:
        latest = self.job.latest
        return 1 if isinstance(latest, Decision) else latest or 0


class Autoplay:
    """The plan and the levels that play a `history`, and what the expert has in mind."""

    def __init__(self, history: History, plan: Plan = NO_PLAN, levels: Levels = ALL_QUICK) -> None:
        self._history, self.lineup = history, Lineup(plan, levels)
        self.line: AdoptedLine | None = None
        self.thought: Thought | None = None
        """What the expert is thinking about. No command is chosen until it has its answer."""
        self._player: Player | None = None  # made when first needed at this moment
        self._kept = WeakKeyDictionary[Moment, Kept]()
        self._answered: deque[tuple[Question, Decision]] = deque(maxlen=ANSWERS_KEPT)
        self._background = Background()

    def branch(self, history: History) -> "Autoplay":
        """One for a `history` that shares this one's past, and has the same things in mind."""
        other = Autoplay(history)
        other.lineup, other._kept, other._answered = self.lineup, self._kept.copy(), self._answered
        other.recall()
        return other

    def use(self, plan: Plan, levels: Levels) -> None:
        """Play on by another `plan`, or at other `levels`."""
        if (plan, levels) != (self.lineup.plan, self.lineup.levels):
            self.drop_thought()
            self.line = self.line if plan == self.lineup.plan else None
            self.lineup, self._player = Lineup(plan, levels), None

    def levels_played(self) -> list[Levels]:
        """The levels that have played up to now, in order, as far back as this window knows."""
        moments = self._history.moments[1 : self._history.now + 1]
        kept = [
            self._kept[moment].player.lineup.levels for moment in moments if moment in self._kept
        ]
        return kept or [self.lineup.levels]

    @property
    def _moment(self) -> Moment:
        return self._history.moments[self._history.now]

    @property
    def player(self) -> Player:
        if self._player is None:
            if (kept := self._kept.get(self._moment)) and kept.player.lineup is self.lineup:
                self._player, kept.player.memory = kept.player, kept.memory
            else:
                self._player = self.lineup.player(self._history)
                self._kept.setdefault(self._moment, Kept(self._player, self._player.memory, None))
        return self._player

    def keep(self) -> None:
        """Note how the present moment is being played."""
        self._kept[self._moment] = Kept(self.player, self.player.memory, self.line)

    def recall(self) -> None:
        """Take up the moment that the history has gone to."""
        self.drop_thought()
        kept = self._kept.get(self._moment)
        self._player, self.line = None, kept.line if kept else None

    def watch(self) -> None:
        """Let the expert see the fight, before a command that it does not choose."""
        self.player.question(self._history.fight)

    def ready(self) -> Command | None:
        """The next command, or None if the expert must think first, which it then begins to."""
        fight = self._history.fight
        if (line := self.line) and self._follows(line):
            self.watch()
            return choose(fight, line.plan)
        while not self.thought and (question := self.player.question(fight)):
            if known := next((made for asked, made in self._answered if asked is question), None):
                self.player.adopt(known)
            else:
                self.thought = Thought(question, self._background.start(partial(think, question)))
        return None if self.thought else self.player.command(fight)

    def _follows(self, line: AdoptedLine) -> bool:
        """Whether `line` plays the actor. An expert party finds its own after the first turn."""
        fight = self._history.fight
        lasts = self.lineup.levels.party is Level.QUICK or fight.turns == line.turn
        return lasts and fight.actor.side == PARTY

    def update(self) -> bool:
        """Take the expert's answer if it has come. Return False if its process has failed."""
        if Level.EXPERT in self.lineup.levels:
            self._background.wake()
        self._background.poll()
        if self.thought is None or self.thought.job.running:
            return True
        (question, job), self.thought = self.thought, None
        if isinstance(answer := job.latest, Decision):
            self._answered.append((question, answer))
            self.player.adopt(answer)
            self.keep()
        return isinstance(answer, Decision)

    def drop_thought(self) -> None:
        self._background.cancel(self.thought and self.thought.job)
        self.thought = None

    def close(self) -> None:
        """End the expert's process. Play can still go on, and starts another."""
        self.recall()
        self._background.close()
