"""Rings that spread from an alarm, or from somebody who joins the fight."""

from game.ui.animation.effect import Effect
from game.ui.board.effects.brush import Brush
from game.ui.kit.theme import Colour


def ring(brush: Brush, effect: Effect, age: float) -> None:
    if brush.stage.filmed:
        return
    share = age / effect.life
    radius, width = effect.size * (0.35 + 0.65 * share), brush.pen.size(0.12 * (1 - share))
    brush.pen.ring(effect.at, radius, effect.colour, width)


def ripple(brush: Brush, effect: Effect, age: float) -> None:
    share = age / effect.life
    wave(brush, effect.start, effect.size * share**0.8, effect.colour, (1 - share) ** 0.7)


def wave(brush: Brush, at: complex, radius: float, colour: Colour, strength: float) -> None:
    """A soft ring, of faint bands that pile up toward its crest."""
    for width in 0.5, 0.34, 0.2, 0.09:
        brush.ring(at, radius - width / 3, width * min(1, radius / 2), colour, 0.11 * strength)
