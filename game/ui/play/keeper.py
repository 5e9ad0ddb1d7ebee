"""Saves a fight: now and then by itself, and whenever the player asks."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import lru_cache, partial
from pathlib import Path

from game.files.saves import SUFFIX, save
from game.files.tiled import TiledStreet
from game.ui.play.clerk import Clerk, Writing, stem_for
from game.ui.play.session import Session


@lru_cache(maxsize=1)
def _twin(tiled: TiledStreet) -> TiledStreet:
    """It has a painter of its own, so the two threads share no half-decoded images."""
    return replace(tiled)


class Keeper:
    def __init__(self, session: Session, say: Callable[[str], object]) -> None:
        self.session, self._say = session, say
        self._clerk = Clerk("fight", SUFFIX)
        self._stem = stem_for(session.fight.scene.name, "fight")
        self._tiled = _twin(session.tiled)
        self._kept = session.history.moments[-1]
        self._round = session.fight.round

    @property
    def busy(self) -> bool:
        return self._clerk.busy

    def update(self) -> None:
        """Autosave when the player has the turn, or a round has passed, and report on the rest."""
        session = self.session
        due = session.awaiting or session.fight.outcome or session.fight.round != self._round
        if due and not self.busy:
            self._keep_up()
        for news in self._clerk.news():
            self._say(news)

    def _keep_up(self) -> None:
        session = self.session
        if session.history.moments[-1] is not self._kept:
            self._kept, self._round = session.history.moments[-1], session.fight.round
            self.autosave()

    def autosave(self) -> None:
        self._clerk.autosave(self._writing(), self._stem)

    def save(self, *, replay: bool = False) -> Path:
        """Always to a new file."""
        stem = f"{self._stem}-{datetime.now():%Y%m%d-%H%M%S}{'-replay' * replay}"
        return self._clerk.save(self._writing(replay=replay), stem)

    def _writing(self, *, replay: bool = False) -> Writing:
        return partial(save, replace(self.session.saved(replay=replay), tiled=self._tiled))

    def rescue(self) -> Path:
        """Save now, and wait for it."""
        path = self.save()
        self._clerk.wait()
        return path

    def close(self) -> None:
        self._keep_up()
        self._clerk.close()
