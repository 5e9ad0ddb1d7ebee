"""A round of the real crowd, beside six steps of a plain walking crowd in Mesa."""

import subprocess
import sys

import pytest

from game.crowd.people import BUSY, FLEEING, HEARD, STARING
from game.fight.engine import play
from game.fight.mob import townsfolk
from game.fight.setup import start
from game.tactics.choice import choose
from tests.benchmarks.plazas import plaza


def fight_in(size, crowd, mood):
    fight = start(plaza(size, crowd), seed=1)
    if mood == "panic":
        while not fight.alarm:
            play(fight, choose(fight))
        people = fight.crowd.people
        calm = people["mood"] == BUSY
        people["aware"][calm] = HEARD
        people["mood"][calm] = FLEEING
        people["mood"][calm & (people["nerve"] > 16)] = STARING
    return fight


@pytest.mark.parametrize("mood", ["calm", "panic"])
@pytest.mark.parametrize(("size", "crowd"), [(256, 10_000), (1024, 100_000)])
def test_a_round_of_the_crowd(benchmark, size, crowd, mood):
    fight = fight_in(size, crowd, mood)
    benchmark.group = f"a round of {crowd:,} people on {size}×{size}"
    benchmark.pedantic(
        townsfolk.take_their_turn, setup=lambda: ((fight.clone(),), {}), rounds=15, warmup_rounds=1
    )
    assert len(fight.crowd.townsfolk()) == crowd


def test_six_steps_in_mesa(benchmark):
    mesa = pytest.importorskip("mesa")

    class Walker(mesa.Agent):
        def step(self):
            grid = self.model.grid
            there = self.random.choice(grid.get_neighborhood(self.pos, moore=True))
            if grid.is_cell_empty(there):
                grid.move_agent(self, there)

    model = mesa.Model(seed=1)
    model.grid = mesa.space.SingleGrid(256, 256, torus=False)
    for square in model.random.sample(range(256 * 256), 10_000):
        model.grid.place_agent(Walker(model), divmod(square, 256))
    benchmark.group = "a round of 10,000 people on 256×256"
    benchmark.pedantic(
        lambda: [model.agents.shuffle_do("step") for _ in range(6)], rounds=5, warmup_rounds=3
    )
    assert len(model.agents) == 10_000


def test_memory_for_100_000_people(figure):
    script = (
        "import resource; from tests.benchmarks.test_crowd import *;"
        "townsfolk.take_their_turn(fight_in(1024, 100_000, 'panic'));"
        "print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)"
    )
    peak = int(subprocess.check_output([sys.executable, "-c", script]))
    figure("Peak memory, 100,000 people on 1024×1024", f"{peak / 1024:.0f} MB")
    assert peak
