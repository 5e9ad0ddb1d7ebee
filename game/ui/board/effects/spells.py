"""Ripples, and spells as they go off."""

import math

from game.ui.animation.effect import Effect
from game.ui.board.pen import Pen
from game.ui.kit import shapes
from game.ui.kit.theme import Point, faded


def _between(effect: Effect, share: float) -> Point:
    (x, y), (to_x, to_y) = effect.at, effect.to
    return x + (to_x - x) * share, y + (to_y - y) * share


def _ring(pen: Pen, effect: Effect, share: float) -> None:
    radius = effect.size * (0.35 + 0.65 * share)
    pen.ring(effect.at, radius, effect.colour, pen.size(0.12 * (1 - share)))


def _ripple(pen: Pen, effect: Effect, share: float) -> None:
    for lag in 0, 0.12, 0.24:
        if share > lag:
            width = pen.size(0.22 * (1 - share))
            pen.ring(effect.at, effect.size * (share - lag), effect.colour, width)


def _burst(pen: Pen, effect: Effect, share: float) -> None:
    flash = shapes.glow(min(1200, pen.size(effect.size * 2.4)), faded(effect.colour, 220))
    pen.stamp(flash, effect.at, round(255 * (1 - share)))
    _ring(pen, effect, share)


def _sweep(pen: Pen, effect: Effect, share: float) -> None:
    """Light the squares of a cone or a line, outward from its user, and then let them fade."""
    xy = pen.camera.street.xy
    user = effect.at[0] - 0.5, effect.at[1] - 0.5
    distances = {square: math.dist(user, xy(square)) for square in effect.squares}
    front = max(distances.values()) * share * 3
    lit = {square for square, distance in distances.items() if distance <= front}
    fade = math.ceil(8 * min(1, 2 * (1 - share)))  # in steps, since each tint is cached
    pen.region(lit, effect.colour, 22 * fade, line=2 * (share < 0.8))


def _ray(pen: Pen, effect: Effect, share: float) -> None:
    ends = [_between(effect, max(0, 2 * share - 1)), _between(effect, min(1, 3 * share))]
    pen.line(ends, effect.colour, 0.12)
    pen.stamp(shapes.glow(pen.size(1.1), faded(effect.colour, 255)), ends[1])


def _spark(pen: Pen, effect: Effect, share: float) -> None:
    pen.stamp(shapes.glow(pen.size(0.9), faded(effect.colour, 255)), _between(effect, share))


PAINTERS = {
    "ring": _ring,
    "ripple": _ripple,
    "burst": _burst,
    "sweep": _sweep,
    "ray": _ray,
    "spark": _spark,
}
