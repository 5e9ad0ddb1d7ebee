"""A weapon in the stroke, and the wake that it leaves in the air."""

import cmath
import math

from game.ui.animation.effect import Effect, eased, ramp
from game.ui.animation.motions import HOLD, RECOVERY, STRIKE, TWISTS, stroke
from game.ui.animation.weapon_looks import stroke_of
from game.ui.board.effects.brush import Brush, turn
from game.ui.board.figures import sheet
from game.ui.kit.theme import WHITE

HAND = 0.2 + 0.34j
"""From the middle of a man who faces east to his right hand."""

ENLARGED = 1.25
"""Times the size that a figure carries it, so that a weapon in use hides that one and is seen."""

TIP = 0.8 + 0.2j
"""Likewise, to the point of his weapon."""


def draw(brush: Brush, effect: Effect, age: float) -> None:
    since, style = age - effect.lead, stroke_of(effect.look)
    if brush.stage.poses.fallen[effect.who] or not brush.sees(effect.start, 3 * effect.size):
        return
    if style == "bite":
        _jaws(brush, effect, since)
        return
    at = brush.place_of(effect.who)
    facing = cmath.rect(1, stroke(effect, age).facing or 0)
    if since > -STRIKE:
        (_thrust if style in ("stab", "punch") else _sweep)(brush, effect, since, at, facing)
    if not effect.look:
        return
    drawn = min(ramp(age, 0, 0.1), 1 - ramp(since, RECOVERY - 0.12, RECOVERY))
    size = sheet().squares * effect.size * (1 + (ENLARGED - 1) * drawn)
    raised = ramp(age, 0, effect.lead - STRIKE) * (1 - ramp(since, -STRIKE, 0))
    size *= 1 + 0.25 * raised * (style == "crush")  # it is lifted toward the eye
    brush.prop(effect.look, at + facing * HAND * effect.size, size, facing, opacity=3 * drawn)
    if effect.colour != WHITE:  # a glint gives warning of a deadly blow
        glint = math.sin(math.pi * ramp(since, -0.3, -0.04))
        tip = at + facing * (TIP - 0.14) * effect.size
        brush.light(tip, 0.8, effect.colour, 0.7 * glint)
        brush.prop("sparkle", tip, 0.75 * glint, turn(1, age * 5))


def _sweep(brush: Brush, effect: Effect, since: float, at: complex, facing: complex) -> None:
    """A crescent, from where the weapon was drawn back to where it is now."""
    style = stroke_of(effect.look)
    first = math.radians(TWISTS[style].wound_up)
    now = cmath.phase(facing / effect.way)
    now = math.radians(TWISTS[style].followed_through) if since > 0.4 else now
    first += (now - first) * 0.45 * ramp(since, HOLD, RECOVERY)
    fade, steps = 1 - ramp(since, 0.25, RECOVERY), [step / 14 for step in range(15)]
    depth = (0.3 if style == "crush" else 0.38) * (0.7 + 0.3 * effect.force)
    bands = [(1.04, depth, 0.22), (1.04, depth * 0.55, 0.3), (1.04, depth * 0.16, 0.95)]
    if style == "claw":
        bands = [(far, 0.06, 0.85) for far in (0.72, 0.88, 1.04)]
    for far, width, opacity in bands:
        ways = [turn(effect.way * TIP * effect.size, first + (now - first) * n) for n in steps]
        inner = [at + way * (far - width * n**1.3) for way, n in zip(ways, steps, strict=True)]
        brush.shape([at + way * far for way in ways] + inner[::-1], effect.colour, opacity * fade)


def _thrust(brush: Brush, effect: Effect, since: float, at: complex, facing: complex) -> None:
    """Lines of speed, from behind the hand to past the mark."""
    way, fade = turn(effect.way, -0.3), 1 - ramp(since, 0.22, RECOVERY)
    tip = at + facing * TIP * effect.size + way * 0.3 * effect.force * eased(since, -0.02, 0.1)
    length = (0.8 + 0.3 * effect.force) * ramp(since, -STRIKE, 0) * effect.size
    brush.streak(tip - way * length, tip, 0.26 * effect.force, effect.colour, 0.28 * fade)
    for aside, short in (0.2j, 0.55), (-0.2j, 0.45), (0, 0):
        head = tip + way * (aside - short)
        brush.streak(head - way * length * 0.75, head, 0.035, WHITE, 0.6 * fade)


def _jaws(brush: Brush, effect: Effect, since: float) -> None:
    """Teeth that open before the biter, and snap shut on the mark."""
    gape = ramp(since, -effect.lead, -STRIKE) * (1 - ramp(since, -STRIKE, 0))
    size, shown = 0.8 + 0.25 * effect.size, ramp(since, -effect.lead, -effect.lead / 2)
    at = effect.end - effect.way * (0.12 + 0.25 * gape)
    for side in 1j * effect.way, -1j * effect.way:
        jaw = at + side * size * (0.03 + 0.26 * gape)
        brush.prop("jaw", jaw, size, side, opacity=shown * (1 - ramp(since, 0.35, RECOVERY)))
