"""Undo, the timeline, saves, replays and reloading."""

import pytest

from game.files.saves import load
from game.ui.cinema.screen import FilmScreen
from tests.fight.harness import state_of
from tests.ui.driver import Driver, figure, market_with


@pytest.fixture
def window():
    window = Driver.at("market-brawl")
    for _ in range(3):
        window.key("t")
        window.settle()
    return window


def test_undo_and_redo_come_back_to_the_same_state_and_log(window):
    state, log = state_of(window.fight), list(window.session.animator.log)
    window.key("ctrl+z")
    window.settle()
    assert state_of(window.fight) != state
    assert window.session.awaiting
    window.key("ctrl+y")
    window.settle()
    assert (state_of(window.fight), window.session.animator.log) == (state, log)


def test_scrubbing_back_keeps_the_future_until_play_goes_on(window):
    history = window.session.history
    length, track = len(history.moments), window.zone("Timeline").rect
    window.click((track.x + 2, track.centery))
    window.settle()
    assert (history.now, len(history.moments)) == (window.host.screen.timeline.stops()[0], length)
    assert history.now <= 1, "the start, or the end of a first turn that the party did not see"
    dice = window.fight.dice_key
    window.press("Fresh dice")
    assert not window.session.in_past
    assert window.fight.dice_key != dice


def test_pausing_stops_tactics_and_a_step_takes_one_turn():
    window = Driver.at("market-brawl", auto=True)
    window.key("p")
    window.settle()
    turns = window.fight.turns
    window.key(".")
    window.settle()
    assert window.fight.turns == turns + 1


def test_saves_are_never_written_over_and_open_again(window, saves):
    state, saver = state_of(window.fight), window.host.screen.saver
    window.key("ctrl+s")
    window.key("ctrl+s")
    replay = saver.save(replay=True)
    window.navigator.gallery()
    assert len(list(saves.glob("*.huecry"))) == 3
    assert state_of(load(*saves.glob("auto/market-brawl-*")).history().fight) == state
    window.navigator.load(replay)
    window.until(lambda: isinstance(window.host.screen, FilmScreen))
    window.key("escape")
    window.settle()
    assert state_of(window.session.history.moments[len(load(replay).moments) - 1].fight) == state


def test_the_panels_name_whoever_is_being_shown_though_his_turn_has_passed(tmp_path):
    figures = figure("Hero", "guard", "party", (20, 24)), figure("Foe", "thug", "x", (21, 24))
    session = Driver.at(market_with(tmp_path, *figures), auto=True).session
    blows = 0
    while not session.fight.outcome:
        session.update(0.05)
        if session.animator.busy and session.stage.fight.actor.id != session.stage.actor.id:
            striker = session.history.moments[session.history.now - 1].fight.actor
            assert session.stage.actor.id == striker.id
            blows += 1
    assert blows
