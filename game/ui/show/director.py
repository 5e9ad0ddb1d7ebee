"""Plays events on a stage, one after another, and keeps the log and captions in step."""

from collections.abc import Iterator, Sequence

from game.fight import events
from game.fight.events import Event
from game.fight.history import History
from game.fight.narration import Line, Narrator, Tone
from game.fight.state import Fight
from game.fight.view import as_seen
from game.ui.kit.theme import Point
from game.ui.show import beats
from game.ui.show.beats import Beat
from game.ui.show.captions import captions_for
from game.ui.show.stage import Caption, Stage, hidden_from, masked_from

CAPTION_SECONDS = 5.0
MOST_CAPTIONS = 2

_FOOTWORK = events.Move, events.Crowd, events.Initiative, events.Spot, events.Save
_UNMASKING = events.Spot, events.Muster, events.Late, events.Disperse, events.Join


def seen_by(
    side: str | None, happened: Sequence[Event], before: Fight, after: Fight
) -> list[Event]:
    leads = after.intel[side].leads if side in after.intel else None
    seen = as_seen(list(happened), hidden_from(before, side), hidden_from(after, side), leads)
    masked = masked_from(after, side)
    return [
        event
        for event in seen
        if not (
            isinstance(event, _UNMASKING)
            and masked & {event.fighter, getattr(event, "target", None)}
        )
    ]


def worth_logging(narrator: Narrator, event: Event) -> Line | None:
    """Footwork is there to be seen. The quiet lines that explain the mob are kept."""
    line = narrator.tell(event)
    return line if line and (line.tone is not Tone.QUIET or isinstance(event, events.Cry)) else None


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
        narrator = Narrator.of(moments[-1].fight)
        for before, moment in zip([moments[0], *moments], moments, strict=False):
            for event in seen_by(self.stage.side, moment.events, before.fight, moment.fight):
                if line := worth_logging(narrator, event):
                    self.log.append(line)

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
        narrator = Narrator.of(after)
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
