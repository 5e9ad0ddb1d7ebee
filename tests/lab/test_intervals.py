"""The intervals cover the truth as often as they claim."""

from dataclasses import replace
from itertools import product
from math import comb
from random import Random

import pytest

from game.fight.state.events import Outcome
from game.lab.comparison import Comparison
from game.lab.intervals import Sums, share
from game.lab.measures import SUCCESS
from game.lab.tally import Tally
from game.lab.trials import FightTrial, Row
from rules.dice import Dice
from tests.sketch import SWORD, scene


def row(won, seed=0, **values):
    usual = dict.fromkeys(Row._fields[2:10], 0)
    return Row(seed, Outcome.WON if won else Outcome.LOST, **usual | values)


def test_clopper_pearson_matches_the_textbook():
    assert share(8, 10)[1:] == pytest.approx((0.4439, 0.9748), abs=1e-4)
    assert share(0, 20)[1:] == pytest.approx((0, 0.1684), abs=1e-4)
    assert share(500_000, 1_000_000)[1:] == pytest.approx((0.49902, 0.50098), abs=1e-5)


@pytest.mark.parametrize("fights", [1, 2, 5, 40])
def test_a_share_is_covered_however_few_the_fights(fights):
    found = [share(wins, fights) for wins in range(fights + 1)]
    for chance in (n / 500 for n in range(501)):
        covering = [wins for wins, (_, low, high) in enumerate(found) if low <= chance <= high]
        ways = (comb(fights, n) * chance**n * (1 - chance) ** (fights - n) for n in covering)
        assert sum(ways) >= 0.95


def sums_of(values):
    sums = Sums()
    for value in values:
        sums.add(value)
    return sums


def test_a_mean_of_two_uses_students_t_for_one_degree_of_freedom():
    assert sums_of([0, 100]).mean().high == pytest.approx(50 + 12.706 * 50, rel=1e-3)


def test_a_mean_of_a_million_uses_the_normal_curve():
    sums = Sums(count=10**6, squares=10**12)  # so the standard error is 1
    assert sums.mean().high == pytest.approx(1.96, abs=1e-3)


def test_identical_fights_leave_room_for_what_they_could_well_have_missed():
    assert (1 - sums_of([0] * 200).mean().high) ** 200 == pytest.approx(0.025)


def test_a_long_run_of_wins_is_not_rounded_to_a_certainty():
    assert SUCCESS.span(share(20_000, 20_000)) == "99.98% to 100.00%"


def test_real_fights_with_exact_odds_are_covered_about_95_times_in_100():
    """One round, one blow that fells on a hit: 11 or more on the die, so exactly a half."""
    hero = {"melee": replace(SWORD, damage=Dice(0, 1, 50)), "ranged": None}
    duel = FightTrial("", scene("Ab", max_rounds=1, A=hero, b={"ac": 11, "tactic": "hold"}))
    covered = 0
    for experiment in range(300):
        tally = Tally()
        for seed in range(experiment * 40, experiment * 40 + 40):
            tally.add(duel.play(seed))
        _, low, high = tally.estimate("success")
        covered += low <= 0.5 <= high
        assert sum(tally.outcomes.values()) == 40  # the misses are timeouts, and they count
    assert 0.92 <= covered / 300 <= 0.99


@pytest.mark.parametrize("chance", [0.002, 0.02, 0.3])
def test_a_mean_is_covered_even_when_the_thing_is_rare(chance):
    luck, covered = Random(1), 0
    for _ in range(1000):
        sums = Sums()
        for _ in range(200):
            sums.add(luck.random() < chance)
        covered += sums.mean().low <= chance <= sums.mean().high
    assert covered >= 925


def compared(chances, fights, luck):
    comparison = Comparison([f"plan {n}" for n in range(len(chances))], (SUCCESS,))
    for _ in range(fights):
        comparison.add([row(luck.random() < chance) for chance in chances])
    return comparison


def test_a_paired_difference_is_covered():
    luck = Random(2)
    gaps = [compared((0.4, 0.6), 60, luck).difference(0, 1, SUCCESS) for _ in range(400)]
    assert 0.92 <= sum(gap.low <= 0.2 <= gap.high for gap in gaps) / 400 <= 0.99


@pytest.mark.parametrize("seeds", [1, 4, 14])
def test_a_paired_difference_is_covered_however_few_the_seeds(seeds):
    found = {}
    for gains, losses in product(range(seeds + 1), repeat=2):
        if (ties := seeds - gains - losses) >= 0:
            comparison = Comparison("ab", (SUCCESS,))
            for first, second in [(0, 1)] * gains + [(1, 0)] * losses + [(1, 1)] * ties:
                comparison.add([row(first), row(second)])
            found[gains, losses, ties] = comparison.difference(0, 1, SUCCESS)
    for up, down in ((a / 25, b / 25) for a in range(26) for b in range(26 - a)):
        covered = sum(
            comb(seeds, t) * comb(seeds - t, g) * up**g * down**n * (1 - up - down) ** t
            for (g, n, t), gap in found.items()
            if gap.low <= up - down <= gap.high
        )
        assert covered >= 0.95


def test_luck_seldom_crowns_one_of_several_equal_plans():
    luck = Random(3)
    assert sum(compared([0.5] * 5, 40, luck).winner() is not None for _ in range(200)) <= 10


def test_a_clearly_better_plan_is_named():
    comparison = compared((0.2, 0.8, 0.3), 100, Random(4))
    assert comparison.winner() == 1
    assert comparison.verdict().startswith("“plan 1” is best")


def test_the_typical_best_and_worst_fights():
    tally = Tally()
    for seed, (won, rounds) in enumerate([(1, 9), (1, 5), (1, 2), (0, 4)]):
        tally.add(row(won, seed, rounds=rounds))
    assert (tally.typical().seed, tally.best.seed, tally.worst.seed) == (1, 2, 3)
