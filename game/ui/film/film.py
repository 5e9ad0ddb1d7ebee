"""A film of a fight, any instant of which can be drawn."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from pygame import Surface

from game.fight.history import Moment
from game.files.tiled import TiledStreet
from game.ui.film import page, spotlight, titles
from game.ui.film.director import direct
from game.ui.film.framing import Framer, Framing, Key, framing_at
from game.ui.film.lens import Lens
from game.ui.film.performer import Pacing, Performer
from game.ui.film.reel import Reel
from game.ui.film.shots import Shot
from game.ui.kit.easing import smoothstep

LONGEST = 30
"""Seconds of a film that is given no length."""

GLIDE, DISSOLVE = 0.45, 0.3
"""Seconds for the camera to go from one shot to the next, and for a dissolve over a gap."""

STEEPEST = 2.2
"""The most times that the camera closes in as a shot begins. For more, it cuts."""

LAST_FRAME = 0.1
"""Seconds before a shot's end, within which a picture may be the last of it."""


class Take(NamedTuple):
    """A shot, as it is played in one film."""

    shot: Shot
    pacing: Pacing
    keys: list[Key]
    follows_on: bool  # so little has happened since the last that there need be no cut


class Film:
    """The director's film of `moments`, for a picture of `size`. It draws quickest in order."""

    def __init__(
        self,
        moments: Sequence[Moment],
        tiled: TiledStreet,
        size: tuple[int, int],
        seconds: float | None = None,
        *,
        longest: float = LONGEST,
        steady: bool = False,
    ) -> None:
        self.reel, self.size, self._steady = Reel(moments), size, steady
        self.shots = direct(self.reel, seconds, longest)
        *self.starts, self.seconds = accumulate((shot.seconds for shot in self.shots), initial=0.0)
        self.lens, self._performer = Lens(tiled, size), Performer(self.reel)
        framer = Framer(self.reel, size, steady=steady)
        self._takes = [self._take(number, framer) for number in range(len(self.shots))]
        self._playing, self._elapsed = -1, 0.0
        self._last_picture, self._last_seen = Surface(size, 0, 32), -math.inf

    def _take(self, number: int, framer: Framer) -> Take:
        shot, reel = self.shots[number], self.reel
        pacing = Performer(reel).pacing(shot)
        last = self.shots[number - 1].stop if number else -1
        follows_on = last == shot.start or reel.opening(shot.start) < last
        return Take(shot, pacing, framer.keys(shot, pacing.lands / shot.seconds), follows_on)

    def shot_at(self, seconds: float) -> int:
        return max(0, bisect_right(self.starts, seconds) - 1)

    def draw(self, surface: Surface, seconds: float) -> None:
        """Draw the film as it is `seconds` from its start."""
        number = self.shot_at(seconds)
        take = self._takes[number]
        elapsed = min(seconds - self.starts[number], take.shot.seconds)
        self._play_to(number, elapsed)
        framing, stage = self._framing(number, elapsed), self._performer.stage
        self.lens.draw(surface, stage, framing, 1.5 * page.scale_for(self.size))
        now = page.Instant(self.reel, take.shot, stage, framing, elapsed, take.pacing.lands)
        spotlight.draw(surface, now)
        titles.draw(surface, now)
        if not self._steady:
            self._dissolve(surface, number, seconds)

    def _dissolve(self, surface: Surface, number: int, seconds: float) -> None:
        """Keep the last picture of a shot, and fade it out over the next if there is a gap."""
        start = self.starts[number]
        alpha = round(255 * (1 - smoothstep((seconds - start) / DISSOLVE)))
        if seconds > start + self.shots[number].seconds - LAST_FRAME:
            self._last_picture.blit(surface)
            self._last_seen = seconds
        elif alpha and start - LAST_FRAME < self._last_seen < start and not self._glides(number):
            self._last_picture.set_alpha(alpha)
            surface.blit(self._last_picture)

    def _play_to(self, number: int, elapsed: float) -> None:
        take = self._takes[number]
        if number != self._playing or elapsed < self._elapsed:
            in_order = number == self._playing + 1
            if not in_order:  # so that what was drawn before leaves no trace
                self._performer = Performer(self.reel)
            self._performer.stage.seconds = self.starts[number]
            afresh = not (in_order and take.follows_on)
            self._performer.begin(take.shot, take.pacing.pause, afresh=afresh)
            self._playing, self._elapsed = number, 0.0
        was, now = np.interp(
            [self._elapsed, elapsed], take.pacing.times, take.pacing.played
        ).tolist()
        self._performer.advance(elapsed - self._elapsed, now - was)
        self._elapsed = elapsed

    def _glides(self, number: int) -> bool:
        """Whether the camera moves to shot `number` from the one before, rather than cutting."""
        if self._steady or not self._takes[number].follows_on:
            return False
        last, first = self._takes[number - 1].keys[-1].framing, self._takes[number].keys[0].framing
        if first.zoom > STEEPEST * last.zoom:
            return False
        return abs(first.centre - last.centre) * min(first.zoom, last.zoom) < max(self.size)

    def _framing(self, number: int, elapsed: float) -> Framing:
        shot, _, keys, _ = self._takes[number]
        own = framing_at(keys, elapsed / shot.seconds)
        if number and elapsed < GLIDE and self._glides(number):
            last = self._takes[number - 1].keys[-1].framing
            return last.toward(own, float(smoothstep(elapsed / GLIDE)))
        return own
