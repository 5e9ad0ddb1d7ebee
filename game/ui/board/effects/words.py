"""Floating words: only the newest few, and none on top of another."""

from pygame import Rect

from game.ui.animation.effect import Effect, eased, point
from game.ui.board.effects.brush import Brush
from game.ui.kit import text

KINDS = "score", "remark"
MOST = {"score": 8, "remark": 3}


def draw(brush: Brush) -> None:
    """Write scores and then remarks, the newest first. One that finds no room is left out."""
    taken: list[Rect] = []
    for kind in KINDS:
        newest = [one for one in reversed(brush.stage.effects) if one.kind == kind]
        for effect in [one for one in newest if brush.sees(one.start, 1)][: MOST[kind]]:
            _write(brush, effect, taken)


def _side(brush: Brush, effect: Effect) -> int:
    """-1 to write above somebody, or 1 below him if whoever struck him is above."""
    for blow in brush.stage.effects:
        met = blow.kind in ("stroke", "aim", "wound") and abs(blow.end - effect.start) < 1.05
        if met and blow.way.imag > 0.3 and blow.who != effect.who:
            return 1
    return -1


def _write(brush: Brush, effect: Effect, taken: list[Rect]) -> None:
    pen, age = brush.pen, brush.stage.clock - effect.born
    letters = text.outlined(effect.text[:40], round(17 * effect.size * pen.scale), effect.colour)
    side = _side(brush, effect)
    out = 0.5 * brush.stage.span(effect.who) + 0.1 + 0.25 * eased(age, 0, effect.life)
    room = letters.get_rect().scale_by(1, 0.75)
    room.center = point(brush.pixel(effect.start + side * out * 1j) + side * room.h / 2 * 1j)
    if (other := room.collidelist(taken)) >= 0:  # one step aside, and no more
        room.centery = taken[other].centery + side * (taken[other].h + room.h + 2) // 2
    if room.collidelist(taken) < 0:
        taken.append(room)
        alpha = round(255 * min(1, 4 * (1 - age / effect.life)))
        pen.stamp(letters, pen.camera.place(room.center), alpha)
