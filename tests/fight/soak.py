"""Random legal commands in many fights: `python -m tests.fight.soak FIRST_SEED COUNT`.

With `HUECRY_TEST_BLOCKS` naming a folder of stat blocks, some fights are between those creatures.
"""

import faulthandler
import os
import sys
import traceback
from collections import Counter
from dataclasses import replace
from functools import lru_cache, partial
from random import Random

from game.fight.history import reseed
from game.fight.setup import start
from tests.fight.harness import RandomPlayer, play_at_random, play_briskly
from tests.fight.scenes import SCENARIOS, arena, generated_scene, opened, pit, warren, yard

SEEDS_TO_A_SCENE = 200
ONE_IN = 100
"""So many fights are played for each one that has every command held to every check."""

HANG_SECONDS = 300

SCENES = {"scenario": lambda number: opened(Random(number).choice(SCENARIOS)).scene}
SCENES["generated"] = generated_scene
if folder := os.environ.get("HUECRY_TEST_BLOCKS"):
    SCENES["imported"] = partial(generated_scene, blocks=folder)
SKETCHES = {"yard": yard, "warren": warren, "arena": arena, "pit": pit}
SKETCHES["empty pit"] = partial(pit, crowd=False)


@lru_cache(maxsize=1)
def setting(number):
    """A kind of fight, and what starts one from a seed. Most are cut short, to allow many."""
    luck = Random(f"setting {number}")
    kind = luck.choice([*SCENES, *SCENES, *SKETCHES])
    (rounds,) = luck.choices((2, 3, 5, 10), (6, 9, 4, 1))
    if kind in SCENES:
        return kind, partial(start, replace(SCENES[kind](number), max_rounds=rounds))
    fight = SKETCHES[kind](number)
    fight.scene = replace(fight.scene, max_rounds=rounds)
    return kind, partial(_with_other_dice, fight)


def _with_other_dice(fight, seed):
    reseed(twin := fight.clone(), seed)
    return twin


def soak(seed, tally):
    kind, begin = setting(seed // SEEDS_TO_A_SCENE)
    player = RandomPlayer(seed, whim=(0.5, 0.9, 1)[seed % 3], meddling=0.02)
    if closely := seed % ONE_IN == 0:
        fight = play_at_random(begin(seed), player, scrutiny=0.02).fight
    else:
        fight = play_briskly(begin(seed), player)
    tally.update({kind: 1, "closely checked": closely, "turns": fight.turns})


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    tally = Counter(faults=0)
    for done, seed in enumerate(range(first, first + count), 1):
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        try:
            soak(seed, tally)
        except Exception:
            tally["faults"] += 1
            print("seed", seed, traceback.format_exc(limit=-4), flush=True)
        if done % 1000 == 0 or done == count:
            print(f"{done} fights:", dict(tally), flush=True)
    sys.exit(bool(tally["faults"]))
