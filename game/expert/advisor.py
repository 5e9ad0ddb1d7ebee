"""The chance of success with good play, and the lines that do best."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from math import sqrt
from typing import NamedTuple

from game.expert.belief import Belief
from game.expert.lines import Line, Mark, Odds, line_for
from game.expert.repertoire import repertoire_for
from game.expert.rollouts import imagined, party_won, play_on
from game.expert.schemes import Choice, Repertoire, Scheme
from game.expert.search import Search, explore
from game.expert.work import SECOND, Meter, Work
from game.tactics.plans import NO_PLAN, Plan
from game.tactics.quick.ideas import ideas

__all__ = ["Advice", "Line", "Mark", "Odds", "advise"]

BUDGET: Work = 1.9 * SECOND

SEARCHING = 0.5
"""The share of the budget that goes on choosing the lines. The rest measures them."""

LINES = 3
MOST_FIGHTS, ALL_ALIKE = 200, 60
"""For the best line, and for one that has won them all or lost them all. Each
of the others has a quarter as many."""

LIKELY, CLEARLY = 0.5, 2.5
"""The standard deviations by which a line must beat carrying on: to come first, and to be bold."""

OVERTURNS, LAST_CHANGE = 2.0, 0.7
"""The standard deviations by which a line must lead the first to take its place as they are
measured, and the share of the measuring after which it is too late."""

FRESH = 1_000_000
"""The number of the first imagined fight that measures. The search stays far below it."""


class Advice(NamedTuple):
    lines: tuple[Line, ...]  # best first, and none until the search has some to show
    progress: float  # from 0 to 1

    @property
    def odds(self) -> Odds | None:
        """The position's odds, which are those of its best line."""
        return self.lines[0].odds if self.lines else None


def advise(belief: Belief, plan: Plan = NO_PLAN, budget: Work = BUDGET) -> Iterator[Advice]:
    """Ever better advice for the party in `belief`, which has been following `plan`."""
    search = Search(_with_ideas(repertoire_for(belief, plan), belief))
    meter = Meter(met=set())
    for spent in explore(search, belief, SEARCHING * budget, meter):
        yield Advice((), min(SEARCHING, spent / budget))
        if search.played >= MOST_FIGHTS * budget / BUDGET:
            break
    lines = _distinct_lines(search, belief)
    for measured, done in _measured(
        lines, belief, budget - max(meter.spent, SEARCHING * budget), Meter(met=meter.met)
    ):
        yield Advice(measured, SEARCHING + (1 - SEARCHING) * done)


def _with_ideas(repertoire: Repertoire, belief: Belief) -> Repertoire:
    """`repertoire` with the things that the actor might do with this one turn."""
    fight, carry_on = belief.fight, repertoire.mains[0]
    his_turn = fight.actor.side == belief.side and fight.actor.active and not fight.pending
    found = ideas(fight)[1:] if his_turn and not fight.outcome else []
    more = (
        Choice(
            idea.label,
            carry_on.orders,
            "idea",
            (idea.label,),
            0.03 - 0.005 * rank,
            None,
            idea.commands,
        )
        for rank, idea in enumerate(found)
    )
    return replace(repertoire, mains=[*repertoire.mains, *more])


def _distinct_lines(search: Search, belief: Belief) -> list[Line]:
    """The best of the schemes that have been tried, with no two that are called the same."""
    lines: dict[str, Line] = {}
    tried = {scheme.main for scheme in search.tried}
    ranked = [scheme for scheme in search.ranked() if scheme.main in tried]
    for scheme in search.best(LIKELY), *ranked:
        line = _line(search, belief, scheme)
        if all(line.text != other.text for other in lines.values()):
            lines.setdefault(line.title, line)
        if len(lines) == LINES:
            break
    return list(lines.values())


def _line(search: Search, belief: Belief, scheme: Scheme) -> Line:
    repertoire = search.repertoire
    commands = repertoire.mains[scheme.main].commands
    line = line_for(belief, repertoire.title(scheme), repertoire.plan(scheme), commands)
    return line._replace(clearly_better=search.is_clearly_better(scheme, CLEARLY))


def _measured(
    lines: list[Line], belief: Belief, budget: Work, meter: Meter
) -> Iterator[tuple[tuple[Line, ...], float]]:
    """`lines` with ever sharper odds, and the share of the work that is done."""
    settled, done = False, 0.0
    for number in count():
        before = imagined(belief, FRESH + number)
        for at, line in enumerate(lines if number % 4 == 0 else lines[:1]):
            won = party_won(play_on(before.clone(), line.plan, line.commands, meter))
            lines[at] = line._replace(odds=Odds(line.odds.wins + won, line.odds.fights + 1))
        wins, fights = lines[0].odds
        most = MOST_FIGHTS if 0 < wins < fights else ALL_ALIKE
        # Half of one more round of fights would be over the budget as often as not.
        done = min(
            1, max(done, meter.spent * (1 + 0.5 / (number + 1)) / max(1, budget), fights / most)
        )
        if not settled and done < LAST_CHANGE and (better := _far_better(lines)):
            # These fights have now chosen the line, so they cannot also measure it.
            lines = [better._replace(odds=Odds(0, 0)), *(one for one in lines if one is not better)]
            settled = True
            continue
        yield tuple(lines), done
        if done == 1:
            return


def _far_better(lines: list[Line]) -> Line | None:
    """A line whose odds put it above the first, by more than luck explains."""
    first = lines[0].odds
    for line in sorted(lines[1:], key=lambda line: -line.odds.share):
        both = (first.wins + line.odds.wins) / (first.fights + line.odds.fights)
        doubt = sqrt(both * (1 - both) * (1 / first.fights + 1 / line.odds.fights))
        if line.odds.wins / line.odds.fights - first.wins / first.fights > OVERTURNS * doubt:
            return line
    return None
