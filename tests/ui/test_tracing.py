"""Lining up a grid on a picture, and painting its walls."""

import numpy as np
import pygame
import pytest
from PIL import Image, ImageDraw

from game.files.starting.lattice import Lattice, drawn_lattice
from game.files.tiled import read_map
from game.street.street import MarkKind, Terrain
from game.ui.tracing import GridScreen, PaintScreen
from tests.ui.driver import Driver


def ruled(side=None, offset=0, size=(400, 300)):
    noise = np.random.default_rng(0).integers(110, 126, (size[1], size[0]), np.uint8)
    picture = Image.fromarray(noise).convert("RGB")
    for at in np.arange(offset, max(size), side) if side else ():
        ImageDraw.Draw(picture).line([(at, 0), (at, size[1])], "black")
        ImageDraw.Draw(picture).line([(0, at), (size[0], at)], "black")
    return picture


def drag(window, start, end):
    start, end = (tuple(map(round, window.host.screen.easel.pixel(at))) for at in (start, end))
    window.send(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT)
    window.hover(end)
    window.send(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT)
    window.host.draw()


@pytest.fixture
def lining_up(tmp_path):
    window = Driver()
    window.made = []
    ruled().save(tmp_path / "inn.png")
    screen = GridScreen(window.host, tmp_path / "inn.png", tmp_path / "map", window.made.append)
    window.host.push(screen)
    window.until(lambda: screen.easel)
    return window


@pytest.fixture
def painting(lining_up):
    """A bare map of 10 by 8 squares, being painted."""
    window = lining_up
    window.host.screen.lattice = Lattice(0, 0, 39)
    window.key("return")
    window.until(lambda: window.made)
    window.host.push(screen := PaintScreen(window.host, window.made[0], lambda: None))
    window.until(lambda: screen.easel)
    return window


def on_disk(window):
    return read_map(window.made[0]).street


@pytest.mark.parametrize(("side", "offset"), [(40, 0), (25, 9), (31.5, 20)])
def test_a_drawn_grid_is_found(side, offset):
    found = drawn_lattice(ruled(side, offset))
    assert found.side == pytest.approx(side, abs=0.2)
    assert found.box((400, 300))[0] == pytest.approx(
        Lattice(offset, 0, side).box((400, 300))[0], abs=2.5
    )


def test_no_grid_is_found_where_none_is_drawn():
    assert drawn_lattice(ruled()) is None


def test_a_picture_that_is_cut_to_its_grid_takes_a_typed_count(lining_up):
    lining_up.press("Squares across")
    lining_up.key("ctrl+a")
    lining_up.type("16")
    lining_up.key("return")
    assert lining_up.host.screen.lattice.box((400, 300)) == (0, 0, 16, 12)


def test_the_handles_set_the_squares_that_the_map_gets(lining_up):
    window, screen = lining_up, lining_up.host.screen
    drag(window, screen.lattice[:2], (60, 10))
    far = [at + 5 * screen.lattice.side for at in screen.lattice[:2]]
    drag(window, far, (60 + 5 * 50, 10 + 5 * 50))
    assert screen.lattice == pytest.approx((60, 10, 50), abs=0.6)
    window.key("return")
    window.until(lambda: window.made)
    assert (on_disk(window).width, on_disk(window).height) == (8, 6)


@pytest.mark.parametrize("contents", [b"", b"not a picture", None])
def test_a_bad_picture_says_so_and_makes_nothing(tmp_path, contents):
    window, path = Driver(), tmp_path / "bad.png"
    if contents is not None:
        path.write_bytes(contents)
    window.host.push(GridScreen(window.host, path, tmp_path / "map", pytest.fail))
    window.until(lambda: window.host.popup)
    assert "bad.png" in window.host.popup.card[0].text
    assert not (tmp_path / "map").exists()


def test_each_stroke_is_in_the_file_at_once_and_can_be_undone(painting):
    drag(painting, (2.1, 3.1), (5.9, 2.8))
    painting.press("Door")
    drag(painting, (3.5, 3.1), (3.5, 3.1))
    painting.press("Water")
    drag(painting, (7.5, 5.5), (20, 20))
    painting.press("Exit")
    drag(painting, (0.5, 6.5), (0.5, 7.5))
    street = on_disk(painting)
    assert street.walls == {(22, 32), (24, 34), (25, 35)}
    assert [door.edges for door in street.doors] == [((23, 33),)]
    assert np.flatnonzero(street.terrain == Terrain.WATER).tolist() == [
        57,
        58,
        59,
        67,
        68,
        69,
        77,
        78,
        79,
    ]
    assert [(one.name, one.squares) for one in street.marked(MarkKind.EXIT)] == [
        ("south exit", (60, 70))
    ]
    for _ in range(3):
        painting.key("ctrl+z")
    street = on_disk(painting)
    assert (len(street.walls), street.doors, street.marks, street.terrain.any()) == (
        4,
        (),
        (),
        False,
    )


def test_the_eraser_takes_one_line_by_a_click_and_all_within_a_drag(painting):
    drag(painting, (2, 3), (6, 3))
    painting.press("Erase")
    drag(painting, (2.5, 3.05), (2.5, 3.05))
    assert on_disk(painting).walls == {(23, 33), (24, 34), (25, 35)}
    drag(painting, (3.5, 2.5), (4.5, 3.5))
    assert on_disk(painting).walls == {(25, 35)}


def test_painting_keeps_what_else_was_put_in_the_map(painting):
    path = painting.made[0]
    mine = (
        '<objectgroup id="90" name="mine"><object id="91" name="well" x="50" y="50"/></objectgroup>'
    )
    path.write_text(path.read_text().replace("</map>", f"{mine}</map>"))
    drag(painting, (2, 3), (6, 3))
    assert "well" in on_disk(painting).named


@pytest.mark.parametrize("size", [(1, 1), (33, 33), (900, 9)])
def test_a_picture_of_any_shape_can_be_lined_up(tmp_path, size):
    window, made = Driver(), []
    ruled(size=size).save(tmp_path / "odd.png")
    screen = GridScreen(window.host, tmp_path / "odd.png", tmp_path / "map", made.append)
    window.host.push(screen)
    window.until(lambda: screen.easel)
    window.press("Squares across: more", "Squares down: more", "Use this grid")
    window.until(lambda: made)
    assert read_map(made[0]).street.width >= 1


def test_a_small_map_zooms_no_closer_than_a_few_squares(painting):
    easel = painting.host.screen.easel
    easel.zoom(painting.gui, 99)
    assert 6 <= easel.room.w / easel.scale <= 9
