from dataclasses import replace
from functools import cache

import pytest

from game.fight.history import History
from game.fight.scene import Stop
from game.fight.setup import start
from game.fight.terms import Objective
from game.files.catalogue import bundled_scenarios
from game.files.saves import Saved, load, save
from game.files.saves.snapshots import snapshot
from game.files.scenario import open_scenario
from game.tactics.choice import play_out
from rules.attitude import Scores
from tests.fight.harness import RandomPlayer, play_at_random, stored
from tests.fight.soak import soak
from tests.sketch import stage

YARD = """
    >..o..#^^^#.o..>
    .A.o$.#^^^/..a..
    .B.!..+...=..b&.
    oC.__.#.o.=.!.o.
    ..,,o.##+##.*...
    .~~.%.:..o..oc.o
    o~.o..:.D.d.|.o.
    >.oo.o#.oo..|.e>
"""

opened = cache(open_scenario)


def yard(seed):
    objective = list(Objective)[seed % len(Objective)]
    cup = (Stop((30,), wait=2, drink=True),)
    poisoner = {"poison": 2, "smoke": 2, "performance": 2, "alms": 1}
    return stage(
        YARD, seed=seed, ready=False, objective=objective, target="a", night=seed % 4 == 3,
        max_rounds=15, folk={"nerve": 1 + seed * 7 % 20, "pause": 0},
        A={"template": "sergeant", "remembered": Scores(15, 15)},
        B={"template": "assassin", "hidden": True, "suspected": False, "powers": poisoner},
        C={"template": "mage", "disguised": True},
        D={"template": "priest"},
        a={"template": "noble", "routine": cup, "surprised": True},
        b={"template": "bodyguard", "ward": 4, "remembered": Scores(20, 20)},
        c={"template": "archer", "hidden": True},
        d={"template": "bruiser", "manacles": 2},
        e={"template": "watchman", "side": "watch", "arrives": 2},
    ).fight  # fmt: skip


def bundled(name, seed, rounds):
    return start(replace(opened(name).scene, max_rounds=rounds), seed)


def states(history):
    return [snapshot(moment.fight) for moment in history.moments]


@pytest.mark.parametrize("seed", range(24))
def test_random_play_in_a_cluttered_yard(seed):
    assert play_at_random(yard(seed), RandomPlayer(seed)).fight.outcome


def test_the_same_seed_gives_the_same_events_and_another_does_not():
    first, again, other = (
        stored(play_at_random(yard(seed), RandomPlayer(1), scrutiny=0).events_so_far())
        for seed in (12, 12, 24)
    )
    assert first == again != other


@pytest.mark.parametrize("name", bundled_scenarios())
def test_every_scenario_undoes_redoes_saves_and_replays_alike(name, tmp_path):
    history = play_at_random(bundled(name, 1, rounds=4), RandomPlayer(1), scrutiny=0.05)
    played = states(history)
    for step, last in (history.undo, 0), (history.redo, len(played) - 1):
        while step():
            assert snapshot(history.fight) == played[history.now]
        assert history.now == last

    history.go_to(len(played) // 2)
    save(Saved.of(history, opened(name).tiled), tmp_path / "fight.huecry")
    loaded = load(tmp_path / "fight.huecry").history()
    assert states(loaded) == played
    assert stored(loaded.events_so_far()) == stored(history.events_so_far())
    assert stored(play_out(loaded.fight)) == stored(play_out(history.fight))


def test_playing_on_after_an_undo_forgets_the_future_and_brings_the_same_dice():
    history, player = History.of(yard(0)), RandomPlayer(0, whim=0, meddling=0)
    commands = []
    for _ in range(12):
        commands.append(player.next_move(history.fight))
        history.play(commands[-1])
    log = stored(history.events_so_far())
    history.go_to(3)
    history.play(commands[3])
    assert len(history.moments) == 5
    assert not history.redo()
    for command in commands[4:]:
        history.play(command)
    assert stored(history.events_so_far()) == log


def test_fresh_dice_change_the_future_but_not_the_past():
    history = History.of(yard(0))
    same = stored(play_out(history.fight.clone()))
    history.use_fresh_dice(5)
    assert stored(play_out(history.fight.clone())) != same
    assert history.undo()
    assert stored(play_out(history.fight)) == same


@pytest.mark.parametrize("name", bundled_scenarios())
def test_a_short_soak(name):
    scene = open_scenario(name).scene
    for seed in range(1, 9):
        soak(scene, seed)
