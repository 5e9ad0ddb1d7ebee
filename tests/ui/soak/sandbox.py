"""Surroundings in which the window repeats itself for a seed, and can harm nothing.

Its threads, processes, clock and fresh seeds are all in the soak's hands. It can write only under
one folder, and can start no program.
"""

import os
import sys
import tempfile
from collections import deque
from concurrent.futures import Future
from contextlib import contextmanager
from enum import IntEnum
from functools import cache, partial
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from PIL import Image

from game.expert.player import Effort
from game.expert.work import SECOND
from game.files.bundled import bundled
from game.files.catalogue import city_listings, listings
from game.files.tiled import read_map
from game.lab.review.reviewing import review
from game.ui.board.board import Board
from game.ui.board.pen import Pen
from game.ui.board.terrain import Terrain
from game.ui.city.atlas.plan import draw_plan
from game.ui.film.film import Film
from game.ui.kit.file_dialog import FileDialog
from game.ui.tracing import paintwork
from tests.ui.stepped import Stepped

_CHANGES = {"os.mkdir": 1, "os.remove": 1, "os.rmdir": 1, "shutil.rmtree": 1, "os.chmod": 1}
_CHANGES |= {"os.rename": 2, "os.link": 2, "os.symlink": 2, "open": 1}
"""Audit events that may change a file, with how many of their first arguments are paths."""

_PROGRAMS = {"subprocess.Popen", "os.system", "os.exec", "os.posix_spawn", "os.fork", "os.spawn"}
_COMPILED = "__pycache__", "kernels-"
_fence = []


def _guard(event, arguments):
    if not _fence:
        return
    assert event not in _PROGRAMS, f"a program was to be started: {arguments}"
    if event not in _CHANGES or (event == "open" and not arguments[2] & (os.O_WRONLY | os.O_RDWR)):
        return
    for path in arguments[: _CHANGES[event]]:
        if not isinstance(path, int):
            real = os.path.realpath(os.fsdecode(path))
            if not (Path(real).is_relative_to(_fence[0]) or any(it in real for it in _COMPILED)):
                raise PermissionError(13, "Permission denied", real)


@cache
def _post_guard():
    sys.addaudithook(_guard)


class Chores:
    """Stands in for threads. Their work waits, in order, until the soak lets it be done."""

    def __init__(self):
        self._waiting = deque()

    def thread(self, target, **_):
        return SimpleNamespace(start=partial(self._waiting.append, target))

    def executor(self, *_):
        return SimpleNamespace(submit=self._submit, shutdown=self.finish)

    def _submit(self, work, *arguments):
        chores = self

        class Awaited(Future):
            def result(self, timeout=None):
                if not self.done():
                    chores.finish()
                return super().result()

        def run():
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(work(*arguments))
                except Exception as error:
                    future.set_exception(error)

        future = Awaited()
        self._waiting.append(run)
        return future

    def drop_the_last(self):
        if self._waiting:
            self._waiting.pop()

    def finish(self, *_):
        while self._waiting:
            self._waiting.popleft()()


class Clock:
    TICK = 0.001

    def __init__(self):
        self.now = 1000.0

    def read(self):
        self.now += self.TICK
        return self.now


class Detail(IntEnum):
    """How much of a frame is drawn. Each has all that comes before it."""

    LAYOUT = 0  # the panels, previews and zones that are in reach, with their pixels clipped away
    FIGURES = 1  # the map's people, effects and overlays, likewise
    PIXELS = 2


class Sandbox:
    def __init__(self, home):
        self.home, self.chores, self.clock = home, Chores(), Clock()
        self.detail = Detail.LAYOUT

        class Process(Stepped):
            pass

        self.process = Process
        """Stands in for other processes, which all go at its `pace`."""


@contextmanager
def sandbox(luck):
    """Yield a `Sandbox` in a new temporary folder. Fresh seeds are drawn from `luck`."""
    _post_guard()
    with tempfile.TemporaryDirectory(prefix="soak-") as name, pytest.MonkeyPatch.context() as patch:
        box = Sandbox(Path(name).resolve() / "home")
        _move_in(patch, box.home)
        _take_control(patch, box, luck)
        _economise(patch)
        _paint_sparingly(patch, box)
        pygame.display.init()
        pygame.scrap.put_text("")
        _fence.append(box.home.parent)
        try:
            yield box
        finally:
            _fence.clear()


def _move_in(patch, home):
    (home / "tmp").mkdir(parents=True)
    patch.chdir(home)
    patch.setattr(tempfile, "tempdir", str(home / "tmp"))
    patch.setenv("SDL_VIDEODRIVER", "dummy")
    patch.setenv("HOME", str(home))
    for kind in "DATA", "CONFIG", "STATE":
        patch.setenv(f"XDG_{kind}_HOME", str(home / kind.lower()))
    data = home / "data" / "hue-and-cry"
    for module in "files.saves.autosaves", "ui.hud.hints":  # where XDG is not heeded
        patch.setattr(f"game.{module}.saves_folder", lambda: data / "saves")
    patch.setattr("game.files.collection.store.creatures_folder", lambda: data / "creatures")
    patch.setattr("game.files.ledger.store.user_data_path", lambda *_, **__: data)
    patch.setattr("game.files.streets.keeping.user_cache_path", lambda *_: home / "cache")
    patch.setattr("webbrowser.open", lambda _: True)
    go = FileDialog._go
    patch.setattr(FileDialog, "_go", lambda it, to: go(it, to if to.is_relative_to(home) else home))


def _take_control(patch, box, luck):
    patch.setattr("game.ui.background.Thread", box.chores.thread)
    for module in "saving.writer", "ledger.dialog":
        patch.setattr(f"game.ui.{module}.ThreadPoolExecutor", box.chores.executor)
    patch.setattr("game.ui.creatures.jobs.wait", box.chores.finish)
    for module in "play.autoplay", "review.work":
        patch.setattr(f"game.ui.{module}.Background", box.process)
    patch.setattr("time.monotonic", box.clock.read)
    patch.setattr("rules.dice.SystemRandom", lambda: luck)


_read_once, _plans = cache(read_map), {}
_LISTINGS = {"listings": cache(listings), "city_listings": cache(city_listings)}


def _read_map(path, walls=()):
    ours = Path(path).is_relative_to(bundled("maps"))
    return _read_once(path, tuple(walls)) if ours else read_map(path, walls)


def _plan_of(city, _side):
    if city.name not in _plans:
        _plans[city.name] = draw_plan(city, 300)
    return _plans[city.name]


def _economise(patch):
    """Cut the long work that no input reaches into: warming up, deep thought and big pictures."""
    for module in "screens.navigator", "city.screen":
        patch.setattr(f"game.ui.{module}.warmed", lambda session: session)
    patch.setattr("game.ui.setup.opening._warm_up", lambda: None)
    for module in "opening", "street_choice":
        patch.setattr(f"game.ui.setup.{module}.cut_tiles", lambda tiled: None)
    patch.setattr("game.ui.review.work.review", partial(review, budget=SECOND / 20))
    patch.setattr("game.expert.player.USUAL", Effort(SECOND / 50, SECOND / 100, SECOND / 50))
    patch.setattr("game.ui.cinema.filming.PATIENCE", 1.5 * Clock.TICK)
    patch.setattr("game.ui.city.chart.draw_plan", _plan_of)
    patch.setattr("game.files.saves.backdrop.whole_picture", lambda *_: Image.new("RGB", (8, 8)))
    for module in "scenario.reading", "city.reading", "saves.backdrop":
        patch.setattr(f"game.files.{module}.read_map", _read_map)
    for name, listed in _LISTINGS.items():
        for module in "gallery", "saves":
            patch.setattr(f"game.ui.screens.{module}.{name}", listed)


def _paint_sparingly(patch, box):
    """Leave out, by the frame's `detail`, the costly pictures that have no zones in them."""

    def only_from(detail, owner, instead=lambda *_: None):
        draw = owner.draw

        def draw_or_not(*given, **named):
            return draw(*given, **named) if box.detail >= detail else instead(*given)

        patch.setattr(owner, "draw", draw_or_not)

    def only_a_pen(board, surface, stage, scale=1, *_):
        stage.pose()
        board.tagged = {}
        return Pen(surface, board.camera, scale)

    only_from(Detail.PIXELS, Terrain)
    only_from(Detail.FIGURES, Film)
    only_from(Detail.FIGURES, paintwork)
    only_from(Detail.FIGURES, Board, only_a_pen)
