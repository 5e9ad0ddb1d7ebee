"""Plays many fights, and counts how they end."""

from collections import Counter
from dataclasses import dataclass

from game.fight.engine import play
from game.fight.events import Outcome
from game.fight.scene import Scene
from game.fight.setup import start
from game.tactics.choice import choose
from game.tactics.plans import Plan


@dataclass(frozen=True)
class Tally:
    fights: int
    turns: int
    outcomes: dict[str, int]


def simulate(scene: Scene, plan: Plan, seeds: range) -> Tally:
    outcomes: Counter[Outcome] = Counter()
    turns = 0
    for seed in seeds:
        fight = start(scene, seed)
        while not fight.outcome:
            play(fight, choose(fight, plan))
        outcomes[fight.outcome] += 1
        turns += fight.turns
    return Tally(len(seeds), turns, {outcome.value: outcomes[outcome] for outcome in Outcome})
