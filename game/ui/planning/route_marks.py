"""Routes on the map, with the round in which each stretch is walked."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from pygame import Rect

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
    """Draw the target's way in gold, with a ring at each stop."""
    draw_dots(pen, places_along(stage, table.legs), GOLD)
    for visit in table.visits:
        pen.stamp(shapes.emblem("circle", pen.size(0.9, 17), GOLD, 0.13, 90), stage.place(visit.at))


def draw_journey(
    pen: Pen, stage: Stage, legs: Sequence[Leg], colour: Colour, drawn: int = 0
) -> None:
    """Draw a long walk, but for its first `drawn` steps, with each round's number at its end."""
    draw_dots(pen, places_along(stage, legs)[drawn:], colour)
    for leg in _spaced(pen, stage, legs):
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
