"""The choice of levels, and the window while the expert thinks."""

import pytest

from game.expert.levels import ALL_QUICK, Level, Levels
from game.expert.player import Lineup
from game.fight.engine import play
from game.fight.setup import start
from game.files.saves import load
from game.ui.hud import thinking
from game.ui.screens.fight import FightScreen
from tests.ui.driver import Driver, figure, market_with

EXPERT_FOES, EXPERT_PARTY = Levels(foes=Level.EXPERT), Levels(party=Level.EXPERT)


@pytest.fixture
def scene(tmp_path, stepped):
    return market_with(
        tmp_path,
        figure("Hero", "guard", "party", (20, 24), initiative=50),
        figure("Ned", "thug", "gang", (24, 24)),
        figure("Wat", "thug", "gang", (24, 26)),
    )


def held_up(scene, levels=EXPERT_FOES, key="space"):
    """The window, as the expert begins to think after the player's first `key`."""
    window = Driver.at(scene, levels=levels)
    window.key(key)
    window.until(lambda: window.session.autoplay.thought)
    return window


def is_thinking(window):
    window.host.update(1)
    window.host.draw()
    return thinking.NAME in [zone.name for zone in window.gui.zones]


def test_the_levels_are_chosen_in_the_briefing_or_the_menu_and_survive_a_save(scene):
    window = Driver.at(scene)
    window.press("Menu", "Briefing and plans", "Opponent: Expert", "Play")
    assert window.session.levels == EXPERT_FOES
    window.press("Menu", "Auto-play", "Expert")
    path = window.host.screen.saver.rescue()
    window.navigator.load(path)
    window.settle()
    assert window.session.levels == Levels(Level.EXPERT, Level.EXPERT)


def test_starting_again_keeps_the_levels(scene):
    window = Driver.at(scene, levels=EXPERT_PARTY)
    window.press("Menu", "Start again")
    window.until(lambda: isinstance(window.host.screen, FightScreen))
    assert window.session.levels == EXPERT_PARTY


def test_the_foes_wait_under_a_sign_until_the_expert_has_answered(scene, stepped):
    window = held_up(scene)
    turns = window.fight.turns
    assert all(is_thinking(window) for _ in range(5))
    assert window.fight.turns == turns
    stepped.pace = 50
    window.until(lambda: window.session.awaiting)
    assert not is_thinking(window)
    assert window.fight.round == 2


def test_undo_drops_a_thought_and_a_finished_one_is_not_thought_again(scene, stepped):
    window = held_up(scene)
    window.key("ctrl+z")
    assert not is_thinking(window)
    assert window.session.awaiting

    def answer_to_a_pass():
        window.key("space")
        window.until(lambda: window.session.awaiting and window.fight.round == 2)
        return repr(window.session.history.events_so_far())

    stepped.pace = 50
    first = answer_to_a_pass()
    window.key("ctrl+z")
    stepped.pace = 0  # so a second thought would never end
    for _ in range(3):
        window.host.update(1)
    window.host.draw()
    assert answer_to_a_pass() == first


def test_a_save_made_meanwhile_opens_at_the_same_moment_and_thinks_again(scene):
    window = held_up(scene)
    now = window.session.history.now
    window.navigator.resume(load(window.host.screen.saver.rescue()))
    window.until(lambda: isinstance(window.host.screen, FightScreen))
    assert is_thinking(window)
    assert window.session.history.now == now


def test_choosing_quick_goes_on_at_once_and_the_debrief_tells_of_both_levels(scene):
    window = held_up(scene)
    window.press("Menu", "Opponent", "Quick")
    window.key("o")
    window.settle()
    assert window.fight.outcome
    assert window.host.popup.levels == "Opponent: expert, then quick · Auto-play: quick"


def test_a_failed_process_is_told_of_and_play_goes_on(scene):
    window = held_up(scene)
    window.session.autoplay.thought.job.failed = True
    window.host.update(0)
    assert "quick play" in window.host.message
    assert window.session.levels == ALL_QUICK


def test_one_undo_takes_back_a_turn_handed_to_the_expert_before_or_after_its_answer(scene, stepped):
    window = Driver.at(scene, levels=EXPERT_PARTY)
    window.click(window.pixel(window.fighter("Hero").at - 1))
    window.settle()
    stepped_to = window.session.history.now
    for pace, done in (0, lambda: is_thinking(window)), (50, lambda: window.fight.round == 2):
        stepped.pace = pace
        window.key("t")
        window.until(done)
        window.key("ctrl+z")
        assert (window.session.history.now, window.session.awaiting) == (stepped_to, True)


def test_the_player_of_an_expert_party_is_never_held_up_on_its_account(scene):
    window = Driver.at(scene, levels=EXPERT_PARTY)
    window.key("space")
    window.settle()
    assert (window.session.awaiting, window.fight.round) == (True, 2)


@pytest.mark.parametrize("view", [None, "party"])
def test_experts_play_the_same_fight_in_the_window_as_without_it(scene, stepped, view):
    stepped.pace, levels = 1000, Levels(Level.EXPERT, Level.EXPERT)
    window = Driver.at(scene, 3, auto=True, levels=levels)
    window.session.view_as(view)
    window.settle()
    fight = start(window.fight.scene, 3)
    player, happened = Lineup(levels=levels).prepared(fight.scene).player(), fight.take_events()
    while not fight.outcome:
        happened += play(fight, player(fight))
    assert repr(window.session.history.events_so_far()) == repr(happened)
