"""On a high-density screen the mouse is given in points, and the window is drawn in pixels."""

from types import SimpleNamespace

import pygame
import pytest

from game.ui.display import Window, in_pixels
from tests.ui.driver import Driver, figure, market_with

POINTS = 1280, 720


@pytest.mark.parametrize(
    ("pixels", "corners"),
    [
        ((1280, 720), [(0, 0), (1279, 719)]),
        ((1920, 1080), [(0, 0), (1919, 1079)]),
        ((2560, 1440), [(1, 1), (2559, 1439)]),
    ],
)
def test_a_point_becomes_the_pixel_at_its_middle(pixels, corners):
    moves = [pygame.Event(pygame.MOUSEMOTION, pos=at) for at in ((0, 0), (1279, 719))]
    assert [in_pixels(move, POINTS, pixels).pos for move in moves] == corners


def test_a_click_in_points_reaches_the_fighter_who_is_drawn_there(tmp_path):
    hero = figure("Hero", "knight", "party", (20, 24), initiative=50)
    foe = figure("Foe", "thug", "thugs", (21, 24), hp=500)
    window = Driver.at(market_with(tmp_path, hero, foe), size=(2560, 1440))
    x, y = window.pixel(window.fighter("Foe").at)
    for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
        click = pygame.Event(kind, pos=(x // 2, y // 2), button=pygame.BUTTON_RIGHT)
        window.controls.handle(in_pixels(click, POINTS, window.gui.surface.size))
    assert window.host.popup.title == "Foe"


def test_a_16_bit_display_is_drawn_on_through_32_bit_pixels():
    pygame.display.init()
    window, shown = Window(), pygame.Surface((8, 8), 0, 16)
    window.close()
    window._window = SimpleNamespace(get_surface=lambda: shown, flip=lambda: None)
    assert window.surface.get_bitsize() == 32
    window.surface.fill("red")
    window.flip()
    assert shown.get_at((3, 3)) == pygame.Color("red")
