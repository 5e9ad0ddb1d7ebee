"""Where a blow lands: the flash, the mark of the weapon, blood, and sparks off armour."""

from game.ui.animation.blows import BLOOD, DEADLY
from game.ui.animation.effect import Effect, eased, ramp
from game.ui.animation.motions import HOLD
from game.ui.board.effects import bodies, ripples
from game.ui.board.effects.brush import Brush, around, scatter, turn
from game.ui.kit.theme import GOLD, WHITE, mixed

HURT, HOT, BRIGHT_BLOOD = (255, 60, 44), (255, 244, 208), (206, 26, 30)
FLIGHT = 0.32
"""Seconds that a drop of blood is in the air."""


def wound(brush: Brush, effect: Effect, age: float) -> None:
    force, way, at = effect.force, effect.way, brush.place_of(effect.who)
    if not brush.sees(at, 3):
        return
    after = HURT if effect.colour == BLOOD else GOLD
    wash = mixed(WHITE, after, ramp(age, HOLD / 2, HOLD * 1.5))
    bodies.flash(brush, effect.who, wash, 0.48 * (1 - ramp(age, HOLD / 2, 0.5)))
    mark = effect.start - way * (0.5 * brush.stage.span(effect.who) - 0.42)
    brush.light(mark, 1.1 * force, (255, 210, 150), 0.4 * (1 - ramp(age, 0, 0.35)))
    if force >= DEADLY:
        spread = eased(age, 0, 0.5)
        ripples.wave(brush, mark, 0.6 + 1.3 * spread, HOT, 0.8 * (1 - spread))
    _drops(brush, effect, age)
    _gash(brush, effect, age, at)
    blunt = effect.look in ("crush", "punch")
    burst = (
        (0.75 if blunt else 0.45) * (0.4 + 0.6 * force) * (1 - ramp(age, HOLD, 0.3 + 0.2 * blunt))
    )
    brush.prop("star", mark, burst * 1.3, around(effect.seed / 7), after)
    brush.prop("star", mark, burst * 0.9, around(effect.seed / 7), HOT)


def _gash(brush: Brush, effect: Effect, age: float, at: complex) -> None:
    """The line of a cut across its victim, or a claw's three."""
    offsets = {"cut": (0,), "claw": (-0.16, 0, 0.16)}.get(effect.look, ())
    across = turn(effect.way, -1.1) * (0.3 + 0.15 * effect.force)
    fade, drawn = 1 - ramp(age, 0.35, effect.life), eased(age, -0.03, 0.1)
    for offset in offsets:
        tail = at + effect.way * offset - across
        for width, colour in (0.11, effect.colour), (0.04, HOT):
            brush.streak(tail + 2 * across * drawn, tail, width, colour, fade)


def _sprayed(effect: Effect) -> list[tuple[complex, float]]:
    """Where each drop of a wound comes down, and its radius."""
    fan = 1.2 if effect.look == "stab" else 1.7
    return [
        (
            effect.start + turn(effect.way, (aside - 0.5) * fan) * (0.5 + 0.6 * far * effect.force),
            0.014 + 0.03 * size * (1 - 0.6 * far),
        )
        for aside, far, size in scatter(effect.seed, round(6 * effect.force))
    ]


def _drops(brush: Brush, effect: Effect, age: float) -> None:
    colour = BRIGHT_BLOOD if effect.colour == BLOOD else effect.colour
    head, tail = eased(age, -0.02, FLIGHT * 1.3), eased(age, 0.03, FLIGHT * 1.3)
    for end, radius in _sprayed(effect) if age < FLIGHT else ():
        along = end - effect.start
        drop = effect.start + along * head
        brush.streak(effect.start + along * min(tail, head), drop, radius * 1.6, colour)
        brush.dot(drop, radius, colour)


def spatter(brush: Brush, effect: Effect, age: float) -> None:
    """The drops of a wound on the ground, until they dry."""
    if age >= FLIGHT and brush.sees(effect.start, 2):
        for end, radius in _sprayed(effect):
            brush.dot(end, radius * 1.15 * (1 - ramp(age, 1, effect.life)), BLOOD)


def sparks(brush: Brush, effect: Effect, age: float) -> None:
    at, share = effect.start, age / effect.life
    if not brush.sees(at, 2):
        return
    brush.light(at, 1.1, (255, 200, 110), 0.9 * (1 - share) ** 2)
    for aside, far, lag in scatter(effect.seed, 14):
        path = turn(effect.way, (0.7 + 1.3 * aside) * (-1) ** (lag < 0.5)) * (0.5 + 0.8 * far)
        head, tail = eased(share, -0.06, 1), eased(share, 0.06 + 0.1 * lag, 1)
        colour = mixed(HOT, (255, 140, 30), min(1, share * 1.5 + lag * 0.4))
        brush.streak(at + path * tail, at + path * head, 0.04, colour, 3 * (1 - share))
    brush.prop("sparkle", at, 0.9 * (1 - ramp(share, 0.1, 0.6)), turn(effect.way, 0.6), HOT)


def shatter(brush: Brush, effect: Effect, age: float) -> None:
    """A mirror image, struck, flies to pieces."""
    share, at = age / effect.life, effect.start + effect.way * 0.45j * effect.size
    brush.light(at, 1, effect.colour, 0.7 * (1 - share))
    for aside, far, spin in scatter(effect.seed, 12):
        piece = at + around(aside) * (0.15 + 0.7 * far * eased(share, 0, 1))
        brush.prop("shard", piece, 0.34, around(spin + share), effect.colour, 2 * (1 - share))
