"""Figures as effects show them: flashing, falling, and the stain where they lie."""

import cmath
import math

import pygame
from pygame import Surface

from game.ui.animation.blows import has_blood
from game.ui.animation.effect import Effect, eased, ramp
from game.ui.animation.falls import CLEAN
from game.ui.animation.motions import TOPPLE
from game.ui.board.effects.brush import Brush, around, scatter
from game.ui.board.effects.props import tinted
from game.ui.board.figures import figure_of, scale_of, sheet
from game.ui.board.lighting import lighting_of
from game.ui.board.pictures import own_picture, token_of
from game.ui.board.sprites import turned
from game.ui.kit.theme import NIGHT, WHITE, Colour, faded

STAIN, DUST = (96, 10, 14), (190, 178, 158)
LANDS = 0.7 * TOPPLE


def _picture(brush: Brush, person: int, radians: float, *, fallen: bool) -> Surface:
    """A fresh picture of `person`, in the light that he is in. A user's token is never turned."""
    stage = brush.stage
    own = own_picture(stage, person, brush.zoom, fallen=fallen)
    picture = own.copy() if own else _figure(brush, person, radians, fallen=fallen)
    if lighting := lighting_of(stage):
        fighting = any(one.id == person for one in stage.fighters())
        number = lighting.tint_numbers(stage.poses.places[[person]], fighters=fighting)
        tinted(picture, faded(lighting.tints[number.item()], 255))
    return picture


def _figure(brush: Brush, person: int, radians: float, *, fallen: bool) -> Surface:
    stage, masked = brush.stage, person in brush.stage.masked
    figure = figure_of(stage.fight, person, masked=masked)
    size = 0 if masked else stage.fight.person(person).profile.size
    side = brush.zoom * sheet().squares * scale_of(figure, size, stage.span(person))
    cell = (sheet().fallen if fallen else sheet().standing)[figure]
    return turned(int(cell), radians, max(2, round(side)))


def likeness(brush: Brush, person: int) -> Surface:
    """A fresh picture of `person` as he is posed."""
    poses = brush.stage.poses
    return _picture(brush, person, poses.facing.item(person), fallen=poses.fallen.item(person))


def flash(brush: Brush, person: int, colour: Colour, opacity: float) -> None:
    """Wash the figure of `person` with `colour`."""
    at = brush.place_of(person)
    if opacity > 0.03 and brush.stage.poses.opacity[person] and brush.sees(at, 3):
        picture = likeness(brush, person)
        picture.fill(WHITE, special_flags=pygame.BLEND_RGB_MAX)
        brush.blit(tinted(picture, faded(colour, round(255 * min(1, opacity)))), at)


def striker(brush: Brush, effect: Effect, age: float) -> None:
    """The maker of a stroke, who turns more smoothly than the figures of a crowd can."""
    poses, person, at = brush.stage.poses, effect.who, brush.place_of(effect.who)
    left_to_this = poses.visible[person] and not (poses.opacity[person] or poses.fallen[person])
    if left_to_this and brush.sees(at, 3):
        brush.prop("puff", at + (0.08 + 0.11j), 1.3 * effect.size, colour=NIGHT, opacity=0.6)
        brush.blit(likeness(brush, person), at)


def fall(brush: Brush, effect: Effect, age: float) -> None:
    """Seen from above, a falling body grows from its shoulders to its whole length."""
    person, at = effect.who, brush.place_of(effect.who)
    if not (brush.stage.poses.fallen[person] and brush.sees(at, 3)):
        return
    way, span, tilt = effect.end / abs(effect.end), brush.stage.span(person), ramp(age, 0, LANDS)
    if age > LANDS:
        spread = eased(age, LANDS, TOPPLE)
        for aside, far, _ in scatter(effect.seed, 6):
            puff = at + around(aside) * (0.3 + 0.3 * spread * (0.5 + far)) * span
            brush.prop("puff", puff, 0.6 * span, colour=DUST, opacity=1 - ramp(age, LANDS, TOPPLE))
    bounce = 0.07 * math.sin(math.pi * ramp(age, LANDS, TOPPLE))
    body = _picture(brush, person, -math.pi / 2, fallen=True)
    length = 0.42 + 0.58 * tilt**1.6 - bounce
    body = pygame.transform.smoothscale(body, (body.width, max(1, round(body.height * length))))
    if not token_of(brush.stage, person):
        body = pygame.transform.rotozoom(body, -90 - math.degrees(cmath.phase(way)), 1)
    brush.blit(tinted(body, faded(WHITE, round(255 * ramp(tilt, 0.1, 0.25)))), at)
    if (upright := 1 - ramp(tilt, 0.28, 0.42)) > 0:
        standing = _picture(brush, person, effect.facing, fallen=False)
        brush.blit(tinted(standing, faded(WHITE, round(255 * upright))), at + way * 0.3 * tilt)


def stains(brush: Brush) -> None:
    """Draw the blood under the dead and the dying. It spreads while a fall is fresh."""
    stage = brush.stage
    for one in stage.fight.fighters.values():
        if (one.hp >= 0 and not one.dead) or not stage.poses.fallen[one.id]:
            continue
        fell = stage.falls.get(one.id)
        if stage.poses.visible[one.id] and has_blood(one) and not (fell and fell.look == CLEAN):
            spread = eased(stage.clock - fell.born, LANDS / 2, 1.3) if fell else 1
            at = brush.place_of(one.id) + cmath.rect(0.12, stage.poses.facing[one.id] + 0.9)
            size = 1.65 * spread * stage.span(one.id)
            brush.prop("splash", at, size, around(one.id % 5 / 5), STAIN, 0.72)
