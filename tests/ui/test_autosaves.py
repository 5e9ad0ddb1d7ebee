"""Every game has its own autosave, which only its continuation or its player removes."""

import os

import pytest

from game.files.city import load as load_campaign
from game.files.city import save as save_campaign
from game.files.saves import load, save
from game.files.scenario.reading import open_scenario
from tests.ui.city.visitor import Visitor, village
from tests.ui.driver import Driver, figure, market_with

HERO = figure("Hero", "sergeant", "party", (20, 24), hp=200)
FOE = figure("Foe", "thug", "thugs", (21, 24), hp=200, initiative=50)  # so he moves first


@pytest.fixture
def scene(tmp_path):
    return market_with(tmp_path, HERO, FOE)


def pass_turns(window, turns):
    for _ in range(turns):
        window.key("space")
        window.settle()
    return window


def leave(window):
    window.navigator.gallery()
    window.host.draw()
    return window


def opened(path):
    window = Driver()
    window.navigator.load(path)
    window.settle()
    return window


def rounds_kept(saves):
    return sorted(load(path).history().fight.round for path in saves.glob("auto/*.huecry"))


def hours_kept(saves):
    return sorted(load_campaign(path).campaign.time for path in saves.glob("auto/*.huecity"))


def offers_to_continue(window):
    return any(zone.name == "Continue" for zone in window.gui.zones)


def test_opening_a_scenario_neither_overwrites_nor_litters(scene, saves):
    leave(pass_turns(Driver.at(scene), 2))
    leave(Driver.at(scene))
    watcher = Driver.at(scene, auto=True)
    for _ in range(20):
        watcher.host.update(10)
    leave(watcher)
    assert rounds_kept(saves) == [3]


def test_two_windows_on_one_title_and_seed_keep_a_game_each(scene, saves):
    one, other = Driver.at(scene), Driver.at(scene)
    for window in pass_turns(one, 1), pass_turns(other, 2):
        leave(window)
    assert rounds_kept(saves) == [2, 3]


def test_starting_again_keeps_the_game_that_was_left(scene, saves):
    window = pass_turns(Driver.at(scene), 2)
    window.press("Menu", "Start again")
    window.settle()
    leave(pass_turns(window, 1))
    assert rounds_kept(saves) == [2, 3]


def test_continue_opens_the_latest_game_which_still_has_one_autosave(scene, saves):
    assert not offers_to_continue(leave(Driver.at(scene)))
    window = leave(pass_turns(Driver.at(scene), 2))
    window.press("Continue")
    window.settle()
    assert window.fight.round == 3
    leave(pass_turns(window, 1))
    assert rounds_kept(saves) == [4]


def test_one_autosave_opened_in_two_windows_becomes_two_games(scene, saves):
    leave(pass_turns(Driver.at(scene), 1))
    (path,) = saves.glob("auto/*")
    one, other = opened(path), opened(path)
    for window in pass_turns(one, 1), pass_turns(other, 2):
        leave(window)
    assert rounds_kept(saves) == [3, 4]


@pytest.mark.parametrize("more", [0, 3])
def test_continuing_a_game_that_is_open_elsewhere_takes_nothing_from_it(scene, saves, more):
    first = pass_turns(Driver.at(scene), 1)
    first.host.screen.saver.rescue()  # which waits for the autosave before it
    second = opened(*saves.glob("auto/*"))
    if more:
        leave(pass_turns(first, more))
    leave(pass_turns(second, 1))
    leave(first)
    assert rounds_kept(saves) == sorted([2 + more, 3])


def test_playing_on_from_a_save_leaves_the_save_alone(scene, saves):
    mine = Driver.at(scene).host.screen.saver.rescue()
    before = mine.read_bytes()
    leave(pass_turns(opened(mine), 1))
    assert (mine.read_bytes(), rounds_kept(saves)) == (before, [2])


def test_two_windows_that_save_at_one_moment_write_two_files(scene, saves):
    windows = Driver.at(scene), Driver.at(scene)
    paths = {window.host.screen.saver.save() for window in windows}
    for window in windows:
        leave(window)
    assert len(paths) == len(list(saves.glob("*.huecry"))) == 2


def test_autosaves_named_by_title_alone_are_continued(scene, saves):
    save(Driver.at(scene).session.saved(), fight := saves / "auto" / "scene.huecry")
    os.utime(fight, (1e9, 1e9))
    city = load_campaign(Visitor.to(village()).campaign_session.rescue())
    save_campaign(city, saves / "auto" / "hamlet-1.huecity")
    window = leave(Visitor())
    window.do("Continue")
    assert window.in_city
    leave(window).press("All 2", "Scene (autosave)")
    window.settle()
    assert window.fighter("Hero")


def test_an_unfinished_game_is_deleted_only_when_that_is_confirmed(scene, saves):
    window = leave(pass_turns(Driver.at(scene), 1))
    window.press("Delete…", "Scene (autosave)", "Keep it")
    assert rounds_kept(saves) == [2]
    window.press("Delete…", "Scene (autosave)", "Delete it for good")
    assert rounds_kept(saves) == []
    assert not offers_to_continue(window)


def test_only_finished_games_are_pruned(tmp_path, scene, saves, monkeypatch):
    monkeypatch.setattr("game.files.saves.autosaves.FINISHED_KEPT", 1)
    short = open_scenario(market_with(tmp_path, HERO, FOE, head="max_rounds = 2"))
    leave(pass_turns(Driver.at(short), 1))
    (unfinished,) = saves.glob("auto/*")
    for _ in range(3):
        window = leave(pass_turns(Driver.at(short), 2))
    (finished,) = set(saves.glob("auto/*")) - {unfinished}
    assert load(finished).history().fight.outcome
    window.press("Continue")
    window.settle()
    assert (window.fight.round, window.fight.outcome) == (2, None)


def test_a_game_taken_back_from_its_end_can_be_continued(tmp_path):
    window = pass_turns(Driver.at(market_with(tmp_path, HERO, FOE, head="max_rounds = 1")), 1)
    window.press("Look at the street")
    window.key("ctrl+z")
    assert offers_to_continue(leave(window))


def test_campaigns_of_one_seed_keep_a_game_each_and_are_continued(saves):
    file = village()
    idle, one, other = (Visitor.to(file) for _ in range(3))
    for visitor, watches in (one, 1), (other, 2):
        for _ in range(watches):
            visitor.campaign_session.end_watch()
        visitor.campaign_session.saver.wait()  # so that the second is the latest
    hours = [one.campaign.time, other.campaign.time]
    for visitor in idle, one, other:
        leave(visitor)
    assert hours_kept(saves) == hours
    other.do("Continue")
    other.campaign_session.end_watch()
    later = other.campaign.time
    leave(other)
    assert hours_kept(saves) == [hours[0], later]
