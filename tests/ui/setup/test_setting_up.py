"""The set-up screen, worked by the mouse and the keys."""

import pygame
import pytest
from PIL import Image

from game.files.scenario import open_scenario
from game.lab.trials import FightTrial
from game.ui.setup.screen import SetUpScreen
from tests.files.drafts.yards import WRITTEN
from tests.ui.setup.set_up_driver import SetUpDriver
from tests.ui.stepped import Stepped


def test_a_creature_lands_where_it_is_dropped_or_beside_whoever_is_there(window):
    window.drag(window.middle("Add Archer"), window.on_map(6, 7))
    window.press("Choose gang")
    window.drag(window.middle("Add Assassin"), window.on_map(6, 7))
    window.drag(window.middle("Add Assassin"), window.middle("Play"))
    archer, assassin = window.bench.reading.roles[5:]
    assert (archer.side, assassin.side, window.places()["Archer"]) == ("party", "gang", (6, 7))
    assert abs(assassin.at - archer.at) in (1, 16)


def test_a_fighter_is_moved_named_and_removed_and_each_is_one_step_of_undo(window):
    window.drag(window.on_map(2, 2), window.on_map(5, 9))
    window.press("Fighter's name")
    window.answer("Aldric")
    assert window.places()["Aldric"] == (5, 9)
    window.key("delete")
    assert window.zone("Play").click is None
    for _ in range(3):
        window.key("ctrl+z")
    assert window.places()["Guard"] == (2, 2)
    window.key("ctrl+y")
    assert window.places()["Guard"] == (5, 9)


def test_the_target_and_his_route_are_clicked_on_the_map(window):
    window.press("Brawl", "Assassinate", "On the map: Thug 3", "Route")
    window.click(window.on_map(6, 6))
    window.press("Wait: more", "Drinks")
    window.click(window.on_map(0, 5))
    window.drag(window.middle("Stop 1"), window.on_map(6, 2))
    target = window.scene.roles[window.scene.target]
    stops = [
        (window.scene.street.xy(s.squares[0]), s.wait, s.drink, s.leave) for s in target.routine
    ]
    assert (target.name, stops) == ("Thug 3", [((6, 2), 2, True, False), ((0, 5), 0, False, True)])


def test_a_spectacle_has_a_place_a_look_and_rounds(window):
    window.press("Add a spectacle")
    window.click(window.on_map(8, 3))
    window.press("Look: Fireworks", "First round")
    window.answer(12)
    [show] = window.scene.spectacles
    assert (show.name, window.scene.street.xy(show.at)) == ("the fireworks", (8, 3))
    assert (show.first, show.last, show.look) == (12, 12, "fireworks")


@pytest.mark.parametrize(("typed", "said"), [("9000", "room for 187"), ("lots", "whole number")])
def test_a_refused_number_is_explained_in_the_readers_words(window, typed, said):
    window.press("Crowd")
    window.answer(typed)
    assert said in window.host.message
    assert window.scene.turnout.size == 12


def test_the_odds_and_the_lab_count_the_fights_that_simulate_would(home, monkeypatch):
    monkeypatch.setattr("webbrowser.open", (opened := []).append)
    window = SetUpDriver()
    window.host.oracle = Stepped()
    window.host.oracle.pace = 3
    monkeypatch.setattr("game.ui.setup.odds.FIGHTS", 3)
    monkeypatch.setattr("game.ui.setup.lab_dialog.COUNTS", (1, 3, 5))
    window.drop(home)
    window.press("Brawl")
    window.host.update(0)
    rows = FightTrial("", open_scenario(window.bench.draft.path).scene).rows(range(1, 4))
    odds = window.host.screen.odds
    assert (odds.fights, odds.estimate.mean) == (3, sum(row.success for row in rows) / 3)
    window.press("Lab")
    window.until(lambda: window.zone("Open the report").click or window.host.draw())
    window.press("Open the report")
    window.wait()
    [report] = home.parents[1].glob("data/*/reports/*/report.html")
    assert opened == [report.as_uri()]
    assert open_scenario(report.with_name("scenario.toml")).scene.objective == "brawl"


def test_a_fight_comes_back_to_its_set_up_with_undo(window):
    window.press("Time: Night", "Play")
    window.settle()
    assert window.fight.scene.night
    window.press("Menu", "Change the set-up")
    window.key("ctrl+z")
    assert not window.scene.night


def test_a_file_that_was_edited_meanwhile_is_not_saved_over_unasked(window, home, tmp_path):
    window.press("Crowd: more")
    home.write_text(edited := WRITTEN + "# Ask Sam.\n")
    window.key("ctrl+s")
    window.wait()
    window.press("Save in a new folder…")
    window.answer(home.parent)
    assert "never overwritten" in window.host.popup.problem
    window.answer(tmp_path / "other")
    assert home.read_text() == edited
    assert open_scenario(tmp_path / "other" / "scenario.toml").scene.turnout.size == 25


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("map.png", b"\x89PNG\r\n\x1a\n cut short", "map.png"),
        ("map.tmx", b"<map", "map.tmx"),
        ("map.dd2vtt", b"{}", "map.dd2vtt"),
        ("fight.toml", b"map = 3", "fight.toml"),
        ("notes.pdf", b"%PDF", "not a kind of file"),
    ],
)
def test_a_bad_file_says_what_is_wrong_and_loses_nothing(window, tmp_path, name, content, said):
    window.press("Time: Dusk")
    before = window.bench.draft.text
    (tmp_path / name).write_bytes(content)
    window.drop(tmp_path / name)
    window.until(lambda: window.host.popup)
    assert said in window.complaint()
    assert (window.bench.draft.path.read_text(), window.bench.draft.to_undo) == (
        before,
        "the time of day",
    )


def test_a_bad_paste_loses_nothing(window):
    before = window.bench.draft.text
    window.send(pygame.DROPTEXT, text="Two eggs, a pint of milk")
    window.until(lambda: not window.host.screen.intake.busy)
    assert window.zone("Add as foes").click is None
    window.press("Back")
    assert window.bench.draft.text == before


@pytest.mark.parametrize("crash", [False, True])
def test_the_gallery_offers_what_a_closed_window_or_a_crash_left(window, crash):
    window.drag(window.on_map(2, 2), window.on_map(5, 9))
    window.press("Fight's name")
    window.type("Half a na")
    if not crash:
        window.navigator.leave()
    again = SetUpDriver()
    again.press("Go on setting up")
    again.wait()
    assert again.places()["Guard"] == (5, 9)
    assert again.scene.name == ("The yard" if crash else "Half a na")


def test_a_picture_becomes_the_street_and_undo_brings_the_old_one_back(window, tmp_path):
    Image.new("RGB", (400, 300), "tan").save(tmp_path / "cellar.png")
    window.drop(tmp_path / "cellar.png")
    for button in "Use this grid", "Done":
        window.until(lambda b=button: window.host.draw() or b in {z.name for z in window.gui.zones})
        window.press(button)
    window.back_at_the_set_up()
    assert (len(window.places()), bool(window.zone("Paint").click)) == (5, True)
    window.key("ctrl+z")
    assert window.bench.reading.scenario.tiled.path.name == "yard.tmx"


@pytest.mark.parametrize("size", [(1280, 720), (1280, 1024), (2560, 1080)])
def test_nothing_leaves_the_window(window, size):
    window.press("Wren")
    window.host.draw(pygame.Surface(size, 0, 32))
    area = window.gui.area.inflate(1, 1)
    assert isinstance(window.host.screen, SetUpScreen)
    assert [zone.name for zone in window.gui.zones if not area.contains(zone.rect)] == []


def test_a_name_tag_is_a_handle_and_a_right_click_removes(window):
    window.drag(window.host.screen.view.board.tagged[0].center, window.on_map(5, 9))
    assert window.places()["Guard"] == (5, 9)
    window.click(window.on_map(5, 9), pygame.BUTTON_RIGHT)
    window.click(window.middle("Add Archer"), pygame.BUTTON_RIGHT)
    assert list(window.places()) == ["Thug 1", "Thug 2", "Thug 3", "Wren"]
