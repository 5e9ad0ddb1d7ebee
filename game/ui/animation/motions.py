"""How effects move figures: a lunge, a recoil, a dodge and a fall. Bases and bars stay put."""

import cmath
import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from game.ui.animation.effect import Effect, eased, ramp
from game.ui.animation.poses import Poses
from game.ui.animation.weapon_looks import stroke_of

STRIKE, HOLD, RECOVERY = 0.08, 0.09, 0.6
"""Seconds of a stroke: its rush to the mark, its stop there, and all that follows the impact."""

TOPPLE = 0.5
"""Seconds from losing one's feet to lying still."""

REACH = 0.8
"""Squares from a man's middle to where his weapon bites."""


class Motion(NamedTuple):
    shift: complex  # in squares
    facing: float | None = None  # in radians, if it turns him


class Twists(NamedTuple):
    """The degrees that a stroke turns its maker clockwise, and so draws his right hand back."""

    wound_up: float
    at_impact: float
    followed_through: float


TWISTS = {
    "stab": Twists(42, -14, -14),
    "punch": Twists(48, -28, -28),
    "cut": Twists(85, -12, -48),
    "claw": Twists(70, -14, -44),
    "crush": Twists(115, -18, -26),
    "bite": Twists(0, 0, 0),
}


def stroke(effect: Effect, age: float) -> Motion:
    """Draw back, rush in, stop on the mark, follow through and recover."""
    wound_up, at_impact, through = TWISTS[stroke_of(effect.look)]
    lunge = min(
        0.45 + 0.3 * effect.size, max(0.14, abs(effect.end - effect.start) - REACH * effect.size)
    )
    back, since = -0.16 * effect.force, age - effect.lead
    times = -effect.lead, -effect.lead / 2, -STRIKE, 0, HOLD, 0.17, 0.45, RECOVERY
    forward = np.interp(since, times, (0, back * 0.8, back, lunge, lunge, lunge, lunge * 0.8, 0))
    twists = 0, wound_up * 0.8, wound_up, at_impact, at_impact, through, through, 0
    twist = math.radians(np.interp(since, times, twists))
    return Motion(effect.way * float(forward), cmath.phase(effect.way) + twist)


def _aim(effect: Effect, age: float) -> Motion:
    since = age - effect.lead
    kick = ramp(since, 0, 0.03) * (1 - eased(since, 0.05, 0.4))
    return Motion(-0.1 * kick * effect.way, cmath.phase(effect.way))


def _recoil(effect: Effect, age: float) -> Motion:
    """Shudder while the blow is held, and then give way before it."""
    shudder = 0.03j * math.sin(age * 110) * (age < HOLD)
    given = 0.25 + 0.75 * eased(age, HOLD, HOLD + 0.14)
    back = 1 - ramp(age, effect.life - 0.25, effect.life)
    return Motion(effect.way * (min(0.34, 0.2 * effect.force) * given * back + shudder))


def _dodge(effect: Effect, age: float) -> Motion:
    out = eased(age, 0, 0.12) * (1 - ramp(age, effect.life - 0.22, effect.life))
    return Motion(effect.way * (0.2 + 0.24j) * out)


def _lean(effect: Effect, age: float) -> Motion:
    """Step up to within an arm's length of `to`, and back."""
    out = eased(age, 0, 0.3) * (1 - ramp(age, effect.life - 0.3, effect.life))
    return Motion(effect.way * max(0, abs(effect.end - effect.start) - 0.55) * out)


def _throes(effect: Effect, age: float) -> Motion:
    return Motion(0.07 * cmath.rect(math.sin(age * 9), age * 23) * (1 - age / effect.life))


def _fall(effect: Effect, age: float) -> Motion:
    """Its `at` and `to` are how far he is from where he stood: as it begins, and as he lies."""
    return Motion(effect.start + (effect.end - effect.start) * ramp(age, 0, TOPPLE * 0.7) ** 2)


MOTIONS: dict[str, Callable[[Effect, float], Motion]] = {
    "stroke": stroke,
    "aim": _aim,
    "recoil": _recoil,
    "dodge": _dodge,
    "pour": _lean,
    "throes": _throes,
}


def apply(
    poses: Poses, effects: Sequence[Effect], falls: Mapping[int, Effect], clock: float
) -> None:
    """Move the figures in `poses` as `effects` and `falls` have them at `clock`."""
    for effect in effects:
        if effect.kind in MOTIONS and clock >= effect.born and not poses.fallen[effect.who]:
            shift, facing = MOTIONS[effect.kind](effect, clock - effect.born)
            poses.places[effect.who] += shift
            if facing is not None:
                poses.facing[effect.who] = facing
            if effect.kind == "stroke" and poses.opacity[effect.who] == 1:
                poses.opacity[effect.who] = 0  # its painter draws him, over whoever is beside him
        elif effect.kind == "fall" and poses.fallen[effect.who]:
            poses.opacity[effect.who] = 0  # its painter draws him
    for person, fall in falls.items():
        if poses.fallen[person]:
            poses.places[person] += _fall(fall, clock - fall.born).shift
            poses.facing[person] = cmath.phase(fall.end)


def jolt(effects: Sequence[Effect], clock: float, in_view: Callable[[Effect], bool]) -> complex:
    """How far heavy blows and blasts have knocked the view, in squares."""
    knocked = 0j
    for effect in effects:
        if effect.kind == "jolt" and (age := clock - effect.born) >= 0 and in_view(effect):
            dying = (1 - age / effect.life) ** 2
            knocked += effect.way * effect.size * dying * math.cos(age * 48)
    return knocked
