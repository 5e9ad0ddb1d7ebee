"""Everyone's figure from frame to frame, as it eases into its stance and swings its feet."""

import math
from collections.abc import Collection

import numpy as np

from game.ui.animation.placement import Placement
from game.ui.animation.stances import Stances, spread

STRIDES_A_SECOND = 1.9, 2.5
REACTION = 0.15
"""Seconds between one choice of stances and the next. The frames between only ease toward them."""

SETTLING, WHEELING = 4.5, 16
"""How quickly an idler takes up a new stance, and how quickly a walker or a fighter turns."""

TAU = np.float32(math.tau)


class Poses:
    """The figures of `count` people as they were last drawn, in arrays by id."""

    def __init__(self, count: int) -> None:
        self.places = np.zeros(count, np.complex64)
        """Each as `x + y * 1j`."""
        self.offsets = np.zeros(count, np.complex64)
        """From where each would be if he kept to the middle of his squares."""
        self.facing = np.zeros(count, np.float32)
        self._headings = np.zeros(count, np.float32)  # `facing`, before any blow twists it
        self.swing = np.zeros(count, np.float32)
        """How far forward the left foot is, from -1 to 1."""
        self.opacity = np.zeros(count, np.float32)
        self.walking = self.fallen = self.visible = np.zeros(count, bool)
        self._stances, self._wanted = Stances(count), (self.offsets, self.facing)
        self._cadences, self._phases = spread(20, count, *STRIDES_A_SECOND), spread(21, count, 0, 1)
        self._clock = self._unposed = self._unchosen = 0.0
        self.cut()

    def cut(self) -> None:
        """Have the next poses taken up at once."""
        self._unposed = self._unchosen = math.inf

    def advance(self, seconds: float, speed: float) -> None:
        """Let time pass. People turn at the `speed` of play, but fidget no faster for it."""
        self._clock += seconds
        self._unchosen += seconds
        self._unposed += seconds * speed

    def update(self, placement: Placement, fighters: list[int], masked: Collection[int]) -> None:
        """Catch up with the time that has passed. The known `fighters` keep to the middle."""
        now = placement.everyone()
        if self._unchosen >= REACTION:
            self._wanted = self._stances.at(self._clock, placement.fight, now, fighters, masked)
            self._unchosen = 0
        (offsets, aside), brisk = self._wanted, now.walking.copy()
        brisk[fighters] = True
        slow, quick = (1 - math.exp(-rate * self._unposed) for rate in (SETTLING, WHEELING))
        turn = now.facing + aside * ~now.walking - self._headings
        turn -= TAU * np.rint(turn / TAU)
        self._headings += turn * (slow + brisk * np.float32(quick - slow))
        self.facing = self._headings.copy()
        self.offsets += (offsets - self.offsets) * slow
        self.places, self._unposed = now.places + self.offsets, 0
        self.walking, self.fallen, self.opacity = now.walking, now.fallen, now.opacity
        self.visible = now.opacity > 0
        self.swing = np.sin((self._phases + self._cadences * self._clock) * TAU) * now.walking
