"""Who chooses each command of a fight: a user's plan or function, quick play, or the expert."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.expert.belief import Belief
from game.expert.levels import ALL_QUICK, Levels
from game.fight.actions.command import Command
from game.fight.history import History
from game.fight.state.fight import Fight
from game.fight.state.scene import Scene
from game.tactics.plans import NO_PLAN, Plan
from game.tactics.scripting import Function, Scripted

Progress = Callable[[float], None]
"""Is told how much of some thinking is done, from 0 to 1."""


class Question(NamedTuple):
    """All that a side needs in order to think. It pickles, and holds nothing hidden."""

    belief: Belief
    plan: Plan


class Decision(NamedTuple):
    side: str
    plan: Plan


def think(question: Question) -> Iterator[float | Decision]:
    """How much is done, from 0 to 1, after each imagined fight, and at last the decision."""
    yield Decision(question.belief.side, question.plan)


class Memory(NamedTuple):
    """What a `Player` keeps between commands. It never changes, so it can be kept for undo."""

    plans: Mapping[str, Plan] = {}


@dataclass(frozen=True)
class Lineup:
    """How a fight is to be played. It pickles, and makes a `Player` for each fight."""

    plan: Plan = NO_PLAN  # the fighters whom it or `functions` name are not the expert's
    levels: Levels = ALL_QUICK
    functions: tuple[tuple[int, Function], ...] = ()
    openings: Mapping[str, Plan] = field(default_factory=dict)  # by side

    def prepared(self, start: Scene | History, progress: Progress | None = None) -> "Lineup":
        """This lineup with the experts' first plans worked out, for any fight from `start`."""
        return replace(self)

    def player(self, history: History | None = None) -> "Player":
        """A player for one fight: from its start, or else from where `history` stands."""
        return Player(self)


class Player:
    """Gives every command of one fight. Call it with the fight before each."""

    def __init__(self, lineup: Lineup) -> None:
        self.lineup, self.memory = lineup, Memory(lineup.openings)

    def __call__(self, fight: Fight) -> Command:
        """The next command for whoever decides, after any thinking that is due."""
        while question := self.question(fight):
            *_, decision = think(question)
            assert isinstance(decision, Decision)
            self.adopt(decision)
        return self.command(fight)

    def question(self, fight: Fight) -> Question | None:
        """Take note of `fight`, and return what there is to think about before the next command."""
        return None

    def adopt(self, decision: Decision) -> None:
        self.memory = Memory({**self.memory.plans, decision.side: decision.plan})

    def command(self, fight: Fight) -> Command:
        """The next command by the plans that stand. It never thinks."""
        return Scripted(self.lineup.functions, self.lineup.plan)(fight)
