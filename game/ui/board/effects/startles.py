"""Marks over the heads of those who have just learned of the trouble."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface

from game.ui.animation.paths import as_pairs
from game.ui.animation.stage import STARTLE, Stage
from game.ui.board.pen import Pen
from game.ui.kit import shapes, text
from game.ui.kit.theme import GOLD, INK, NIGHT, Colour


def draw(pen: Pen, stage: Stage) -> None:
    """A "!" for one who has seen the trouble, and a "?" for one who has only heard the cry."""
    age = stage.clock - stage.startled
    people = np.flatnonzero((age >= 0) & (age < STARTLE) & (stage.poses.opacity == 1))
    if not len(people):
        return
    size = pen.size(0.62, 8)
    marks = _bubble("!", size, GOLD), _bubble("?", size, INK)
    places = as_pairs(stage.poses.places[people])
    places[:, 1] -= 0.3 + 0.35 * np.minimum(1, age[people] * 7)
    corners = places * pen.zoom + pen.camera.origin - marks[0].get_rect().center
    pictures = [marks[heard] for heard in stage.heard[people].tolist()]
    pen.surface.fblits(zip(pictures, corners.astype(int).tolist(), strict=True))


@lru_cache(maxsize=8)
def _bubble(mark: str, size: int, colour: Colour) -> Surface:
    """A speech bubble with `mark` in it, and a tail that points down at its owner."""
    bubble = Surface((size, round(size * 1.4)), pygame.SRCALPHA)
    tail = shapes.emblem("wedge", round(size * 0.7), colour, 0, 255)
    disc = shapes.emblem("circle", size, colour, 0, 255)
    bubble.blit(tail, tail.get_rect(midbottom=bubble.get_rect().midbottom))
    bubble.blit(disc, disc.get_rect(center=bubble.get_rect().center))
    letter = text.lettering(mark, round(size * 0.66), "Bold", NIGHT)
    bubble.blit(letter, letter.get_rect(center=bubble.get_rect().center))
    return bubble
