"""Gives COUNT random inputs to a SCREEN, or to each of `all`, and prints any faults."""

import faulthandler
import sys
import time
import traceback
from collections import Counter
from itertools import count

from tests.ui.soak.screens import WAYS_IN
from tests.ui.soak.visit import HANG_SECONDS, HangError, Visit

A_VISIT = 1000
"""Inputs for each seed, which has a new window and a new home folder."""


def soak(name, first_seed, inputs, before_each=lambda: None):
    """Return the number of faults."""
    took, reached, faults, began = Counter(), set(), 0, time.process_time()
    for seed in count(first_seed):
        visit, share = Visit(name, seed), min(A_VISIT, inputs - took[name])
        before_each()
        try:
            reached |= visit.run(share).checks.reached
        except (Exception, HangError):
            faults += 1
            print(f"FAULT: python -m tests.ui.soak {name} {seed} {share}")
            print(traceback.format_exc(limit=-6), flush=True)
        took += visit.took
        if took[name] >= inputs or faults > 10 + took[name] / 100:
            break
    seconds, own = time.process_time() - began, took.pop(name, 0)
    others = ", ".join(f"{other} {number}" for other, number in took.most_common())
    print(f"{name}: {own} inputs, {faults} faults, {1000 * seconds / max(1, own):.2f} ms each")
    print(f"  besides: {others or 'none'}\n  reached: {', '.join(sorted(reached))}", flush=True)
    return faults


def _wind_up():
    """End the whole run, with its stack, if a seed never ends. A kernel hears no watchdog."""
    faulthandler.dump_traceback_later(10 * HANG_SECONDS, exit=True)


if __name__ == "__main__":
    wanted = sys.argv[1].split(",") if len(sys.argv) == 4 else [""]
    names = list(WAYS_IN) if wanted == ["all"] else wanted
    if not WAYS_IN.keys() >= set(names):
        sys.exit(f"Give SCREEN FIRST_SEED COUNT. A screen is all, or {', '.join(WAYS_IN)}.")
    sys.exit(bool(sum(soak(name, *map(int, sys.argv[2:]), _wind_up) for name in names)))
