"""Draws fireworks: their flashes on the street, and the rockets, bursts and sparks above it."""

import math
from functools import lru_cache

import numpy as np

from game.street.kernel import Array
from game.ui.animation.fireworks import BURN, COLOURS, RISE, Shell, flashes
from game.ui.animation.paths import chances
from game.ui.animation.stage import Stage
from game.ui.board import flash, glows, sparks
from game.ui.board.pen import Pen

EMBER = COLOURS[2]
STARS, HEART = 54, 12
"""Stars in a burst, and how many of them are its heart."""

TRAIL, TRAIL_SECONDS, LONGEST_TRAIL = 13, 0.42, 0.24
"""A star's trail at the most: its sparks, their age, and its share of the star's flight."""

GLARE, LARGEST_GLARE = (255, 236, 214), 360
"""The colour of the instant of bursting, and the most pixels that it is across."""

DRAG, FALL = 3.0, 0.27
"""How quickly the air slows a star, and how far it sinks down the picture in a second."""

SCATTER = 14
"""Squares from a burst that its glitter falls."""

FLASH = 0.72
"""How much a flash can add to the street's brightness."""


def draw(pen: Pen, stage: Stage) -> None:
    shells = stage.shells()
    if any(shell.flash for shell in shells):
        _flash(pen, shells)
    for shell in shells:
        if shell.age < 0.3:
            _rocket(pen, shell)
        if shell.age > 0 and _comes_into_view(pen, shell.burst, shell.radius + 2):
            _burst(pen, shell)
        if shell.age > 0 and (stage.filmed or shell.number % 2):  # a player must see the street
            _embers(pen, shell)


def _comes_into_view(pen: Pen, place: complex, squares: float) -> bool:
    """Whether anything within so many `squares` of `place` may be seen."""
    around = pen.camera.cell((place.real, place.imag), 2 * math.ceil(squares))
    return pen.camera.window.colliderect(around)


def _flash(pen: Pen, shells: list[Shell]) -> None:
    """Brighten all that has been drawn so far by the light of `shells`."""
    size = pen.surface.size
    (left, top), (right, bottom) = pen.camera.place((0, 0)), pen.camera.place(size)
    places = np.linspace(left, right, 24) + 1j * np.linspace(top, bottom, 14)[:, None]
    flash.brighten(pen.surface, flashes(shells, places) @ np.array(COLOURS) * FLASH)


def _rocket(pen: Pen, shell: Shell) -> None:
    """Draw the climb of `shell`, on a bent way, with a tail that frays and cools."""
    ago = np.linspace(0, 0.3, 90)
    share = (shell.age - ago) / RISE + 1
    flown, way = 1 - (1 - share) ** 2, shell.burst - shell.start
    places = shell.start + way * flown - 1j * abs(way) * 0.5 * flown * (1 - flown)
    places += np.sin(share * 173) * np.exp(1j * share * 311) * ago * 0.8
    sparks.draw(
        pen, EMBER, places, np.where(ago, 0.5 * (1 - ago / 0.3), 1) * ((share >= 0) & (share <= 1))
    )


def _burst(pen: Pen, shell: Shell) -> None:
    """Draw the stars of `shell`, which fly out, slow, sink and twinkle away."""
    colour, age = COLOURS[shell.colour], shell.age
    if (glare := round(1 - age / 0.4, 1)) > 0:
        halo = glows.halo(min(pen.size(4), LARGEST_GLARE), GLARE, glare)
        glows.shine(pen, halo, np.array([shell.burst]))
    flights, lives, phases = _stars(shell.number)
    # A trail's sparks are spaced by distance, or the quick early ones would be beads.
    out, tail = (1 - math.exp(-DRAG * max(0, at)) for at in (age, age - TRAIL_SECONDS))
    length = min(out - tail, LONGEST_TRAIL)
    count = 4 + round((TRAIL - 4) * length / LONGEST_TRAIL)
    behind = np.arange(count)[:, None] / (count - 1)
    flown = out - behind * length
    places = (
        shell.burst + flights * shell.radius * flown + 1j * FALL * (np.log(1 - flown) / DRAG) ** 2
    )
    left = (1 - age / lives).clip(0)
    twinkle = np.where(left < 0.45, 0.65 + 0.35 * np.sin(phases + 24 * age), 1)
    heat = np.minimum(1, left * 2.6) * twinkle * min(1, 0.3 + age * 5)
    heat = heat * np.where(behind, 0.54 * (1.1 - behind), 1)
    rim = STARS - HEART * (shell.number % 2)  # every other shell has a golden heart
    sparks.draw(pen, colour, places[:, :rim], heat[:, :rim])
    if rim < STARS:
        sparks.draw(pen, EMBER, places[:, rim:], heat[:, rim:])


def _embers(pen: Pen, shell: Shell) -> None:
    """Draw the glitter that `shell` scatters far and wide, as it drifts down."""
    flights, lives, phases = _stars(shell.number + 1)
    when = shell.age - np.linspace(0, 0.24, 4)[:, None]
    drift = 0.12 * np.sin(phases + 3 * when) + 1j * (2 * FALL * when + FALL * when**2)
    places = shell.burst + flights * SCATTER * np.sqrt(phases / 7) + drift
    glint = (2 * np.minimum(shell.age - 0.4, lives - shell.age)).clip(0, 1)
    heat = glint * (0.65 + 0.2 * np.sin(5 * phases + 11 * shell.age))
    sparks.draw(pen, EMBER, places, heat * np.array([1, 0.5, 0.35, 0.2])[:, None])


@lru_cache(maxsize=64)
def _stars(number: int) -> tuple[Array, Array, Array]:
    """For each star of a shell: its flight as a share of the radius, its life and its phase."""
    stars = np.arange(STARS)
    # Evenly over a globe, which from above is thickest at its rim.
    out = np.sqrt(1 - (stars / STARS) ** 2) * (0.9 + 0.14 * chances(number, 32, STARS))
    flights = out * np.exp(1j * (2.39996 * stars + number))
    return flights, BURN * (0.7 + 0.3 * chances(number, 33, STARS)), 7 * chances(number, 34, STARS)
