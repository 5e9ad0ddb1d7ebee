"""Draws the stage's passing effects, in three layers: under people, among them and over all."""

from collections.abc import Callable, Mapping
from copy import copy

from game.ui.animation import motions
from game.ui.animation.effect import Effect
from game.ui.animation.stage import Stage
from game.ui.board.camera import Camera
from game.ui.board.effects import bodies, cups, missiles, spells, strokes, words, wounds
from game.ui.board.effects.brush import Brush
from game.ui.board.effects.startles import startled
from game.ui.board.pen import Pen

__all__ = ["among_people", "draw", "jolted", "startled", "under_foot"]

Painter = Callable[[Brush, Effect, float], None]
"""Draws an effect that is so many seconds old."""

_UNDER_FOOT: dict[str, Painter] = {"spatter": wounds.spatter}
_AMONG_PEOPLE: dict[str, Painter] = {"fall": bodies.fall}
_OVER_ALL: dict[str, Painter] = {
    "wound": wounds.wound,
    "throes": cups.throes,
    "stroke": strokes.draw,
    "aim": missiles.aim,
    "shot": missiles.shot,
    "lob": missiles.lob,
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
    bodies.stains(brush)
    _paint(brush, _UNDER_FOOT)


def among_people(pen: Pen, stage: Stage) -> None:
    brush = Brush(pen, stage)
    cups.standing(brush)
    _paint(brush, _AMONG_PEOPLE)


def draw(pen: Pen, stage: Stage) -> None:
    brush = Brush(pen, stage)
    _paint(brush, _OVER_ALL)
    for effect in stage.effects:
        if effect.kind in spells.PAINTERS:
            spells.PAINTERS[effect.kind](pen, effect, (stage.clock - effect.born) / effect.life)
    words.draw(brush)


def _paint(brush: Brush, painters: Mapping[str, Painter]) -> None:
    clock, order = brush.stage.clock, list(painters)
    begun = (one for one in brush.stage.effects if one.kind in painters and one.born <= clock)
    for effect in sorted(begun, key=lambda one: order.index(one.kind)):
        painters[effect.kind](brush, effect, clock - effect.born)
