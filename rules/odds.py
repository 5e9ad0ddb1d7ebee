"""Exact odds, from the same tables that the dice are read on."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from math import prod
from typing import Any

import icepool

from rules.dice import Dice
from rules.mob import muster, perception
from rules.rulebook import MusterRules, PerceptionRules


@lru_cache(maxsize=256)
def _die(dice: Dice) -> icepool.Die:
    rolled = dice.count @ icepool.d(dice.sides) if dice.count else icepool.Die([0])
    return rolled.map(lambda result: max(0, result + dice.bonus))


def _chances(die: icepool.Die) -> dict[Any, Fraction]:
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items()}


@lru_cache(maxsize=1024)
def called(rules: MusterRules, score: int) -> dict[int, Fraction]:
    """The chance of each number of members being called, for a positive or negative score.

    >>> from rules.rulebook import standard_rules
    >>> float(mean(called(standard_rules().muster, 40)))
    8.1
    """
    return _chances(icepool.d(20).map(lambda d20: _die(muster.band(rules, d20 + score))))


def bands(rules: MusterRules, score: int) -> dict[Dice, Fraction]:
    """The chance of each band's dice being rolled for a `score`, lowest first."""
    faces = Counter(muster.band(rules, d20 + score) for d20 in range(1, 21))
    return {dice: Fraction(count, 20) for dice, count in faces.items()}


def recalled(rules: MusterRules, queue: muster.Queue, score: int) -> dict[int, Fraction]:
    """As `called`, for a `queue` whose d20 has been rolled, if its score changed to `score`."""
    old, new = (muster.band(rules, queue.d20 + points) for points in (queue.score, score))
    if new == old:
        return {queue.called: Fraction(1)}
    keep = max if score > queue.score else min
    return _chances(_die(new).map(lambda rolled: keep(queue.called, rolled)))


@lru_cache(maxsize=1024)
def notice(rules: PerceptionRules, hide: int, spot: int) -> dict[int | None, Fraction]:
    """The chance of going unnoticed (None), and of each interval between arrivals."""
    chances: dict[int | None, Fraction] = {None: Fraction(0)}
    chances |= {rules.intervals[least]: Fraction(0) for least in sorted(rules.intervals)}
    for failed_by, chance in _chances(icepool.d(20) - icepool.d(20) + (spot - hide)).items():
        chances[perception.interval(rules, failed_by)] += chance
    return chances


@lru_cache(maxsize=4096)
def unspotted(
    rules: PerceptionRules, hide: int, mob: int | None, spots: tuple[int, ...]
) -> Fraction:
    """The chance that one Hide check escapes the mob, if it watches, and each named spotter."""
    chance = Fraction(0)
    for d20 in range(1, 21):
        ways, cases = 1, 20
        if mob is not None:
            margins = range(mob + 1 - d20 - hide, mob + 21 - d20 - hide)
            ways = sum(perception.interval(rules, margin) is None for margin in margins)
            cases *= 20
        for bonus in spots:
            ways *= min(20, max(0, d20 + hide - bonus))
            cases *= 20
        chance += Fraction(ways, cases)
    return chance


def reaches(bonus: int, target: int) -> Fraction:
    """The chance that 1d20 and a bonus come to the target, with nothing special about 1 or 20."""
    return Fraction(min(20, max(0, 21 - target + bonus)), 20)


def beats(mine: int, theirs: int) -> Fraction:
    """The chance that 1d20 and my bonus come to more than 1d20 and theirs."""
    return sum((reaches(mine, d20 + theirs + 1) for d20 in range(1, 21)), Fraction(0)) / 20


def wins_opposed(mine: int, *theirs: int) -> Fraction:
    """The chance that a check with the bonus `mine` beats one with each of `theirs`."""
    if len(theirs) == 1:  # the usual case, which tactics ask about often
        (only,) = theirs
        return Fraction(1, 2) if mine == only else beats(mine + (mine > only), only)
    by_face = (prod(_face_wins(d20, mine, bonus) for bonus in theirs) for d20 in range(1, 21))
    return Fraction(sum(by_face), 20)


def _face_wins(d20: int, mine: int, theirs: int) -> Fraction:
    if mine == theirs:
        return Fraction(2 * d20 - 1, 40)
    return 1 - reaches(theirs, d20 + mine + (mine > theirs))


def mean(chances: dict[int, Fraction]) -> Fraction:
    return sum((outcome * chance for outcome, chance in chances.items()), Fraction(0))
