"""Poses a stage for any instant of a shot: a blow beat by beat, or a walk with all at once."""

import math
from collections.abc import Iterator
from itertools import accumulate, chain
from typing import NamedTuple

from game.fight.state import events
from game.ui.animation import beats
from game.ui.animation.animator import enact
from game.ui.animation.beats import Beat
from game.ui.animation.playhead import Playhead
from game.ui.animation.secrecy import Knowledge
from game.ui.animation.stage import Stage
from game.ui.film.legs import Leg, legs_of
from game.ui.film.reel import Reel
from game.ui.film.shots import Kind, Shot

SLOW, STEADY = 0.28, 0.6
"""The speed of a blow that is dwelt on, and of any other."""

AFTERMATH = 0.85
"""Seconds of the stage's time after an impact, which are shown at the least."""

IMPACT_BY, DICE_LAND = 0.36, 0.26
"""The share of a shot that passes before its blow lands, or its dice."""

_NEWS = events.Alarm, events.Cry, events.Join
"""The events that are shown in a time lapse of the crowd, besides its walking."""


class Pacing(NamedTuple):
    times: list[float]  # into a shot, of which the last but one is when its blow or its dice land
    played: list[float]  # the stage's time at each
    pause: float = 0  # of the stage's time before anything is done, for the eye to find its way

    @property
    def lands(self) -> float:
        return self.times[-2]


class Performer:
    """Plays the shots of `reel` on its `stage`. Within a shot, time only goes forward."""

    def __init__(self, reel: Reel) -> None:
        self._reel, self.stage = reel, Stage(reel.first, None)
        self.stage.filmed = True
        self._at = -1  # the next event to be played
        self._playhead = Playhead()

    def begin(self, shot: Shot, pause: float, *, afresh: bool) -> None:
        """Make ready for `shot`. Unless it begins `afresh`, effects carry over from the last."""
        if afresh:
            self._at = -1
        self._skip_to(shot.start)
        if afresh:
            self.stage.calm()
        self.stage.featured = shot.people
        played = self._time_lapse(shot) if shot.is_time_lapse else self._enacted(shot.stop)
        self._playhead = Playhead(chain([Beat(pause)], played, [Beat(math.inf)]))

    def advance(self, seconds: float, played: float) -> None:
        """Let `seconds` of the film pass, in which so many of the stage's time are `played`."""
        speed = played / seconds if seconds else 1
        if not played:
            self.stage.advance(seconds, 0)
        self._playhead.run(played, lambda step: self.stage.advance(step / speed, speed))

    def pacing(self, shot: Shot) -> Pacing:
        """How the stage's time goes in `shot`, which is found by running through it unseen."""
        if shot.kind is not Kind.BLOW:
            times = [0, shot.seconds * DICE_LAND * bool(shot.roll), shot.seconds]
            return Pacing(times, times)
        self._at = -1
        self._skip_to(shot.start)
        run_up = _seconds(self._enacted(shot.impact))
        stroke = beats.lead_in(self.stage, self._reel.events[shot.impact])
        wind_up = stroke.seconds if stroke else 0
        rest = _seconds(self._enacted(shot.stop)) - wind_up
        speed, lands = SLOW if shot.prelude else STEADY, IMPACT_BY * shot.seconds
        swings = lands - min(wind_up / speed, lands * (0.6 if run_up else 0.85))
        pause = max(0, swings * STEADY - run_up)
        rest = max(rest, AFTERMATH, speed * (shot.seconds - lands))
        played = accumulate((0, pause + run_up, wind_up, rest))
        return Pacing([0, swings, lands, shot.seconds], list(played), pause)

    def _skip_to(self, at: int) -> None:
        """Play up to the event `at` in no time, and with nothing to show for it."""
        reel, stage = self._reel, self.stage
        self._playhead.pose(1)
        if not reel.opening(at) < self._at <= at:
            self._at = reel.opening(at)
            stage.settle(Knowledge(reel.before(at)))
        shown = list(stage.effects)
        _seconds(self._enacted(at))
        stage.effects = shown

    def _enacted(self, stop: int) -> Iterator[Beat]:
        reel = self._reel
        while (at := self._at) < stop:
            if at == reel.opening(at):
                self.stage.settle(Knowledge(reel.before(at)))
            yield from enact(self.stage, reel.events[at], Knowledge(reel.after(at)), lambda: None)
            self._at = at + 1

    def _time_lapse(self, shot: Shot) -> Iterator[Beat]:
        for leg in legs_of(self._reel, shot):
            self._skip_to(leg.start)
            yield self._all_at_once(leg, news=shot.kind in (Kind.CRY, Kind.JOINING))
            self._at = -1  # for the stage has not been through these events one by one

    def _all_at_once(self, leg: Leg, *, news: bool) -> Beat:
        stage, reel = self.stage, self._reel
        for at in range(leg.start, leg.stop) if news else ():
            if isinstance(reel.events[at], _NEWS):
                stage.reveal(Knowledge(reel.after(at)))
                beats.follow_through(stage, reel.events[at])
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
