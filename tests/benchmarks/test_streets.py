"""The generator's long run: 100 seeds of each kind, odd and extreme sizes, and its speed."""

import shutil
import subprocess
import sys
from collections import Counter
from itertools import count

import pytest

from game.files.scenario.reading import open_scenario
from game.generator.options import KINDS, USUAL_SIZE
from tests.generator import proof

SEEDS = 100
SIZES = (24, 24), (25, 37), (47, 29), (24, 200), (200, 24), (97, 71), (200, 200)
OUR_MAPS = "market", "docks", "festival", "forum", "rookery"


def proved(folder, kind, seed, size, *, in_tiled):
    scene = proof.make(folder / "street", kind, seed, size)
    if in_tiled and shutil.which("tiled"):
        proof.check_resaved(folder / "street")
    shutil.rmtree(folder / "street")
    return proof.tally(scene, seed)


def summary(tallies):
    total = sum(tallies, Counter())
    words = "fights", "timeouts", "joins", "late"
    return total, ", ".join(f"{total[word]} {word}" for word in words)


@pytest.mark.parametrize("kind", KINDS)
def test_a_hundred_seeds(tmp_path, figure, kind):
    seeds = range(SEEDS)
    total, words = summary(
        proved(tmp_path, kind, n, USUAL_SIZE, in_tiled=n % 10 == 0) for n in seeds
    )
    figure(f"{kind}, {SEEDS} seeds", words)
    assert not total["timeouts"]
    assert total["late"] <= total["joins"] / 100


@pytest.mark.parametrize("kind", KINDS)
def test_odd_and_extreme_sizes(tmp_path, figure, kind):
    sizes = enumerate(SIZES)
    total, words = summary(proved(tmp_path, kind, n, size, in_tiled=True) for n, size in sizes)
    figure(f"{kind}, {len(SIZES)} sizes", words)
    assert not total["timeouts"]
    assert total["late"] <= total["joins"] / 100


def test_our_own_maps_for_comparison(figure):
    scenes = [open_scenario(f"{name}.tmx").scene for name in OUR_MAPS]
    total, words = summary(proof.tally(scene, seed) for scene in scenes for seed in range(20))
    figure("our five maps, 20 seeds each", words)
    assert total["joins"]


@pytest.mark.parametrize("size", ["48x48", "200x200"])
def test_the_whole_command(benchmark, tmp_path, size):
    numbers = count()

    def new():
        number = next(numbers)
        options = "--street", KINDS[number % len(KINDS)], "--seed", "1", "--size", size
        command = [sys.executable, "-m", "game.cli", "new", tmp_path / str(number), *options]
        subprocess.run(command, capture_output=True, check=True)

    benchmark.group = "new --street"
    benchmark.pedantic(new, rounds=len(KINDS), warmup_rounds=1)
