"""Keeps the window alive while a fight is set up. The first ever takes some seconds to compile."""

import gc
import math
from collections.abc import Callable
from functools import cache, partial
from itertools import islice
from typing import Any, Generic, TypeVar

from numba.core import event

from game.fight.legal import legal_actions
from game.fight.movement import movement_range
from game.fight.state.fight import Fight
from game.files.errors import FileError
from game.files.tiled import TiledStreet, sketch_picture
from game.tactics.choice import play_out
from game.ui.background import in_background
from game.ui.board.rehearsal import rehearse_drawing
from game.ui.kit import shapes, theme
from game.ui.kit.gui import Gui
from game.ui.play.session import Session
from game.ui.screen_host import Screen

REHEARSAL = 250
"""Events played on a copy, which is enough to call on every kernel."""

SKETCHED = 96
"""Squares a side that are sketched, to have most of the map's tiles cut before any zooming."""

Made = TypeVar("Made")


def warmed(session: Session) -> Session:
    """Compile now whatever would otherwise stall the window in mid-fight."""
    gc.disable()  # it would take a tenth of the compiler's time
    try:
        _rehearse(session.history.moments[0].fight.clone())
        cut_tiles(session.tiled)
        rehearse_drawing(session.fight.scene)
        _freeze_loaded_objects()
    finally:
        gc.enable()
    return session


def _rehearse(rehearsal: Fight) -> None:
    if not rehearsal.outcome:
        field = rehearsal.layout.toward((rehearsal.actor.at,))
        movement_range.Reach(rehearsal, 4, []).best_along(field)
        rehearsal.layout.connected(rehearsal.actor.at, rehearsal.actor.at)
        rehearsal.crowd.watchers(rehearsal.layout, rehearsal.actor.at)
        rehearsal.crowd.clone().shout(rehearsal.layout, rehearsal.actor.at, 5)
        legal_actions(rehearsal)
        for _ in islice(play_out(rehearsal), REHEARSAL):
            pass


def cut_tiles(tiled: TiledStreet) -> None:
    """Decode and cut most of the tiles of `tiled` now, which would stall its first frame."""
    street = tiled.street
    sketch_picture(tiled, range(min(street.width, SKETCHED)), range(min(street.height, SKETCHED)))


@cache
def _freeze_loaded_objects() -> None:
    """Hide what is loaded so far from the collector, whose search would stall a frame by 0.1 s."""
    gc.freeze()


class Compiling(event.Listener):  # type: ignore[misc]
    """Counts the kernels and their helpers that Numba has begun to compile while it listens."""

    count = 0

    def on_start(self, begun: Any) -> None:
        self.count += begun.data["dispatcher"].py_func.__module__.startswith("game.")

    def on_end(self, ended: Any) -> None:
        pass

    def during(self, make: Callable[[], Made]) -> Made:
        with event.install_listener("numba:compile", self):
            return make()


class Loading(Screen, Generic[Made]):
    def __init__(
        self,
        make: Callable[[], Made],
        arrive: Callable[[Made], None],
        fail: Callable[[FileError], None],
    ) -> None:
        self._arrive, self._fail, self._waited = arrive, fail, 0.0
        self._compiling = Compiling()
        self._made = in_background(partial(self._compiling.during, make))

    @property
    def frames_a_second(self) -> int:
        return 15  # every frame takes time from the compiler

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        if self._made.done():
            try:
                self._arrive(self._made.result())
            except FileError as error:
                self._fail(error)
        return True

    def draw(self, gui: Gui) -> None:
        gui.surface.fill(theme.NIGHT)
        x, y = gui.area.center
        gui.icon("bell", (x, y - 96), 56, theme.GOLD)
        gui.text("Hue and Cry", (x, y - 30), theme.BANNER, align=0.5)
        gui.text("The crowd is gathering", (x, y + 14), theme.PROSE, theme.SOFT, align=0.5)
        for dot in range(5):
            rise = max(0.0, math.sin(self._waited * 5 - dot * 0.6))
            pip = shapes.emblem("circle", gui.px(12), theme.GOLD, 0, 255)
            gui.picture(pip, (x + 20 * (dot - 2), y + 58 - 8 * rise))
        if count := self._compiling.count:
            gui.text(
                f"Compiling routine {count}", (x, y + 100), theme.STRONG, theme.SOFT, align=0.5
            )
            words = "Only the first run compiles the crowd's code. Later ones start at once."
            gui.text(words, (x, y + 124), theme.BODY, theme.FAINT, align=0.5)
