"""Live odds and advice, worked out in another process so that the window never waits."""

import multiprocessing
import os
import pickle
import queue
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple

from game.fight.history import History
from game.lab.advisor import Advice, Odds, advise, odds_from
from game.lab.belief import believe
from game.lab.workers import die_with_parent, ignoring_interrupts
from game.tactics.plans import NO_PLAN, Plan

ENOUGH = 400
"""Roll-outs, after which the odds are within about 5 points and the process sleeps."""

NEWS_EVERY = 0.2
"""Seconds."""


class Reading(NamedTuple):
    odds: Odds | None = None
    advice: tuple[Advice, ...] = ()  # as ranked
    settled: bool = False  # no more is coming until the next question


class BackgroundAdvisor:
    """Works out odds and advice in another process.

    Call `wake` early, as the process takes a second to load. Then `ask`, and `read` each frame.
    """

    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._asked, self._reading = 0, Reading(settled=True)

    def wake(self) -> None:
        if self._process is None:
            context = multiprocessing.get_context("spawn")
            self._questions: Any = context.Queue()
            self._answers: Any = context.Queue()
            self._process = context.Process(
                target=_serve, args=(self._questions, self._answers), daemon=True
            )
            with ignoring_interrupts():
                self._process.start()

    def ask(self, history: History, plan: Plan = NO_PLAN, *, advice: bool = False) -> None:
        """Start on the odds or `advice` for `history`. Only what the party knows is sent."""
        self.wake()
        self._asked, self._reading = (
            self._asked + 1,
            Reading(self._reading.odds if advice else None),
        )
        self._questions.put(pickle.dumps((self._asked, believe(history), plan, advice)))

    def rest(self) -> None:
        """Stop work on the last question, as when the fight has moved on."""
        if not self._reading.settled:
            self._questions.put(None)
        self._asked, self._reading = self._asked + 1, Reading(settled=True)

    def read(self) -> Reading:
        """The latest answer. It never blocks."""
        if self._process is None or self._reading.settled:
            return self._reading
        with suppress(queue.Empty):
            while True:
                asked, reading = self._answers.get_nowait()
                if asked == self._asked:
                    self._reading = reading._replace(odds=reading.odds or self._reading.odds)
        return self._reading if self._process.is_alive() else self._reading._replace(settled=True)

    def close(self) -> None:
        if self._process:
            self._process.terminate()
            self._process.join()
            self._questions.cancel_join_thread()


def _serve(questions: Any, answers: Any) -> None:
    die_with_parent()
    if hasattr(os, "nice"):
        os.nice(10)  # the window comes first
    while True:
        question = questions.get()
        if question is None or not questions.empty():
            continue
        asked, *details = pickle.loads(question)
        told, reading = time.monotonic(), Reading()
        for reading in _think(*details):
            if not questions.empty():
                break
            if time.monotonic() - told > NEWS_EVERY:
                answers.put((asked, reading))
                told = time.monotonic()
        else:
            answers.put((asked, reading._replace(settled=True)))


def _think(belief: Any, plan: Plan, advice: bool) -> Iterator[Reading]:
    if advice:
        return (Reading(advice=tuple(ranking)) for ranking in advise(belief, plan))
    return (Reading(odds) for odds in islice(odds_from(belief, plan), ENOUGH))
