"""What all of a film's lettering shares: its units, its type, and the instant that it is for."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import FRect, Surface, Vector2

from game.ui.animation.stage import Stage
from game.ui.board.sides import livery
from game.ui.film.framing import Framing
from game.ui.film.reel import Reel
from game.ui.film.shots import Shot
from game.ui.kit.easing import smoothstep
from game.ui.kit.gui import Gui
from game.ui.kit.theme import BASE_SIZE, Colour, Point, Style
from game.ui.portraits.frames import portrait

BANNER = Style(46, "Bold")
HEADLINE = Style(32, "Bold")
DETAIL = Style(22)
NAME = Style(19, "Bold")
NOTE = Style(17)

MOST_LINES = 3
"""Of one paragraph."""

SHADE = 12, 8, 10
NARROWEST = 700, 600
"""The fewest units across and down a picture, whatever its shape."""


class Instant(NamedTuple):
    """One frame of a shot."""

    reel: Reel
    shot: Shot
    stage: Stage
    framing: Framing
    elapsed: float
    lands: float  # seconds into the shot

    @property
    def landed(self) -> bool:
        return self.elapsed >= self.lands

    @property
    def round(self) -> int:
        shot = self.shot
        passed = int((shot.stop - shot.start - 1) * self.elapsed / shot.seconds)
        return self.reel.events[shot.start + passed].round

    def pixel(self, person: int, picture: Surface) -> Vector2:
        """Where `person` is in the `picture`."""
        offset = (self.stage.poses.places.item(person) - self.framing.centre) * self.framing.zoom
        return Vector2(picture.size) / 2 + Vector2(offset.real, offset.imag)

    def is_out(self, person: int) -> bool:
        """Whether `person` has been seen to drop out. The stage's fight runs a turn ahead."""
        placement = self.stage.placement
        falls = placement.is_down(person) and self.stage.fight.person(person).fallen
        was = placement.fight.person(person)
        return falls or was.gone or was.captured

    def colour_of(self, person: int) -> Colour:
        return livery(self.reel.scene, self.stage.fight.person(person).side).colour


class Written:
    """Some `paragraphs`, each of words, a style and a colour, in centred lines that fit `room`."""

    def __init__(self, gui: Gui, room: float, *paragraphs: tuple[str, Style, Colour]) -> None:
        self._gui = gui
        self._lines = [
            (line, style, colour)
            for words, style, colour in paragraphs
            for line in gui.lines(words, room, style)[:MOST_LINES]
        ]
        self.width = max((gui.width(line, style) for line, style, _ in self._lines), default=0)
        self.height = sum(style.leading for _, style, _ in self._lines)

    def draw(self, top: float) -> None:
        for line, style, colour in self._lines:
            middle = self._gui.area.centerx, top + style.leading / 2
            self._gui.text(line, middle, style, colour, align=0.5)
            top += style.leading


def scale_for(size: tuple[int, int]) -> float:
    """Pixels to a unit. Lettering takes the same share of a tall picture as of a wide one."""
    by_area = math.sqrt(math.prod(size) / math.prod(BASE_SIZE))
    return min(by_area, size[0] / NARROWEST[0], size[1] / NARROWEST[1])


def page_on(surface: Surface) -> Gui:
    gui = Gui(surface)
    gui.scale = scale_for(surface.size)
    gui.area = FRect(0, 0, surface.width / gui.scale, surface.height / gui.scale)
    return gui


def shade(gui: Gui, height: float, fade: float, *, top: bool = False) -> None:
    """Darken so many units at the foot or the `top` of the picture, for lettering to lie on."""
    scrim = _scrim(gui.surface.width, gui.px(height), gui.px(fade), top)
    gui.surface.blit(scrim, (0, 0 if top else gui.surface.height - scrim.height))


@lru_cache(maxsize=8)
def _scrim(width: int, solid: int, fade: int, top: bool) -> Surface:
    scrim = Surface((width, solid + fade), pygame.SRCALPHA)
    scrim.fill(SHADE)
    alphas = 205 * smoothstep(np.arange(solid + fade) / max(1, fade))
    pygame.surfarray.pixels_alpha(scrim)[:] = alphas[::-1] if top else alphas
    return scrim


def draw_face(
    gui: Gui, now: Instant, person: int, centre: Point, size: float, *, down: bool = False
) -> None:
    """The portrait of `person` in his side's colour, greyed if he is `down`."""
    face = portrait(now.stage, person, gui.px(size))
    gui.picture(pygame.transform.grayscale(face) if down else face, centre)
