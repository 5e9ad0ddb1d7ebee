"""Sampled odds in words and figures, which claim no more than the sample shows."""

from collections.abc import Sequence
from math import ceil, floor

from game.expert.advisor import Line, Odds
from game.fight.narration.narrator import counted
from game.lab.intervals import Estimate, share
from game.lab.live_advice import FEWEST


def estimate(odds: Odds | None) -> Estimate:
    return share(*odds) if odds and odds.fights else Estimate(0, 0, 1)


def _percents(odds: Odds) -> tuple[int, int]:
    """The ends of the interval, rounded outwards so that it never shrinks to a point."""
    _, low, high = estimate(odds)
    return floor(100 * low), ceil(100 * high)


def span(odds: Odds) -> str:
    """The range of `odds` as text. A ± would misstate it near 0% or 100%."""
    low, high = _percents(odds)
    return f"  {low}–{high}"


def figure(odds: Odds | None) -> str:
    """The chance as one number, which is never 0% or 100%: no sample can show a certainty."""
    if odds is None or odds.fights < FEWEST:
        return "…"
    low, high = _percents(odds)
    if odds.wins == odds.fights:
        return f">{low}%"
    if odds.wins == 0:
        return f"<{high}%"
    return f"{min(0.99, max(0.01, odds.share)):.0%}"


def sample(odds: Odds) -> str:
    return counted(odds.fights, "imagined fight")


def clear_best(lines: Sequence[Line]) -> Line | None:
    """The first of `lines`, if its whole range lies above that of every other."""
    if len(lines) < 2:
        return None
    low = estimate(lines[0].odds).low
    return lines[0] if all(estimate(line.odds).high < low for line in lines[1:]) else None


def verdict(lines: Sequence[Line]) -> str:
    """How far the order of `lines`, which are best first, can be trusted."""
    if len(lines) < 2:
        return "No other line was found." if lines else "No advice was found."
    if clear_best(lines):
        return "The line in gold is clearly the best."
    if any(line.clearly_better for line in lines):
        return "Those in gold clearly beat carrying on."
    return "Too close to call."
