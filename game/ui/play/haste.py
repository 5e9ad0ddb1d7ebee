"""Keeps a press of Space that was meant to skip an animation from ending the turn after it."""

from game.ui.play.session import Session

GRACE = 0.4
"""Seconds."""


class Haste:
    def __init__(self, session: Session) -> None:
        self._session, self._left = session, 0.0

    @property
    def skipping(self) -> bool:
        """Whether Space is still taken to mean "get on with it"."""
        return self._left > 0

    def update(self, seconds: float) -> None:
        session = self._session
        self._left = GRACE if session.director.busy else self._left - seconds

    def skip(self) -> None:
        """Each press renews the grace, so drumming on the key never ends a turn."""
        self._session.director.finish()
        self._left = GRACE
