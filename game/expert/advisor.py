"""The chance of success with good play, and the lines that do best."""

from collections.abc import Iterator
from typing import NamedTuple

from game.expert.belief import Belief
from game.expert.rollouts import party_won, roll_out
from game.fight.actions.command import Command
from game.street.street import Square
from game.tactics.plans import NO_PLAN, Plan


class Odds(NamedTuple):
    """The party's wins, in imagined fights that had no part in choosing the line."""

    wins: int
    fights: int

    @property
    def share(self) -> float:
        return self.wins / max(1, self.fights)


class Mark(NamedTuple):
    """What a line means one fighter to do next, to be drawn on the map."""

    fighter: int
    path: tuple[Square, ...] = ()  # from the square after his own; it may take several turns
    target: int | None = None


class Line(NamedTuple):
    """One way to play on."""

    title: str
    text: str  # what it means to do next, in a sentence or two
    odds: Odds
    commands: tuple[Command, ...]  # for this turn, in order; `plan` plays whatever is left of it
    plan: Plan
    marks: tuple[Mark, ...] = ()
    clearly_better: bool = False  # than carrying on, by more than luck explains


class Advice(NamedTuple):
    lines: tuple[Line, ...]  # best first, and none until the search has some to show
    progress: float  # from 0 to 1

    @property
    def odds(self) -> Odds | None:
        """The position's odds, which are those of its best line."""
        return self.lines[0].odds if self.lines else None


def advise(belief: Belief, plan: Plan = NO_PLAN) -> Iterator[Advice]:
    """Ever better advice for the party in `belief`, which has been following `plan`."""
    fights, wins = 60, 0
    for number in range(1, fights + 1):
        wins += party_won(roll_out(belief, plan, number))
        line = Line("Carry on", "Carry on as before.", Odds(wins, number), (), plan)
        yield Advice((line,), number / fights)
