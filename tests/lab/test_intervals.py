"""The intervals cover the truth as often as they claim."""

from dataclasses import replace
from random import Random

import pytest

from game.fight.events import Outcome
from game.lab.comparison import Comparison
from game.lab.intervals import Sums, share
from game.lab.tally import SUCCESS, Tally
from game.lab.trials import FightTrial, Row
from rules.dice import Dice
from tests.sketch import SWORD, scene


def row(won, seed=0, **values):
    usual = dict.fromkeys(Row._fields[2:10], 0)
    return Row(seed, Outcome.WON if won else Outcome.LOST, **usual | values)


def test_wilson_matches_the_textbook():
    assert share(8, 10)[1:] == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert share(0, 20)[1:] == pytest.approx((0, 0.1611), abs=1e-4)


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
