"""Every screen fits the window."""

import numba
import pygame
import pytest

from game.files.scenario.reading import open_scenario
from game.ui import still
from game.ui.display import first_size
from game.ui.kit import text
from game.ui.screens.loading import Loading
from tests.ui.driver import Driver


def assert_fits(window):
    area = window.gui.area.inflate(1, 1)
    assert [zone.name for zone in window.gui.zones if not area.contains(zone.rect)] == []


@pytest.mark.parametrize("size", [(1280, 720), (1280, 1024), (3840, 2160)])
def test_from_the_gallery_to_the_fight_nothing_leaves_the_window(size):
    window = Driver(size)
    window.navigator.gallery()
    window.host.draw()
    assert_fits(window)
    window.key("b")
    window.settle()
    assert_fits(window)
    window.press("Play")
    window.settle()
    for key in "9", "escape", "f1":
        window.key(key)
        assert_fits(window)


def test_enter_in_the_gallery_plays_the_market_and_then_the_window_rests():
    window = Driver()
    window.navigator.gallery()
    window.host.draw()
    window.hover((640, 200))  # where the mouse happens to be must not matter
    window.key("return")
    window.settle()
    assert window.fight.scene.name == "Market brawl"
    assert window.session.awaiting
    window.host.screen.saver.close()
    for _ in range(60):
        window.host.update(1)
        window.host.draw()
    assert not window.host.update(1)


@pytest.mark.parametrize("desktop", [(1280, 720), (1366, 768), (1024, 768), (3840, 2160)])
def test_the_first_window_fits_the_desktop(desktop):
    assert pygame.Rect((0, 0), desktop).contains((0, 0), first_size(desktop))


def test_a_still_shows_the_whole_map_and_follows_the_seed():
    scenario = open_scenario("market-brawl")
    one, other = (still.picture(scenario, seed) for seed in (1, 2))
    assert one.size == (48 * 64, 48 * 64)
    assert one != other


def test_saves_are_listed_by_title_and_kind_and_a_renamed_one_by_its_name(saves):
    window = Driver.at("festival-assassination")
    saver = window.host.screen.saver
    saver.autosave()
    saver.save(replay=True)
    (saves / "before-the-toast.huecry").write_bytes(saver.rescue().read_bytes())
    window.key("ctrl+o")
    assert {(item.name, item.detail) for item in window.host.popup.items} == {
        ("The Lantern Festival", "autosave"),
        ("The Lantern Festival", "replay"),
        ("The Lantern Festival", "save"),
        ("before-the-toast", "save"),
    }


def lettering_of(window, monkeypatch):
    lettered, real = [], text.lettering
    monkeypatch.setattr(text, "lettering", lambda *what: lettered.append(what[0]) or real(*what))
    window.host.draw()
    return lettered


def test_the_festivals_card_says_what_is_to_be_done(monkeypatch):
    window = Driver()
    window.navigator.gallery()
    assert "Vesper must kill him" in " ".join(lettering_of(window, monkeypatch))


@pytest.mark.parametrize("scene", ["festival-assassination", "dockside-arrest"])
def test_a_briefing_cuts_no_plan_short(scene, monkeypatch):
    window = Driver.at(scene)
    window.press("Menu", "Briefing and plans")
    assert window.zone("No plan")
    assert [words for words in lettering_of(window, monkeypatch) if words.endswith("…")] == []


def test_the_loading_screen_counts_what_is_compiled(monkeypatch):
    def kernel():
        return 1

    kernel.__module__ = "game.street"
    window, made = Driver(), []
    window.host.show(Loading(numba.njit(kernel), made.append, pytest.fail))
    window.until(lambda: made)
    assert "Compiling routine 1" in lettering_of(window, monkeypatch)
