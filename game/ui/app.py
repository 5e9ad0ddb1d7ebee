"""The window's loop."""

import sys
from collections.abc import Callable
from contextlib import suppress

import pygame

from game.lab.background_advisor import BackgroundAdvisor
from game.ui.controls import Controls
from game.ui.display import open_window
from game.ui.screen_host import ScreenHost
from game.ui.screens.navigator import Navigator

NAP_MS = 200
"""An idle window wakes this often, to see whether a tile or a file has changed."""

LONGEST_FRAME = 0.1
"""The most seconds that a frame counts for, so that a hitch skips none of the animation."""


def run(go: Callable[[Navigator], None]) -> None:
    """Open the window, `go` to its first screen, and return when it is closed."""
    host = ScreenHost(open_window())
    host.oracle = oracle = BackgroundAdvisor()
    navigator = Navigator(host)
    go(navigator)
    try:
        _loop(host)
    except Exception:
        with suppress(Exception):  # the first error is the one to report
            if path := host.screen.rescue():
                print(f"Something has gone wrong. The game is saved as {path}", file=sys.stderr)
        raise
    finally:
        pygame.display.quit()
        navigator.leave()
        oracle.close()


def _loop(host: ScreenHost) -> None:
    controls, clock, lively = Controls(host), pygame.Clock(), True
    while not host.quitting:
        happened = pygame.event.get() if lively else _nap()
        elapsed = clock.tick(host.screen.frames_a_second) / 1000
        seconds = min(elapsed, LONGEST_FRAME if lively else 0.02)
        for event in happened:
            if event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
                with suppress(pygame.error):  # not every video driver can
                    pygame.display.toggle_fullscreen()
            if controls.handle(event) and event is not happened[-1]:
                host.draw(pygame.display.get_surface())  # the next event meets what this one left
        was_lively, lively = lively, host.update(seconds) or bool(happened)
        if lively or was_lively:
            host.draw(pygame.display.get_surface())
            pygame.display.flip()


def _nap() -> list[pygame.Event]:
    first = pygame.event.wait(NAP_MS)
    return [] if first.type == pygame.NOEVENT else [first, *pygame.event.get()]
