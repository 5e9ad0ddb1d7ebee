"""The timeline's track, marked in rounds: the past to scrub along, and the future to wait for."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.fight.state.scene import Spectacle
from game.fight.state.snapshot import merged
from game.tactics.timetable import Visit
from game.ui.hud.timeline_stops import TimelineStops, knows_actor
from game.ui.kit import rows, shapes, theme
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.rows import Row
from game.ui.kit.theme import GOLD, SMALL, SOFT, VIOLET, Point
from game.ui.kit.wording import capital
from game.ui.planning import waits
from game.ui.planning.schedule import known_spectacles, rounds
from game.ui.planning.stop_flags import visit_tip, wait_for
from game.ui.play.selection import Selection

LEAST_ROUNDS = 8
"""The track has room for this many rounds before they begin to close up."""

MOST_AHEAD = 40
"""Rounds of the future that it will make room for."""

FILLED = 0.75
"""The share of a round that its turns take up, so that the last is not taken for the next's."""

BAND = 16


def _named(shows: Iterable[Spectacle]) -> rows.Card:
    return tuple(dict.fromkeys(Row(capital(show.name), colour=VIOLET) for show in shows))


class Track:
    """The track as it is drawn in one frame, in `rect`."""

    def __init__(self, selection: Selection, index: TimelineStops, rect: FRect) -> None:
        self._selection, self._session = selection, selection.session
        self._index, self.rect = index, rect
        fight = selection.stage.fight
        self._shows, self._visits = known_spectacles(fight), selection.timetable.visits
        self._first, self._latest = index.rounds[0][1], index.rounds[-1][1]
        ends = [one.last for one in self._shows] + [one.last for one in self._visits]
        ahead = min(max(ends, default=0), self._latest + MOST_AHEAD, fight.scene.max_rounds)
        self._last = max(ahead, self._latest + (not fight.outcome), self._first + LEAST_ROUNDS - 1)
        self._pitch = rect.w / (self._last + 1 - self._first)
        self._y = rect.y + 24

    def x_of_round(self, number: float) -> float:
        return self.rect.x + self._pitch * (number - self._first)

    def x_of_stop(self, place: int) -> float:
        """Where the stop at `place` in the index is. The stops of a round share it out evenly."""
        starts = self._index.rounds
        at = bisect_right(starts, place, key=lambda start: start[0]) - 1
        (first, number), fight = starts[at], self._session.fight
        if at + 1 < len(starts):
            count = starts[at + 1][0] - first
        else:  # the round is not over, so leave room for those whom the viewer knows to be due
            due = sum(map(self._selection.stage.knows, fight.waiting))
            count = len(self._index.stops) - first + due * (not self._session.in_past)
        return self.x_of_round(number + FILLED * (place - first) / count)

    def stop_at(self, x: float) -> int:
        """The moment whose stop is nearest to `x`."""
        places = range(len(self._index.stops))
        after = bisect_right(places, x, key=self.x_of_stop)
        near = places[max(0, after - 1) : after + 1]
        return self._index.stops[min(near, key=lambda place: abs(self.x_of_stop(place) - x))]

    def draw(self, gui: Gui) -> None:
        rect, y, stops = self.rect, self._y, self._index.stops
        here = self.x_of_stop(max(0, bisect_right(stops, self._session.history.now) - 1))
        zone = Zone(rect.inflate(16, 0), "Timeline", drag=self._scrub)
        if gui.add(zone):
            zone.tip = self._describe(self.stop_at(gui.mouse[0]))
        gui.bar(FRect(rect.x, y - 1, rect.w, 3), theme.RULE)
        gui.bar(FRect(rect.x, y - 1, self.x_of_stop(len(stops) - 1) - rect.x, 3), theme.FAINT)
        gui.bar(FRect(rect.x, y - 1, here - rect.x, 3), GOLD)
        self._draw_rounds(gui)
        self._offer_round(gui)
        bands: list[FRect] = []
        for show in self._shows:
            band = self._span(show.first, show.last, y - BAND / 2, BAND)
            if band.collidelist(bands) >= 0:  # a thin line under the other will have to do
                band = self._span(show.first, show.last, y + BAND / 2, 4)
            bands.append(band)
            self._draw_spectacle(gui, show, band)
        for visit in self._visits:
            self._draw_visit(gui, visit)
        gui.picture(shapes.emblem("circle", gui.px(17), GOLD, 0, 255), (here, y))

    def _draw_rounds(self, gui: Gui) -> None:
        room = gui.width(str(self._last), SMALL) + 8
        every = next(n for n in (1, 2, 5, 10, 50, 100, 500, 10**6) if n * self._pitch >= room)
        for number in range(-(-self._first // every) * every, self._last + 1, every):
            x, ink = self.x_of_round(number), SOFT if number <= self._latest else theme.FAINT
            gui.bar(FRect(x, self._y - 4, 1, 9), ink)
            gui.text(str(number), (x + 1, self._y - 15), SMALL, ink)

    def _offer_round(self, gui: Gui) -> None:
        """Let a click on a round that is still to come wait for it."""
        number = self._first + int((gui.mouse[0] - self.rect.x) // self._pitch)
        if self._can_wait(number) and number <= self._last:
            cell = FRect(self.x_of_round(number), self.rect.y, self._pitch, self.rect.h)
            tip = rows.tip(f"Round {number}", "Click to wait until then.") + _named(
                one for one in self._shows if one.first <= number <= one.last
            )
            wait = partial(self._selection.wait, waits.for_round(number))
            if gui.add(Zone(cell, f"Round {number}", wait, tip)):
                gui.box(cell.inflate(0, -6), theme.faded(GOLD, 50), radius=3)

    def _can_wait(self, number: int) -> bool:
        session = self._session
        return session.awaiting and self._latest < number <= session.fight.scene.max_rounds

    def _span(self, first: int, last: int, y: float, height: float) -> FRect:
        left, right = self.x_of_round(first), self.x_of_round(last + 1)
        return FRect(left, y, right - left - 1, height).clip(self.rect)

    def _draw_spectacle(self, gui: Gui, show: Spectacle, band: FRect) -> None:
        if not band:
            return
        hot, name = False, capital(show.name)
        if self._can_wait(show.first):
            tip = (
                rows.title(name, rounds(show.first, show.last)),
                Row("Those who watch it notice less."),
                Row("Click to wait until it begins.", colour=GOLD),
            )
            wait = partial(self._selection.wait, waits.for_spectacle(show))
            hot = gui.add(Zone(band, name, wait, tip))
        over = show.last < self._selection.stage.fight.round
        fill = theme.mixed(VIOLET, theme.PANEL, 0.8 if over else 0.4 if hot else 0.62)
        gui.box(band, theme.faded(fill, 255), None if over else theme.faded(VIOLET, 255), 4)
        if band.h < BAND:
            return
        names, ink = (name, capital(name.removeprefix("The "))), SOFT if over else theme.WHITE
        if fitting := next((one for one in names if gui.width(one, SMALL) <= band.w - 6), None):
            gui.text(fitting, band.center, SMALL, ink, align=0.5)
        elif band.w >= BAND:
            gui.icon("star", band.center, 11, ink)

    def _draw_visit(self, gui: Gui, visit: Visit) -> None:
        """Tint the numbers of the rounds in which the target is at a stop."""
        if line := self._span(visit.first, visit.last, self.rect.y + 2, 13):
            if click := wait_for(self._selection, visit):
                tip = visit_tip(self._selection, visit, clickable=True)
                gui.add(Zone(line, f"Round {visit.first}", click, tip))
            gui.box(line, theme.faded(GOLD, 56), radius=3)

    def _describe(self, stop: int) -> rows.Card:
        moment = self._session.history.moments[stop]
        fight, side = moment.fight, self._session.stage.side
        named = not fight.outcome and knows_actor(merged(moment.chain), side)
        whose = f": {fight.actor.name}" if named else ""
        tip = rows.tip(f"Round {fight.round}{whose}", "Click or drag to go there.")
        return tip + _named(fight.spectacles)

    def _scrub(self, mouse: Point) -> None:
        stop = self.stop_at(mouse[0])
        if stop != self._session.history.now or self._session.running:
            self._session.go_to(stop)
