"""Slow work that must be done in order, one piece at a time, behind the window."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any, NamedTuple, TypeVar

from game.files.errors import FileError
from game.ui.background import in_background

Made = TypeVar("Made")


class _Job(NamedTuple):
    work: Callable[[], Any]
    then: Callable[[Any], object]
    vital: bool


class Jobs:
    def __init__(self, fail: Callable[[FileError], object]) -> None:
        self._fail = fail
        self._waiting = deque[_Job]()
        self._running: Future[Any] | None = None  # the first of those

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def add(
        self, work: Callable[[], Made], then: Callable[[Made], object], *, vital: bool = False
    ) -> None:
        """Call `work` in the background, and `then` here. `finish` waits if it is `vital`."""
        self._waiting.append(_Job(work, then, vital))

    def update(self) -> None:
        if self._running and self._running.done():
            job, done, self._running = self._waiting.popleft(), self._running, None
            later, self._waiting = self._waiting, deque()  # what follows from it comes first
            try:
                job.then(done.result())
            except FileError as error:
                self._fail(error)
            self._waiting += later
        if self._waiting and not self._running:
            self._running = in_background(self._waiting[0].work)

    def finish(self) -> None:
        while any(job.vital for job in self._waiting):
            wait([self._running] if self._running else [])
            self.update()
