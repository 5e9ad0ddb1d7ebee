"""The whole map, layer upon layer."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from pygame import Rect, Surface

from game.files.tiled import TiledStreet
from game.ui.animation.stage import Stage
from game.ui.board import (
    effects,
    fireworks,
    fixtures,
    lanterns,
    names,
    pictures,
    spectacles,
    tokens,
)
from game.ui.board.backdrop import draw_surround
from game.ui.board.camera import Camera
from game.ui.board.lighting import lighting_of
from game.ui.board.pen import Pen
from game.ui.board.people import People
from game.ui.board.terrain import Terrain
from game.ui.kit.theme import Point

Layer = Callable[[Pen], None]


class Board:
    def __init__(self, tiled: TiledStreet, size: tuple[int, int], zoom: int = 32) -> None:
        self.terrain = Terrain(tiled)
        self.camera = Camera(tiled.street, Rect((0, 0), size), zoom)
        self.patience = math.inf
        """Seconds of a frame that may go on painting terrain. The rest waits for the next."""
        self.time_ms = 0
        """The clock that animated tiles follow."""
        self.names = False
        """Whether every named fighter has a tag."""
        self.previewed: Sequence[Point] = ()
        """Places along a path or an arrow, which tags keep off."""
        self.tagged: dict[int, Rect] = {}
        """Where the last frame drew each fighter's name tag."""
        self._people = People()

    @property
    def tags(self) -> list[Rect]:
        return list(self.tagged.values())

    def share_pictures(self, other: "Board") -> None:
        """Use what `other`, which is of the same fight, has already painted."""
        self.terrain, self.patience, self._people = other.terrain, other.patience, other._people

    def draw(
        self,
        surface: Surface,
        stage: Stage,
        scale: float = 1,
        underfoot: Layer | None = None,
        fog: Layer | None = None,
    ) -> Pen:
        """Draw the map and `stage` on `surface`. Return the pen, for whatever goes on top.

        `fog` covers the ground and the crowd, but not the fighters or the sky.
        """
        camera, layout = effects.jolted(self.camera, stage), stage.fight.layout
        pen = Pen(surface, camera, scale)
        stage.pose()
        whole = Rect(camera.origin, (layout.width * pen.zoom, layout.street.height * pen.zoom))
        if not whole.contains(camera.window):
            draw_surround(surface, whole, scale)
        self.terrain.begin(self.patience, self.time_ms, lighting_of(stage))
        self.terrain.draw(surface, camera, overhead=False)
        lanterns.draw_windows(pen, stage)
        fixtures.under_foot(pen, stage)
        effects.under_foot(pen, stage)
        if underfoot:
            underfoot(pen)
        self._draw_people(pen, stage, fog)
        effects.draw(pen, stage)
        return pen

    def _draw_people(self, pen: Pen, stage: Stage, fog: Layer | None) -> None:
        """Draw everyone, with fighters over awnings and trees so that none is lost beneath one."""
        poses, view = stage.poses, self.camera.window.inflate(5 * pen.zoom, 5 * pen.zoom)
        (left, top), (right, bottom) = map(self.camera.place, (view.topleft, view.bottomright))
        xs, ys = poses.places.real, poses.places.imag
        shown = poses.visible & (xs > left) & (ys > top) & (xs < right) & (ys < bottom)
        fighters = [fighter for fighter in stage.fighters() if shown[fighter.id]]
        shown[[fighter.id for fighter in fighters]] = False
        for layer in shown & poses.fallen, shown & ~poses.fallen:
            figures = pictures.draw(pen, stage, np.flatnonzero(layer), fighters=False)
            self._people.draw_crowd(pen, stage, figures)
        self.terrain.draw(pen.surface, pen.camera, overhead=True)
        spectacles.draw(pen, stage)
        effects.over_the_crowd(pen, stage)
        lanterns.draw_overhead(pen, stage)
        if fog:
            fog(pen)
        fireworks.draw(pen, stage)
        spectacles.draw_names(pen, stage)
        lanterns.dim_around(pen, stage, fighters)
        tokens.ties(pen, stage, fighters)
        layers = {one.id: (one.id in stage.featured, not poses.fallen[one.id]) for one in fighters}
        for layer in sorted(set(layers.values())):
            some = [fighter for fighter in fighters if layers[fighter.id] == layer]
            tokens.bases(pen, stage, some)
            ids = np.array([one.id for one in some], np.intp)
            figures = set(pictures.draw(pen, stage, ids, fighters=True).tolist())
            self._people.draw_fighters(pen, stage, [one for one in some if one.id in figures])
        effects.among_people(pen, stage)
        fixtures.over_head(pen, stage)
        tokens.details(pen, stage, fighters)
        self.tagged = names.draw(pen, stage, fighters, self.previewed, everyone=self.names)
