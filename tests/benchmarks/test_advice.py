"""How quickly live odds come to the window."""

import time
from functools import partial

import pytest

from game.expert.advisor import advise
from game.expert.belief import believe
from game.fight.history import History
from game.fight.setup import start
from game.files.catalogue import bundled_scenarios
from game.files.scenario.reading import open_scenario
from game.lab.background import Background


def first_odds(oracle, history):
    began = time.perf_counter()
    job = oracle.start(partial(advise, believe(history)))
    asked = time.perf_counter()
    while not (job.latest and job.latest.odds):
        assert job.running
        time.sleep(0.005)
        oracle.poll()
    return asked - began, time.perf_counter() - began


@pytest.mark.parametrize("name", bundled_scenarios())
def test_the_wait_for_live_odds(figure, name):
    history, oracle = History.of(start(open_scenario(name).scene, 1)), Background()
    first_odds(oracle, history)  # the process starts with the window
    asking, waiting = first_odds(oracle, history)
    oracle.close()
    figure(f"Live odds, {name}", f"{waiting:.2f} s, and {1000 * asking:.1f} ms of the window's")
    assert waiting > asking
