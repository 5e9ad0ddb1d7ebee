"""How quickly live odds come, and what the advisor's advice is worth."""

import os
import time

import pytest

from game.fight.engine import refusal
from game.fight.history import History
from game.fight.setup import start
from game.fight.state.scene import PARTY
from game.files.catalogue import bundled_scenarios
from game.files.scenario.reading import open_scenario
from game.lab.advisor import advise
from game.lab.background_advisor import BackgroundAdvisor
from game.lab.belief import believe
from game.lab.paired import Differences
from game.lab.trials import FightTrial
from game.tactics.choice import choose


def first_odds(oracle, history):
    began = time.perf_counter()
    oracle.ask(history)
    asked = time.perf_counter()
    while not oracle.read().odds:
        time.sleep(0.005)
    return asked - began, time.perf_counter() - began


@pytest.mark.parametrize("name", bundled_scenarios())
def test_the_wait_for_live_odds(figure, name):
    history, oracle = History.of(start(open_scenario(name).scene, 1)), BackgroundAdvisor()
    first_odds(oracle, history)  # the process starts with the window
    asking, waiting = first_odds(oracle, history)
    oracle.close()
    figure(f"Live odds, {name}", f"{waiting:.2f} s, and {1000 * asking:.1f} ms of the window's")
    assert waiting > asking


def advised_to_the_end(scene, seed, budget):
    """The party takes the top advice at the start of each of its turns."""
    history = History.of(start(scene, seed))
    while not (fight := history.fight).outcome:
        turn, commands = fight.turn, ()
        if fight.actor.side == PARTY and fight.actor.named and turn.fresh and not turn.stepped:
            *_, ranking = advise(believe(history), budget=budget)
            commands = ranking[0].idea.commands
        for command in commands:
            if fight.turn is turn and refusal(fight, command) is None:
                history.play(command)
        while fight.turn is turn and not fight.outcome:
            history.play(choose(fight), by_hand=False)
    return fight.outcome == "won"


@pytest.mark.skipif("HUECRY_ADVISED_FIGHTS" not in os.environ, reason="each fight takes 20 s")
def test_following_the_advisor(figure):
    scene, fights = open_scenario("market-witness").scene, int(os.environ["HUECRY_ADVISED_FIGHTS"])
    usual = FightTrial("", scene)
    gains = [
        advised_to_the_end(scene, seed, budget=150) - usual.play(seed).success
        for seed in range(fights)
    ]
    mean, low, high = Differences(gains).of_shares(doubt=0.05)
    figure("Gain from following the advisor", f"{mean:+.0%} ({low:+.0%} to {high:+.0%})")
    assert len(gains) == fights
