"""Which turn of a reviewed fight is on the map, and playing that turn back."""

from bisect import bisect_right

from game.expert.advisor import Mark
from game.fight.state import events
from game.lab.review.results import Review, TurningPoint, TurnReview
from game.ui.play.session import Session
from game.ui.review.highlights import Highlight, highlights
from game.ui.review.work import ReviewWork


class Cursor:
    """Moves a `session`, whose history is a copy, from turn to turn of a review."""

    def __init__(self, session: Session, work: ReviewWork) -> None:
        self.session, self.work = session, work
        self.moment = 0
        """At which the chosen turn begins."""
        self.moved = False
        """A turn has been chosen, so the greatest turning point is not to be gone to unasked."""
        self._until = 0  # the moment at which playing back stops

    @property
    def review(self) -> Review:
        return self.work.review

    def index_at(self, moment: float) -> int:
        """The place in the review of the turn that was going on at `moment`."""
        return max(0, bisect_right(self.review.turns, moment, key=lambda turn: turn.moment) - 1)

    @property
    def index(self) -> int:
        return self.index_at(self.moment)

    @property
    def turn(self) -> TurnReview | None:
        return self.review.turns[self.index] if self.review.turns else None

    @property
    def points(self) -> list[TurningPoint]:
        """The turning points of the chosen turn."""
        return [point for point in self.review.turning_points if point.turn == self.index]

    @property
    def highlights(self) -> list[Highlight]:
        return highlights(self.review)

    def end_of(self, index: int) -> int:
        """The moment at which the turn at `index` is over."""
        turns = self.review.turns
        return turns[index + 1].moment if index + 1 < len(turns) else len(self.work.moments) - 1

    @property
    def at_rest(self) -> bool:
        """Whether the map shows the chosen turn as it begins."""
        return self.session.history.now == self.moment

    def choose(self, index: int) -> None:
        if turns := self.review.turns:
            self.moment, self.moved = turns[max(0, min(index, len(turns) - 1))].moment, True
            self._until = self.moment
            if not self.at_rest:
                self.session.go_to(self.moment)

    def step(self, turns: int) -> None:
        self.choose(self.index + turns)

    def to_point(self, way: int) -> None:
        """Choose the next turn that is listed, or with a `way` of -1 the one before."""
        turns = sorted(one.turn for one in self.highlights)[::way]
        self.choose(next((turn for turn in turns if (turn - self.index) * way > 0), self.index))

    def watch(self) -> None:
        """Play the chosen turn back from its start."""
        self.choose(self.index)
        self._until = self.end_of(self.index) if self.turn else self.moment

    def update(self, seconds: float) -> bool:
        """Return whether anything is moving."""
        session, news = self.session, self.work.update()
        if not self.moved and (listed := self.highlights):
            self.choose(max(listed, key=lambda one: (one.error is not None, abs(one.change))).turn)
        session.animator.advance(seconds, session.speed)
        if playing := session.history.now < self._until and not session.animator.busy:
            session.step()
        return news or playing or session.lively

    def marks(self) -> list[Mark]:
        """Where the fighter went in the chosen turn, and whom he struck or aimed at."""
        if not (turn := self.turn):
            return []
        moments = self.work.moments[self.moment + 1 : self.end_of(self.index) + 1]
        path, target = list[int](), None
        for event in (event for moment in moments for event in moment.events):
            if isinstance(event, events.Turn):
                break
            if getattr(event, "fighter", None) == turn.fighter_id:
                if isinstance(event, events.Move):
                    path += event.path[1:]
                elif isinstance(event, events.Attack | events.Use | events.Act | events.Talk):
                    target = event.target if target is None else target
        return [Mark(turn.fighter_id, tuple(path), target)] if path or target is not None else []
