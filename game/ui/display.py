"""Whether there is anywhere to show a window, and opening one if there is."""

import math
import os
import sys
from contextlib import suppress

import pygame
from pygame import Surface

from game.ui.kit import shapes, theme

TITLE = "Hue and Cry"
SHARE_OF_DESKTOP = 0.85
KEY_REPEAT_MS = 400, 35
"""Before a held key first repeats, and then between repeats."""

_INVISIBLE = frozenset({"dummy", "offscreen", "evdev"})
_POINTING = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP

Size = tuple[int, int]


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


def first_size(desktop: Size) -> Size:
    """The window's first size: most of `desktop`, and never more than all of it."""
    (width, height), (across, down) = theme.BASE_SIZE, desktop
    fits = min(across / width, down / height)
    scale = min(fits, max(1, fits * SHARE_OF_DESKTOP))
    return round(width * scale), round(height * scale)


class Window:
    """The window, whose surface has the screen's true pixels.

    On a Mac's Retina screen, and on Wayland, its size and the mouse's place are given in points,
    each of which is several pixels across. Elsewhere a point is a pixel.
    """

    def __init__(self, title: str = TITLE, *, last_display: bool = False) -> None:
        desktops = pygame.display.get_desktop_sizes()
        display = len(desktops) - 1 if last_display else 0
        size, place = first_size(desktops[display]), pygame.WINDOWPOS_UNDEFINED
        if display:
            place = pygame.WINDOWPOS_CENTERED | display
        elif last_display:  # it shares the one screen, and must not cover the main window
            size = size[0] // 2, size[1] // 2
        self._window = pygame.Window(
            title, size, (place, place), resizable=True, allow_high_dpi=True
        )
        self._window.set_icon(shapes.icon("bell", 64, theme.GOLD))
        self._canvas = Surface((0, 0), 0, 32)
        self.full_screen = False
        pygame.key.set_repeat(*KEY_REPEAT_MS)

    @property
    def surface(self) -> Surface:
        """What to draw on. It is another once the window is resized, or moved to another screen."""
        shown = self._window.get_surface()
        if shown.get_bytesize() == 4 and shown.get_masks()[:3] == self._canvas.get_masks()[:3]:
            return shown
        if self._canvas.size != shown.size:  # figures are drawn straight into 32-bit RGB pixels
            self._canvas = Surface(shown.size, 0, 32)
        return self._canvas

    def owns(self, event: pygame.Event) -> bool:
        return getattr(event, "window", None) is self._window

    def in_pixels(self, event: pygame.Event) -> pygame.Event:
        return in_pixels(event, self._window.size, self.surface.size)

    def compose_at(self, caret: pygame.Rect) -> None:
        """Have the system offer its letters, as for Chinese, beside `caret`, which is in pixels."""
        share = self._window.size[0] / self.surface.width
        pygame.key.set_text_input_rect([round(pixels * share) for pixels in caret])

    def flip(self) -> None:
        if self.surface is self._canvas:
            self._window.get_surface().blit(self._canvas)
        self._window.flip()

    def toggle_full_screen(self) -> None:
        with suppress(pygame.error):  # not every video driver can
            if self.full_screen:
                self._window.set_windowed()
            else:
                self._window.set_fullscreen(desktop=True)
            self.full_screen = not self.full_screen

    def close(self) -> None:
        self._window.destroy()


def in_pixels(event: pygame.Event, points: Size, pixels: Size) -> pygame.Event:
    """`event`, with the mouse's place in pixels, for a window of so many `points` and `pixels`."""
    if points == pixels or event.type not in _POINTING:
        return event
    axes = zip(event.pos, points, pixels, strict=True)
    place = tuple(math.floor((at + 0.5) * fine / coarse) for at, coarse, fine in axes)
    return pygame.Event(event.type, event.dict | {"pos": place})
