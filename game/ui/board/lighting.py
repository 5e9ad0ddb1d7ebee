"""The colour of the light on every square after dark, from the squares that the rules count as lit.

An unlit square has only the sky's light. Every lit one is plainly warmer, and more so near a lamp.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from PIL import Image
from pygame import Rect, Surface

from game.fight.state.scene import TimeOfDay
from game.street.compass import SQUARE_FEET
from game.street.geometry import Grid
from game.street.kernel import Array
from game.street.lamps import pools
from game.street.street import Street, Terrain
from game.ui.animation.stage import Stage
from game.ui.board import glows
from game.ui.kit.theme import WHITE, Colour, Point, mixed


class Sky(NamedTuple):
    """Colours that the map's are multiplied by, with 255 for no change."""

    shade: Colour
    sun: Colour
    lamps: float  # how much lamplight shows against it
    roofs: float  # how bright they are, against the street, so that a dark lane can be traced


SKIES = {
    TimeOfDay.NIGHT: Sky((72, 86, 146), (72, 86, 146), 1, 0.72),
    TimeOfDay.DUSK: Sky((112, 108, 166), (300, 206, 142), 0.5, 1),
}
LAMPLIGHT = (90, 28, -64), (222, 124, -20)
"""What lamps add to the sky's light: at the edge of a pool, and at its heart."""

DIMMEST = 0.3
"""The least glow that a lit square has, on a scale from 0 to 1."""

LAMP_POWER, STRUNG_POWER = 1.0, 0.17
"""The glow under a light, and under each square of a string. Glows add up."""

SUN_ON_THE_GROUND, EASTERN_GLOOM = 0.62, 0.55
"""The ground's share of the setting sun, against the roofs'; and the share lost across the map."""

SHADOW = (1, 0), (2, 0), (3, 1), (4, 1), (5, 1), (6, 2)
"""Squares across and down from a building on which the low sun throws its shadow."""

DETAIL, MARGIN = 8, 2
"""Samples along a square, and the squares around a block that its smoothing reads."""

STEPS = 6
"""Strengths of lamplight that a figure can be shown in."""

CROWD_LIFT, FIGHTER_LIFT = 0.27, 0.66
"""How far toward plain daylight figures are shown, so that they stand out from the ground."""


class Lighting:
    """The light on `street` at dusk or by night, while the `open_doors` let its lamps shine out."""

    def __init__(self, street: Street, open_doors: frozenset[int], time: TimeOfDay) -> None:
        terrain = street.terrain.reshape(street.height, street.width)
        built = (terrain == Terrain.ROOF) | (terrain == Terrain.WALL)
        self._sky, self._raised = SKIES[time], _raised(terrain)
        self.glow = _glow(street, open_doors).reshape(terrain.shape)
        """By row and column: 0 if no lamp reaches, or else from `DIMMEST` to 1."""
        # Water mirrors the sky. The sun's orange would turn it green, in blotches.
        self._unshadowed = (built | ~_shadowed(built)) & (terrain != Terrain.WATER)
        steps = np.rint((self.glow - DIMMEST) / (1 - DIMMEST) * (STEPS - 2)) + 1
        sunlit = self._unshadowed & (time is TimeOfDay.DUSK)
        self._tint_numbers = (2 * steps * (self.glow > 0) + sunlit).astype(np.uint8)
        steps = np.repeat([0, *np.linspace(DIMMEST, 1, STEPS - 1)], 2)
        colours = self._colours(steps, np.tile([0, SUN_ON_THE_GROUND], STEPS)).clip(0, 255).tolist()
        lifts = CROWD_LIFT, FIGHTER_LIFT
        self.tints = tuple(mixed(colour, WHITE, lift) for lift in lifts for colour in colours)
        """The colours that a figure is multiplied by."""

    def tint_numbers(self, places: Array, *, fighters: bool) -> Array:
        """Which of `tints` suits somebody at each of `places`."""
        height, width = self.glow.shape
        rows = places.imag.astype(np.intp).clip(0, height - 1)
        columns = places.real.astype(np.intp).clip(0, width - 1)
        return self._tint_numbers[rows, columns] + 2 * STEPS * fighters

    def tint_at(self, place: Point) -> Colour:
        height, width = self.glow.shape
        column, row = min(max(0, int(place[0])), width - 1), min(max(0, int(place[1])), height - 1)
        return self.tints[int(self._tint_numbers.item(row, column))]

    def shaded(self, picture: Surface, squares: Rect) -> Surface:
        """`picture`, which shows a block of `squares`, in this light."""
        colours = self._sampled(squares, min(DETAIL, max(1, picture.width // squares.w)))
        # The light is halved, so that the brightest fits in a byte, and the product is doubled.
        light = pygame.transform.smoothscale(glows.surface(colours / 2), picture.size)
        half = picture.copy()
        half.blit(light, special_flags=pygame.BLEND_RGB_MULT)
        whole = half.copy()
        whole.blit(half, special_flags=pygame.BLEND_RGB_ADD)
        return whole

    def _sampled(self, squares: Rect, detail: int) -> Array:
        """The light's colours by row and column, `detail` to a square, with both far edges."""
        height, width = self.glow.shape
        block = np.ix_(
            np.arange(squares.top - MARGIN, squares.bottom + MARGIN).clip(0, height - 1),
            np.arange(squares.left - MARGIN, squares.right + MARGIN).clip(0, width - 1),
        )
        glow, sun = (_smoothed(field[block], detail) for field in (self.glow, self._unshadowed))
        raised = _smoothed(self._raised[block], detail, Image.Resampling.NEAREST)
        eastward = np.linspace(squares.left, squares.right, sun.shape[1]) / width
        sun = np.maximum(sun * SUN_ON_THE_GROUND, raised) * (1 - EASTERN_GLOOM * eastward)
        return self._colours(glow, sun) * (1 - (1 - self._sky.roofs) * raised[..., None])

    def _colours(self, glow: Array, sun: Array) -> Array:
        glow, sky, (edge, heart) = glow[..., None], self._sky, np.array(LAMPLIGHT, np.float32)
        lamps = edge * (glow / DIMMEST).clip(0, 1)
        lamps += (heart - edge) * ((glow - DIMMEST) / (1 - DIMMEST)).clip(0)
        return sky.shade + np.subtract(sky.sun, sky.shade) * sun[..., None] + lamps * sky.lamps


def _smoothed(
    field: Array, detail: int, resampling: Image.Resampling = Image.Resampling.BICUBIC
) -> Array:
    """`field` enlarged, without its margin. Samples lie on the squares' edges, so blocks meet."""
    height, width = (side - 2 * MARGIN for side in field.shape)
    near, far = MARGIN - 0.49 / detail, MARGIN + 0.51 / detail
    size, box = (width * detail + 1, height * detail + 1), (near, near, far + width, far + height)
    image = Image.fromarray(field.astype(np.float32)).resize(size, resampling, box)
    return np.asarray(image).clip(0, 1)


def _glow(street: Street, open_doors: frozenset[int]) -> Array:
    grid, power = Grid(street.width, street.height), np.zeros(len(street.terrain), np.float32)
    for lamp, pool in pools(street, open_doors).items():
        (x, y), (xs, ys) = street.xy(lamp.at), grid.xys(np.array(pool, np.intp))
        near = 1 - np.hypot(xs - x, ys - y) / (lamp.radius / SQUARE_FEET + 0.7)
        power[pool] += (STRUNG_POWER if lamp.strung else LAMP_POWER) * near.clip(0.05) ** 2.6
    return np.where(power > 0, DIMMEST + (1 - DIMMEST) * np.tanh(power), 0).astype(np.float32)


def _raised(terrain: Array) -> Array:
    """The roofs, and the chimneys: walls with a roof on two sides or more."""
    roofs = np.pad(terrain == Terrain.ROOF, 1)
    sides = roofs[2:, 1:-1], roofs[:-2, 1:-1], roofs[1:-1, 2:], roofs[1:-1, :-2]
    return roofs[1:-1, 1:-1] | (terrain == Terrain.WALL) & (np.sum(sides, 0, np.uint8) > 1)


def _shadowed(built: Array) -> Array:
    (height, width), wide = built.shape, np.pad(built, (reach := max(map(max, SHADOW)), 0))
    return np.any([wide[reach - y :, reach - x :][:height, :width] for x, y in SHADOW], axis=0)


_lighting = lru_cache(maxsize=4)(Lighting)


def lighting_of(stage: Stage) -> Lighting | None:
    """The light on `stage`, or None by day."""
    scene, doors = stage.fight.scene, stage.fight.layout.open_doors
    return None if scene.time is TimeOfDay.DAY else _lighting(scene.street, doors, scene.time)


def light_at(stage: Stage, place: Point) -> Colour:
    """The colour to multiply something by that lies at `place`."""
    if (lighting := lighting_of(stage)) is None:
        return WHITE
    return lighting.tint_at(place)


def tinted(colour: Colour, light: Colour) -> Colour:
    return tuple(part * share // 255 for part, share in zip(colour[:3], light[:3], strict=True))
