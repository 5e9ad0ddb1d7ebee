"""How many fights it takes to tell two close plans apart on the same seeds, against other seeds.

python -m tests.benchmarks.pairing [SEEDS] [CHECKOUT]...

The fights needed grow with the variance of the difference. Each figure is that variance seed by
seed, as a share of what it would be on unrelated seeds, so it can be set beside that of another
version whose odds differ. Each CHECKOUT plays its own scenarios through its own command line.
"""

import csv
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

FIRST_SEED = 70_000
RESAMPLINGS = 1000

RUNS = [
    "compare market-brawl none big-one-first stand-firm",
    "compare rookery-raid none front-door",
    "compare riot run rearguard",
    "sweep festival-assassination --plan blade --set plan.Vesper.2.until.1.near=45,30",
    "sweep dockside-arrest --plan rush --set Aldric.speed=30,20",
    "sweep market-brawl --set Aldric.ac=15,17",
    "sweep market-witness --set Corin.attack=4,6",
]
"""The first plan or value of each is paired with each of the others."""

MEASURES = {"success": lambda row: row["outcome"] == "won", "rounds": lambda row: row["rounds"]}


def play(checkout, run, seeds):
    """The results of `run`, by plan, measure and seed."""
    with TemporaryDirectory() as folder:
        sheet = Path(folder, "fights.csv")
        options = f"-n {seeds} --seed {FIRST_SEED} --jobs 1 --csv".split()
        command = [sys.executable, "-m", "game.cli", *run.split(), *options, sheet]
        subprocess.run(command, cwd=checkout, check=True, stdout=subprocess.DEVNULL)
        rows = list(csv.DictReader(sheet.read_text("utf-8-sig").splitlines()))
    values = np.array([[int(read(row)) for read in MEASURES.values()] for row in rows])
    return values.reshape(seeds, -1, len(MEASURES)).transpose(1, 2, 0)


def share_needed(first, second):
    """The variance of the difference along the last axis, as a share of that without pairing."""
    return (first - second).var(-1) / (first.var(-1) + second.var(-1))


def report(checkout, seeds):
    print(checkout)
    pairs = []
    for run in RUNS:
        first, *others = play(checkout, run, seeds)
        for second in others:
            pairs.append((first, second))
            wins = f"won {first[0].mean():.0%} and {second[0].mean():.0%}"
            differ = f"{(first[0] != second[0]).mean():.0%} of seeds differ"
            print(f"  {run}: {wins}, {differ}, {share_needed(first, second).round(2)}", flush=True)
    both = np.array(pairs).swapaxes(0, 1)
    draws = np.random.default_rng(0).integers(seeds, size=(RESAMPLINGS, seeds))
    lows, highs = np.percentile(np.nanmean(share_needed(*both[..., draws]), 0), [2.5, 97.5], axis=1)
    means = np.nanmean(share_needed(*both), 0)
    for name, mean, low, high in zip(MEASURES, means, lows, highs, strict=True):
        print(f"  Mean for {name}: {mean:.2f} ({low:.2f} to {high:.2f})")


if __name__ == "__main__":
    for checkout in sys.argv[2:] or [Path(__file__).parents[2]]:
        report(checkout, int(sys.argv[1]) if sys.argv[1:] else 150)
