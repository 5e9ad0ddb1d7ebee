"""What a search or a recording pays the engine: clones, lists of legal actions, and history."""

import statistics
import time
import timeit
from dataclasses import replace
from functools import partial

import pytest

from game.crowd.gathering import Turnout
from game.fight.engine import play
from game.fight.history import History
from game.fight.legal import legal_actions
from game.fight.setup import start
from game.files.scenario import open_scenario
from game.tactics.choice import choose, play_out, play_to_the_end
from game.ui.animation.animator import Animator
from tests.benchmarks.plazas import plaza


def positions(name, seeds=range(3)):
    """The fight as each turn opens."""
    for seed in seeds:
        fight = start(open_scenario(name).scene, seed)
        while not fight.outcome:
            if fight.turn.fresh and not fight.pending:
                yield fight
            play(fight, choose(fight))


def microseconds(work, name):
    times = [
        min(timeit.repeat(lambda: work(fight), number=3, repeat=3)) / 3 * 1e6  # noqa: B023
        for fight in positions(name)
    ]
    return f"{statistics.mean(times):.0f} µs on average, and at worst {max(times):.0f}"


@pytest.mark.parametrize("name", ["market-brawl", "riot"])
def test_a_clone(figure, name):
    figure(f"A clone in {name}", microseconds(lambda fight: fight.clone(), name))
    assert next(positions(name)).clone().fighters


@pytest.mark.parametrize("name", ["market-brawl", "riot"])
def test_listing_legal_actions(figure, name):
    figure(f"Legal actions in {name}", microseconds(legal_actions, name))
    assert list(legal_actions(next(positions(name))))


def seconds(work):
    began = time.process_time()
    work()
    return time.process_time() - began


def least_seconds(work):
    return min(seconds(work) for _ in range(3))


def test_with_no_crowd(figure):
    scene, turns = replace(open_scenario("market-brawl").scene, turnout=Turnout(0)), []

    def fights():
        for fight in (start(scene, seed) for seed in range(500)):
            while not fight.outcome:
                play(fight, choose(fight))
            turns.append(fight.turns)

    fights()
    turns.clear()
    taken = seconds(fights)
    figure("market-brawl with no crowd", f"{sum(turns) / taken:,.0f} turns a second")
    assert min(turns) > 0


@pytest.mark.parametrize(
    ("what", "settings"),
    [
        ("sixty a side", {"crowd": 400, "fighters": 120, "rounds": 20}),
        ("an hour of rounds", {"crowd": 200, "fighters": 8, "rounds": 600}),
    ],
)
def test_keeping_every_turn(figure, what, settings):
    scene = plaza(size=64, **settings)
    assert list(play_out(start(scene, 0)))[-1].round == settings["rounds"]
    played = least_seconds(lambda: list(play_out(start(scene, 0))))
    kept = least_seconds(lambda: play_to_the_end(History.of(start(scene, 0))))
    figure(f"History of {what}", f"{kept / played:.1f}× the time of playing it")
    for side, whose in (None, "the game master"), ("party", "the party"):
        for how, end in ("skipped", Animator.finish), ("played out", _play_out):
            watched = least_seconds(partial(_watch, scene, side, end))
            figure(f"Watching {what} as {whose}, animations {how}", f"{watched / played:.1f}×")


def _play_out(animator):
    animator.advance(1000)


def _watch(scene, side, end):
    """Play a command at a time through a history and an animator, which keeps the log."""
    history = History.of(start(scene, 0))
    animator = Animator(history, side)
    while not history.fight.outcome:
        animator.play(history.play(choose(history.fight), by_hand=False), history.view())
        end(animator)
