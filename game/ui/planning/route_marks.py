"""Routes on the map, with the round in which each stretch is walked."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

import numpy as np
from pygame import Rect, Surface, Vector2, transform

from game.tactics.timetable import Leg, Timetable
from game.ui.animation.stage import Stage
from game.ui.board.pen import Pen
from game.ui.kit import shapes, text
from game.ui.kit.theme import GOLD, NIGHT, Colour, Point

DOT_EVERY = 11
"""Units between the dots of a route."""

PIP = 19
"""Units across the disc that holds a round's number."""


def places_along(stage: Stage, legs: Sequence[Leg]) -> list[Point]:
    squares = [at for number, leg in enumerate(legs) for at in leg.path[bool(number) :]]
    return [stage.place(square) for square in squares]


def draw_dots(pen: Pen, places: Sequence[Point], colour: Colour) -> None:
    """Draw a dotted line through `places`. It is laid from its end, so it does not crawl."""
    if len(places) < 2:
        return
    backward = np.array(places[::-1])
    lengths = np.append(0, np.cumsum(np.hypot(*np.diff(backward, axis=0).T)))
    along = np.arange(0, lengths[-1] - 0.5, DOT_EVERY * pen.scale / pen.zoom)
    dots = np.stack([np.interp(along, lengths, axis) for axis in backward.T], 1)
    pen.stamp_many(shapes.emblem("circle", pen.size(0, 7), NIGHT, 0, 200), dots)
    pen.stamp_many(shapes.emblem("circle", pen.size(0, 5), colour, 0, 255), dots)


def draw_timetable(pen: Pen, stage: Stage, table: Timetable) -> None:
    """Draw the target's way in gold, with an arrowhead for each round and a ring at each stop."""
    way = places_along(stage, table.legs)
    pen.line(_corners(way), GOLD, 0.05)
    for leg in table.legs:
        middle = len(leg.path) // 2
        before, after = (Vector2(stage.place(at)) for at in leg.path[middle - 1 : middle + 1])
        at, degrees = before.lerp(after, 0.5), round((after - before).as_polar()[1])
        pen.stamp(_arrowhead(pen.size(0.4, 13), degrees), (at.x, at.y))
    for visit in table.visits:
        pen.stamp(shapes.emblem("circle", pen.size(0.9, 17), GOLD, 0.13, 90), stage.place(visit.at))


def _corners(way: Sequence[Point]) -> list[Point]:
    """The ends of `way`, and the places at which it turns."""
    steps = [Vector2(to) - start for start, to in pairwise(way)]
    turns = (at for at, (a, b) in zip(way[1:], pairwise(steps), strict=False) if a != b)
    return [*way[:1], *turns, *way[-1:]]


@lru_cache(maxsize=32)
def _arrowhead(pixels: int, degrees: int) -> Surface:
    head = shapes.emblem("circle", pixels, NIGHT, 0, 255).copy()
    chevron = transform.rotozoom(shapes.icon("chevron", pixels, GOLD), -degrees, 0.8)
    head.blit(chevron, chevron.get_rect(center=head.get_rect().center))
    return head


def draw_journey(
    pen: Pen, stage: Stage, legs: Sequence[Leg], colour: Colour, drawn: int = 0
) -> None:
    """Draw a long walk, but for its first `drawn` steps, with each round's number at its end."""
    draw_dots(pen, places_along(stage, legs)[drawn:], colour)
    ends = accumulate(len(leg.path) - 1 for leg in legs)
    ahead = [leg for leg, end in zip(legs, ends, strict=True) if end >= drawn]
    for leg in _spaced(pen, stage, ahead):
        last, at = leg is legs[-1], stage.place(leg.path[-1])
        ground, ink = (colour, NIGHT) if last else (NIGHT, colour)
        pen.stamp(shapes.emblem("circle", pen.size(0, PIP + 6 * last), ground, 0, 255), at)
        pen.stamp(text.lettering(str(leg.round), pen.size(0, 12), "Bold", ink), at)


def _spaced(pen: Pen, stage: Stage, legs: Sequence[Leg]) -> Iterator[Leg]:
    """Those of `legs` whose numbers would not be hidden by the next one's."""
    side = pen.size(0, PIP)
    pips = [Rect(pen.camera.pixel(stage.place(leg.path[-1])), (side, side)) for leg in legs]
    yield from (
        leg for leg, (a, b) in zip(legs, pairwise(pips), strict=False) if not a.colliderect(b)
    )
    yield from legs[-1:]
