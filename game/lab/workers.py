"""Spreads trials over cores or machines. A row depends only on its seed, so nothing else can."""

import gc
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
import zlib
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, Self

from game.lab import pickling
from game.lab.trials import Row, Trial

Rows = tuple[Row, ...]
"""One seed's row from each trial."""

BATCH_SECONDS = 0.15
MOST_IN_A_BATCH = 500
MOST_AHEAD = 64
"""Batches that may wait on a slow one, since rows are given in the order of their seeds."""

MOST_PROCESSES_ON_WINDOWS = 61
"""`ProcessPoolExecutor` refuses more there."""


def play_batch(trials: Sequence[Trial], seeds: range) -> list[Rows]:
    collecting = gc.isenabled()
    gc.disable()  # a fight leaves no cycles, so any search for them can wait for the batch's end
    try:
        return list(zip(*(trial.rows(seeds) for trial in trials), strict=True))
    finally:
        if collecting:
            gc.enable()


def play_packed(packed: bytes, seeds: range) -> list[Rows]:
    """Play the pickled trials `packed` on `seeds`. Each batch has them, so any worker will do."""
    return play_batch(_unpack(packed), seeds)


@lru_cache(maxsize=2)
def _unpack(packed: bytes) -> Sequence[Trial]:
    trials: Sequence[Trial] = pickle.loads(zlib.decompress(packed))
    return trials


def pack(trials: Sequence[Trial], dumps: Callable[[Any], bytes] = pickling.dumps) -> bytes:
    """`trials` for a worker, which keeps its forecasts when it is sent new plans for a scene."""
    return zlib.compress(dumps(trials), 1)


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def ignoring_interrupts() -> Iterator[None]:
    """A block whose new processes leave Ctrl-C to their parent, even while they start up."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def die_with_parent() -> None:
    """Make this worker process end when its parent does. A worker calls it first."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


class Workers:
    """Plays trials in this process and `jobs - 1` more. This one plays while the others start."""

    def __init__(self, jobs: int = 1) -> None:
        self._others = jobs - 1
        if sys.platform == "win32":
            self._others = min(self._others, MOST_PROCESSES_ON_WINDOWS)
        self._pool: ProcessPoolExecutor | None = None
        self._processes: list[multiprocessing.process.BaseProcess] = []
        self._ready: list[Future[Any]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        for process in self._processes:
            process.terminate()
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def _start(self, packed: bytes) -> None:
        before = multiprocessing.active_children()
        context = multiprocessing.get_context("spawn")  # the one that every system has
        with ignoring_interrupts():
            self._pool = ProcessPoolExecutor(self._others, context, die_with_parent)
            self._ready = [
                self._pool.submit(play_packed, packed, range(1)) for _ in range(self._others)
            ]
        self._processes = [
            child for child in multiprocessing.active_children() if child not in before
        ]

    def _room(self) -> int:
        """How many batches may be out at once: enough that no worker waits to be fed."""
        return 3 * sum(ready.done() and not ready.exception() for ready in self._ready)

    def _send(self, packed: bytes, seeds: range) -> "Future[list[Rows]] | None":
        try:
            return self._pool.submit(play_packed, packed, seeds) if self._pool else None
        except BrokenExecutor:
            self._ready = []
            return None

    def rows(self, trials: Sequence[Trial], seeds: range) -> Iterator[Rows]:
        """The rows of `trials` in the order of `seeds`, so a run cut short is a fair sample."""
        packed = pack(trials) if self._others else b""
        if self._others and not self._pool and len(seeds) > 1:
            self._start(packed)
        batches: deque[tuple[range, Future[list[Rows]]]] = deque()
        size = 1
        while seeds or batches:
            size = max(1, min(size, len(seeds) // (4 * self._others + 1)))
            out = sum(not future.done() for _, future in batches)
            if batches and (
                batches[0][1].done() or not seeds or len(batches) >= MOST_AHEAD * (1 + self._others)
            ):
                yield from _collect(trials, *batches.popleft())
                continue
            batch, seeds = seeds[:size], seeds[size:]
            future = self._send(packed, batch) if out < self._room() else None
            if future is None:
                began, future = time.perf_counter(), Future()
                future.set_result(play_batch(trials, batch))
                pace = len(batch) / max(1e-6, time.perf_counter() - began)
                size = min(MOST_IN_A_BATCH, 2 * size, round(pace * BATCH_SECONDS))
            batches.append((batch, future))


def _collect(trials: Sequence[Trial], seeds: range, future: "Future[list[Rows]]") -> list[Rows]:
    try:
        return future.result()
    except BrokenExecutor:
        return play_batch(trials, seeds)  # a worker died, and its fights must not go missing
