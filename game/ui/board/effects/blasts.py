"""A burst, a cone or a line as it fills its squares, and the mark that it leaves."""

import math

import numpy as np

from game.street.kernel import Array
from game.ui.animation.effect import Effect, eased, ramp
from game.ui.animation.magic import BLAST
from game.ui.animation.spell_looks import SpellLook, spell_look
from game.ui.board.effects.brush import Brush, around, scatter
from game.ui.board.effects.clouds import Cloud
from game.ui.board.effects.spells import mote

SWELLING = 0.45
"""Seconds for an area to fill."""


def blast(brush: Brush, effect: Effect, age: float) -> None:
    if age >= BLAST or not effect.squares:
        return
    look, cloud = spell_look(effect.look), Cloud(brush, effect.squares)
    if not cloud.in_view:
        return
    reach, grown = cloud.reach(effect.start), eased(age, -0.02, SWELLING)
    if look.scar:
        brush.flood(
            look.colour, 0.2 * look.glow * ramp(age, -0.02, 0.05) * (1 - ramp(age, 0.1, 0.7))
        )
    _fill(cloud, effect, look, age, reach * grown)
    _motes(brush, effect, look, age)


def _fill(cloud: Cloud, effect: Effect, look: SpellLook, age: float, front: float) -> None:
    """Billows that roll out to `front`, cool from the rim inward, and thin to rags."""
    if effect.at == effect.to:
        rolling = cloud.billows(effect.start, 0.55 + 0.6 * eased(age, 0, BLAST * 1.3))
    else:
        rolling = cloud.streams(effect.start, effect.way, 1.4 * eased(age, 0, BLAST * 1.6))
    still, far = cloud.billows(0j, 0.7), cloud.distances(effect.start)
    lumps = 0.78 * rolling + 0.22 * still
    reached = np.clip((front - far + 1.6 * lumps - 0.6) * 3, 0, 1)
    within = reached * cloud.edge(lumps)
    cooled, thinned = ramp(age, 0.12, BLAST * 0.85), ramp(age, 0.4, BLAST)
    if look.is_light:  # brightest at its front, and then along its edge
        crest = np.maximum(np.clip(1 - (front - far) * 0.7, 0, 1), 1.6 - 1.6 * cloud.inside)
        cloud.shine(look, within * (0.25 + 0.3 * lumps + crest) * (look.thickness * (1 - thinned)))
        return
    shade = lumps * 1.05 + (0.42 - 0.95 * cooled) - far * (0.36 / max(1, front))
    rags = np.clip((lumps + 0.15 - 1.15 * thinned) * 4, 0, 1) * within
    rags *= np.minimum(1, look.thickness * (0.55 + lumps))
    opacity = np.maximum(rags, _scar(cloud, look) * thinned) if look.scar else rags
    cloud.paint(look, shade * (1 - ramp(age, BLAST - 0.2, BLAST)), opacity)


def _scar(cloud: Cloud, look: SpellLook) -> Array:
    patches = cloud.billows(3j, 0.6)
    return cloud.edge(patches, 2.5) * (1.35 - patches) * look.scar


def scar(brush: Brush, effect: Effect, age: float) -> None:
    """Soot, rime or the like, where a blast has been."""
    if age >= BLAST and effect.squares and (cloud := Cloud(brush, effect.squares)).in_view:
        look = spell_look(effect.look)
        left = _scar(cloud, look) * (1 - ramp(age, BLAST + 0.4, effect.life))
        cloud.paint(look, np.zeros_like(left), left)


def _motes(brush: Brush, effect: Effect, look: SpellLook, age: float) -> None:
    """Embers or signs, thrown from the source to squares of the area."""
    squares, fade = effect.squares, 1 - ramp(age, 0.7, BLAST)
    for which, aside, lag in scatter(effect.seed, min(36, 3 + len(squares))):
        end = complex(*brush.stage.place(squares[int(which * len(squares))])) + around(aside) * 0.3
        out = eased(age, 0.15 * lag, SWELLING + 0.35 * lag)
        at = effect.start + (end - effect.start) * out - 0.3j * ramp(age, SWELLING, BLAST)
        size = (0.35 + 0.4 * aside) * min(1, 3 * out) * (1 + 0.15 * math.sin(age * 20 + lag * 9))
        if look.mote == "flame":  # among flames, only a spark would show
            wake = (end - effect.start) * 0.16 * (1.4 - out)
            brush.streak(at - wake, at, size / 11, look.bright, 0.6 * fade)
        else:
            mote(brush, look, at, size, fade, end - effect.start)
