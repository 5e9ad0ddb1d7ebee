"""Pasting stat blocks, correcting them and keeping them, by real events."""

import time

import pygame
import pytest
from msgspec.structs import replace
from PIL import Image

from game.fight import game_master
from game.fight.state.scene import Role
from game.files.collection.pastes import Paste, read_paste, saved_pastes
from game.files.collection.store import Collection
from game.files.saves import Saved, load, save
from game.files.scenario.arrangement import save_arrangement
from game.files.scenario.reading import open_scenario
from game.ui.creatures.advice import EXAMPLE
from game.ui.creatures.screen import CreatureScreen
from game.ui.screen_host import Screen
from tests.files.pasted import BULLY, WEAVER
from tests.ui.driver import PATIENCE, Driver, figure, market_with

NAKED = BULLY.replace("Dock Bully", "Naked Man").replace("AC 13; ", "")


class Window(Driver):
    def open(self, text=""):
        self.placed = []
        self.host.push(CreatureScreen(self.host, lambda *given: self.placed.extend(given), text))
        self.intake = self.host.screen.intake
        return self.rest()

    def rest(self):
        deadline = time.monotonic() + PATIENCE
        while self.host.screen.update(1):
            assert time.monotonic() < deadline
            time.sleep(0.002)
        self.host.draw()
        return self

    def set(self, label, value):
        self.press(label)
        self.type(value)
        self.key("return")
        self.rest()


@pytest.fixture
def window():
    return Window()


def library():
    return {one.name: one.creature for one in Collection().read().creatures}


def test_two_keys_take_blocks_from_the_clipboard_to_the_library_and_the_map(window):
    window.open()
    pygame.scrap.put_text(f"{EXAMPLE}\r\n\r\n{WEAVER}")
    window.key("ctrl+v")
    window.key("return")
    window.rest()
    creatures, side = window.placed
    assert ([one.name for one in creatures], side) == (["Dock Bully", "Attic Weaver"], "party")
    assert library().keys() == {"Dock Bully", "Attic Weaver"}
    assert [one.paste.kept for one in saved_pastes(Collection().folder)] == [True]


def test_text_that_is_dropped_line_by_line_is_one_paste(window):
    window.open().send(pygame.DROPBEGIN)
    for line in WEAVER.splitlines():
        window.send(pygame.DROPTEXT, text=line)
    window.send(pygame.DROPCOMPLETE)
    assert window.rest().intake.paste.text == WEAVER.strip()


def test_a_dropped_creature_file_is_kept_and_a_bad_picture_changes_nothing(window, tmp_path):
    (tmp_path / "imp.toml").write_text("[creature.imp]\nhp = 7  # small\n")
    (tmp_path / "imp.png").write_text("no picture")
    window.open()
    for name in "imp.toml", "imp.png":
        window.send(pygame.DROPFILE, file=str(tmp_path / name))
        window.rest()
    assert "imp.png" in window.host.message
    assert window.intake.chosen.file.read_text() == "[creature.imp]\nhp = 7  # small\n"


def test_corrections_are_kept_and_a_bad_one_is_refused(window, tmp_path):
    Image.new("RGB", (30, 30), "blue").save(tmp_path / "face.png")
    window.open(BULLY)
    window.set("AC", "lots")
    assert "whole number" in window.host.message
    window.set("Name", "Big Tam")
    window.press("Picture…")
    window.fill(str(tmp_path / "face.png"))
    window.rest().press("HP")
    window.type("25")
    window.press("Add as foes")  # with the last correction still in its field
    window.rest()
    tam = library()["Big Tam"]
    assert (tam.hp, tam.ac, bool(tam.token), window.placed[1]) == (25, 13, True, "foes")


def test_a_closed_window_loses_neither_text_nor_corrections(window):
    window.open(f"{BULLY}\n\n{NAKED}")
    window.set("HP", "25")
    window.press("Stat blocks")
    window.key("ctrl+end")
    window.type(" More.")
    window.host.show(Screen())
    again = Window().open()
    again.press(next(z.name for z in again.gui.zones if z.name.startswith("Dock Bully:")))
    good, bad = again.rest().intake.pasted
    assert again.intake.paste.text == f"{BULLY}\n\n{NAKED} More."
    assert (good.kept.creature.hp, "Armor Class" in bad.problem) == (25, True)


def test_half_a_paste_is_kept_and_the_rest_is_mended_in_the_text(window):
    window.open(f"{BULLY}\n\n{NAKED}").key("ctrl+s")
    assert window.rest().intake.paste.text.endswith(NAKED)
    assert library().keys() == {"Dock Bully"}
    window.press("Stat blocks")
    window.key("ctrl+end")
    window.type(" AC 9")
    window.key("ctrl+s")
    window.rest()
    assert {name: one.ac for name, one in library().items()} == {"Dock Bully": 13, "Naked Man": 9}


def test_a_kept_creature_is_broken_mended_deleted_and_brought_back(window):
    window.open(BULLY).key("ctrl+s")
    window.rest().press("Creature file")
    window.key("ctrl+end")
    window.type("darkvision =")
    assert window.rest().intake.chosen.problem
    window.type(" 60")
    window.rest().set("Speed", "40")
    window.press("Delete")
    window.rest()
    assert not library()
    window.press("Deleted…", "Dock bully")
    bully = window.rest().intake.chosen.kept.creature
    assert (bully.darkvision, bully.speed) == (60, 40)


def test_a_clash_keeps_both_unless_told_to_replace(window):
    window.open(BULLY).key("ctrl+s")
    for hp, ways in (20, []), (30, ["Same name: Replace"]):
        window.rest().host.screen.take_text(BULLY.replace("hp 11", f"hp {hp}"))
        window.rest().press(*ways, "Keep in the library")
    window.rest()
    assert {name: one.hp for name, one in library().items()} == {
        "Dock Bully": 30,
        "Dock Bully (2)": 20,
    }


def test_a_library_that_cannot_be_written_keeps_the_screen_and_the_text(window):
    Collection().folder.parent.mkdir(parents=True)
    Collection().folder.touch()
    window.open(BULLY).key("return")
    assert (window.rest().placed, window.intake.paste.text) == ([], BULLY)
    assert "cannot be" in window.host.message


def test_a_placed_creature_is_whole_in_a_save_without_the_library(tmp_path, stepped):
    shelf = Collection()
    kept = shelf.add(read_paste(Paste(WEAVER), shelf.folder)[0], shelf.read())
    hero, foe = figure("A", "guard", "party", (20, 24)), figure("B", "thug", "thugs", (26, 24))
    window = Driver.at(market_with(tmp_path, hero, foe))
    window.key("g")
    window.click(window.pixel(window.fight.actor.at + 1), pygame.BUTTON_RIGHT)
    window.press("Game master", "Place a figure…")
    window.until(lambda: window.host.draw() or not window.gui.restless)
    window.press("Attic Weaver", "Thugs")
    kept.path.unlink()
    session, path = window.session, tmp_path / "fight.huecry"
    save(Saved.of(session.history, session.scenario.tiled), path)
    scene = load(path).history().fight.scene
    (poison,) = kept.own_effects.keys() & scene.roles[-1].creature.feats
    assert scene.effects[poison] == kept.own_effects[poison]
    assert poison not in load(path).moments[0].changes.values["scene"].effects
    rival = {poison: replace(kept.own_effects[poison], description="Another.")}
    twin = Role("Twin", kept.creature, "thugs", window.fight.actor.at + 2)
    assert f"another '{poison}'" in session.intervene(game_master.Add(twin, {}, rival))
    save_arrangement(session.fight, session.scenario, tmp_path / "again.toml")
    assert open_scenario(tmp_path / "again.toml").scene.effects[poison] == scene.effects[poison]
