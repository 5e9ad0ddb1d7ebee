"""A fight's film, over a strip of controls."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.fight.history import Moment
from game.files.tiled import TiledStreet
from game.ui.film.film import Film
from game.ui.kit import rows, shapes, theme, widgets
from game.ui.kit.gui import Action, Gui, Zone
from game.ui.kit.theme import GAP, GOLD, Point
from game.ui.kit.widgets import Button
from game.ui.screen_host import Screen, ScreenHost

LONGEST = 60
"""Seconds. Whoever has chosen to watch has more patience than a clip may ask for."""

PATIENCE = 0.008
"""Seconds of a frame that may go on painting terrain, so that a cut does not stall the film."""

STRIP = 44
JUST_BEGUN = 0.6
"""Seconds into a shot within which going back a shot goes to the one before."""


class FilmScreen(Screen):
    """`step_in` is given the index of a moment, from which the fight is to be looked at closely."""

    def __init__(
        self,
        host: ScreenHost,
        moments: Sequence[Moment],
        tiled: TiledStreet,
        step_in: Callable[[int], object],
        save_clip: Action,
    ) -> None:
        self._host, self._step_in, self._save_clip = host, step_in, save_clip
        self._film_for = partial(Film, moments, tiled, longest=LONGEST)
        self.film = self._film_for(self._size(host.gui))
        self.seconds, self.playing = 0.0, True

    def _size(self, gui: Gui) -> tuple[int, int]:
        return gui.surface.width, max(1, gui.surface.height - gui.px(STRIP))

    def update(self, seconds: float) -> bool:
        if self.playing and self._host.popup is None:
            self.seconds = min(self.seconds + seconds, self.film.seconds)
            self.playing = self.seconds < self.film.seconds
            return True
        return self.film.lens.board.terrain.unfinished

    def draw(self, gui: Gui) -> None:
        if (size := self._size(gui)) != self.film.size:
            self.film = self._film_for(size)
        self.film.draw(gui.surface.subsurface((0, 0), size), self.seconds)
        self.film.lens.board.patience = PATIENCE  # only now, so that it opens sharp
        gui.add(Zone(gui.area, "Film", self._toggle))
        strip = FRect(0, gui.area.h - STRIP, gui.area.w, STRIP + 1)
        gui.bar(strip, theme.SOLID)
        gui.add(Zone(strip))
        self._draw_controls(gui, strip.inflate(-2 * GAP, -13))

    def _draw_controls(self, gui: Gui, room: FRect) -> None:
        left, right = room.x, room.right
        for button in self._transport():
            widgets.icon_button(gui, FRect(left, room.y, 32, room.h), button)
            left += 35
        for button in reversed(self._ways_out()):
            width = round(gui.width(button.name, theme.STRONG)) + 28
            widgets.text_button(gui, FRect(right - width, room.y, width, room.h), button)
            right -= width + 3
        self._draw_track(gui, FRect(left + 14, room.y, right - left - 28, room.h))
        gui.keys |= {"p": self._toggle, "left": self._back, "right": self._on}

    def _transport(self) -> list[Button]:
        name, icon = ("Pause", "pause") if self.playing else ("Play", "play")
        return [
            Button("Back a shot", self._back, "back", ","),
            Button(name, self._toggle, icon, "space", lit=not self.playing),
            Button("On a shot", self._on, "next", "."),
        ]

    def _ways_out(self) -> list[Button]:
        about = "Go to this point on the timeline, with the log and every roll."
        return [
            Button("Turn by turn from here", self._leave_here, key="return", about=about),
            Button("Save a clip…", self._save_clip),
            Button("Close", self._host.pop, key="escape"),
        ]

    def _draw_track(self, gui: Gui, track: FRect) -> None:
        film, y = self.film, track.centery
        zone = Zone(track.inflate(16, 0), "Shots", drag=partial(self._scrub, track))
        if gui.add(zone):
            words = film.shots[film.shot_at(self._seconds_at(track, gui.mouse))].words
            zone.tip = rows.tip(words.headline, "Click or drag to go there.")
        here = track.x + track.w * self.seconds / film.seconds
        gui.bar(FRect(track.x, y - 1, track.w, 3), theme.RULE)
        gui.bar(FRect(track.x, y - 1, here - track.x, 3), GOLD)
        for start in film.starts:
            gui.bar(FRect(track.x + track.w * start / film.seconds, y - 5, 1, 11), theme.SOFT)
        gui.picture(shapes.emblem("circle", gui.px(17), GOLD, 0, 255), (here, y))

    def _seconds_at(self, track: FRect, mouse: Point) -> float:
        return self.film.seconds * min(max((mouse[0] - track.x) / track.w, 0), 1)

    def _scrub(self, track: FRect, mouse: Point) -> None:
        self.seconds, self.playing = self._seconds_at(track, mouse), False

    def _toggle(self) -> None:
        self.playing = not self.playing
        if self.playing and self.seconds >= self.film.seconds:
            self.seconds = 0

    def _back(self) -> None:
        self.seconds = self.film.starts[self.film.shot_at(self.seconds - JUST_BEGUN)]

    def _on(self) -> None:
        self.seconds = [*self.film.starts, self.film.seconds][self.film.shot_at(self.seconds) + 1]

    def _leave_here(self) -> None:
        shot = self.film.shots[self.film.shot_at(self.seconds)]
        self._host.pop()
        self._step_in(self.film.reel.moment_of(shot.start) - 1)
