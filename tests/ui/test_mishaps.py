"""Slips of the hand, awkward names, broken files and a disk that will not be written."""

import time

import pygame
import pytest

from game.fight.state import events
from game.files.errors import FileError
from game.files.saves import load
from game.files.scenario.reading import open_scenario
from game.tactics.plans import NO_PLAN
from game.ui import app
from game.ui.kit import text
from game.ui.saving.writer import SaveWriter
from game.ui.screens import reloading
from game.ui.screens.fight import FightScreen
from tests.fight.harness import state_of
from tests.ui.driver import Driver, figure, market_with

HERO = figure("Hero", "sergeant", "party", (20, 24), initiative=50, hp=200)
FOE = figure("Foe", "thug", "thugs", (21, 24), hp=200)


def test_drumming_on_space_to_skip_never_ends_the_next_turn(tmp_path):
    window = Driver.at(market_with(tmp_path, HERO, FOE))
    for _ in range(20):
        window.key("space")
        window.host.update(0.2)
        window.host.draw()
    assert (window.fight.round, window.session.awaiting) == (2, True)
    window.settle()
    window.key("space")
    window.settle()
    assert window.fight.round == 3


def test_a_name_that_looks_like_markup_is_lettered_as_it_is(tmp_path, monkeypatch):
    name, lettered, lettering = "<b>=1+1", set(), text.lettering
    window = Driver.at(market_with(tmp_path, HERO.replace("Hero", name), FOE))
    window.click(window.pixel(window.fighter("Foe").at))
    monkeypatch.setattr(
        text, "lettering", lambda words, *how: lettered.add(words) or lettering(words, *how)
    )
    window.settle()
    assert name in lettered
    assert any(words.startswith((f"{name} hits", f"{name} misses")) for words in lettered)


def test_a_broken_edit_loses_nothing_and_a_mended_one_reloads(tmp_path, monkeypatch):
    monkeypatch.setattr(reloading, "LOOK_EVERY", 0)
    path = market_with(tmp_path, HERO, FOE)
    window, whole = Driver.at(path), path.read_text()
    window.click(window.pixel(window.fighter("Foe").at))
    for broken in whole + "[[fighter", whole.replace("sergeant", "sargent"), "":
        path.write_text(broken)
        window.settle()
        window.key("f5")
        assert window.host.popup.title == "That edit cannot be read"
        window.key("escape")
        assert window.did(events.Attack)
    path.write_text(whole.replace("Foe", "Rival"))
    window.settle()
    window.key("f5")
    window.settle()
    assert window.fighter("Rival")


def test_a_data_folder_that_cannot_be_written_is_explained_and_play_goes_on(tmp_path):
    (tmp_path / "data").write_text("a file, where the folder should be")
    window = Driver.at(market_with(tmp_path, HERO, FOE))
    said = []
    window.host.screen.saver._say = said.append
    for key in "space", "space", "ctrl+s":
        window.key(key)
        window.settle()
        while window.host.screen.saver.busy:
            time.sleep(0.01)
            window.host.update(0)
    assert [words.partition(".")[0] for words in said] == [
        "The fight goes on, but with no autosave",
        "Not saved",
    ]
    assert window.fight.round == 3


def test_beyond_the_map_there_is_a_table_and_no_trace_of_the_last_frame(tmp_path):
    window = Driver.at(market_with(tmp_path, HERO, FOE))
    window.selection.board.camera.pan(-9999, -9999)
    window.gui.surface.fill((255, 0, 255))
    window.host.draw()
    assert not pygame.mask.from_threshold(window.gui.surface, (255, 0, 255), (9, 9, 9)).count()
    assert len({tuple(window.gui.surface.get_at((20, y))) for y in range(320, 400)}) > 3


def test_an_unexpected_error_saves_the_game_first(monkeypatch, saves, capsys):
    fights = []

    def fail(screen, seconds):
        fights.append(screen.session.fight)
        raise ZeroDivisionError

    monkeypatch.setattr(FightScreen, "update", fail)
    pygame.display.init()
    with pytest.raises(ZeroDivisionError):
        app.run(lambda navigator: navigator.begin(open_scenario("market-witness"), 1, NO_PLAN))
    (saved,) = saves.glob("*.huecry")
    assert f"The game is saved as {saved}" in capsys.readouterr().err
    assert state_of(load(saved).history().fight) == state_of(fights[0])


def test_saves_that_fail_as_the_window_closes_are_reported_once(capsys):
    def on_a_full_disk(path):
        raise FileError(path, "it cannot be written: No space left on device.")

    writer = SaveWriter("fight", "Brawl", ".huecry")
    writer.save(on_a_full_disk)
    writer.autosave(on_a_full_disk, finished=False)
    writer.close()
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("The fight was not saved.")
    assert line.endswith("No space left on device.")
