"""The window's loop."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress

import pygame

from game.lab.background import Background
from game.ui.controls import PASSING, Controls
from game.ui.display import Window
from game.ui.players.window import PlayersWindow
from game.ui.screen_host import ScreenHost
from game.ui.screens.navigator import Navigator

NAP_MS = 200
"""An idle window wakes this often, to see whether a tile or a file has changed."""

FIDGET_MS = 90
"""Between the frames of a crowd that is only standing about."""

ATTENTION_SECONDS = 60
"""A window that is untouched for so long, or has lost the focus, lets its crowd rest."""

LONGEST_FRAME = 0.12
"""The most seconds that a frame counts for, so that a hitch skips none of the animation."""


def run(go: Callable[[Navigator], None], *, players_screen: bool = False) -> None:
    """Open the window, `go` to its first screen, and return when it is closed."""
    window = Window()
    host = ScreenHost(window.surface)
    host.oracle = oracle = Background()
    host.players_screen = players_screen
    navigator, players = Navigator(host), PlayersWindow(host)
    go(navigator)
    try:
        _loop(host, window, players)
    except Exception:
        with suppress(Exception):  # the first error is the one to report
            if path := host.screen.rescue():
                print(f"Something has gone wrong. The game is saved as {path}", file=sys.stderr)
        raise
    finally:
        players.close()
        window.close()
        pygame.display.quit()
        navigator.leave()
        oracle.close()


class Attention:
    """Whether somebody seems to be looking at the window."""

    def __init__(self, now: float) -> None:
        self._focused, self._touched = True, now

    def note(self, event: pygame.Event, now: float) -> None:
        self._touched = now
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self._focused = event.type == pygame.WINDOWFOCUSGAINED

    def is_held(self, now: float) -> bool:
        return self._focused and now - self._touched < ATTENTION_SECONDS


def _loop(host: ScreenHost, window: Window, players: PlayersWindow) -> None:
    controls, clock, lively, playing = Controls(host), pygame.Clock(), True, False
    attention = Attention(time.monotonic())
    while not host.quitting:
        fidgeting = host.screen.fidgets and attention.is_held(time.monotonic())
        awake, stirring = lively or playing, fidgeting or players.fidgets
        events = pygame.event.get() if awake else _nap(FIDGET_MS if stirring else NAP_MS)
        happened = [event for event in events if not players.takes(event)]
        elapsed = clock.tick(host.screen.frames_a_second) / 1000
        seconds = min(elapsed, LONGEST_FRAME if awake or (stirring and not events) else 0.02)
        stale = False
        for event in happened:
            attention.note(event, time.monotonic())
            if event.type == pygame.WINDOWCLOSE and window.owns(event):
                host.quit()  # which is not asked for while another window stays open
            if event.type == pygame.KEYUP and event.key == pygame.K_F11:  # a held key repeats
                window.toggle_full_screen()
            if stale and event.type not in PASSING:
                host.draw(window.surface)  # so that it meets what those before it left
                stale = False
            stale |= controls.handle(window.in_pixels(event))
        playing = players.update(seconds)  # first, so that a new beat starts in both at once
        was_lively, lively = lively, host.update(seconds) or bool(happened)
        lively |= host.screen.sparkles and attention.is_held(time.monotonic())
        if lively or was_lively or fidgeting:
            host.draw(window.surface)
            window.flip()
            if caret := host.gui.caret:
                window.compose_at(host.gui.pixels(caret))


def _nap(milliseconds: int) -> list[pygame.Event]:
    first = pygame.event.wait(milliseconds)
    return [] if first.type == pygame.NOEVENT else [first, *pygame.event.get()]
