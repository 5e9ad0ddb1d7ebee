"""Advice for someone who is looking on: soon, and then better for as long as he waits."""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from game.expert.advisor import BUDGET, FRESH, Advice, Line, Odds, advise
from game.expert.belief import Belief
from game.expert.rollouts import imagined, party_won, play_on
from game.expert.work import Meter, Work
from game.lab.intervals import share
from game.tactics.plans import NO_PLAN, Plan

SHARPEN, DEEPEN, SETTLE = 1.5, 4, 6
"""The work of each stage after the first search, as a multiple of that search's."""

FEWEST = 20
"""Imagined fights, short of which odds are only a range. Each line has them, whatever they cost."""

ENOUGH = 400
"""Imagined fights, after which a line's odds are within about 5 points."""


class Reading(NamedTuple):
    advice: Advice
    deeper: float | None = None  # the progress of the later stages, once the first search is done


def live_advice(belief: Belief, plan: Plan = NO_PLAN, budget: Work = BUDGET) -> Iterator[Reading]:
    """Advice as `huecry advise` gives it, with sharper odds, and then from a deeper search.

    The deeper search's lines take the place of the first's only when they have figures.
    """
    advice = Advice((), 0)
    for advice in advise(belief, plan, budget):
        yield Reading(advice)
    whole = SHARPEN + DEEPEN + SETTLE
    advice = yield from _sharpened(advice, belief, SHARPEN * budget, 0, SHARPEN / whole)
    deeper = advice
    for deeper in advise(belief, plan, DEEPEN * budget):
        yield Reading(advice, (SHARPEN + DEEPEN * deeper.progress) / whole)
    for reading in _sharpened(deeper, belief, SETTLE * budget, 1 - SETTLE / whole, 1):
        yield reading if _have_figures(reading.advice.lines) else reading._replace(advice=advice)


def _have_figures(lines: Sequence[Line]) -> bool:
    return all(line.odds.fights >= FEWEST for line in lines)


def _next_to_measure(lines: list[Line]) -> Line | None:
    """The first line gives the position's odds, so it has a figure first, and twice the fights."""
    if lines and lines[0].odds.fights < FEWEST:
        return lines[0]
    wanting = (line for line in lines if line.odds.fights < ENOUGH)
    return min(wanting, key=lambda one: one.odds.fights / (1 + (one is lines[0])), default=None)


def _sharpened(
    advice: Advice, belief: Belief, budget: Work, start: float, end: float
) -> Generator[Reading, None, Advice]:
    """`advice` with more imagined fights for its lines, as progress goes from `start` to `end`."""
    lines, meter = list(advice.lines), Meter()
    while (meter.spent < budget or not _have_figures(lines)) and (line := _next_to_measure(lines)):
        fight = imagined(belief, 2 * FRESH + line.odds.fights)  # none that has measured it before
        won = party_won(play_on(fight, line.plan, line.commands, meter))
        odds = Odds(line.odds.wins + won, line.odds.fights + 1)
        lines = _overturned([one._replace(odds=odds) if one is line else one for one in lines])
        done = start + (end - start) * min(1, meter.spent / budget)
        yield Reading(Advice(tuple(lines), 1), done)
    yield Reading(advice := Advice(tuple(lines), 1), end)
    return advice


def _overturned(lines: list[Line]) -> list[Line]:
    """`lines` in the search's order, unless the whole range of one lies above the first's odds."""
    best = max(lines, key=_at_least)
    if lines[0].odds.fights and _at_least(best) > lines[0].odds.share:
        return [best, *(line for line in lines if line is not best)]
    return lines


def _at_least(line: Line) -> float:
    return share(*line.odds).low if line.odds.fights else 0
