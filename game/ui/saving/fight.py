"""Saves a fight: now and then by itself, and whenever the player asks."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from game.files.saves import SUFFIX, save
from game.files.saves.autosaves import Writing
from game.files.saves.names import REPLAY
from game.files.saves.origin import Origin
from game.files.tiled import TiledStreet
from game.ui.play.session import Session
from game.ui.saving.writer import SaveWriter


@lru_cache(maxsize=1)
def _own_copy(tiled: TiledStreet) -> TiledStreet:
    """A copy of `tiled` with its own painter, so two threads share no half-decoded images."""
    return replace(tiled)


class FightSaver:
    """Saves a session's fight, and decides when an autosave is due."""

    def __init__(
        self, session: Session, say: Callable[[str], object], origin: Origin | None = None
    ) -> None:
        """`origin` is the file that the fight was opened from, if it is not new."""
        self.session, self._say = session, say
        self._writer = SaveWriter("fight", session.fight.scene.name, SUFFIX, origin)
        self._tiled = _own_copy(session.tiled)
        self._kept = session.history.moments[-1]
        self._round, self._kept_now = session.fight.round, session.history.now
        self._old_decisions = session.history.decisions
        self._was_auto, self._played = session.auto, False

    @property
    def busy(self) -> bool:
        return self._writer.busy

    def update(self) -> None:
        """Autosave when the player has the turn, or a round has passed, and report on the rest."""
        session = self.session
        self._notice_play()
        due = session.awaiting or session.fight.outcome or session.fight.round != self._round
        if due and not self.busy:
            self._keep_up()
        for news in self._writer.news():
            self._say(news)

    def _notice_play(self) -> None:
        """A fight that is only looked at gets no autosave, though its foes move or `--auto` plays.

        It is played once the player decides something, or hands his side to tactics.
        """
        session = self.session
        handed_over, self._was_auto = session.auto and not self._was_auto, session.auto
        self._played |= handed_over or session.history.decisions != self._old_decisions

    def _keep_up(self) -> None:
        if self._played and self.session.history.moments[-1] is not self._kept:
            self._keep()

    def _keep(self) -> None:
        history = self.session.history
        self._kept, self._kept_now = history.moments[-1], history.now
        self._round = history.fight.round
        self.autosave()

    def autosave(self) -> None:
        self._writer.autosave(self._writing(), finished=bool(self.session.fight.outcome))

    def save(self, *, replay: bool = False) -> Path:
        """Save the fight, or a `replay` of it, to a new file, and return its path."""
        return self._writer.save(self._writing(replay=replay), REPLAY * replay)

    def _writing(self, *, replay: bool = False) -> Writing:
        return partial(save, replace(self.session.saved(replay=replay), tiled=self._tiled))

    def rescue(self) -> Path:
        """Save now, and wait for it."""
        path = self.save()
        self._writer.wait()
        return path

    def close(self) -> None:
        self._notice_play()
        if self._played and self.session.history.now != self._kept_now:
            self._keep()  # an undo adds no moment, but the game is to reopen where it was left
        else:
            self._keep_up()
        self._writer.close()
