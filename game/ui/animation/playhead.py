"""Plays a run of beats against the clock, for the window and for a film."""

from collections.abc import Callable, Iterable

from game.ui.animation.beats import Beat
from game.ui.kit.theme import Point

ROUNDING = 1e-9
"""Seconds by which a sum of steps may fall short of the beat that they make up."""


class Playhead:
    """Each of `beats` is asked for only when the last has ended, since making one sets it off."""

    def __init__(self, beats: Iterable[Beat] = ()) -> None:
        self._beats, self._beat, self._elapsed = iter(beats), Beat(0), 0.0
        self.look: Point | None = None
        """What the beats that began in the latest `run` want in view."""

    def run(self, seconds: float, let_pass: Callable[[float], object] | None = None) -> bool:
        """Play so many `seconds`, and return whether any beat is left.

        `let_pass` is given each beat's part of that time, before the beat is posed.
        """
        self.look = None
        while True:
            step = min(seconds, self._beat.seconds - self._elapsed)
            self._elapsed, seconds = self._elapsed + step, seconds - step
            if step and let_pass:
                let_pass(step)
            if self._elapsed < self._beat.seconds - ROUNDING:
                self.pose(self._elapsed / self._beat.seconds)
                return True
            self.pose(1.0)
            if (beat := next(self._beats, None)) is None:
                return False
            self._beat, self._elapsed, self.look = beat, 0.0, beat.look or self.look

    def pose(self, share: float) -> None:
        """Pose the present beat as it is a `share` of the way through."""
        if self._beat.pose:
            self._beat.pose(share)
