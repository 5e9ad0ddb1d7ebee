"""The user's library and the fighters who were made from it."""

import pygame
import pytest

from game.files.collection.store import Collection
from tests.ui.setup.set_up_driver import PARTY


def paste(window, text):
    window.send(pygame.DROPTEXT, text=text)
    window.until(lambda: not window.host.screen.intake.busy)
    window.press("Add to the party")
    window.back_at_the_set_up()
    window.until(lambda: window.host.draw() or not window.host.screen._fighters.update())


def hit_points(window):
    return [(role.name, role.creature.hp) for role in window.bench.reading.roles[5:]]


def correct_brannoc(hp):
    library = Collection()
    library.correct(library.read().creatures[0], {"hp": hp})


@pytest.fixture
def placed(window):
    paste(window, PARTY)
    return window


def test_a_party_that_is_pasted_again_is_not_doubled(placed):
    before = placed.bench.draft.text
    paste(placed, PARTY)
    assert placed.bench.draft.text == before
    assert "There already: Brannoc, Tamsin" in placed.host.message


def test_a_correction_and_a_newcomer_in_one_paste_are_one_step(placed):
    places = placed.places()
    correct_brannoc(99)
    newcomer = PARTY.split("\n\n")[1].replace("Tamsin", "Odo")
    paste(placed, f"{PARTY.replace('hp 44', 'hp 99')}\n{newcomer}")
    assert hit_points(placed) == [("Brannoc", 99), ("Tamsin", 25), ("Odo", 25)]
    assert places.items() <= placed.places().items()
    assert "Corrected on the map: Brannoc." in placed.host.message
    placed.key("ctrl+z")
    assert hit_points(placed) == [("Brannoc", 44), ("Tamsin", 25)]


def test_each_correction_in_the_library_reaches_the_map(placed):
    for hp in 99, 60, 44:
        placed.press("Paste stat blocks…")
        correct_brannoc(hp)
        placed.press("Back")
        placed.until(lambda hp=hp: placed.host.draw() or hit_points(placed)[0] == ("Brannoc", hp))
    placed.key("ctrl+z")
    assert hit_points(placed) == [("Brannoc", 60), ("Tamsin", 25)]
