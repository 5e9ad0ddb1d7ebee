"""The stealth map: a fighter's chance to strike unnoticed from each square, in bands of colour."""

import time
from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from pygame import SRCALPHA, Surface

from game.fight.perception.stealth_odds import exposure
from game.fight.state.fighter import Fighter
from game.street.kernel import Array
from game.street.street import Square, Terrain
from game.ui.animation.stage import Stage
from game.ui.board.pen import Pen
from game.ui.kit import text
from game.ui.kit.theme import WHITE, Colour, faded, mixed


class Band(NamedTuple):
    least: int  # per cent
    name: str
    colour: Colour
    alpha: int


BANDS = (
    Band(0, "0–9", (214, 20, 40), 112),
    Band(10, "10–39", (255, 132, 10), 84),  # most of a street, which should stay a street
    Band(40, "40–64", (255, 236, 70), 85),
    Band(65, "65–89", (128, 226, 60), 105),
    Band(90, "90+", (0, 200, 140), 120),
)

PATIENCE = 0.0015
"""Seconds of a frame that may go on working out the odds of new squares. A larger window
has fewer frames, and so is given more."""

LABELS_FROM = 20
"""Units to a square below which figures would run into one another."""

REPEAT = 7
"""Squares between two labels that say the same."""

UNKNOWN, NOWHERE = -1, -2

Blits = list[tuple[Surface, list[int]]]


class StealthMap:
    """One fighter's stealth map. It holds until the fight changes."""

    def __init__(self, stage: Stage, hider: Fighter) -> None:
        self._stage, self._fight, self.hider = stage, stage.fight, hider
        street = stage.fight.scene.street
        regions = stage.fight.layout.regions
        within_reach = (street.terrain <= Terrain.ROOF) & (regions == regions[hider.at])
        self._percents = np.full((street.height, street.width), NOWHERE, np.int8)
        self._percents[within_reach.reshape(street.height, -1)] = UNKNOWN
        self._by_watchers: dict[Hashable, int] = {}
        self._drawn: tuple[Hashable, Blits] = None, []
        self.unfinished = False

    def percent(self, square: Square) -> int | None:
        """The hider's chance from `square`, or None if he could never stand there."""
        if self._percents.flat[square] == UNKNOWN:
            self._percents.flat[square] = self._work_out(square)
        return None if (known := self._percents.item(square)) == NOWHERE else known

    def _work_out(self, square: Square) -> int:
        """The hider's chance from `square`, cached by its watchers, as many squares share them."""
        fight = self._fight
        watched = fight.crowd.watchers(fight.layout, square)
        kind = watched and watched[1]
        if kind not in self._by_watchers:
            chance = exposure(fight, self.hider, square).unnoticed(fight.rules.perception)
            self._by_watchers[kind] = round(100 * chance)
        return self._by_watchers[kind]

    def draw(self, pen: Pen) -> None:
        """Draw the bands. A wide view fills in over several frames, from the hider outward."""
        view = pen.camera.origin, pen.zoom, pen.surface.size
        if self.unfinished or view != self._drawn[0]:
            squares = self._in_view(pen)
            self._fill_in(squares, PATIENCE * max(1, pen.scale) ** 2)
            squares = squares[self._percents.take(squares) >= 0]
            self._drawn = view, self._pictures(pen, squares)
        pen.surface.fblits(self._drawn[1])

    def _in_view(self, pen: Pen) -> Array:
        (columns, rows), layout = pen.camera.in_view(), self._fight.layout
        ys, xs = np.mgrid[rows.start : rows.stop, columns.start : columns.stop].reshape(2, -1)
        column, row = layout.street.xy(self.hider.at)
        nearest_first = np.argsort(np.hypot(ys - row, xs - column), kind="stable")
        return layout.squares_at(xs, ys).take(nearest_first)

    def _fill_in(self, squares: Array, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        self.unfinished = False
        for square in squares[self._percents.take(squares) == UNKNOWN].tolist():
            self.percent(square)
            if time.perf_counter() > deadline:
                self.unfinished = True
                return

    def _pictures(self, pen: Pen, squares: Array) -> Blits:
        xs, ys = self._fight.layout.xys(squares)
        (height, width), least = self._percents.shape, [band.least for band in BANDS]
        percents = (
            self._percents[(ys + down).clip(0, height - 1), (xs + across).clip(0, width - 1)]
            for across, down in ((0, 0), (0, -1), (0, 1), (-1, 0), (1, 0))
        )
        own, *sides = (np.searchsorted(least, each, "right") - 1 for each in percents)
        edges = np.sum([(side != own) << bit for bit, side in enumerate(sides)], 0)
        corners = np.stack([xs, ys], 1) * pen.zoom + pen.camera.origin
        tiles = _tiles(pen.zoom, pen.size(0, 1.5))
        pictures = [tiles[n] for n in (16 * own + edges).tolist()]
        blits = list(zip(pictures, corners.tolist(), strict=True))
        if self.unfinished or pen.zoom < LABELS_FROM * pen.scale:
            return blits
        return blits + self._labels(pen, squares[np.argsort(edges > 0, kind="stable")])

    def _labels(self, pen: Pen, squares: Array) -> Blits:
        """Percentage labels, on the first of `squares` with no figure and then every so often."""
        blits = Blits()
        squares = squares[~np.isin(squares, self._taken())]
        xs, ys = self._fight.layout.xys(squares)
        percents = self._percents[ys, xs]
        wanted = np.ones(len(squares), bool)
        while wanted.any():
            at = wanted.argmax()
            apart = np.maximum(abs(xs - xs[at]), abs(ys - ys[at]))
            wanted &= apart >= np.where(percents == percents[at], REPEAT, 2)
            label = text.outlined(f"{percents[at]}%", round(12 * pen.scale), WHITE)
            box = label.get_rect(center=pen.camera.rect(squares.item(at)).center)
            if pen.camera.clear.contains(box):  # or a panel would cut it
                blits.append((label, [box.x, box.y]))
        return blits

    def _taken(self) -> Array:
        """The squares with a figure on them, or the actor's pointer, or the target's name."""
        fight, shifted = self._fight, self._fight.layout.shifted
        marked = shifted(self.hider.at, [(0, -1)])
        if (target := fight.scene.target) is not None and self._stage.shows(target):
            marked += shifted(fight.fighters[target].at, [(across, 1) for across in range(-2, 3)])
        return np.append(fight.crowd.at[self._stage.placement.everyone().opacity > 0], marked)


@lru_cache(maxsize=2)
def _tiles(zoom: int, line: int) -> list[Surface]:
    """Sixteen tiles for each band: one for every choice of the sides on which its patch ends."""
    far = zoom - line
    sides = (0, 0, zoom, line), (0, far, zoom, line), (0, 0, line, zoom), (far, 0, line, zoom)
    tiles = []
    for band in BANDS:
        for edges in range(16):
            tile = Surface((zoom, zoom), flags=SRCALPHA)
            tile.fill(faded(band.colour, band.alpha))
            for bit, side in enumerate(sides):
                if edges >> bit & 1:
                    tile.fill(faded(mixed(band.colour, WHITE, 0.15), 2 * band.alpha), side)
            tiles.append(tile)
    return tiles
