"""The ground that the guards can see, by the engine's own sight and light."""

import time
from collections.abc import Hashable, Iterator, Sequence

import numpy as np
from pygame import Rect, Surface

from game.fight.perception import senses
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.scene import PARTY
from game.street.compass import SQUARE_FEET
from game.street.kernel import Array
from game.street.street import Square, Terrain
from game.ui.animation.stage import Stage
from game.ui.board.pen import Pen
from game.ui.kit import shapes
from game.ui.kit.theme import faded

UNSEEN, DIMLY, PLAINLY = range(3)
COLOUR = 255, 110, 220
ALPHAS = {DIMLY: 26, PLAINLY: 58}

SAMPLE_EVERY = 4

PATIENCE = 0.003
"""Seconds of a frame that may go on working out what a guard sees."""


def guards(stage: Stage) -> list[Fighter]:
    """Those whom the viewer knows to be about, who would roll Spot against one of his side."""
    own = stage.side or PARTY
    return [
        one
        for one in stage.fighters()
        if one.named and one.active and one.side != own and stage.shows(one.id)
    ]


def survey(fight: Fight, guard: Fighter, view: Array) -> Iterator[None]:
    """Fill `view` with how well `guard` sees each square, pausing after each row."""
    street = fight.scene.street
    (x, y), reach = street.xy(guard.at), fight.scene.sight // SQUARE_FEET + guard.profile.span
    for row in range(max(0, y - reach), min(street.height, y + reach + 1)):
        for column in range(max(0, x - reach), min(street.width, x + reach + 1)):
            square = street.square(column, row)
            if senses.sees_square(fight, guard, square) and street.terrain[square] != Terrain.WALL:
                view[row, column] = DIMLY if senses.is_obscured(fight, guard, square) else PLAINLY
        yield


class GuardSight:
    """What some guards see between them. Each one's view is kept until he or the street changes."""

    def __init__(self) -> None:
        self._views: dict[Hashable, tuple[Array, Iterator[None]]] = {}
        self._drawn: tuple[Hashable, list[tuple[Surface, Rect, Rect]], list[Rect]] = None, [], []
        self._whole: Array | None = None
        self._filling = False  # the last picture is of no use, so the new one is shown as it grows
        self.unfinished = False

    def seen(self, fight: Fight, lookers: Sequence[Fighter], seconds: float = np.inf) -> Array:
        """How well any of `lookers` sees each square, as far as `seconds` serve to work it out."""
        street, deadline = fight.scene.street, time.perf_counter() + seconds
        views, best = {}, np.zeros((street.height, street.width), np.uint8)
        self.unfinished = False
        for guard in lookers:
            if (key := _key(fight, guard)) not in self._views:
                blank = np.zeros_like(best)
                self._views[key] = blank, survey(fight, guard, blank)
            view, rows = views[key] = self._views[key]
            self.unfinished = self.unfinished or any(time.perf_counter() > deadline for _ in rows)
            np.maximum(best, view, out=best)
        self._views = views
        return best

    def samples(self) -> list[Square]:
        """A few squares, spread evenly over the ground that was last drawn."""
        if self._whole is None:
            return []
        rows, columns = np.nonzero(self._whole[::SAMPLE_EVERY, ::SAMPLE_EVERY])
        return [*((rows * self._whole.shape[1] + columns) * SAMPLE_EVERY).tolist()]

    def draw(self, pen: Pen, fight: Fight, lookers: Sequence[Fighter]) -> None:
        """Tint and outline the ground. The last picture stays up while a new one is worked out."""
        keys = [_key(fight, one) for one in lookers]
        if self.unfinished or keys != [*self._views]:
            begun = self._filling and self.unfinished
            self._filling = begun or self._views.keys().isdisjoint(keys)
            seen = self.seen(fight, lookers, PATIENCE)
            if self._filling or not self.unfinished:
                self._whole, self._drawn = seen, (None, [], [])
        view = pen.camera.origin, pen.zoom, pen.surface.size
        if self._whole is not None and view != self._drawn[0]:
            self._drawn = view, *_shapes(pen, self._whole)
        pen.surface.blits(self._drawn[1], doreturn=False)
        for side in self._drawn[2]:
            pen.surface.fill(COLOUR, side)


def _key(fight: Fight, guard: Fighter) -> Hashable:
    return fight.layout, guard.id, guard.at, guard.effects


def _runs(marked: Array) -> Iterator[tuple[int, int, int]]:
    """Each unbroken stretch of a row of `marked`: its row, its first column and its length."""
    rows, columns = np.nonzero(np.diff(marked, axis=1, prepend=False, append=False))
    lengths = columns[1::2] - columns[::2]
    return zip(rows[::2].tolist(), columns[::2].tolist(), lengths.tolist(), strict=True)


def _shapes(pen: Pen, seen: Array) -> tuple[list[tuple[Surface, Rect, Rect]], list[Rect]]:
    """The tints and the outlines of the part of `seen` that is in the window."""
    (columns, rows), zoom, window = pen.camera.in_view(), pen.zoom, pen.surface.get_rect()
    seen = seen[rows.start : rows.stop, columns.start : columns.stop]
    corner = pen.camera.pixel((columns.start, rows.start))
    tints, sides = [], []
    for how, alpha in ALPHAS.items():
        strip = shapes.plate((window.w, zoom), faded(COLOUR, alpha), None, 0, 0)
        for y, x, length in _runs(seen == how):
            at = Rect(x * zoom, y * zoom, length * zoom, zoom).move(corner).clip(window)
            tints.append((strip, at, Rect((0, 0), at.size)))
        inside, line = seen >= how, pen.size(0, how)
        across, down = (np.diff(inside, axis=axis) for axis in (0, 1))
        sides += [Rect(x * zoom, (y + 1) * zoom, n * zoom, line) for y, x, n in _runs(across)]
        sides += [Rect((x + 1) * zoom, y * zoom, line, n * zoom) for x, y, n in _runs(down.T)]
    return tints, [side.move(corner).clip(window) for side in sides]
