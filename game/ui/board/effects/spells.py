"""Magic about one person or between two: circles, balls, rays, lightning and motes."""

import math

from game.ui.animation.effect import Effect, eased, ramp
from game.ui.animation.spell_looks import SpellLook, spell_look
from game.ui.board.effects import bodies
from game.ui.board.effects.brush import NORTH, Brush, around, scatter, turn
from game.ui.kit.theme import WHITE, mixed

_POINTED = "shard", "wave"
_COLOURED = "flame", "coin"
_SIGNS = "cross", "zed", "heart", "skull", "note", "shield", "spiral", "hush"
FLICKERS = 16
"""Times a second that lightning takes a new path."""


def mote(
    brush: Brush, look: SpellLook, at: complex, size: float, opacity: float, way: complex = NORTH
) -> None:
    """One mote of `look`. Most stand upright, and a pointed one points `way`."""
    colour = WHITE if look.mote in _COLOURED else mixed(look.colour, look.bright, 0.55)
    size = max(size, min(2 * size, 12 * brush.pen.scale / brush.zoom))
    if look.mote in _SIGNS:  # which must be read against their own glow
        brush.prop(look.mote, at + (0.05 + 0.06j) * size, size * 1.08, NORTH, look.dark, opacity)
    brush.prop(look.mote, at, size, way if look.mote in _POINTED else NORTH, colour, opacity)


def rising(
    brush: Brush,
    look: SpellLook,
    at: complex,
    seconds: float,
    count: int,
    opacity: float,
    span: int,
) -> None:
    """`count` motes that keep rising from a figure of that `span`."""
    for n, (aside, down, big) in enumerate(scatter(11, count)):
        risen = (seconds * 0.9 + n / count) % 1
        start = complex((n * 0.38 + aside * 0.2) % 1 - 0.5, 0.5 * down - 0.15) * 0.85 * span
        size = (0.3 + 0.2 * big) * (1.5 if look.mote == "flame" else 1) * min(1, 0.4 + 3 * risen)
        mote(brush, look, at + start + NORTH * 0.8 * risen, size, opacity * 2.5 * (1 - risen))


def circle(brush: Brush, effect: Effect, age: float) -> None:
    """A ring of runes, turning under a caster."""
    look, shown = spell_look(effect.look), eased(age, 0, 0.2)
    left, size = 1 - ramp(age, effect.life - 0.3, effect.life), effect.size + 0.9
    brush.light(effect.start, size * 0.8, look.colour, 0.6 * shown * left)
    colour = mixed(look.colour, look.bright, 0.5)
    brush.prop(
        "circle", effect.start, size * (0.6 + 0.4 * shown), turn(1, age), colour, shown * left
    )


def touched(brush: Brush, effect: Effect, age: float) -> None:
    look, at, span = (
        spell_look(effect.look),
        brush.place_of(effect.who),
        brush.stage.span(effect.who),
    )
    if not (brush.stage.poses.visible[effect.who] and brush.sees(at, 3)):
        return
    strength = ramp(age, -0.03, 0.08) * (1 - ramp(age, effect.life * 0.5, effect.life))
    brush.light(at, 0.6 + 0.6 * span, look.colour, 0.35 * strength * look.glow)
    if look.glow:
        bodies.flash(brush, effect.who, look.colour, 0.25 * (1 - ramp(age, 0.1, 0.5)))
    if look.flight == "fork":
        for aside, _, _ in scatter(effect.seed + int(age * FLICKERS), 3):
            spoke = around(aside) * 0.6 * span
            _bolt(
                brush,
                look,
                _jagged(at - spoke, at + spoke * 1j, int(aside * 999), 0.2),
                0.03,
                strength,
            )
    else:
        rising(brush, look, at, age, 6, strength, span)


def orb(brush: Brush, effect: Effect, age: float) -> None:
    """A ball with a tail. Its `size` bends its path, so that several fly apart and meet."""
    look, start = spell_look(effect.look), effect.start + effect.way * 0.45
    along = effect.end - start
    bend = effect.way * 1j * effect.size * min(1.0, 0.18 * abs(along))

    def place(share: float) -> complex:
        return start + along * share + bend * math.sin(math.pi * share**0.8)

    head, tail = ramp(age, 0, effect.lead), ramp(age, effect.lead * 0.6, effect.life)
    path, fade = [place(tail + (head - tail) * n / 14) for n in range(15)], 1 - tail**2
    for width, colour, opacity in (0.3, look.colour, 0.3), (0.1, look.bright, 0.85):
        brush.ribbon(path, [width * (n / 14) ** 1.5 for n in range(15)], colour, opacity * fade)
    for aside, lag, size in scatter(effect.seed + round(2 * effect.size), 6):
        if (behind := head - lag) > 0:
            shed = place(lag) + around(aside) * 0.3 * behind
            mote(brush, look, shed, 0.2 + 0.15 * size, fade * (1.3 - behind), along)
    if head < 1:
        brush.light(path[-1], 1.2, look.colour, look.glow)
        brush.dot(path[-1], 0.15, look.colour)
        brush.dot(path[-1], 0.1, look.bright)


def ray(brush: Brush, effect: Effect, age: float) -> None:
    look, start = spell_look(effect.look), effect.start + effect.way * 0.45
    end = start + (effect.end - start) * ramp(age, -0.01, effect.lead)
    strength = 1 - ramp(age, effect.life * 0.5, effect.life)
    spine = [start + (end - start) * n / 24 for n in range(25)]
    pulse = [min(1, 0.3 + n / 3) * (1 + 0.2 * math.sin(n * 1.9 - age * 40)) for n in range(25)]
    for width, colour, opacity in (
        (0.36, look.colour, 0.25),
        (0.17, look.colour, 0.6),
        (0.06, look.bright, 1),
    ):
        thick = width * effect.force * (0.4 + 0.6 * strength)
        brush.ribbon(spine, [thick * n for n in pulse], colour, opacity * strength)
    for along, aside, size in scatter(effect.seed, 9):
        shed = start + (end - start) * along + effect.way * 1j * (aside - 0.5) * 1.2 * age
        mote(brush, look, shed, 0.2 + 0.2 * size, strength, effect.way)
    for at in start, end:
        brush.light(at, 1.2, look.colour, 0.7 * strength * look.glow)


def _jagged(start: complex, end: complex, seed: int, wander: float) -> list[complex]:
    """A crooked path, which strays at most `wander` squares from the straight one."""
    along = end - start
    count = max(4, min(60, round(abs(along) * 2.6)))
    side = along / abs(along) * 2j * wander if along else 0
    kinks = [
        start + along * (n + early) / count + side * (aside - 0.5) * (0.4 + 0.6 * far)
        for n, (early, aside, far) in enumerate(scatter(seed, count))
    ]
    return [start, *kinks, end]


def _bolt(
    brush: Brush, look: SpellLook, path: list[complex], width: float, strength: float
) -> None:
    if strength > 0.1:
        brush.line(path, width * 2.6 * strength, mixed(look.dark, look.colour, 0.6))
        brush.line(path, width * 1.2 * strength, look.bright)


def fork(brush: Brush, effect: Effect, age: float) -> None:
    """Forked lightning. Its trunk keeps within the squares of a line."""
    look, start = spell_look(effect.look), effect.start + effect.way * 0.45
    seed, strength = (
        effect.seed + int(age * FLICKERS),
        1 - ramp(age, effect.life * 0.55, effect.life),
    )
    trunk = _jagged(start, start + (effect.end - start) * ramp(age, -0.01, effect.lead), seed, 0.4)
    for at in trunk[:: max(5, len(trunk) // 10)]:
        brush.light(at, 1.7, look.colour, 0.35 * strength)
    for n, (along, aside, far) in enumerate(scatter(seed + 1, 1 + len(trunk) // 5)):
        root = trunk[int(along * len(trunk) * 0.92)]
        tip = root + turn(effect.way, (0.3 + 0.35 * aside) * (-1) ** n) * (0.7 + 0.9 * far)
        _bolt(brush, look, _jagged(root, tip, seed + n, 0.17), 0.016, strength)
    _bolt(brush, look, trunk, 0.032 * effect.force, strength)


def portal(brush: Brush, effect: Effect, age: float) -> None:
    """A whirl that opens and shuts, where somebody vanishes or appears."""
    look, share = spell_look(effect.look), age / effect.life
    size = (effect.size + 0.7) * eased(share, -0.03, 0.25) * (1 - ramp(share, 0.55, 1) ** 2)
    brush.light(effect.start, 1.1 * size, look.colour, 1 - share)
    for third in range(3):
        way = around(third / 3 - age * 1.2)
        brush.prop("spiral", effect.start, size * 1.15, way, look.colour, 0.5 * (1 - share))
    brush.ring(effect.start, size / 2, 0.06, look.bright, 1)
    for aside, far, big in scatter(effect.seed, 9):
        at = effect.start + around(aside - age * 0.6) * size * (0.5 + 0.3 * far)
        mote(brush, look, at, 0.2 + 0.2 * big, 2 * (1 - share))


def conjured(brush: Brush, effect: Effect, age: float) -> None:
    """A weapon of force, which rises from a circle beside its mark and strikes."""
    look, at, since = spell_look(effect.look), effect.end - effect.way * 0.7, age - effect.lead
    shown = ramp(age, 0, 0.15) * (1 - ramp(age, effect.life - 0.25, effect.life))
    brush.light(at, 1.3, look.colour, 0.7 * shown)
    brush.prop("circle", at, 1.3, turn(1, age * 2), look.colour, shown)
    way = turn(effect.way, 1.9 * (1 - ramp(since, -0.1, 0)))
    brush.prop("maul", at, 3, way, look.colour, 0.9 * shown)
    brush.light(at + way * 0.55, 0.6, look.bright, 0.8 * shown)
