"""Draws people in their poses: the feet of those who walk, and then every body."""

from collections.abc import Hashable
from functools import partial

import numpy as np

from game.fight.state.fighter import Fighter
from game.street.kernel import Array
from game.ui.animation.stage import Stage
from game.ui.board import gazing
from game.ui.board.figures import scale_of, sheet, statures, wardrobe
from game.ui.board.lighting import lighting_of
from game.ui.board.pen import Pen
from game.ui.board.sprites import NEAR_FROM, Sprites, packed
from game.ui.kit.theme import WHITE

STRIDE, HIP = 0.33, 0.14
"""Squares from a grown man's middle to his foot: forward at the most, and sideways."""

TWIST = 0.17
"""Radians that a walker's shoulders swing against his feet."""


class People:
    def __init__(self) -> None:
        self._sprites = Sprites()
        self._dressed: tuple[Hashable, Array, Array] = None, None, None

    def draw_crowd(self, pen: Pen, stage: Stage, people: Array) -> None:
        """Draw townsfolk, given by id."""
        scales = self._dress(stage)[1][people]
        if (scales == 1).all():
            self._draw(pen, stage, people, 1, fighters=False)
            return
        for scale in np.unique(scales)[::-1].tolist():
            self._draw(pen, stage, people[scales == scale], scale, fighters=False)

    def draw_fighters(self, pen: Pen, stage: Stage, fighters: list[Fighter]) -> None:
        """Draw `fighters` at their present sizes, the largest first."""
        figures, by_scale = self._dress(stage)[0], dict[float, list[int]]()
        for one in fighters:
            scale = scale_of(figures[one.id], one.profile.size, stage.span(one.id))
            by_scale.setdefault(scale, []).append(one.id)
        for scale in sorted(by_scale, reverse=True):
            self._draw(pen, stage, np.array(by_scale[scale], np.intp), scale, fighters=True)

    def _draw(self, pen: Pen, stage: Stage, people: Array, scale: float, *, fighters: bool) -> None:
        if not len(people):
            return
        dressed, poses, lighting = self._dress(stage)[0], stage.poses, lighting_of(stage)
        zoom = max(1, round(pen.zoom * scale))
        draw = partial(self._sprites.draw, pen.surface, zoom)
        people = people[sheet().layers[dressed[people]].argsort(kind="stable")]
        figures, walking = dressed[people], poses.walking[people]
        places, facing, opacity = poses.places[people], poses.facing[people], poses.opacity[people]
        numbers = lighting.tint_numbers(places, fighters=fighters) if lighting else 0 * people
        tints = packed(lighting.tints if lighting else (WHITE,))[numbers]
        middles = pen.pixels(places)
        if zoom >= NEAR_FROM and walking.any():
            swing = poses.swing[people]
            for side in -1, 1:
                reach = side * zoom * (1j * HIP - STRIDE * swing) * sheet().strides[figures]
                feet = sheet().feet[figures], facing, middles + reach * np.exp(1j * facing)
                draw(*(each[walking] for each in (*feet, tints, opacity)))
            facing = facing - TWIST * swing
        cells = np.where(walking, sheet().walking[figures], sheet().standing[figures])
        cells = np.where(poses.fallen[people], sheet().fallen[figures], cells)
        draw(cells, facing, middles, tints, opacity)
        if zoom >= NEAR_FROM and stage.displays:
            up = gazing.gazers(stage)[people]
            tints = packed(gazing.TINTS)[gazing.tint_numbers(stage.shells(), places)]
            draw(*(each[up] for each in (sheet().faces[figures], facing, middles, tints, opacity)))

    def _dress(self, stage: Stage) -> tuple[Array, Array]:
        """Everyone's figure, and its scale if he is one of the crowd."""
        key = stage.fight.scene, stage.masked
        if self._dressed[0] != key:
            figures = wardrobe(stage.fight, stage.masked)
            self._dressed = key, figures, statures(stage.fight, figures, stage.masked)
        return self._dressed[1:]
