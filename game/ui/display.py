"""Whether there is anywhere to show a window, and opening one if there is."""

import os
import sys

import pygame
from pygame import Surface

from game.ui.kit import shapes, theme

TITLE = "Hue and Cry"
SHARE_OF_DESKTOP = 0.85

_INVISIBLE = frozenset({"dummy", "offscreen", "evdev"})


def has_display() -> bool:
    """Whether a window could be seen. With no display, SDL picks a driver that shows nothing."""
    hints = "DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"
    if sys.platform == "linux" and not any(map(os.environ.get, hints)):
        return False
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver().casefold() not in _INVISIBLE


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """The window's first size: most of `desktop`, and never more than all of it."""
    (width, height), (across, down) = theme.BASE_SIZE, desktop
    fits = min(across / width, down / height)
    scale = min(fits, max(1, fits * SHARE_OF_DESKTOP))
    return round(width * scale), round(height * scale)


def open_window() -> Surface:
    pygame.display.set_caption(TITLE)
    pygame.display.set_icon(shapes.icon("bell", 64, theme.GOLD))
    size = first_size(pygame.display.get_desktop_sizes()[0])
    return pygame.display.set_mode(size, pygame.RESIZABLE)
