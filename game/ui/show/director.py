"""Plays events on a stage, one after another, and keeps the log and captions in step."""

from collections.abc import Iterator, Sequence
from weakref import WeakKeyDictionary

from game.fight import events
from game.fight.events import Event
from game.fight.history import History, Moment
from game.fight.narration import Line, Tone
from game.fight.state import Fight
from game.ui.kit.theme import Point
from game.ui.show import beats
from game.ui.show.beats import Beat
from game.ui.show.captions import captions_for
from game.ui.show.stage import Caption, Stage
from game.ui.show.telling import narrator_for, seen_by, worth_logging

CAPTION_SECONDS = 5.0
MOST_CAPTIONS = 2

_FOOTWORK = events.Move, events.Crowd, events.Initiative, events.Spot, events.Save


def _preface(history: History) -> list[Line]:
    story = " ".join(history.fight.scene.description.split())
    return [Line(story, tone=Tone.QUIET)] if story else []


class Director:
    def __init__(self, history: History, side: str | None) -> None:
        self.stage = Stage(history.moments[history.now].fight, side)
        self.log: list[Line] = []
        self.captions: list[tuple[Caption, float]] = []  # with the seconds that each has left
        self.look: Point | None = None
        self._beats: Iterator[Beat] | None = None
        self._beat, self._elapsed = Beat(0), 0.0
        self._told: WeakKeyDictionary[Moment, dict[str | None, list[Line]]] = WeakKeyDictionary()
        self.cut_to(history)

    @property
    def busy(self) -> bool:
        return self._beats is not None

    def cut_to(self, history: History) -> None:
        """Drop whatever is playing, and show the history's present."""
        moments = history.moments[: history.now + 1]
        self._beats, self.captions, self.log = None, [], _preface(history)
        self.stage.settle(moments[-1].fight)
        self.stage.calm()
        for before, moment in zip([moments[0], *moments], moments, strict=False):
            self.log += self._lines(before.fight, moment)

    def _lines(self, before: Fight, moment: Moment) -> list[Line]:
        """Kept, so that scrubbing through a long fight does not tell it all again each frame."""
        side, told = self.stage.side, self._told.setdefault(moment, {})
        if side not in told:
            narrator = narrator_for(side, moment.fight)
            seen = seen_by(side, moment.events, before, moment.fight)
            told[side] = [line for event in seen if (line := worth_logging(narrator, event))]
        return told[side]

    def open_with(self, history: History) -> None:
        """Wind the crowd back to before the first decision, and play up to it."""
        opening = history.moments[0]
        self.log = _preface(history)
        for event in opening.events:
            if isinstance(event, events.Crowd):
                self.stage.xy = self.stage.places(event.trails[0])
                break
        self.play(opening.events, opening.fight)

    def play(self, happened: Sequence[Event], after: Fight) -> None:
        self.finish()
        seen = seen_by(self.stage.side, happened, self.stage.fight, after)
        self._beats, self._beat, self._elapsed = self._script(seen, after), Beat(0), 0.0
        self._run(0)

    def finish(self) -> None:
        self._run(float("inf"))

    def advance(self, seconds: float, speed: float = 1) -> None:
        """Captions keep to the clock on the wall, so that they can be read at any speed."""
        self.stage.advance(seconds * speed)
        self.captions = [(text, left - seconds) for text, left in self.captions if left > seconds]
        self._run(seconds * speed)

    def _run(self, seconds: float) -> None:
        self._elapsed += seconds
        while self._beats is not None:
            beat = self._beat
            done = self._elapsed >= beat.seconds
            if beat.pose:
                beat.pose(1.0 if done else self._elapsed / beat.seconds)
            if not done:
                return
            self._elapsed -= beat.seconds
            if (following := next(self._beats, None)) is None:
                self._beats = None
            else:
                self._beat, self.look = following, following.look or self.look

    def _script(self, seen: list[Event], after: Fight) -> Iterator[Beat]:
        narrator = narrator_for(self.stage.side, after)
        captions = captions_for(narrator, seen)
        for at, event in enumerate(seen):
            yield from beats.lead_in(self.stage, event)
            if not isinstance(event, _FOOTWORK):
                self.stage.reveal(after)
            if line := worth_logging(narrator, event):
                self.log.append(line)
            if at in captions:
                self.captions = [*self.captions, (captions[at], CAPTION_SECONDS)][-MOST_CAPTIONS:]
            yield from beats.follow_through(self.stage, event)
        self.stage.settle(after)
