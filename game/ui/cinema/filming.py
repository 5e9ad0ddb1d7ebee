"""A clip as it is being written, with how far it has got."""

import time
from collections.abc import Sequence

import pygame
from pygame import FRect

from game.fight.history import Moment
from game.files.clip_options import Clip
from game.files.errors import FileError
from game.files.tiled import TiledStreet
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.popups import Notice
from game.ui.kit.rows import Row
from game.ui.kit.widgets import Button
from game.ui.screen_host import Screen, ScreenHost

PATIENCE = 0.08
"""Seconds of filming between two frames of the window."""

PREVIEW = 640, 360


class Filming(Screen):
    """It writes `clip` and then leaves. With `preview`, the frames are shown as they are made."""

    def __init__(
        self,
        host: ScreenHost,
        moments: Sequence[Moment],
        tiled: TiledStreet,
        clip: Clip,
        *,
        preview: bool,
    ) -> None:
        from game.ui.film.clips import Progress, write_clip  # the encoders are slow to load

        self._host, self._clip, self._preview = host, clip, preview
        self._frames = write_clip(moments, tiled, clip, replace=False)
        self._latest: Progress | None = None

    def update(self, seconds: float) -> bool:
        deadline = time.monotonic() + PATIENCE
        try:
            while time.monotonic() < deadline:
                self._latest = next(self._frames)
        except StopIteration:
            self._host.pop()
            self._host.say(f"Saved as {self._clip.path}")
        except FileError as error:
            self._host.pop()
            self._host.open(Notice("The clip was not saved", (Row(str(error)),)))
        return True

    def draw(self, gui: Gui) -> None:
        super().draw(gui)
        rect = widgets.centred(gui, (PREVIEW[0] + 44, PREVIEW[1] * self._preview + 150))
        gui.panel(rect, theme.SOLID)
        box, latest = rect.inflate(-44, -36), self._latest
        title = f"Filming {self._clip.path.name}"
        gui.text(title, (box.x, box.y + 10), theme.HEADING, theme.GOLD, within=box.w)
        if latest and self._preview:
            room = latest.picture.get_rect().fit(gui.pixels(FRect((box.x, box.y + 34), PREVIEW)))
            gui.surface.blit(pygame.transform.smoothscale(latest.picture, room.size), room)
        done = latest.done if latest else 0
        widgets.meter(gui, FRect(box.x, box.bottom - 64, box.w, 10), ((done, theme.GOLD),))
        gui.text(f"{done:.0%}", (box.x, box.bottom - 18), theme.PROSE, theme.SOFT)
        widgets.button_row(gui, box, [Button("Cancel", self._host.pop, key="escape")])

    def close(self) -> None:
        self._frames.close()
