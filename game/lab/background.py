"""Runs a generator in another process, so that the window can show its news and never wait."""

import multiprocessing
import os
import pickle
import queue
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.process import BaseProcess
from typing import Any, Generic, TypeVar

from game.lab import pickling
from game.lab.workers import die_with_parent, ignoring_interrupts

NEWS_EVERY = 0.1
"""Seconds."""

News = TypeVar("News")


@dataclass(eq=False)
class Job(Generic[News]):
    """One piece of work, as far as it had got at the last `Background.poll`."""

    number: int
    latest: News | None = None  # the last value that it yielded
    finished: bool = False
    failed: bool = False  # its process ended first, and has said why on standard error

    @property
    def running(self) -> bool:
        return not (self.finished or self.failed)


class Background:
    """A process that does one job at a time, and drops it between two yields for a newer one.

    Call `wake` early, as the process takes a second to load. Then `start`, and `poll` each frame.
    """

    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._job: Job[Any] = Job(0, finished=True)

    def wake(self) -> None:
        if self._process is None:
            context = multiprocessing.get_context("spawn")
            self._orders: Any = context.Queue()
            self._news: Any = context.Queue()
            self._process = context.Process(
                target=_serve, args=(self._orders, self._news), daemon=True
            )
            with ignoring_interrupts():
                self._process.start()

    def start(self, work: Callable[[], Iterable[News]]) -> Job[News]:
        """Begin `work`, which is pickled now and so is not disturbed by later play."""
        self.wake()
        self._job = Job(self._job.number + 1)
        self._orders.put(pickling.dumps((self._job.number, work)))
        return self._job

    def cancel(self, job: Job[Any] | None) -> None:
        """Stop work on `job`, unless a newer one has taken its place. It hears no more news."""
        if job is self._job and job.running:
            self._orders.put(None)
            self._job = Job(job.number, finished=True)

    def poll(self) -> bool:
        """Bring the present job up to date without blocking. Return whether it has changed."""
        job, changed = self._job, False
        if self._process is None or not job.running:
            return False
        if not self._process.is_alive():  # what it was writing may be cut short, so is not read
            job.failed = True
            self.close()
            return True
        with suppress(queue.Empty):
            while True:
                number, latest, finished = self._news.get_nowait()
                if number == job.number:
                    job.latest, job.finished, changed = latest, finished, True
        return changed

    def close(self) -> None:
        """End the process. The next job starts another."""
        if self._process:
            self._process.terminate()
            self._process.join()
            self._orders.cancel_join_thread()
            self._process = None


def _serve(orders: Any, news: Any) -> None:
    die_with_parent()
    if hasattr(os, "nice"):
        os.nice(3)  # the window comes first, but the player is waiting for this too
    while True:
        order = orders.get()
        if order is None or not orders.empty():
            continue
        number, work = pickle.loads(order)
        told, latest = time.monotonic(), None
        for latest in work():
            if not orders.empty():
                break
            if time.monotonic() - told > NEWS_EVERY:
                news.put((number, latest, False))
                told = time.monotonic()
        else:
            news.put((number, latest, True))
