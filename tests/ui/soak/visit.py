"""One seed's inputs to one screen, in frames as the window's loop has them."""

import signal
from collections import Counter
from contextlib import contextmanager
from random import Random

import pygame
import pytest

from game.ui.controls import PASSING, Controls
from game.ui.players.screen import PlayersScreen
from game.ui.screen_host import ScreenHost
from game.ui.screens.navigator import Navigator
from tests.ui.soak.belongings import furnish
from tests.ui.soak.checks import Checks
from tests.ui.soak.hand import SIZES, Hand
from tests.ui.soak.sandbox import Detail, sandbox
from tests.ui.soak.screens import WAYS_IN, showing

SIZE = 640, 360
BURSTS = 1, 2, 4, 8, 16
"""How many inputs may come between two frames."""

DETAILS = {Detail.LAYOUT: 0.72, Detail.FIGURES: 0.2, Detail.PIXELS: 0.08}
"""The share of frames that is drawn in each."""

THOUGHTFUL, WORKED, CHECKED = 0.06, 0.5, 0.03
"""The shares of frames in which other processes take a step; in which threads finish their work;
and that have the slower checks."""

STRAYING = 25
"""The most inputs that other screens may take before the way back. It grows rarer each time."""

HANG_SECONDS = 120
"""For one frame. The first may have kernels to compile."""


class HangError(BaseException):
    """It is not an `Exception`, so that nothing in the window can swallow it."""


@contextmanager
def _watchdog():
    def bark(*_):
        raise HangError(f"a frame took over {HANG_SECONDS} s")

    before = signal.signal(signal.SIGALRM, bark)
    signal.alarm(HANG_SECONDS)
    try:
        yield
    finally:
        signal.alarm(0)
        signal.signal(signal.SIGALRM, before)


class Visit:
    """With `brief`, it keeps to the small scenes, and off whatever is costly."""

    def __init__(self, name, seed, *, brief=False):
        self.name, self.brief, self.luck = name, brief, Random(f"{name} {seed}")
        self.took = Counter()
        """The inputs so far, by the screen that took them."""
        self.session, self.fight_is = None, "fight"
        """The fight that was opened on the way in, and what its screen counts as."""

    def run(self, count, sign=None):
        """Give inputs until the screen has taken `count`, and on until any `sign` is reached.

        Any fault is raised.
        """
        with sandbox(self.luck) as self._box, _watchdog():
            self._open()
            while self.took[self.name] < count:
                self._frame(count)
            while sign and sign not in self.checks.reached:
                assert self.took[self.name] < 50 * count, f"the inputs never led to {sign}"
                self._frame(50 * count)
            self.checks.at_the_end()
            self._players.close()
            self.navigator.leave()
            self.checks.after_closing()
        return self

    def _open(self):
        self.home = self._box.home
        furnish(self.home)
        self._surface, self._far_surface = (pygame.Surface(SIZE, 0, 32) for _ in range(2))
        self.host = host = ScreenHost(self._surface)
        host.oracle = self._box.process()
        self.navigator, self._controls = Navigator(host), Controls(host)
        self._players, self.checks = PlayersScreen(host, self._far_surface), Checks(host)
        self._hand, self._leash = Hand(self.luck, host, self.home, thrifty=self.brief), None
        self._departures = 0
        self._go_in()

    def wait(self):
        """Let slow work be done, and whatever it leads to."""
        for _ in range(4):
            self._box.chores.finish()
            self.host.update(0)

    def _is_there(self):
        if self.name == "players":
            return self.host.players_screen and showing(self) == "fight"
        return showing(self) == self.name

    def _go_in(self):
        WAYS_IN[self.name](self)
        assert self._is_there(), f"the way in led to {showing(self)}"
        self._draw()

    def _go_back(self):
        """Close whatever lies over the screen, or else go in again."""
        host, self._leash = self.host, None
        if showing(self) == "loading":
            self._box.chores.drop_the_last()
        host.dismiss()
        while host._beneath and not self._is_there():
            host.pop()
        if self._is_there():
            self._draw()
        else:
            self._go_in()

    def _frame(self, count):
        signal.alarm(HANG_SECONDS)
        luck, host, stale = self.luck, self.host, False
        for _ in range(luck.choice(BURSTS)):
            if self.took[self.name] == count:
                break
            if stale:
                self._draw()
            stale = self._input()
            self._keep_near()
        seconds = luck.choice([0.016, 0.12, 0.12, 1, 5])
        self._box.clock.now += seconds
        self._box.process.pace = int(luck.random() < THOUGHTFUL)
        if luck.random() < WORKED and self.name != "loading":
            self._box.chores.finish()
        [detail] = luck.choices(list(DETAILS), list(DETAILS.values()))
        self._follow_with_the_players(seconds, detail)
        host.update(seconds)
        self._draw(detail)
        self.checks.after_a_frame()
        self._keep_near()
        if luck.random() < CHECKED:
            self.checks.now_and_then()
        if self._surface.size != SIZE and luck.random() < 0.2:
            self._surface = pygame.Surface(SIZE, 0, 32)

    def _keep_near(self):
        if self.host.quitting:
            self.host.quitting = False
            self.navigator.gallery()
            self._go_in()
        if self._is_there():
            self._leash = None
        elif self._leash is None:
            self._hand.tire()
            self._departures += 1
            strays = self.luck.random() < 1 / self._departures**2 and not self.brief
            self._leash = strays * self.luck.randrange(STRAYING)
        if self._leash == 0:
            self._go_back()
        elif self._leash:
            self._leash -= 1

    def _input(self):
        """Give one input, and return whether what is on offer must be drawn again."""
        if self.name == "players" and self._is_there() and self.luck.random() < 0.9:
            return self._input_from_the_players()
        self.took[showing(self)] += 1
        stale = False
        for event in self._hand.gesture():
            if stale and event.type not in PASSING:
                self._draw()
                stale = False
            if event.type == pygame.VIDEORESIZE:
                self._surface = pygame.Surface(event.size, 0, 32)
            stale |= self._controls.handle(event)
        return stale

    def _input_from_the_players(self):
        self.took["players"] += 1
        before = self.host.screen.session.version
        for event in self._hand.gesture():
            if event.type == pygame.VIDEORESIZE:
                self._far_surface = pygame.Surface(self.luck.choice([SIZE, *SIZES]), 0, 32)
            self._players.handle(event)
        assert self.host.screen.session.version == before
        return False

    def _follow_with_the_players(self, seconds, detail):
        if self.host.players_screen:
            self._players.update(seconds)
            self._players.draw(self._readied(self._far_surface, detail))
        else:
            self._players.close()

    def _draw(self, detail=Detail.LAYOUT):
        host = self.host
        with pytest.MonkeyPatch.context() as patch:
            if host.popup and detail is Detail.LAYOUT:  # which puts all beneath it out of reach
                patch.setitem(vars(host.screen), "draw", lambda gui: None)
            host.draw(self._readied(self._surface, detail))

    def _readied(self, surface, detail):
        self._box.detail = detail
        surface.set_clip(None if detail is Detail.PIXELS else (0, 0, 0, 0))
        return surface
