from dataclasses import replace

import pytest

from game.fight.history import History, reseed
from game.files.saves import Saved, load, save
from game.files.saves.moments import decode_moments, encode_moments
from game.tactics.choice import play_out
from tests.fight.harness import RandomPlayer, comparable, play_at_random, play_briskly, state_of
from tests.fight.invariants import check_state
from tests.fight.scenes import SCENARIOS, opened, pit, shortened, warren, yard


def states(history):
    return [state_of(moment.fight) for moment in history.moments]


@pytest.mark.parametrize("seed", range(3))
def test_under_a_meddling_game_master(seed):
    assert play_at_random(pit(seed), RandomPlayer(seed, meddling=0.4), scrutiny=0.02).fight.outcome


@pytest.mark.parametrize("seed", range(18))
def test_random_play_among_odd_effects_with_and_without_a_crowd(seed):
    assert play_at_random(pit(seed, crowd=seed % 3 > 0), RandomPlayer(seed)).fight.outcome


@pytest.mark.parametrize("seed", range(18))
def test_random_play_in_a_cluttered_yard(seed):
    assert play_at_random(yard(seed), RandomPlayer(seed)).fight.outcome


@pytest.mark.parametrize("seed", range(4))
def test_random_play_with_every_size_and_reach_holds_in_a_save_too(seed):
    history = play_at_random(warren(seed), RandomPlayer(seed), scrutiny=0.05)
    loaded = decode_moments(encode_moments(history.moments), history.moments[0].fight.scene)
    for moment in loaded[1::10]:
        check_state(moment.fight)


def test_the_same_seed_gives_the_same_events_and_another_does_not():
    first, again, other = (
        comparable(play_at_random(yard(seed), RandomPlayer(1), scrutiny=0).events_so_far())
        for seed in (12, 12, 24)
    )
    assert first == again != other


@pytest.mark.parametrize("name", SCENARIOS, ids=lambda name: getattr(name, "stem", name))
def test_every_scenario_undoes_redoes_saves_and_replays_alike(name, tmp_path):
    history = play_at_random(shortened(name, 1, rounds=4), RandomPlayer(1), scrutiny=0.05)
    played = states(history)
    for step, last in (history.undo, 0), (history.redo, len(played) - 1):
        while step():
            assert state_of(history.fight) == played[history.now]
        assert history.now == last

    history.go_to(len(played) // 2)
    save(Saved.of(history, opened(name).tiled), tmp_path / "fight.huecry")
    loaded = load(tmp_path / "fight.huecry").history()
    assert states(loaded) == played
    assert comparable(loaded.events_so_far()) == comparable(history.events_so_far())
    assert comparable(play_out(loaded.fight)) == comparable(play_out(history.fight))


def test_playing_on_after_an_undo_forgets_the_future_and_brings_the_same_dice():
    history, player = History.of(yard(0)), RandomPlayer(0, whim=0, meddling=0)
    commands = []
    for _ in range(12):
        commands.append(player.next_move(history.fight))
        history.play(commands[-1])
    log = comparable(history.events_so_far())
    history.go_to(3)
    history.play(commands[3])
    assert len(history.moments) == 5
    assert not history.redo()
    for command in commands[4:]:
        history.play(command)
    assert comparable(history.events_so_far()) == log


def test_fresh_dice_change_the_future_but_not_the_past():
    history = History.of(yard(0))
    same = comparable(play_out(history.fight.clone()))
    history.use_fresh_dice(5)
    assert comparable(play_out(history.fight.clone())) != same
    assert history.undo()
    assert comparable(play_out(history.fight)) == same


def test_a_hidden_springer_who_would_have_no_way_if_he_were_seen():
    fight = warren(335)
    fight.scene = replace(fight.scene, max_rounds=3)
    reseed(fight, 67056)
    assert play_briskly(fight, RandomPlayer(67056, meddling=0.02)).outcome
