"""Keeps a press of Space that was meant to skip an animation from ending the turn after it."""

from game.ui.play.session import Session

GRACE = 0.4
"""Seconds after an animation for which Space only skips."""


class SkipGuard:
    """Tracks whether Space should skip an animation or end the turn."""

    def __init__(self, session: Session) -> None:
        self._session, self._left = session, 0.0

    @property
    def skipping(self) -> bool:
        """Whether Space is still taken to mean "get on with it"."""
        return self._left > 0

    def update(self, seconds: float) -> None:
        session = self._session
        self._left = GRACE if session.animator.busy else self._left - seconds

    def skip(self) -> None:
        """Skip the animation, and renew the grace so that drumming on the key never ends a turn."""
        self._session.animator.finish()
        self._left = GRACE
