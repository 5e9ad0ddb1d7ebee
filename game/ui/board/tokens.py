"""What marks a fighter out from the crowd: the shape he stands on, his wounds and his state.

The marks are ranked, so that a melee can be read: the party's are the loudest, then those of other
named fighters, then those of townsfolk who have joined. The fallen have next to none.
"""

from functools import partial

import pygame
from pygame import Rect

from game.fight.perception.senses import is_invisible
from game.fight.state.fighter import Fighter
from game.fight.state.objective_spec import Wanted
from game.fight.state.scene import PARTY
from game.ui.animation.captions import COLOURS
from game.ui.animation.stage import Stage
from game.ui.board.bases import FILMED, JOINED, NAMED, OURS, base
from game.ui.board.pen import Pen
from game.ui.board.sides import QUEUE_SHAPES, badge_of, is_hurt, livery, vigour
from game.ui.kit import shapes, text
from game.ui.kit.theme import GOLD, HARM, INK, NIGHT, VIOLET, WHITE, Colour, Point, faded

DETAIL_FROM = 15
"""Units to a square below which bars and badges would hide the figures."""


def bases(pen: Pen, stage: Stage, fighters: list[Fighter]) -> None:
    """Draw what lies under each of `fighters`, with the party's on top."""
    for fighter in sorted(fighters, key=lambda one: (one.named, one.side == PARTY)):
        at, span = stage.where(fighter.id), stage.span(fighter.id)
        if fighter is stage.actor and not stage.filmed:
            pen.stamp(shapes.glow(pen.size(1.3 + span, 30), (255, 240, 190, 230)), at)
        if "outlined" in fighter.profile.traits and not fighter.dead:
            pen.stamp(shapes.glow(pen.size(1.1 + span), faded(VIOLET, 255)), at)
        if not stage.poses.fallen[fighter.id] or _keeps_his_base(stage, fighter):
            _base(pen, stage, fighter)


def _keeps_his_base(stage: Stage, fighter: Fighter) -> bool:
    """Whether `fighter`, who is down, is only prone, or is one of the party and still alive."""
    missed = fighter.named and fighter.side == PARTY and not fighter.dead
    return fighter.active or (missed and not stage.filmed)


def _base(pen: Pen, stage: Stage, fighter: Fighter) -> None:
    at, span = stage.where(fighter.id), stage.span(fighter.id)
    side, zoom = livery(stage.fight.scene, fighter.side), pen.size(1, 9)
    full = fighter.named and fighter.active and not is_invisible(fighter)
    if stage.filmed:  # it follows him as he lunges, since nobody is counting squares
        posed = stage.poses.places.item(fighter.id)
        alpha = 255 if full and fighter.side == PARTY else 175 if full else 110
        pen.stamp(base(side, FILMED, zoom, span), (posed.real, posed.imag), alpha)
        return
    if span > 1:
        _footprint(pen, at, span, side.colour)
    style = JOINED if not full else OURS if fighter.side == PARTY else NAMED
    pen.stamp(base(side, style, zoom, span), at)


def _footprint(pen: Pen, at: Point, span: int, colour: Colour) -> None:
    """Mark all the squares of a big creature, since his side's shape leaves their corners bare."""
    side, fill, edge = pen.size(span - 0.08), faded(colour, 26), faded(colour, 170)
    pen.stamp(shapes.plate((side, side), fill, edge, pen.size(0.16), pen.size(0.03)), at)


def ties(pen: Pen, stage: Stage, fighters: list[Fighter]) -> None:
    for fighter in fighters:
        for other in [*fighter.holds.grappling, fighter.holds.leading]:
            if other is not None and stage.shows(other):
                pen.line([stage.where(fighter.id), stage.where(other)], GOLD, 0.1)


def details(pen: Pen, stage: Stage, fighters: list[Fighter]) -> None:
    """Draw what a player needs over the figures: the turn, wounds, states and the target."""
    if stage.filmed:
        return
    scene, close = stage.fight.scene, pen.zoom >= DETAIL_FROM * pen.scale
    if (actor := stage.actor) and stage.shows(actor.id):
        _actor(pen, stage, actor.id, [stage.where(one.id) for one in fighters if one.active])
    for fighter in fighters:
        corner = partial(stage.corner, fighter.id)
        if close and fighter.active and is_hurt(fighter):
            _bar(pen, corner(0, 0.44), fighter, stage.span(fighter.id))
        if close and (icon := badge_of(stage.fight, fighter)):
            pen.badge(icon, corner(0.36, -0.36), HARM if icon == "drop" else INK, 0.3)
        if fighter.id == scene.target and not fighter.dead:
            icon = "shield" if scene.terms.wanted is Wanted.SAFE else "target"
            pen.badge(icon, corner(-0.45, -0.45), GOLD, 0.5)
    if close:
        _volunteers(pen, stage)


def _actor(pen: Pen, stage: Stage, actor: int, others: list[Point]) -> None:
    """Ring the `actor`, with a pointer above unless that would cover one of the `others`."""
    (x, y), span = stage.where(actor), stage.span(actor)
    pen.halo((x, y), WHITE, span)
    y -= 0.55 * (span - 1)
    if not any(abs(across - x) < 0.6 and 0.5 < y - down < 1.5 for across, down in others):
        pen.stamp(shapes.emblem("wedge", pen.size(0.5, 14), WHITE, 0, 255), (x, y - 0.95))


def _bar(pen: Pen, at: Point, fighter: Fighter, span: int) -> None:
    bar = Rect(0, 0, pen.size(span * (0.66 if fighter.named else 0.42)), pen.size(0.07, 3))
    bar.center = pen.camera.pixel(at)
    pygame.draw.rect(pen.surface, NIGHT, bar.inflate(2 * pen.size(0), 2 * pen.size(0)))
    x = bar.x
    for share, colour in vigour(fighter):
        width = round(bar.w * share)
        pygame.draw.rect(pen.surface, colour, (x, bar.y, width, bar.h))
        x += width


def _volunteers(pen: Pen, stage: Stage) -> None:
    """Mark each volunteer who is on his way with the number of rounds until he is due."""
    now, size = stage.fight.round, pen.size(0.36, 18)
    for fighter in stage.fighters():
        for call in fighter.calls:
            for person, due in zip(call.volunteers, call.queue.schedule(now), strict=False):
                if stage.shows(person):
                    x, y = stage.where(person)
                    at, colour = (x + 0.36, y - 0.38), COLOURS[call.stance]
                    shape, pixels = QUEUE_SHAPES[call.stance], round(size * 0.66)
                    pen.stamp(shapes.emblem(shape, size + 2, colour, 0, 255), at)
                    pen.stamp(shapes.emblem(shape, size, NIGHT, 0, 255), at)
                    pen.stamp(text.lettering(str(due - now), pixels, "Bold", colour), at)
