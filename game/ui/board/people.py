"""Draws people in their poses: the feet of those who walk, and then every body."""

from collections.abc import Hashable

import numpy as np

from game.fight.state.fighter import Fighter
from game.street.kernel import Array
from game.ui.animation.paths import as_pairs
from game.ui.animation.stage import Stage
from game.ui.board import gazing
from game.ui.board.figures import scale_of, sheet, statures, wardrobe
from game.ui.board.lighting import lighting_of
from game.ui.board.pen import Pen
from game.ui.board.sprites import Sprites
from game.ui.kit.theme import WHITE, Colour

STRIDE, HIP = 0.33, 0.14
"""Squares from a grown man's middle to his foot: forward at the most, and sideways."""

TWIST = 0.17
"""Radians that a walker's shoulders swing against his feet."""

MOST_SETS, MOST_PIXELS = 48, 30_000_000
"""Of sprites kept at once. Close up, every figure at every turn would take over 500 MB."""


class People:
    def __init__(self) -> None:
        self._sprites: dict[Hashable, Sprites] = {}  # the latest used last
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
        sprites = self._at(pen.zoom * scale, lighting.tints if lighting else (WHITE,))
        # Drawing like pictures together also takes a fifth less time.
        people = people[sheet().layers[dressed[people]].argsort(kind="stable")]
        figures = dressed[people]
        places, facing, opacity = poses.places[people], poses.facing[people], poses.opacity[people]
        walking = poses.walking[people]
        tints = lighting.tint_numbers(places, fighters=fighters) if lighting else 0 * people
        if sprites.near:
            swing = poses.swing[people]
            for side in -1, 1:
                reach = side * scale * (1j * HIP - STRIDE * swing) * sheet().strides[figures]
                pixels = _pixels(pen, places + reach * np.exp(1j * facing))
                feet = sheet().feet[figures], facing, tints, pixels, opacity
                sprites.draw(pen.surface, *(each[walking] for each in feet))
            facing = facing - TWIST * swing
        cells = np.where(walking, sheet().walking[figures], sheet().standing[figures])
        cells = np.where(poses.fallen[people], sheet().fallen[figures], cells)
        sprites.draw(pen.surface, cells, facing, tints, _pixels(pen, places), opacity)
        if sprites.near and stage.displays:
            up = gazing.gazers(stage)[people]
            tints = gazing.tint_numbers(stage.shells(), places)
            faces = sheet().faces[figures], facing, tints, _pixels(pen, places), opacity
            self._at(sprites.zoom, gazing.TINTS).draw(pen.surface, *(each[up] for each in faces))

    def _at(self, zoom: float, tints: tuple[Colour, ...]) -> Sprites:
        """The sprites for a `zoom`. Those of earlier zooms are kept while there is room."""
        key, kept = (max(1, round(zoom)), tints), self._sprites
        kept[key] = sprites = kept.pop(key, None) or Sprites(*key)
        while len(kept) > MOST_SETS or sum(one.pixels for one in kept.values()) > MOST_PIXELS:
            del kept[next(iter(kept))]
        return sprites

    def _dress(self, stage: Stage) -> tuple[Array, Array]:
        """Everyone's figure, and its scale if he is one of the crowd."""
        key = stage.fight.scene, stage.masked
        if self._dressed[0] != key:
            figures = wardrobe(stage.fight, stage.masked)
            self._dressed = key, figures, statures(stage.fight, figures, stage.masked)
        return self._dressed[1:]


def _pixels(pen: Pen, places: Array) -> Array:
    pixels = places.astype(np.complex64) * pen.zoom + complex(*pen.camera.origin)
    return np.rint(as_pairs(pixels)).astype(np.int32)
