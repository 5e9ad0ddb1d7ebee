"""How long the review of a whole fight takes, on one core."""

import time

import pytest

from game.fight.history import History
from game.fight.setup import start
from game.files.catalogue import bundled_scenarios
from game.files.scenario.reading import open_scenario
from game.lab.review.reviewing import review
from game.tactics.choice import play_to_the_end


@pytest.mark.parametrize("name", bundled_scenarios())
def test_the_time_of_a_review(figure, name):
    history = play_to_the_end(History.of(start(open_scenario(name).scene, 1)))
    began = time.perf_counter()
    *reports, last = review(history)
    seconds = time.perf_counter() - began
    figure(f"Review, {name}", f"{seconds:.1f} s for {len(last.turns)} turns")
    assert reports
    assert last.done
