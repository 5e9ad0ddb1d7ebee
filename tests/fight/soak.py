"""Random legal commands in many fights: `python -m tests.fight.soak FIRST_SEED COUNT`.

It checks less after each command than `harness.play_at_random` does, and so gets through far more.
"""

import sys
import traceback

from game.fight import events
from game.fight.command import RefusedError
from game.fight.setup import start
from game.files.catalogue import bundled_scenarios
from game.files.scenario import open_scenario
from tests.fight.harness import MOST_COMMANDS, RandomPlayer, check_state, give


def soak(scene, seed):
    """Most fights have a few whims, and every 25th is mostly whims."""
    fight = start(scene, seed)
    player = RandomPlayer(seed, whim=0.5 if seed % 25 == 0 else 0.04, meddling=0.004)
    for _ in range(MOST_COMMANDS):
        try:
            happened = give(fight, player.next_move(fight))
        except RefusedError:
            fight.typed.clear()  # or tactics would try a face that does not fit for ever
            continue
        if fight.outcome or any(type(event) is events.Round for event in happened):
            check_state(fight)
        if fight.outcome:
            assert isinstance(happened[-1], events.End)
            return
    raise AssertionError("the fight had no end")


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    scenes, faults = [open_scenario(name).scene for name in bundled_scenarios()], 0
    for done, seed in enumerate(range(first, first + count), 1):
        try:
            soak(scene := scenes[seed % len(scenes)], seed)
        except Exception:
            faults += 1
            print(scene.name, seed, traceback.format_exc(limit=-4))
        if done % 1000 == 0 or done == count:
            print(f"{done} fights, {faults} faults", flush=True)
    sys.exit(bool(faults))
