"""Rings that spread from an alarm, or from somebody who joins the fight."""

from game.ui.animation.effect import Effect
from game.ui.board.effects.brush import Brush


def ring(brush: Brush, effect: Effect, age: float) -> None:
    share = age / effect.life
    radius, width = effect.size * (0.35 + 0.65 * share), brush.pen.size(0.12 * (1 - share))
    brush.pen.ring(effect.at, radius, effect.colour, width)


def ripple(brush: Brush, effect: Effect, age: float) -> None:
    """One soft wave, of faint bands that pile up toward its crest."""
    share = age / effect.life
    radius, opacity = effect.size * share**0.8, 0.11 * (1 - share) ** 0.7
    for width in 0.8, 0.56, 0.34, 0.14:
        brush.ring(effect.start, radius - width / 3, width * min(1, radius), effect.colour, opacity)
