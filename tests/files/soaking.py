"""The loop of a command that tries many damaged files."""

import signal
import sys
import traceback
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

MOST_SECONDS = 20
"""Of processor time for one file, which leaves room for the kernels to be compiled."""


def _give_up(*_):
    raise AssertionError(f"it took more than {MOST_SECONDS} seconds")


def run(soak, first, count):
    """Call `soak` with each seed and a folder, count the words that it returns, and exit."""
    signal.signal(signal.SIGPROF, _give_up)
    outcomes = Counter(faults=0)
    with TemporaryDirectory() as folder:
        for done, seed in enumerate(range(first, first + count), 1):
            signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
            try:
                outcomes[soak(seed, Path(folder))] += 1
            except Exception:
                outcomes["faults"] += 1
                print("seed", seed, traceback.format_exc(limit=-4))
            if done % 100 == 0 or done == count:
                print(f"{done} files:", ", ".join(f"{n} {word}" for word, n in outcomes.items()))
                sys.stdout.flush()
    sys.exit(bool(outcomes["faults"]))
