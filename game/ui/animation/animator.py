"""Plays events on a stage, one after another, and keeps the log and captions in step."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from weakref import WeakKeyDictionary

from game.fight.history import History, Moment
from game.fight.narration import Line, Narrator, Tone
from game.fight.state import events
from game.fight.state.events import Event
from game.fight.state.fight import Fight
from game.ui.animation import beats
from game.ui.animation.beats import Beat
from game.ui.animation.captions import captions_for
from game.ui.animation.instant_events import deeds_together
from game.ui.animation.playhead import Playhead
from game.ui.animation.secrecy import Knowledge, knowledge
from game.ui.animation.stage import Caption, Stage
from game.ui.animation.visible_events import narrator_for, seen_by, worth_logging
from game.ui.kit.theme import Point
from rules.value import Value

CAPTION_SECONDS = 5.0
MOST_CAPTIONS = 2
LOG_PAGE = 120
"""Lines of the log that are retold at a time, since a long fight has too many to tell at once."""

_FOOTWORK = events.Move, events.Crowd, events.Initiative, events.Spot, events.Save
_BOOKKEEPING = events.Turn, events.Round, events.Initiative, events.Muster


class Script(Value, frozen=True):
    """The events that are being played, and where they lead."""

    untold: deque[tuple[int, Event]]  # those not yet in the log, each with its index
    captions: dict[int, Caption]  # by index
    narrator: Narrator
    after: Knowledge


def _preface(fight: Fight) -> list[Line]:
    story = " ".join(fight.scene.description.split())
    return [Line(story, tone=Tone.QUIET)] if story else []


def enact(
    stage: Stage, event: Event | None, after: Knowledge, tell: Callable[[], object]
) -> Iterator[Beat]:
    """The beats of `event`, on the way to `after`. `tell` is called as its result is known."""
    staged = None if isinstance(event, _BOOKKEEPING) else event
    if staged and (beat := beats.lead_in(stage, staged)):
        yield beat
    if stage.fight is not after.fight and not isinstance(event, _FOOTWORK):
        stage.reveal(after)
    tell()
    if staged and (beat := beats.follow_through(stage, staged)):
        yield beat


class Animator:
    """Animates events in order, and keeps the log and the captions."""

    def __init__(self, history: History, side: str | None) -> None:
        self.stage = Stage(history.view(), side)
        self.log: list[Line] = []
        """The latest lines. After a cut, `extend_log` brings back the earlier ones."""
        self._untold: list[Moment] = []  # those from before the first line of `log`
        self.captions: list[tuple[Caption, float]] = []  # with the seconds that each has left
        self.look: Point | None = None
        self.speed: float = 1
        """That of the latest frame."""
        self.follower: Animator | None = None
        """That of the players' screen. It is told of every play, cut and skip."""
        self._script: Script | None = None
        self._playhead = Playhead()
        self._told: WeakKeyDictionary[Moment, dict[str | None, list[Line]]] = WeakKeyDictionary()
        self.cut_to(history)

    @property
    def busy(self) -> bool:
        return self._script is not None or bool(self.follower and self.follower.busy)

    @property
    def holds_up_play(self) -> bool:
        """Whether the next command must wait. A follower sets the pace, or pauses would tell."""
        return (self.follower or self).busy

    def cut_to(self, history: History) -> None:
        """Drop whatever is playing, and show the history's present."""
        if self.follower:
            self.follower.cut_to(history)
        self._script, self.captions, self.log = None, [], []
        self._untold = history.moments[: history.now + 1]
        self.stage.settle(knowledge(history.view(), self.stage.side))
        self.stage.calm()
        self.extend_log()

    def extend_log(self) -> int:
        """Put a page of earlier lines at the head of the log, if any are left. Return how many."""
        earlier, untold = list[Line](), self._untold
        narrator = Narrator.of(self.stage.fight)
        while untold and len(earlier) < LOG_PAGE:
            moment = untold.pop()
            if any(worth_logging(narrator, event) for event in moment.events):  # or skip a restore
                earlier[:0] = self._lines(untold[-1] if untold else moment, moment)
            if not untold:
                earlier[:0] = _preface(self.stage.fight)
        self.log[:0] = earlier
        return len(earlier)

    def _lines(self, before: Moment, moment: Moment) -> list[Line]:
        """The log's lines for `moment`, which follows `before`. They are cached for scrubbing."""
        side, told = self.stage.side, self._told.setdefault(moment, {})
        if side not in told:
            known, hidden = knowledge(moment.fight, side), knowledge(before.fight, side).hidden
            narrator, seen = narrator_for(known), seen_by(side, moment.events, hidden, known)
            told[side] = [line for event in seen if (line := worth_logging(narrator, event))]
        return told[side]

    def open_with(self, history: History) -> None:
        """Wind the crowd back to before the first decision, and play up to it."""
        opening = history.moments[0]
        self.log, self._untold = _preface(history.fight), []
        if walk := next((one for one in opening.events if isinstance(one, events.Crowd)), None):
            for animator in filter(None, (self, self.follower)):
                animator.stage.placement.squares = walk.trails[0]
        self.play(opening.events, opening.fight)
        self.run(0)

    def play(self, happened: Sequence[Event], after: Fight) -> None:
        """Make ready to animate what `happened` on the way to `after`, as `advance` is called."""
        self.finish()
        if self.follower:
            self.follower.play(happened, after)
        stage, known = self.stage, knowledge(after, self.stage.side)
        seen, narrator = seen_by(stage.side, happened, stage.hidden, known), narrator_for(known)
        self._begin(Script(deque(enumerate(seen)), captions_for(narrator, seen), narrator, known))

    def _begin(self, script: Script) -> None:
        self._script, self._playhead = script, Playhead(self._beats_of(script))

    def finish(self) -> None:
        """Skip what is left of the animation. The log and the captions miss none of it."""
        if self.follower:
            self.follower.finish()
        self._end()

    def _end(self) -> None:
        if script := self._script:
            while script.untold:
                self._tell_next(script)
            self.stage.settle(script.after)
            self._script = None

    def advance(self, seconds: float, speed: float = 1) -> None:
        """Animate for `seconds` at `speed`. Captions ignore the speed, so that they can be read."""
        self.speed = speed
        self.stage.advance(seconds, speed)
        self.captions = [(text, left - seconds) for text, left in self.captions if left > seconds]
        self.run(seconds * speed)

    def run(self, seconds: float) -> None:
        """Play the next `seconds` of the events. Even none will pass those that take no time."""
        if self._script:
            if not self._playhead.run(seconds):
                self._end()
            self.look = self._playhead.look or self.look

    def _beats_of(self, script: Script) -> Iterator[Beat]:
        summed = deeds_together([event for _, event in script.untold])
        while script.untold:
            at, event = script.untold[0]
            told = partial(self._tell_next, script)
            yield from enact(self.stage, summed.get(at, event), script.after, told)

    def _tell_next(self, script: Script) -> None:
        at, event = script.untold.popleft()
        if line := worth_logging(script.narrator, event):
            self.log.append(line)
        if caption := script.captions.get(at):
            self.captions = [*self.captions, (caption, CAPTION_SECONDS)][-MOST_CAPTIONS:]
