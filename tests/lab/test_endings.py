"""Fights are counted by why and when they end, and plans are ranked by any measure."""

import pytest

from game.fight.objectives import endings
from game.fight.state.events import Outcome
from game.lab.comparison import Comparison
from game.lab.measures import MEASURES, measure_named
from game.lab.tally import Tally
from game.lab.trials import Row

JORY, NAN = (endings.GOT_AWAY._replace(who=(name,)) for name in ("Jory", "{Nan}"))


def tally_of(*fights):
    tally = Tally()
    for seed, (ending, rounds) in enumerate(fights):
        tally.add(Row(seed, ending.outcome, rounds, ending=ending))
    return tally


@pytest.mark.parametrize(
    ("rounds", "when", "seed"),
    [
        ([7], "in round 7", 0),
        ([3, 4], "in rounds 3 and 4", 0),
        ([9, 5, 5], "mostly in round 5", 1),
        ([2, 5, 6, 6, 5, 6, 12, 20], "mostly in rounds 5 and 6", 2),
        ([1, 10, 11, 12, 30], "mostly in rounds 10 to 12", 1),
    ],
)
def test_an_ending_says_when_most_of_its_fights_end_and_has_a_seed_from_then(rounds, when, seed):
    (count,) = tally_of(*((JORY, last) for last in rounds)).endings
    assert (count.text, count.seed, count.fights) == (f"Jory got away, {when}.", seed, len(rounds))


def test_endings_about_different_people_are_counted_apart_and_the_commonest_comes_first():
    found = tally_of((JORY, 3), (NAN, 4), (NAN, 4)).endings
    assert [count.text for count in found] == [
        "{Nan} got away, in round 4.",
        "Jory got away, in round 3.",
    ]


def compared(goal, bold, meek):
    comparison = Comparison(["bold", "meek"], goal=measure_named(goal))
    for _ in range(10):
        comparison.add([bold, meek])
    return comparison


def test_a_goal_chooses_the_winner_and_the_verdict_says_what_it_costs_in_success():
    rows = Row(0, Outcome.WON, casualties=5), Row(0, Outcome.LOST, casualties=2)
    assert compared("success", *rows).winner() == 0
    verdict = compared("casualties", *rows).verdict()
    assert verdict.startswith("“meek” is best: it leaves fewer casualties than “bold” by 3.00")
    assert "But “bold” succeeds more often, by 100.0 points" in verdict


@pytest.mark.parametrize("measure", MEASURES[1:], ids=lambda measure: measure.key)
def test_every_measure_ranks_and_scores_in_its_better_direction(measure):
    plain = Row(0, Outcome.WON)
    more = plain._replace(**{measure.key: 1})
    assert compared(measure.key, plain, more).winner() == (measure.key == "unnoticed")
    assert (measure.score(more) > measure.score(plain)) == (measure.key == "unnoticed")
    assert measure.score(more) > measure.score(Row(0, Outcome.LOST))
