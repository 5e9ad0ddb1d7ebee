"""One bout of thinking: from what a side knows to the plan that it will follow."""

from collections.abc import Iterator
from typing import NamedTuple

from game.expert.belief import Belief
from game.expert.repertoire import repertoire_for
from game.expert.rollouts import imagined, play_on
from game.expert.scoring import has_won
from game.expert.search import Search, explore
from game.expert.work import Meter, Work
from game.tactics.plans import Plan

FIRST_LOOK = 2
"""The standing plan stands, with no search, if it wins so many roll-outs before losing so many."""

FEWEST_ROLL_OUTS = 12
"""A search that cannot afford so many would tell nothing."""

CLEARLY = 0.6
"""The standard deviations by which a rival must lead the standing plan, in mid-fight."""


class Question(NamedTuple):
    """All that a side needs in order to think. It pickles, and holds nothing hidden."""

    belief: Belief
    standing: Plan  # for its own fighters
    spoken_for: frozenset[int]  # whom the user's plan or functions play
    budget: Work
    opening: bool = False


class Decision(NamedTuple):
    side: str
    plan: Plan
    spent: Work = 0  # of the side's allowance for this fight


def think(question: Question) -> Iterator[float | Decision]:
    """How much is done, from 0 to 1, after each imagined fight, and at last the decision."""
    belief, standing, spoken_for, budget, opening = question
    meter, first, results = Meter(), 1000 * belief.fight.round, list[bool]()
    while not opening and max(results.count(True), results.count(False)) < FIRST_LOOK:
        fight = imagined(belief, first - 1 - len(results))
        results.append(has_won(play_on(fight, standing, (), meter), belief.side))
        yield min(1, meter.spent / budget)
    too_dear = FEWEST_ROLL_OUTS * meter.spent >= budget * max(1, len(results))
    if too_dear or results.count(True) == FIRST_LOOK:
        yield Decision(belief.side, standing, meter.spent)
        return
    search = Search(repertoire_for(belief, standing, spoken_for))
    for spent in explore(search, belief, budget, meter, first):
        yield min(1, spent / budget)
    plan = search.repertoire.plan(search.best(0 if opening else CLEARLY))
    yield Decision(belief.side, plan, 0 if opening else meter.spent)
