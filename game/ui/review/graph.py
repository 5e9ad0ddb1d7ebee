"""The party's odds along the timeline. In each turn the choice moves them, and then the dice."""

from functools import partial
from itertools import groupby

import pygame
from pygame import FRect

from game.lab.review.results import TurningPoint
from game.ui.hud.timeline_stops import TimelineStops
from game.ui.kit import rows, shapes, theme
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.theme import FAINT, GOLD, SKY, SMALL, SOFT, Colour, Point
from game.ui.review.causes import LOOKS, draw_cause
from game.ui.review.cursor import Cursor

MARKER = 19
_SHIFTS = (0, 0), (1, 0), (0, -1), (0, 1), (2, 0), (-1, 0), (1, -1), (1, 1)
_PLOT = 26, 20, 18
_FILL = theme.mixed(_PLOT, SKY, 0.26)
_GRID = theme.mixed(_PLOT, theme.RULE, 0.8)


class Graph:
    def __init__(self, cursor: Cursor) -> None:
        self._cursor, self._plot = cursor, FRect()
        stops = TimelineStops(None)
        stops.update(cursor.work.moments)
        self._rounds = [(stops.stops[place], number) for place, number in stops.rounds]
        self._last = max(1, len(cursor.work.moments) - 1)

    def _at(self, moment: float, odds: float = 0) -> Point:
        plot = self._plot
        return plot.x + plot.w * moment / self._last, plot.bottom - plot.h * min(1, max(0, odds))

    def _index_at(self, mouse: Point) -> int:
        return self._cursor.index_at((mouse[0] - self._plot.x) / self._plot.w * self._last)

    def _corners(self, index: int) -> list[Point]:
        """The turn at `index`: as it begins, after its choice, and after its dice."""
        turn, end = self._cursor.review.turns[index], self._cursor.end_of(index)
        chosen = self._at((turn.moment + end) / 2, turn.odds + turn.choice)
        return [self._at(turn.moment, turn.odds), chosen, self._at(end, turn.odds_after)]

    def _curve(self) -> list[Point]:
        """The corners of every turn, but for those in the middle of a level stretch."""
        turns = range(len(self._cursor.review.turns))
        runs = groupby((at for index in turns for at in self._corners(index)), lambda at: at[1])
        return [at for _, (first, *rest) in runs for at in (first, *rest[-1:])]

    def draw(self, gui: Gui, rect: FRect) -> None:
        cursor = self._cursor
        self._plot = plot = FRect(rect.x + 38, rect.y + 10, rect.w - 48, rect.h - 34)
        zone = Zone(plot.inflate(12, 20), "Graph", drag=self._scrub, wheel=cursor.step)
        hot = gui.add(zone)
        gui.bar(plot, _PLOT)
        curve = self._curve()
        if curve:
            floor = (curve[-1][0], plot.bottom), (curve[0][0], plot.bottom)
            pygame.draw.polygon(gui.surface, _FILL, _in_pixels(gui, [*curve, *floor]))
        self._draw_axes(gui)
        if curve:
            if hot and (pointed := self._index_at(gui.mouse)) != cursor.index:
                zone.tip = self._describe(pointed)
                self._draw_band(gui, pointed, SOFT)
            self._draw_band(gui, cursor.index, GOLD)
            _stroke(gui, curve, SKY if cursor.review.done else FAINT, 2)
        taken = list[FRect]()
        for number, point in enumerate(cursor.review.turning_points, 1):
            taken.append(self._draw_point(gui, number, point, taken))

    def _scrub(self, mouse: Point) -> None:
        self._cursor.choose(self._index_at(mouse))

    def _describe(self, index: int) -> rows.Card:
        turn = self._cursor.review.turns[index]
        odds = f"{turn.odds:.0%} to {turn.odds_after:.0%}"
        return rows.title(f"Round {turn.round}", odds), rows.Row(turn.did)

    def _draw_axes(self, gui: Gui) -> None:
        plot = self._plot
        for odds in 0, 0.5, 1:
            _, y = self._at(0, odds)
            gui.bar(FRect(plot.x, y, plot.w, 1), theme.RULE)
            gui.text(f"{odds:.0%}", (plot.x - 6, y), SMALL, SOFT, align=1)
        free_from = plot.x
        for moment, number in self._rounds:
            x, _ = self._at(moment)
            gui.bar(FRect(x, plot.y, 1, plot.h), _GRID)
            if free_from <= x < plot.right - 12:
                label = f"Round {number}" if free_from == plot.x else str(number)
                free_from = x + 10 + gui.text(label, (x + 1, plot.bottom + 14), SMALL, SOFT)

    def _draw_band(self, gui: Gui, index: int, colour: Colour) -> None:
        (left, _), _, (right, _) = self._corners(index)
        band = FRect(left, self._plot.y, max(2, right - left), self._plot.h)
        gui.box(band, theme.faded(colour, 60), radius=0)
        gui.bar(FRect(left, band.y, 1, band.h), colour)

    def _draw_point(self, gui: Gui, number: int, point: TurningPoint, taken: list[FRect]) -> FRect:
        """Colour the half of the turn that `point` is about, and pin its marker to it.

        Return where the marker is, which is clear of those already `taken` if there is room.
        """
        look, corners = LOOKS[point.cause], self._corners(point.turn)
        start, end = corners[:2] if look.is_choice else corners[1:]
        _stroke(gui, [start, end], look.colour, 4)
        x, (top, foot) = (start[0] + end[0]) / 2, sorted((start[1], end[1]))
        above = top - MARKER >= self._plot.y or foot + MARKER > self._plot.bottom
        centre = x, max(self._plot.y, top - MARKER) if above else foot + MARKER
        wanted = FRect(0, 0, MARKER + 4, MARKER + 4).move_to(center=centre)
        tried = (wanted.move(across * wanted.w, down * wanted.h) for across, down in _SHIFTS)
        free = (at for at in tried if at.collidelist(taken) < 0)
        rect = next((at for at in free if self._plot.inflate(2, 2).collidepoint(at.center)), wanted)
        centre = rect.center
        _stroke(gui, [centre, (x, (top + foot) / 2)], look.colour, 1)
        tip = rows.tip(look.name, point.text)
        gui.add(Zone(rect, f"Marker {number}", partial(self._cursor.choose, point.turn), tip))
        if point.turn == self._cursor.index:
            gui.picture(shapes.emblem("circle", gui.px(MARKER * 1.9), GOLD, 0.06, 0), centre)
        draw_cause(gui, look, centre, MARKER)
        return rect


def _in_pixels(gui: Gui, places: list[Point]) -> list[Point]:
    return [(x * gui.scale, y * gui.scale) for x, y in places]


def _stroke(gui: Gui, places: list[Point], colour: Colour, width: float) -> None:
    """A smooth line through `places`: thin ones side by side, as only those are smoothed."""
    pixels, spread = _in_pixels(gui, places), max(1, gui.px(width)) - 1
    for shift in (step - spread / 2 for step in range(spread + 1)):
        pygame.draw.aalines(gui.surface, colour, False, [(x + shift, y) for x, y in pixels])
        pygame.draw.aalines(gui.surface, colour, False, [(x, y + shift) for x, y in pixels])
