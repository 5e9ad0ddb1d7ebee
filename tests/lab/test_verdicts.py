"""Luck seldom earns a verdict, and the interval beside a verdict agrees with it.

Between equal plans, each seed on which they differ is a fair coin. So a bound that holds for every
number of such seeds holds however rarely the plans differ.
"""

import json
import re
from itertools import product
from math import comb

import pytest

from game.cli.results import comparison_json, say_comparison, tally_json
from game.lab.comparison import Comparison
from game.lab.measures import BYSTANDERS, MEASURES, SUCCESS
from game.lab.report import write_report
from tests.lab.test_intervals import row

WON, LOST = row(True), row(False)


def split(gains, losses, ties=0, plans=2):
    """The last plan alone wins on `gains` seeds and alone loses on `losses`. The rest are alike."""
    comparison = Comparison([f"plan {n}" for n in range(plans)], (SUCCESS,))
    for rest, last, seeds in (LOST, WON, gains), (WON, LOST, losses), (WON, WON, ties):
        for _ in range(seeds):
            comparison.add([*[rest] * (plans - 1), last])
    return comparison


def chance_that(holds, differing):
    """Over every way that `differing` seeds can fall to one plan or the other."""
    ways = (comb(differing, n) for n in range(differing + 1) if holds(n, differing - n))
    return sum(ways) / 2**differing


def test_three_seeds_in_500_name_no_winner_but_six_do():
    assert split(3, 0, 497).winner() is None
    assert split(5, 0, 495).winner() is None  # p = 0.0625
    assert split(6, 0, 494).winner() == 1  # p = 0.031


def test_two_equal_plans_get_a_false_verdict_at_most_5_times_in_100():
    def named(gains, losses):
        return split(gains, losses, 20).winner() is not None

    rates = [chance_that(named, differing) for differing in (*range(31), 100)]
    assert 0.045 < max(rates) <= 0.05


def test_twelve_equal_plans_get_a_false_verdict_at_most_5_times_in_100():
    """A winner must lead in a pair, so the 132 ways to lead bound it, however plans are related."""

    def named(gains, losses):
        return split(gains, losses, plans=12).winner() == 11

    assert 0.04 < 132 * max(chance_that(named, differing) for differing in range(28)) <= 0.05


@pytest.mark.parametrize("differing", [(0, 3, 3), (0, 6, 6), (6, 6, 0), (6, 7, 7)])
def test_the_tie_breaks_come_out_of_the_same_5_in_100(differing):
    """Success, notice and casualties each differ on seeds of their own."""
    pairs = [(WON, LOST), (row(1, unnoticed=1), WON), (row(1, bystander_casualties=2), WON)]
    rate = 0
    for gains in product(*(range(seeds + 1) for seeds in differing)):
        comparison, chance = Comparison("ab"), 1
        for pair, gained, seeds in zip(pairs, gains, differing, strict=True):
            chance *= comb(seeds, gained) / 2**seeds
            for seed in range(seeds):
                comparison.add(pair if seed < gained else pair[::-1])
        for _ in range(10):
            comparison.add([WON, WON])
        rate += chance * bool(re.search("is best|though", comparison.verdict()))
    assert rate <= 0.05


def test_a_clear_tie_break_is_told():
    comparison = Comparison("ab")
    for _ in range(20):
        comparison.add([row(1, bystander_casualties=3), WON])
    assert comparison.verdict().endswith("though “b” hurts fewer bystanders.")


@pytest.mark.parametrize("plans", [2, 3, 12])
def test_the_interval_excludes_zero_exactly_when_a_winner_is_named(plans):
    for gains in range(16):
        for losses in range(min(gains, 4) + 1):
            comparison = split(gains, losses, 5, plans)
            told = comparison_json(comparison)
            low, high = re.search(r"interval (\S+) to ([^)]+)", told["verdict"]).groups()
            named = told["best"] is not None
            assert (not float(low) <= 0 <= float(high)) == named
            assert (told["differences"][-1]["success"]["low"] > 0) == named


def test_rounding_does_not_put_zero_back_in_a_winners_interval():
    verdict = split(6, 0, 5000).verdict()
    assert "is best" in verdict
    assert float(re.search(r"interval (\S+) to", verdict)[1]) > 0


def test_a_count_that_differs_on_three_seeds_is_no_clear_difference():
    comparison = Comparison("ab")
    for seed in range(500):
        comparison.add([WON, row(1, bystander_casualties=5 * (seed < 3))])
    assert comparison.difference(0, 1, BYSTANDERS).sign == 0


def test_rare_large_harm_outweighs_frequent_small_good():
    comparison = Comparison("ab")
    for seed in range(500):
        harm = 40 if seed % 10 == 0 else 0
        comparison.add([row(1, bystander_casualties=1), row(1, bystander_casualties=harm)])
    assert comparison.difference(0, 1, BYSTANDERS).sign == 1


def test_one_fight_puts_no_limit_on_a_mean(tmp_path, capsys):
    comparison = Comparison("ab")
    comparison.add([row(1, rounds=2), row(1, rounds=30)])
    assert not any(comparison.difference(0, 1, measure).sign for measure in MEASURES)
    rounds = tally_json(comparison.tallies[1])["measures"]["rounds"]
    assert rounds == {"mean": 30, "low": 0, "high": None}
    json.dumps(comparison_json(comparison), allow_nan=False)
    say_comparison(comparison)
    write_report(tmp_path / "r.html", "", comparison, 0, ["", ""], None)
    for text in capsys.readouterr().out, (tmp_path / "r.html").read_text(encoding="utf-8"):
        assert "unknown" in text
        assert not re.search(r"\b(inf|nan)\b", text)
