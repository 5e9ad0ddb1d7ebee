"""The exact odds, against the worked values and against counting every throw of the dice."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules import odds
from rules.mob.muster import Queue
from rules.rulebook import standard_rules

MUSTER, PERCEPTION = standard_rules().muster, standard_rules().perception
D20 = range(1, 21)


def shares(outcomes):
    counts = Counter(outcomes)
    return {outcome: Fraction(ways, counts.total()) for outcome, ways in counts.items()}


def throws(total):
    """Every throw of the dice that the table gives for a total."""
    dice = {2: [4], 3: [6], 4: [6, 6], 5: [8, 8]}.get(min(5, total // 10), [])
    return [sum(faces) for faces in product(*(range(1, sides + 1) for sides in dice))]


def possible(chances):
    return {outcome: chance for outcome, chance in chances.items() if chance}


@pytest.mark.parametrize("score", range(-3, 53, 3))
def test_numbers_called(score):
    counted = Counter()
    for d20 in D20:
        counted.update({n: share / 20 for n, share in shares(throws(d20 + score)).items()})
    assert odds.called(MUSTER, score) == counted


def test_worked_values_for_numbers_called():
    assert odds.called(MUSTER, 0)[0] == Fraction("0.95")
    assert odds.called(MUSTER, -1) == {0: 1}
    assert odds.called(MUSTER, 10)[0] == Fraction("0.45")
    assert odds.called(MUSTER, 10)[6] == Fraction("0.05") / 6
    assert odds.mean(odds.called(MUSTER, 10)) == Fraction("1.425")
    assert odds.called(MUSTER, 40)[16] == Fraction("0.55") / 64
    assert odds.mean(odds.called(MUSTER, 40)) == Fraction("8.1")


@pytest.mark.parametrize(("score", "keep"), [(40, max), (30, max), (10, min), (0, min)])
def test_numbers_called_after_a_change_of_band(score, keep):
    queue = Queue(d20=12, score=20, interval=1, called=3, since=1, due=2)
    assert odds.recalled(MUSTER, queue, score) == shares(keep(3, n) for n in throws(12 + score))


@pytest.mark.parametrize(("hide", "spot"), list(product((-5, 0, 10, 19, 35), (0, 10, 30))))
def test_notice(hide, spot):
    margins = [theirs + spot - mine - hide for mine, theirs in product(D20, D20)]
    intervals = (None if by <= 0 else 5 if by <= 5 else 3 if by <= 10 else 1 for by in margins)
    assert possible(odds.notice(PERCEPTION, hide, spot)) == shares(intervals)


@pytest.mark.parametrize(
    ("spot", "percent"), [(10, "52.5 21.25 15 11.25"), (30, "0 3.75 10 86.25")]
)
def test_worked_values_for_hide_10(spot, percent):
    chances = odds.notice(PERCEPTION, 10, spot)
    assert [100 * chances[key] for key in (None, 5, 3, 1)] == list(map(Fraction, percent.split()))


@pytest.mark.parametrize(("mob", "guards"), [(10, (3,)), (None, (2, 25)), (5, (-4,)), (None, ())])
def test_one_hide_total_against_several_spotters(mob, guards):
    spots = guards if mob is None else (mob, *guards)
    unseen = [
        all(d20 + bonus <= hide + 8 for d20, bonus in zip(theirs, spots, strict=True))
        for hide, *theirs in product(D20, repeat=1 + len(spots))
    ]
    assert odds.unspotted(PERCEPTION, 8, mob, guards) == Fraction(sum(unseen), len(unseen))


@pytest.mark.parametrize("mine", [-25, -3, 1, 2, 3, 30])
def test_plain_and_opposed_checks(mine):
    pairs = [(a + mine, b + 2) for a, b in product(D20, D20)]
    assert odds.reaches(mine, 15) == Fraction(sum(d20 + mine >= 15 for d20 in D20), 20)
    assert odds.beats(mine, 2) == Fraction(sum(a > b for a, b in pairs), 400)
    decided = [(a, mine) > (b, 2) for a, b in pairs if (a, mine) != (b, 2)]
    assert odds.wins_opposed(mine, 2) == Fraction(sum(decided), len(decided))


@pytest.mark.parametrize("theirs", [(2, 2), (0, 5), (2, 30), (-20, 1)])
def test_one_opposed_check_against_two(theirs):
    def wins(d20, other, bonus):
        mine, his = (d20 + 2, 2), (other + bonus, bonus)
        return Fraction(1, 2) if mine == his else mine > his  # a reroll between equals is even

    ways = sum(wins(a, b, theirs[0]) * wins(a, c, theirs[1]) for a, b, c in product(D20, repeat=3))
    assert odds.wins_opposed(2, *theirs) == Fraction(ways) / 8000
