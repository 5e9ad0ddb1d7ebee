"""Arrows, bolts and thrown things, each with a trail that tells where it came from."""

from game.ui.animation.effect import Effect, eased, ramp
from game.ui.animation.weapon_looks import looks
from game.ui.board.effects.brush import Brush
from game.ui.board.effects.props import tinted
from game.ui.board.figures import sheet
from game.ui.board.sprites import turned
from game.ui.kit.theme import NIGHT, WHITE, faded

LEAST_PIXELS = 44
"""Across the cell of a missile, so that it can be made out from afar."""

LENGTHS = {"bolt": 0.26, "arrow": 0.35, "javelin": 0.47}
"""From the middle of a shaft to its point, as a share of its cell."""


def aim(brush: Brush, effect: Effect, age: float) -> None:
    """A bow or a crossbow, brought up, loosed and lowered."""
    if brush.stage.poses.fallen[effect.who]:
        return
    at, way, since = brush.place_of(effect.who), effect.way, age - effect.lead
    span = brush.stage.span(effect.who)
    held = min(ramp(age, 0, 0.08), 1 - ramp(age, effect.life - 0.15, effect.life))
    if bow := looks()["shot"][effect.look].get("from"):
        brush.prop(bow, at + way * 0.42 * span, 1.75 * span, way, opacity=held)
    if effect.look and since < 0:
        drawn = 0.58 * span - 0.16 * eased(age, 0, effect.lead)
        brush.prop(effect.look, at + way * drawn, 1.5, way, opacity=held)
    if bow and since >= 0:
        spread = eased(since, 0, 0.5)
        brush.ring(at + way * 0.8, 0.15 + 0.4 * spread, 0.05, WHITE, 1 - spread)


def _trail(brush: Brush, effect: Effect, age: float, path: list[complex]) -> None:
    """A wake along `path`, which widens toward the missile and fades once that has struck."""
    fade = 1 - ramp(age, effect.lead + 0.4, effect.life)
    width = max(0.04 + 0.025 * effect.force, 2.2 * brush.pen.scale / brush.zoom)
    swell = [0.35 + 0.65 * n / (len(path) - 1) for n in range(len(path))]
    for colour, times, opacity in (
        (NIGHT, 2, 0.3),
        (effect.colour, 3, 0.14),
        (WHITE, 0.7, 0.85),
    ):
        brush.ribbon(path, [width * times * n for n in swell], colour, opacity * fade)


def shot(brush: Brush, effect: Effect, age: float) -> None:
    """A shaft in flight, and then where it has stuck: in its victim, or in the ground."""
    way, size = effect.way, max(1.5, LEAST_PIXELS * brush.pen.scale / brush.zoom)
    start, half = effect.start + way * 0.6, way * size * LENGTHS[effect.look]
    tip = start + (effect.end - start) * ramp(age, 0, effect.lead)
    if ((tip - 2 * half - start) / way).real > 0:
        _trail(brush, effect, age, [start, tip - 2 * half])
    if age < effect.lead:
        brush.light(tip, 0.7, effect.colour, 0.45)
    elif effect.who >= 0:
        tip = brush.place_of(effect.who) + way * 0.05
    left = 1 - ramp(age, effect.life - 0.25, effect.life)
    brush.prop(effect.look, tip - half, size, way, opacity=left)


def _aloft(effect: Effect, share: float) -> complex:
    """Where a thrown thing is seen. It rises toward the light, so that every throw is a curve."""
    along = effect.end - effect.start
    rise = 4 * share * (1 - share) * min(1.2, 0.4 + 0.13 * abs(along))
    return effect.start + along * share - (0.55 + 1j) * rise


def lob(brush: Brush, effect: Effect, age: float) -> None:
    """A thrown thing, tumbling above its shadow, and rolling to a stop."""
    share, rolled = ramp(age, 0, effect.lead), eased(age, effect.lead, effect.lead + 0.4)
    _trail(brush, effect, age, [_aloft(effect, share * (0.08 + 0.92 * n / 16)) for n in range(17)])
    at = _aloft(effect, share) + effect.way * (0.45j - 0.3) * rolled
    if not brush.sees(at, 2):
        return
    if share < 1:
        under = effect.start + (effect.end - effect.start) * share
        brush.prop("puff", under, 0.6, colour=NIGHT, opacity=0.7)
    side = brush.pen.size(sheet().squares, 40) * (1.1 + 2 * share * (1 - share))
    thing = turned(sheet().missile(effect.text), 8.7 * share + 2.8 * rolled, round(side))
    left = 1 - ramp(age, effect.life - 0.25, effect.life)
    brush.blit(tinted(thing, faded(WHITE, round(255 * left))), at)
