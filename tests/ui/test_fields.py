"""Text fields, lists and the file dialog, driven by real events."""

from itertools import pairwise

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import FRect

from game.files.errors import FileError
from game.ui.kit import lists, text
from game.ui.kit.fields import TextField
from game.ui.kit.file_dialog import FileDialog
from game.ui.kit.text_area import TextArea
from game.ui.kit.text_layout import Layout, letters_of
from game.ui.screen_host import Screen
from tests.ui.driver import Driver


class Sheet(Screen):
    def __init__(self):
        self.done, self.pressed, self.list = [], [], lists.ScrollList(20)
        self.line, self.area = TextField("Line", on_done=self.done.append), TextArea("Area")

    def draw(self, gui):
        super().draw(gui)
        self.line.draw(gui, FRect(10, 10, 200, 30))
        self.area.draw(gui, FRect(10, 50, 300, 200))
        for number, row in self.list.rows(gui, FRect(400, 10, 200, 100), range(50)):
            lists.row_plate(gui, row, f"Row {number}", lambda: None)
        gui.keys |= {key: lambda key=key: self.pressed.append(key) for key in ("f", "escape")}


@pytest.fixture
def window():
    driver = Driver()
    driver.host.show(Sheet())
    driver.host.draw()
    return driver


def keys(window, *names):
    for name in names:
        window.key(name)


def test_words_are_selected_cut_pasted_and_undone(window):
    line = window.host.screen.line
    window.press("Line")
    window.type("troll bridge")
    keys(window, "ctrl+shift+left", "ctrl+x", "home", "ctrl+v")
    assert line.text == "bridgetroll "
    keys(window, "ctrl+z", "ctrl+z")
    assert line.text == "troll bridge"
    window.key("ctrl+y")
    assert line.text == "troll "


def test_a_letter_is_erased_with_its_marks(window):
    window.press("Line")
    window.type("Zoe\u0308👩‍👩‍👧")
    keys(window, "backspace", "backspace")
    assert window.host.screen.line.text == "Zo"


def test_typing_sets_off_no_keys_of_the_screen_and_is_reported_once(window):
    sheet = window.host.screen
    window.press("Line")
    window.key("f")
    window.type("f")
    window.key("escape")
    assert (sheet.pressed, sheet.done) == ([], ["f"])
    window.press("Line", "Row 0")
    window.key("f")
    assert (sheet.pressed, sheet.done) == (["f"], ["f"])


def test_a_held_key_repeats_only_in_a_field(window):
    sheet = window.host.screen
    for _ in range(3):
        window.send(pygame.KEYDOWN, key=pygame.K_f, mod=0)
    window.press("Line")
    window.type("ogres")
    for _ in range(3):
        window.send(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0)
    assert (sheet.pressed, sheet.line.text) == (["f"], "og")


def test_too_much_is_refused_whole_and_a_line_holds_no_breaks(window):
    window.press("Line")
    window.type("a\r\nb\0")
    window.type("x" * TextField.limit)
    assert window.host.screen.line.text == "a b"


def test_the_caret_goes_by_rows_and_stays_in_view(window):
    area = window.host.screen.area
    window.press("Area")
    window.type("\n".join(f"row {number:03}" for number in range(200)))
    assert window.zone("Area").rect.contains(window.gui.caret)
    keys(window, "up", "left", "shift+home")
    window.type("#")
    assert area.text.endswith("row 197\n#8\nrow 199")
    window.key("ctrl+home")
    window.click((300 - 20, 50 + 8 + 18 * 2 + 9))
    assert area.editor.caret == len("row 000\nrow 001\nrow 002")


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text(" \n\tafiWש\u0301語", max_size=80), st.integers(1, 200))
def test_rows_hold_each_place_once_and_the_same_both_ways(words, width):
    layout = Layout(words, 13, "Regular", width)
    rows = list(layout.rows_from(0))
    assert (rows[0].start, rows[-1].last) == (0, len(words))
    assert all(one.last + 1 == following.start for one, following in pairwise(rows))
    assert list(layout.rows_back_from(len(words))) == rows[::-1]


@pytest.mark.parametrize("words", ["office 12", "Ogre שלום עולם 3", "مرحبا بك", "巨魔 troll"])
def test_letters_fill_the_line_as_it_is_drawn(words):
    letters = letters_of(words, 26, "Regular")
    right = max(max(letter.enters, letter.leaves) for letter in letters)
    assert right == pytest.approx(text.width_of(words, 26, "Regular"), abs=1.5)
    for letter in letters:
        if "\u0590" < words[letter.start] < "\u0700":
            assert letter.leaves < letter.enters


def test_a_list_scrolls_by_the_wheel_and_stops_at_its_end(window):
    window.hover(window.zone("Row 1").rect.center)
    window.send(pygame.MOUSEWHEEL, y=-100)
    window.host.draw()
    shown = [zone.name for zone in window.gui.zones if zone.name.startswith("Row")]
    assert shown == [f"Row {number}" for number in range(45, 50)]


def browse(window, *arguments, **options):
    window.host.open(FileDialog("Choose", *arguments, **options))
    listed(window)


def listed(window):
    window.until(lambda: window.host.draw() or not window.gui.restless)
    return {zone.name for zone in window.gui.zones}


def test_a_file_is_chosen_from_a_folder_within(window, tmp_path):
    (tmp_path / "maps").mkdir()
    for name in "Quay.PNG", "notes.txt":
        (tmp_path / "maps" / name).touch()
    chosen = []
    browse(window, chosen.append, suffixes=[".png"], start=tmp_path)
    window.press("maps")
    assert "notes.txt" not in listed(window)
    window.press("Quay.PNG", "Open")
    assert (chosen, window.host.popup) == ([tmp_path / "maps" / "Quay.PNG"], None)


def test_the_dialog_stays_and_says_what_is_wrong(window, tmp_path):
    def refuse(path):
        raise FileError(path.name, "it is taken.")

    browse(window, refuse, start=tmp_path)
    window.fill("nothing.png")
    assert "no file called nothing.png" in window.host.popup.problem
    browse(window, refuse, "save", start=tmp_path, name="brawl")
    window.key("return")
    assert window.host.popup.problem == "brawl: it is taken."
