"""Asks the expert for odds and advice about the moment that the player is looking at."""

from collections.abc import Sequence
from functools import partial

from game.expert.advisor import Advice, Line, Odds
from game.expert.belief import believe
from game.fight.state.scene import PARTY
from game.lab.background import Background, Job
from game.lab.live_advice import Reading, live_advice
from game.ui.play.session import Session


class LiveOdds:
    """The chance of success and the advice for a session's present moment."""

    def __init__(self, session: Session, oracle: Background) -> None:
        self._session, self._oracle = session, oracle
        self._about: object = None  # the version of the fight, and the plan, that were asked about
        self._job: Job[Reading] | None = None
        self.odds: Odds | None = None
        """The latest odds, which may be of an earlier moment."""
        self.lines: Sequence[Line] = ()
        """The present moment's, best first, unless their order is `held`."""
        self.held = False
        """The mouse is among the lines, so none may change places under it."""
        self.advising = False
        self.picked: str | None = None  # the title of the line that was pointed at
        if session.controlled and not session.auto:
            oracle.wake()

    @property
    def advice(self) -> Advice | None:
        return self._job.latest.advice if self._job and self._job.latest else None

    @property
    def progress(self) -> float:
        """Of the search that is going on."""
        if not (self._job and (reading := self._job.latest)):
            return 0
        return reading.advice.progress if reading.deeper is None else reading.deeper

    @property
    def measured(self) -> bool:
        """Whether the lines that are shown have had all their imagined fights."""
        reading = self._job.latest if self._job else None
        return not self.working or bool(reading and reading.deeper is not None)

    @property
    def current(self) -> bool:
        return bool(self.advice and self.advice.odds)

    @property
    def working(self) -> bool:
        return bool(self._job and self._job.running)

    @property
    def can_advise(self) -> bool:
        return self._session.awaiting and self._session.fight.actor.side == PARTY

    @property
    def shown(self) -> Line | None:
        """The line to draw on the map: the one that was pointed at, or else the best."""
        if not (self.advising and self.can_advise and self.advice and self.advice.lines):
            return None
        lines = self.advice.lines
        return next((line for line in lines if line.title == self.picked), lines[0])

    def update(self) -> bool:
        """Return whether there is anything new to show."""
        session = self._session
        paused = not (session.running or session.animator.busy or session.fight.outcome)
        plan = session.autoplay.line.plan if session.autoplay.line else session.plan
        about = (session.version, plan) if session.awaiting or paused else None
        if asking := about != self._about:
            self.close()
            self._about = about
            if about:
                self._job = self._oracle.start(partial(live_advice, believe(session.history), plan))
        news = self._oracle.poll()
        if self.advice:
            self.odds = self.advice.odds or self.odds
            self.lines = _in_order_of(self.lines if self.held else (), self.advice.lines)
        return news or asking

    def toggle_advice(self) -> None:
        self.advising = not self.advising

    def point_at(self, line: Line | None) -> None:
        self.picked = line.title if line else None

    def point_at_next(self) -> None:
        if (shown := self.shown) and shown in self.lines:
            self.point_at(self.lines[(self.lines.index(shown) + 1) % len(self.lines)])

    def take(self, line: Line) -> None:
        self._session.follow(line)

    def close(self) -> None:
        """Stop work, and forget the question. The next `update` asks it again."""
        self._oracle.cancel(self._job)
        self._about, self._job, self.lines, self.picked = None, None, (), None


def _in_order_of(earlier: Sequence[Line], lines: Sequence[Line]) -> list[Line]:
    """`lines` in the places that they had among the `earlier`, with any new ones after."""
    places = {line.title: place for place, line in enumerate(earlier)}
    return sorted(lines, key=lambda line: places.get(line.title, len(places)))
