"""Time: undo, pause and speed, and a track to scrub back along."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.fight.state.snapshot import merged
from game.ui.hud.timeline_stops import TimelineStops, knows_actor
from game.ui.kit import rows, shapes, theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.theme import GOLD, Point
from game.ui.kit.widgets import Button
from game.ui.play.session import SPEEDS, Session

LEAST_STOPS = 40
"""The track has room for this many turns before they begin to close up."""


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

    def draw(self, gui: Gui, rect: FRect, extras: Sequence[Button] = ()) -> None:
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
        self._draw_track(gui, FRect(x + 14, rect.y, right - x - 28, rect.h))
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

    def _draw_track(self, gui: Gui, track: FRect) -> None:
        history, stops, y = self._session.history, self.stops(), track.y + 23
        pitch = track.w / max(LEAST_STOPS, len(stops) - 1)
        here = track.x + pitch * max(0, bisect_right(stops, history.now) - 1)
        zone = Zone(track.inflate(16, 0), "Timeline", drag=partial(self._scrub, track.x, pitch))
        if gui.add(zone):
            zone.tip = self._describe(self._stop_at(track.x, pitch, gui.mouse))
        gui.bar(FRect(track.x, y - 1, track.w, 3), theme.RULE)
        gui.bar(FRect(track.x, y - 1, pitch * (len(stops) - 1), 3), theme.FAINT)
        gui.bar(FRect(track.x, y - 1, here - track.x, 3), GOLD)
        free_from = 0.0
        for place, number in self._index.rounds:
            if (x := track.x + place * pitch) >= free_from:
                gui.bar(FRect(x, y - 5, 1, 10), theme.SOFT)
                gui.text(str(number), (x, y - 13), theme.SMALL, theme.SOFT, align=0.5)
                free_from = x + 18
        gui.picture(shapes.emblem("circle", gui.px(17), GOLD, 0, 255), (here, y))

    def _describe(self, stop: int) -> rows.Card:
        moment = self._session.history.moments[stop]
        fight, side = moment.fight, self._session.stage.side
        named = not fight.outcome and knows_actor(merged(moment.chain), side)
        whose = f": {fight.actor.name}" if named else ""
        return rows.tip(f"Round {fight.round}{whose}", "Click or drag to go there.")

    def _stop_at(self, left: float, pitch: float, mouse: Point) -> int:
        stops = self.stops()
        return stops[max(0, min(round((mouse[0] - left) / pitch), len(stops) - 1))]

    def _scrub(self, left: float, pitch: float, mouse: Point) -> None:
        stop = self._stop_at(left, pitch, mouse)
        if stop != self._session.history.now or self._session.running:
            self._session.go_to(stop)
