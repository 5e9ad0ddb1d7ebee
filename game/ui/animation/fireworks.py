"""The timetable of a display of fireworks: what is in the sky at any instant, and its light.

It all follows from a shell's number and the stage's seconds. A place here is `x + y * 1j`.
"""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.fight.state.scene import Spectacle, SpectacleLook
from game.street.compass import SQUARE_FEET
from game.street.kernel import Array
from game.street.street import Street
from game.ui.animation.paths import chances
from game.ui.kit.theme import Colour

COLOURS: tuple[Colour, ...] = (
    (255, 60, 84), (70, 255, 140), (255, 196, 84), (72, 150, 255), (226, 84, 255),
)  # fmt: skip
INTERVAL, RISE, BURN = 0.5, 0.8, 2.8
"""Seconds between rockets, from the ground to the burst, and from then until it is dark."""

SALVO = 3
"""Rockets that go up together to open a display."""

FURTHEST = 30
"""Squares from where they are let off that rockets can burst."""

FLASH_REACH = 13
"""Squares from a burst at which its light is half as strong."""

SHELLS = 60
"""The display repeats after so many."""

LONG_AGO = -60.0


class Shell(NamedTuple):
    number: int
    start: complex
    burst: complex
    radius: float  # in squares
    age: float  # seconds since it burst; less than 0 while it rises

    @property
    def colour(self) -> int:
        """An index into `COLOURS`."""
        return self.number % len(COLOURS)

    @property
    def flash(self) -> float:
        """The strength of its light, from 0 to 1. It swells and fades, so as not to strobe."""
        fading = 0.9 * math.exp(-3.2 * self.age) + 0.1 * (1 - self.age / BURN)
        return min(1, self.age / 0.08) * fading if self.age > 0 else 0


class Displays:
    """When each display of fireworks began and ended on a stage."""

    def __init__(self, spectacles: Iterable[Spectacle]) -> None:
        self._times: dict[Spectacle, tuple[float, float]] = {}
        self.follow(spectacles, LONG_AGO)

    def follow(self, spectacles: Iterable[Spectacle], seconds: float) -> None:
        """Note that these `spectacles` are on. A rocket that is up when one ends still bursts."""
        on = [show for show in spectacles if show.look is SpectacleLook.FIREWORKS]
        times = {
            show: (began, min(ended, seconds))
            for show, (began, ended) in self._times.items()
            if seconds < ended + RISE + BURN
        }
        for show in on:
            times[show] = times.get(show, (seconds,))[0], math.inf
        self._times = times

    def __bool__(self) -> bool:
        return bool(self._times)

    def shells(self, street: Street, seconds: float) -> list[Shell]:
        """Those in the sky."""
        shells = []
        for show, (began, ended) in self._times.items():
            start, (bursts, radii, delays) = complex(*street.xy(show.at)), _plan(street, show)
            last = int((seconds - began) / INTERVAL) + SALVO
            for number in range(max(0, last - SALVO - int((RISE + BURN) / INTERVAL) - 2), last):
                at = number % SHELLS
                fired = began + INTERVAL * (max(0, number + 1 - SALVO) + delays[at])
                if fired < ended and 0 <= seconds - fired < RISE + BURN:
                    age = seconds - fired - RISE
                    shells.append(Shell(at, start + 0.5 + 0.5j, bursts[at], radii[at], age))
        return shells


@lru_cache(maxsize=8)
def _plan(street: Street, show: Spectacle) -> tuple[list[complex], list[float], list[float]]:
    """For each shell: where it bursts, how wide, and by what share of an interval it is late.

    The bursts are spread evenly over the ground from which `show` is watched.
    """
    reach = max(3, min(FURTHEST, show.radius // SQUARE_FEET))
    # Steps by the plastic number's powers fill a square evenly, however few are taken.
    steps = np.arange(1, 40 * SHELLS)
    offsets = (steps * 0.7548777 % 1 * 2 - 1 + (steps * 0.5698403 % 1 * 2 - 1) * 1j) * reach
    places = (complex(*street.xy(show.at)) + 0.5 + 0.5j + offsets)[abs(offsets) <= reach]
    over_people = [place for place in places.tolist() if _is_over_open_ground(street, place)]
    bursts = np.resize(over_people or places, SHELLS)
    radii = (4.0 + 2.4 * chances(0, 30, SHELLS)) * min(1, 0.4 + reach / 20)
    return bursts.tolist(), radii.tolist(), (0.6 * chances(0, 31, SHELLS)).tolist()


def _is_over_open_ground(street: Street, place: complex) -> bool:
    column, row = math.floor(place.real), math.floor(place.imag)
    return street.contains(column, row) and street.open_ground[street.square(column, row)]


def flashes(shells: list[Shell], places: Array) -> Array:
    """How strongly each of `COLOURS` falls on each of `places`, with the colours last."""
    light = np.zeros((*places.shape, len(COLOURS)), np.float32)
    for shell in shells:
        light[..., shell.colour] += shell.flash / (
            1 + (abs(places - shell.burst) / FLASH_REACH) ** 2
        )
    return light
