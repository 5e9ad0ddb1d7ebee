"""Writes saves on another thread, so that the window never waits for a disk."""

import re
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import count
from pathlib import Path

from game.files.errors import FileError
from game.files.saves import saves_folder

Writing = Callable[[Path], None]


def stem_for(name: str, otherwise: str) -> str:
    return re.sub(r"\W+", "-", name.casefold()).strip("-")[:40] or otherwise


def autosaves_folder() -> Path:
    """Apart from the user's own saves, so that none of those is ever written over."""
    return saves_folder() / "auto"


class Clerk:
    def __init__(self, what: str, suffix: str) -> None:
        self._what, self._suffix = what, suffix
        self._worker = ThreadPoolExecutor(1, f"{what} saves")
        self._jobs: list[tuple[Future[None], str]] = []  # with the news; an autosave has none
        self._names: set[Path] = set()
        self._complained = self._failing = False

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def autosave(self, write: Writing, stem: str) -> None:
        """It takes the place of any autosave that is still waiting."""
        self._jobs = [(job, news) for job, news in self._jobs if news or not job.cancel()]
        path = autosaves_folder() / f"{stem}{self._suffix}"
        self._jobs.append((self._worker.submit(self._write, write, path), ""))

    def save(self, write: Writing, stem: str) -> Path:
        """Always to a new file."""
        paths = (saves_folder() / f"{stem}{f'-{n}' * (n > 1)}{self._suffix}" for n in count(1))
        path = next(path for path in paths if path not in self._names and not path.exists())
        self._names.add(path)
        self._jobs.append((self._worker.submit(self._write, write, path), f"Saved as {path}"))
        return path

    def _write(self, write: Writing, path: Path) -> None:
        """The window may close before it has the news, so the terminal hears of a failure too."""
        try:
            write(path)
        except FileError as error:
            if not self._failing:
                print(f"The {self._what} was not saved. {error}", file=sys.stderr)
            self._failing = True
            raise
        self._failing = False

    def news(self) -> Iterator[str]:
        """Of the saves that are finished. A failing autosave is mentioned only once."""
        while self._jobs and self._jobs[0][0].done():
            job, news = self._jobs.pop(0)
            try:
                job.result()
            except FileError as error:
                if news:
                    news = f"Not saved. {error}"
                elif not self._complained:
                    news = f"The {self._what} goes on, but with no autosave. {error}"
                self._complained = True
            if news:
                yield news

    def wait(self) -> None:
        """For the last save, whose failure alone is raised. The others come before it."""
        if self._jobs:
            self._jobs[-1][0].result()

    def close(self) -> None:
        self._worker.shutdown()
