"""How long the review of a whole fight takes on one core, and how true its odds are."""

import time
from functools import cache
from statistics import fmean

import pytest

from game.expert.rollouts import party_won, play_on
from game.fight.history import History, reseed
from game.fight.setup import start
from game.files.catalogue import bundled_scenarios
from game.files.scenario.reading import open_scenario
from game.lab.review.reviewing import review
from game.tactics.choice import play_to_the_end

ROLL_OUTS = 100


@cache
def reviewed(name):
    history = play_to_the_end(History.of(start(open_scenario(name).scene, 1)))
    began = time.process_time()
    *_, last = review(history)
    return history, last, time.process_time() - began


def true_odds(moment):
    fights = [moment.fight.clone() for _ in range(ROLL_OUTS)]
    for seed, fight in enumerate(fights):
        reseed(fight, seed)
    return fmean(party_won(play_on(fight)) for fight in fights)


@pytest.mark.parametrize("name", bundled_scenarios())
def test_the_time_of_a_review(figure, name):
    _, found, seconds = reviewed(name)
    figure(f"Review, {name}", f"{seconds:.1f} s for {len(found.turns)} turns")
    assert found.done


def test_the_odds_of_reviews_against_plain_roll_outs(figure):
    """Three turns of each fight, from among those at which it was still open."""
    errors = []
    for history, found, _ in map(reviewed, bundled_scenarios()):
        live = [turn for turn in found.turns if 0.05 < turn.odds < 0.95]
        for turn in live[:: len(live) // 3 + 1]:
            errors.append(100 * abs(turn.odds - true_odds(history.moments[turn.moment])))
    told = f"out by {fmean(errors):.1f} points on average and {max(errors):.0f} at most"
    figure("Review, odds", f"{told}, over {len(errors)} turns")
    assert errors


def test_turning_points_against_plain_roll_outs(figure):
    pairs = []
    for history, found, _ in map(reviewed, bundled_scenarios()):
        moments = [*(history.moments[turn.moment] for turn in found.turns), history.moments[-1]]
        for point in found.turning_points:
            before, after = map(true_odds, moments[point.turn : point.turn + 2])
            pairs.append((point.change, after - before))
    right = sum(said * true > 0 for said, true in pairs)
    error = fmean(100 * abs(said - true) for said, true in pairs)
    told = f"{right} of {len(pairs)} the right way, and out by {error:.1f} points on average"
    figure("Review, turning points", told)
    assert pairs
