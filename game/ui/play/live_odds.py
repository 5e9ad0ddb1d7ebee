"""Asks the oracle for odds and advice about the moment that the player is looking at."""

from game.fight.state.scene import PARTY
from game.lab.advisor import Advice, Odds
from game.lab.background_advisor import BackgroundAdvisor, Reading
from game.lab.ideas import CARRY_ON
from game.ui.play.session import Session


def _sharpest(reading: Reading) -> Odds | None:
    """The best-sampled chance of success in `reading`, so that it agrees with the advice's row."""
    usual = [advice.odds for advice in reading.advice if advice.idea == CARRY_ON]
    return max(filter(None, [*usual, reading.odds]), key=lambda odds: odds.fights, default=None)


class LiveOdds:
    """The chance of success and the advice for a session's present moment."""

    def __init__(self, session: Session, oracle: BackgroundAdvisor) -> None:
        self._session, self._oracle = session, oracle
        self._about: int | None = None  # the version of the fight that was asked about
        self.reading = Reading(settled=True)
        self.odds: Odds | None = None
        """The latest odds, which may be of an earlier moment."""
        self.advising = False
        if session.controlled and not session.auto:
            oracle.wake()

    @property
    def current(self) -> bool:
        return self._about is not None and _sharpest(self.reading) is not None

    @property
    def can_advise(self) -> bool:
        return self._session.awaiting and self._session.fight.actor.side == PARTY

    def update(self) -> bool:
        """Return whether there is anything new to show."""
        session = self._session
        paused = not (session.running or session.director.busy or session.fight.outcome)
        about = session.version if session.awaiting or paused else None
        if about != self._about:
            self._about, self.advising = about, False
            self._ask()
        was, self.reading = self.reading, self._oracle.read()
        self.odds = _sharpest(self.reading) or self.odds
        return was != self.reading

    def _ask(self) -> None:
        if self._about is None:
            self._oracle.rest()
        else:
            self._oracle.ask(self._session.history, self._session.plan, advice=self.advising)

    def toggle_advice(self) -> None:
        self.advising = not self.advising
        if self.advising:
            self._ask()

    def take(self, advice: Advice) -> None:
        if advice.idea.commands:
            self._session.command(*advice.idea.commands)
        else:
            self._session.delegate()

    def close(self) -> None:
        self._oracle.rest()
