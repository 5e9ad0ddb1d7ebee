"""Draws the stage's passing effects and lasting zones, in four layers."""

from collections.abc import Callable, Mapping
from copy import copy

from game.ui.animation import motions
from game.ui.animation.effect import Effect
from game.ui.animation.stage import Stage
from game.ui.board.camera import Camera
from game.ui.board.effects import (
    blasts,
    bodies,
    cups,
    missiles,
    ripples,
    spells,
    startles,
    states,
    strokes,
    words,
    wounds,
    zones,
)
from game.ui.board.effects.brush import Brush
from game.ui.board.pen import Pen

Painter = Callable[[Brush, Effect, float], None]
"""Draws an effect that is so many seconds old."""

_UNDER_FOOT: dict[str, Painter] = {
    "blast": blasts.scar,
    "spatter": wounds.spatter,
    "circle": spells.circle,
}
_AMONG_PEOPLE: dict[str, Painter] = {"fall": bodies.fall, "stroke": bodies.striker}
_OVER_ALL: dict[str, Painter] = {
    "ring": ripples.ring,
    "ripple": ripples.ripple,
    "orb": spells.orb,
    "blast": blasts.blast,
    "portal": spells.portal,
    "touched": spells.touched,
    "wound": wounds.wound,
    "throes": cups.throes,
    "stroke": strokes.draw,
    "aim": missiles.aim,
    "shot": missiles.shot,
    "lob": missiles.lob,
    "ray": spells.ray,
    "fork": spells.fork,
    "conjured": spells.conjured,
    "sparks": wounds.sparks,
    "shatter": wounds.shatter,
    "pour": cups.pour,
    "drink": cups.drink,
}
"""In the order of drawing."""


def jolted(camera: Camera, stage: Stage) -> Camera:
    """`camera` as heavy blows in its view have knocked it."""

    def in_view(effect: Effect) -> bool:
        return camera.window.collidepoint(camera.pixel(effect.at))

    knock, knocked = motions.jolt(stage.effects, stage.clock, in_view), copy(camera)
    knocked.centre = camera.centre[0] - knock.real, camera.centre[1] - knock.imag
    return knocked if knock else camera


def under_foot(pen: Pen, stage: Stage) -> None:
    brush = Brush(pen, stage)
    zones.draw(brush, overhead=False)
    bodies.stains(brush)
    _paint(brush, _UNDER_FOOT)


def over_the_crowd(pen: Pen, stage: Stage) -> None:
    """Draw what covers townsfolk, and no fighter."""
    brush = Brush(pen, stage)
    zones.draw(brush, overhead=True)
    zones.write_names(brush)
    startles.draw(pen, stage)
    states.doubles(brush)


def among_people(pen: Pen, stage: Stage) -> None:
    brush = Brush(pen, stage)
    cups.standing(brush)
    _paint(brush, _AMONG_PEOPLE)
    zones.bind_the_caught(brush)
    states.draw(brush)


def draw(pen: Pen, stage: Stage) -> None:
    brush = Brush(pen, stage)
    _paint(brush, _OVER_ALL)
    words.draw(brush)


def _paint(brush: Brush, painters: Mapping[str, Painter]) -> None:
    clock, order = brush.stage.clock, list(painters)
    begun = (one for one in brush.stage.effects if one.kind in painters and one.born <= clock)
    for effect in sorted(begun, key=lambda one: order.index(one.kind)):
        painters[effect.kind](brush, effect, clock - effect.born)
