"""Poses a stage for any instant of a shot: a blow beat by beat, or a walk with all at once."""

from collections.abc import Callable, Iterator
from itertools import accumulate

import numpy as np

from game.fight.state import events
from game.ui.animation import beats
from game.ui.animation.animator import enact
from game.ui.animation.beats import Beat
from game.ui.animation.secrecy import Knowledge
from game.ui.animation.stage import Stage
from game.ui.film.legs import Leg, legs_of
from game.ui.film.reel import Reel
from game.ui.film.shots import Shot

SLOW, STEADY = 0.28, 0.6
"""The speed of a blow that is dwelt on, and of any other."""

AFTERMATH = 0.85
"""Seconds of the stage's time after an impact, which are shown at the least."""

IMPACT_BY, DICE_LAND = 0.36, 0.26
"""The most of a shot that passes before its blow lands, and how much before its dice do."""

_NEWS = events.Alarm, events.Cry, events.Spectacle, events.Join
"""The events that have a look of their own even in a time lapse."""


class Performer:
    """Plays the shots of `reel` on its `stage`. Within a shot, time only goes forward."""

    def __init__(self, reel: Reel) -> None:
        self._reel, self.stage = reel, Stage(reel.first, None)
        self.stage.filmed = True
        self._at = -1  # the next event to be played
        self._beats: Iterator[Beat] = iter(())
        self._beat, self._elapsed = Beat(0), 0.0

    def begin(self, shot: Shot, *, afresh: bool) -> None:
        """Make ready for `shot`. Unless it begins `afresh`, effects carry over from the last."""
        if afresh:
            self._at = -1
        self._skip_to(shot.start)
        if afresh:
            self.stage.calm()
        self._beats = self._time_lapse(shot) if shot.is_time_lapse else self._enacted(shot.stop)
        self._beat, self._elapsed = Beat(0), 0.0

    def advance(self, seconds: float, played: float) -> None:
        """Let `seconds` of the film pass, in which so many of the stage's time are `played`."""
        speed = played / seconds if seconds else 1
        while True:
            step = min(played, self._beat.seconds - self._elapsed)
            self._pass(step, speed)
            played -= step
            done = self._elapsed >= self._beat.seconds - 1e-9
            if self._beat.pose:
                self._beat.pose(1.0 if done else self._elapsed / self._beat.seconds)
            if not done:
                return
            self._beat, self._elapsed = next(self._beats, Beat(np.inf)), 0.0

    def _pass(self, played: float, speed: float) -> None:
        self._elapsed += played
        if played:
            self.stage.advance(played / speed, speed)

    def pacing(self, shot: Shot) -> tuple[list[float], list[float]]:
        """Some seconds into `shot`, and the stage's time at each. The third is of its impact."""
        if shot.is_time_lapse or shot.start == shot.stop or shot.roll:
            lands = shot.seconds * DICE_LAND * bool(shot.roll)
            return [0, 0, lands, shot.seconds], [0, 0, lands, shot.seconds]
        self._at = -1
        self._skip_to(shot.start)
        run_up = _seconds(self._enacted(shot.impact))
        landed: list[float] = []
        stroke = [0.0]
        for beat in self._enacted(shot.stop, lambda: landed.append(stroke[-1])):
            stroke.append(stroke[-1] + beat.seconds)
            _seconds(iter([beat]))
        wind, speed = landed[0], SLOW if shot.prelude else STEADY
        before = np.array([run_up, wind / speed])
        before *= min(1, IMPACT_BY * shot.seconds / max(before.sum(), 1e-6))
        rest = max(stroke[-1] - wind, AFTERMATH, speed * (shot.seconds - before.sum()))
        return [0, *accumulate(before), shot.seconds], [0, *accumulate((run_up, wind, rest))]

    def _skip_to(self, at: int) -> None:
        """Play up to the event `at` in no time, and with nothing to show for it."""
        reel, stage = self._reel, self.stage
        if self._beat.pose:
            self._beat.pose(1)
        if not reel.opening(at) < self._at <= at:
            self._at = reel.opening(at)
            stage.settle(Knowledge(reel.before(at)))
        shown = list(stage.effects)
        _seconds(self._enacted(at))
        stage.effects = shown

    def _enacted(self, stop: int, landed: Callable[[], object] = lambda: None) -> Iterator[Beat]:
        reel = self._reel
        while (at := self._at) < stop:
            if at == reel.opening(at):
                self.stage.settle(Knowledge(reel.before(at)))
            yield from enact(self.stage, reel.events[at], Knowledge(reel.after(at)), landed)
            self._at = at + 1

    def _time_lapse(self, shot: Shot) -> Iterator[Beat]:
        for leg in legs_of(self._reel, shot):
            self._skip_to(leg.start)
            yield self._all_at_once(leg)
            self._at = -1  # for the stage has not been through these events one by one

    def _all_at_once(self, leg: Leg) -> Beat:
        stage = self.stage
        for event in self._reel.events[leg.start : leg.stop]:
            if isinstance(event, _NEWS):
                stage.reveal(Knowledge(self._reel.after(leg.stop - 1)))
                beats.follow_through(stage, event)
        # The crowd comes first, since setting it off forgets who else is out of his place.
        walks = [beats.lead_in(stage, walk) for walk in (leg.crowd, *leg.moves.values()) if walk]
        poses = [walk.pose for walk in walks if walk and walk.pose]

        def pose(share: float) -> None:
            for each in poses:
                each(share)

        return Beat(leg.seconds, pose)


def _seconds(played: Iterator[Beat]) -> float:
    """Finish each of the beats `played`, and return how long they would have taken."""
    seconds = 0.0
    for beat in played:
        seconds += beat.seconds
        if beat.pose:
            beat.pose(1)
    return seconds
