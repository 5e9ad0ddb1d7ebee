"""Time: undo, pause and speed, and a track to scrub back along."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.ui.hud.timeline_stops import TimelineStops
from game.ui.hud.timeline_track import Track
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.widgets import Button
from game.ui.play.selection import Selection
from game.ui.play.session import SPEEDS, Session


class Timeline:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._index = TimelineStops(session.stage.side)

    def stops(self) -> list[int]:
        """The moments that can be gone back to. A turn that the viewer never saw is not one."""
        if (side := self._session.stage.side) != self._index.side:
            self._index = TimelineStops(side)
        self._index.update(self._session.history.moments)
        return self._index.stops

    def draw(
        self, gui: Gui, rect: FRect, selection: Selection, extras: Sequence[Button] = ()
    ) -> None:
        """Draw the timeline, with the screen's own buttons, `extras`, at its right."""
        gui.panel(rect)
        x, y, height = rect.x + 5, rect.y + 5, rect.h - 10
        for button in self._transport():
            widgets.icon_button(gui, FRect(x, y, 30, height), button)
            x += 33
        for button, width in zip(self._pace(), (44, 56), strict=True):
            widgets.text_button(gui, FRect(x, y, width, height), button)
            x += width + 3
        right = rect.right - 5
        for button in *extras, *self._branches():
            width = round(gui.width(button.name, theme.STRONG)) + 40
            widgets.text_button(gui, FRect(right - width, y, width, height), button)
            right -= width + 3
        self.stops()
        Track(selection, self._index, FRect(x + 14, rect.y, right - x - 22, rect.h)).draw(gui)
        gui.keys["["], gui.keys["]"] = partial(self._speed_up, -1), partial(self._speed_up, 1)

    def _transport(self) -> list[Button]:
        session = self._session
        at_start = None if session.history.now else "This is the start."
        at_end = None if session.in_past else "There is nothing to redo."
        name, icon = ("Pause", "pause") if session.running else ("Play", "play")
        waiting = not (session.running or session.awaiting)
        return [
            Button(
                "Undo", session.undo, "undo", "ctrl+z", "Take back your last decision.", at_start
            ),
            Button("Redo", session.redo, "redo", "ctrl+y", refusal=at_end),
            Button("Back a turn", self._back, "back", ",", refusal=at_start),
            Button(name, self.toggle_pause, icon, "p", lit=waiting),
            Button("On a turn", session.step, "next", "."),
        ]

    def _pace(self) -> list[Button]:
        session = self._session
        return [
            Button(f"{session.speed:g}×", self._cycle_speed, about="Speed. The keys are [ and ]."),
            Button(
                "Auto",
                self._toggle_auto,
                key="o",
                about="Tactics play every side.",
                lit=session.auto,
            ),
        ]

    def _branches(self) -> list[Button]:
        session = self._session
        if not session.in_past or session.running:
            return []
        return [
            Button(
                "Fresh dice",
                partial(session.play_on, fresh_dice=True),
                "die",
                "",
                "Forget what came next, and play on from here with other luck.",
            ),
            Button(
                "Same dice",
                partial(session.play_on, fresh_dice=False),
                "play",
                "",
                "Forget what came next, and play on from here with the same luck.",
            ),
        ]

    def toggle_pause(self) -> None:
        self._session.running = not self._session.running

    def _toggle_auto(self) -> None:
        self._session.auto, self._session.running = not self._session.auto, True

    def _back(self) -> None:
        now = self._session.history.now
        self._session.go_to(max((stop for stop in self.stops() if stop < now), default=0))

    def _speed_up(self, steps: int) -> None:
        place = SPEEDS.index(self._session.speed) + steps
        self._session.speed = SPEEDS[max(0, min(place, len(SPEEDS) - 1))]

    def _cycle_speed(self) -> None:
        self._session.speed = SPEEDS[(SPEEDS.index(self._session.speed) + 1) % len(SPEEDS)]
