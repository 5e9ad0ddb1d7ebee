"""Saving, on another thread so that the window never waits for a disk."""

import re
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from itertools import count
from pathlib import Path

from game.files.errors import FileError
from game.files.saves import SUFFIX, save, saves_folder
from game.files.tiled import TiledStreet
from game.ui.play.session import Session


def _stem(session: Session) -> str:
    return re.sub(r"\W+", "-", session.fight.scene.name.casefold()).strip("-")[:40] or "fight"


def autosaves_folder() -> Path:
    """Apart from the user's own saves, so that none of those is ever written over."""
    return saves_folder() / "auto"


@lru_cache(maxsize=1)
def _twin(tiled: TiledStreet) -> TiledStreet:
    """It has a painter of its own, so the two threads share no half-decoded images."""
    return replace(tiled)


class Keeper:
    def __init__(self, session: Session, say: Callable[[str], object]) -> None:
        self._session, self._say = session, say
        self._worker = ThreadPoolExecutor(1, "saves")
        self._jobs: list[tuple[Future[None], str]] = []
        self._names: set[Path] = set()
        self._tiled = _twin(session.tiled)
        self._kept = session.history.moments[-1]
        self._round = session.fight.round
        self._complained = False

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def update(self) -> None:
        """Autosave when the player has the turn, or a round has passed, and report on the rest."""
        session = self._session
        due = session.awaiting or session.fight.outcome or session.fight.round != self._round
        if due and not self._jobs:
            self._autosave()
        while self._jobs and self._jobs[0][0].done():
            self._report(*self._jobs.pop(0))

    def _report(self, job: Future[None], news: str) -> None:
        try:
            job.result()
        except FileError as error:
            if news:
                news = f"Not saved. {error}"
            elif not self._complained:
                news = f"The fight goes on, but with no autosave. {error}"
            self._complained = True
        if news:
            self._say(news)

    def _autosave(self) -> None:
        session = self._session
        if session.history.moments[-1] is not self._kept:
            self._kept, self._round = session.history.moments[-1], session.fight.round
            self._write(autosaves_folder() / f"{_stem(session)}{SUFFIX}", "")

    def save(self, *, replay: bool = False) -> Path:
        """Always to a new file."""
        stem = f"{_stem(self._session)}-{datetime.now():%Y%m%d-%H%M%S}{'-replay' * replay}"
        paths = (saves_folder() / f"{stem}{f'-{n}' * (n > 1)}{SUFFIX}" for n in count(1))
        path = next(path for path in paths if path not in self._names and not path.exists())
        self._names.add(path)
        self._write(path, f"Saved as {path}", replay=replay)
        return path

    def _write(self, path: Path, news: str, *, replay: bool = False) -> None:
        saved = replace(self._session.saved(replay=replay), tiled=self._tiled)
        self._jobs.append((self._worker.submit(save, saved, path), news))

    def rescue(self) -> Path:
        """Save now, and wait for it."""
        path = self.save()
        self._jobs.pop()[0].result()
        return path

    def close(self) -> None:
        self._autosave()
        self._worker.shutdown()
