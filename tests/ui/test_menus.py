"""Menus, worked by the keyboard."""

from functools import partial

import pygame
import pytest

from game.ui.kit.popups import MOST_SHOWN, Item, heading
from game.ui.kit.searching import Picker
from tests.ui.driver import Driver


def chosen_by(keys, names=("a", "b", "refused", "c"), hover=None):
    window, chosen = Driver((640, 360)), []
    items = [
        Item(name, partial(chosen.append, name), "No." if name == "refused" else None)
        for name in names
    ]
    window.host.menu("Menu", [heading("Group"), *items], (100, 700))
    window.host.draw()
    if hover:
        window.hover(window.gui.pixels(window.zone(hover).rect).center)
    for key in keys.split():
        window.key(key)
    assert bool(window.host.popup) != bool(chosen)
    return chosen


@pytest.mark.parametrize(
    ("keys", "chosen"),
    [
        ("return", []),
        ("return return", ["a"]),
        ("down down return", ["b"]),
        ("up return", ["c"]),
        ("down up return", ["c"]),
        ("up up return", []),
    ],
)
def test_the_arrows_go_round_the_items_and_enter_takes_the_one_that_is_lit(keys, chosen):
    assert chosen_by(keys) == chosen


def test_the_keys_go_on_from_the_mouse():
    assert chosen_by("return", hover="b") == ["b"]
    assert chosen_by("up return", hover="b") == ["a"]


def test_the_arrows_scroll_a_long_menu():
    names = [str(number) for number in range(MOST_SHOWN + 9)]
    assert chosen_by("up return", names) == [names[-1]]


def test_typing_calls_for_a_fresh_frame_so_that_enter_takes_what_was_searched_for():
    window, chosen = Driver((640, 360)), []
    window.host.open(Picker("Pick", [Item(name, partial(chosen.append, name)) for name in "ab"]))
    window.host.draw()
    assert window.controls.handle(pygame.Event(pygame.TEXTINPUT, text="b"))
    window.host.draw()
    window.key("return")
    assert chosen == ["b"]
