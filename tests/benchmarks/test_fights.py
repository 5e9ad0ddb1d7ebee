"""Fights in the lab, and how their cost grows."""

import os
import statistics
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest

from game.files.catalogue import bundled_scenarios
from game.files.scenario.reading import open_scenario
from game.lab import api
from game.lab.trials import FightTrial
from game.lab.workers import Workers
from tests.benchmarks.plazas import plaza

SPELLCASTERS = str(Path(__file__).with_name("spellcasters.toml"))


def timed(workers, trial, seeds):
    began = time.perf_counter()
    turns = sum(row.turns for (row,) in workers.rows([trial], seeds))
    return turns, time.perf_counter() - began


@pytest.mark.parametrize(
    "name", [*bundled_scenarios(), SPELLCASTERS], ids=lambda name: Path(name).stem
)
def test_turns_a_second_on_one_core(figure, name):
    trial, fights = api.trial(name), 100
    timed(Workers(), trial, range(fights // 2))
    turns, seconds = timed(Workers(), trial, range(1000, 1000 + fights))
    figure(
        Path(name).stem, f"{turns / seconds:,.0f} turns and {fights / seconds:.0f} fights a second"
    )
    assert turns > fights


@pytest.fixture
def dnd_battler():
    """The script that prints DnD-battler's turns a second of processor time. It is not ours."""
    folder = os.environ.get("HUECRY_TEST_PEERS")
    if not folder or not (script := Path(folder, "time_dnd_battler.py")).is_file():
        pytest.skip("HUECRY_TEST_PEERS does not name a folder with time_dnd_battler.py")
    return script


@pytest.mark.parametrize("crowd", [0, 200])
def test_turns_a_second_beside_dnd_battler(figure, dnd_battler, crowd):
    """The two take turns, so that a change in the machine's load falls on both."""
    scene = open_scenario("market-brawl").scene
    scene = replace(scene, turnout=replace(scene.turnout, size=crowd))
    trial, ours, theirs = FightTrial("", scene), [], []
    timed(Workers(), trial, range(40))
    for _ in range(5):
        began = time.process_time()
        turns, _ = timed(Workers(), trial, range(1000, 1100))
        ours.append(turns / (time.process_time() - began))
        theirs.append(float(subprocess.check_output([sys.executable, dnd_battler])))
    ratios = sorted(own / other for own, other in zip(ours, theirs, strict=True))
    figure("DnD-battler, 4 against 8", f"{statistics.median(theirs):,.0f} turns a second")
    figure(
        f"market-brawl with a crowd of {crowd}",
        f"{statistics.median(ours):,.0f} turns a second, {statistics.median(ratios):.2f}× "
        f"({ratios[0]:.2f} to {ratios[-1]:.2f})",
    )
    assert ratios[0] > 0


def test_two_workers_against_one(figure):
    trial, results = api.trial("market-brawl"), []
    for jobs in 1, 2:
        with Workers(jobs) as workers:
            timed(workers, trial, range(100))
            results.append(timed(workers, trial, range(1000, 1400)))
    (turns, alone), (same_turns, together) = results
    figure("Two workers against one", f"{alone / together:.2f}×")
    assert turns == same_turns


BASE = {"size": 64, "crowd": 200, "fighters": 4, "rounds": 10}


@pytest.mark.parametrize(
    "more", [{"crowd": 2000}, {"size": 202}, {"fighters": 40}, {"rounds": 100}], ids=str
)
def test_ten_times_as_much(figure, more):
    """The guards are too tough to fall, so every fight lasts all its rounds."""
    costs = []
    for settings in BASE, BASE | more:
        trial = FightTrial("", plaza(**settings))
        assert trial.play(0).rounds == settings["rounds"]
        costs.append(timed(Workers(), trial, range(1, 21))[1])
    what = next(iter(more)).replace("size", "map area")
    figure(f"Ten times the {what}", f"{costs[1] / costs[0]:.1f}× the time")
