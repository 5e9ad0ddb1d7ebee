"""Writes saves on another thread, so that the window never waits for a disk."""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.files.errors import FileError
from game.files.saves.autosaves import Autosave, Writing, new_save_path
from game.files.saves.names import stem_for
from game.files.saves.origin import Origin


class SaveWriter:
    """Writes one game's saves and autosaves, in order, on a thread of its own."""

    def __init__(self, what: str, title: str, suffix: str, origin: Origin | None = None) -> None:
        """For one game: a `what` called `title`, which was opened from `origin` or is new."""
        self._what, self._stem, self._suffix = what, stem_for(title, what), suffix
        self._autosave = Autosave(self._stem, suffix, origin)
        self._worker = ThreadPoolExecutor(1, f"{what} saves")
        self._jobs: list[tuple[Future[None], str]] = []  # with the news; an autosave has none
        self._complained = self._failing = False

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def autosave(self, write: Writing, *, finished: bool) -> None:
        """Queue `write` as the autosave, in place of any that is still waiting."""
        self._jobs = [(job, news) for job, news in self._jobs if news or not job.cancel()]
        self._submit(partial(self._autosave.write, write, finished=finished), "")

    def save(self, write: Writing, mark: str = "") -> Path:
        """Have `write` save to a new file whose name ends in `mark`, and return its path."""
        path = new_save_path(self._stem, mark + self._suffix)
        self._submit(partial(write, path), f"Saved as {path}")
        return path

    def _submit(self, write: Callable[[], None], news: str) -> None:
        self._jobs.append((self._worker.submit(self._write, write), news))

    def _write(self, write: Callable[[], None]) -> None:
        """Call `write`, and print any failure, which the window may not live to show."""
        try:
            write()
        except FileError as error:
            if not self._failing:
                print(f"The {self._what} was not saved. {error}", file=sys.stderr)
            self._failing = True
            raise
        self._failing = False

    def news(self) -> Iterator[str]:
        """Messages about the finished saves. A failing autosave is mentioned only once."""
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
        """Wait for every queued save, and raise the failure of the last one only."""
        if self._jobs:
            self._jobs[-1][0].result()

    def close(self) -> None:
        """Finish writing, and see that the game still has its autosave."""
        self._worker.shutdown()
        with suppress(FileError):  # the terminal has been told
            self._write(self._autosave.restore)
