"""What effects are painted with. A place is `x + y * 1j` in squares, and opacity is from 0 to 1."""

import cmath
import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Surface, gfxdraw

from game.ui.animation.effect import point
from game.ui.animation.paths import chances
from game.ui.animation.stage import Stage
from game.ui.board.effects.props import glare, prop
from game.ui.board.lighting import light_at
from game.ui.board.pen import Pen
from game.ui.kit.theme import WHITE, Colour, faded, mixed

NORTH = -1j
FAR = 30_000
"""Pixels from the window, beyond which `gfxdraw` would overflow."""


@lru_cache(maxsize=128)
def scatter(seed: int, count: int) -> list[list[float]]:
    """`count` rows of three numbers from 0 to 1, always the same for a `seed`."""
    rows: list[list[float]] = chances(seed, 40, 3 * count).reshape(count, 3).tolist()
    return rows


def turn(way: complex, radians: float) -> complex:
    return way * cmath.rect(1, radians)


def around(share: float) -> complex:
    """The direction that is a `share` of a whole turn from the east."""
    return cmath.rect(1, share * math.tau)


class Brush:
    def __init__(self, pen: Pen, stage: Stage) -> None:
        self.pen, self.stage, self.surface, self.zoom = pen, stage, pen.surface, pen.zoom
        self._origin, self._window = complex(*pen.camera.origin), pen.surface.get_rect()

    def pixel(self, place: complex) -> complex:
        return self._origin + place * self.zoom

    def sees(self, place: complex, squares: float) -> bool:
        """Whether anything within `squares` of `place` is in the window."""
        margin = 2 * squares * self.zoom
        return self._window.inflate(margin, margin).collidepoint(point(self.pixel(place)))

    def place_of(self, person: int) -> complex:
        """Where the figure of `person` is in this frame."""
        return complex(self.stage.poses.places.item(person))

    def lighting(self, place: complex) -> Colour:
        """The tint of a thing at `place`, if it sheds no light. Night only half dims it."""
        return mixed(light_at(self.stage, point(place)), WHITE, 0.55)

    def blit(self, picture: Surface, at: complex, flags: int = 0) -> None:
        corner = self.pixel(at) - complex(*picture.size) / 2
        self.surface.blit(picture, (round(corner.real), round(corner.imag)), special_flags=flags)

    def prop(
        self,
        name: str,
        at: complex,
        squares: float,
        way: complex = NORTH,
        colour: Colour = WHITE,
        opacity: float = 1,
    ) -> None:
        """Draw a prop whose cell is `squares` across, pointing `way` and tinted by `colour`."""
        pixels, alpha = round(squares * self.zoom), min(255, 15 * round(17 * opacity))
        if pixels > 1 and alpha > 0 and self.sees(at, squares):
            degrees = round(math.degrees(cmath.phase(way)))
            self.blit(prop(name, pixels, degrees, faded(colour, alpha)), at)

    def light(self, at: complex, radius: float, colour: Colour, strength: float = 1) -> None:
        """Brighten all within `radius` of `at`, so that fire and magic glow in the dark."""
        level = round(16 * min(1, strength)) / 16
        if level > 0 and radius * self.zoom > 1 and self.sees(at, radius):
            spot = glare(round(2 * radius * self.zoom), tuple(int(n * level) for n in colour[:3]))
            self.blit(spot, at, pygame.BLEND_RGB_ADD)

    def flood(self, colour: Colour, strength: float) -> None:
        """Brighten the whole view, as a blast does."""
        if strength > 0.02:
            added = [round(part * strength) for part in colour[:3]]
            self.surface.fill(added, special_flags=pygame.BLEND_RGB_ADD)

    def shape(self, corners: Sequence[complex], colour: Colour, opacity: float = 1) -> None:
        pixels = [self.pixel(corner) for corner in corners]
        if opacity > 0.02 and max(map(abs, pixels)) < FAR:
            points = [(round(at.real), round(at.imag)) for at in pixels]
            ink = faded(colour, round(255 * min(1, opacity)))
            gfxdraw.filled_polygon(self.surface, points, ink)
            if opacity > 0.6:  # a fainter edge is not seen to be rough, and would be seen doubled
                gfxdraw.aapolygon(self.surface, points, ink)

    def ribbon(
        self, spine: Sequence[complex], widths: Sequence[float], colour: Colour, opacity: float = 1
    ) -> None:
        """Draw a band along `spine`, as wide at each of its places as `widths` says."""
        ahead, behind = [*spine[1:], spine[-1]], [spine[0], *spine[:-1]]
        sides = [
            cmath.rect(width / 2, cmath.phase(after - before)) * 1j
            for after, before, width in zip(ahead, behind, widths, strict=True)
        ]
        left = [at - side for at, side in zip(spine, sides, strict=True)]
        right = [at + side for at, side in zip(spine, sides, strict=True)]
        self.shape(left + right[::-1], colour, opacity)

    def streak(
        self, tail: complex, head: complex, width: float, colour: Colour, opacity: float = 1
    ) -> None:
        """Draw a sliver that is pointed at both ends, and widest near its `head`."""
        self.ribbon([tail, tail + (head - tail) * 0.8, head], [0, width, 0], colour, opacity)

    def line(self, places: Sequence[complex], width: float, colour: Colour) -> None:
        """Draw a smooth, solid line, at least a pixel wide."""
        points = [point(self.pixel(place)) for place in places]
        if (pixels := round(width * self.zoom)) <= 1:
            pygame.draw.aalines(self.surface, colour, False, points)
            return
        for start, end in pairwise(points):
            pygame.draw.aaline(self.surface, colour, start, end, pixels)

    def dot(self, at: complex, radius: float, colour: Colour) -> None:
        if radius * self.zoom >= 0.5:
            pygame.draw.aacircle(self.surface, colour, point(self.pixel(at)), radius * self.zoom)

    def ring(
        self, at: complex, radius: float, width: float, colour: Colour, opacity: float
    ) -> None:
        steps = max(16, min(72, round(radius * self.zoom / 3)))
        rim = [around(step / steps) for step in range(steps + 1)]
        outer = [at + way * (radius + width / 2) for way in rim]
        inner = [at + way * max(0, radius - width / 2) for way in reversed(rim)]
        self.shape(outer + inner, colour, min(0.6, opacity))
