"""What the terminal gets, and what happens when it cannot take it."""

import subprocess
import sys
from pathlib import Path

import pytest

HUECRY = sys.executable, "-m", "game.cli"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs a device that is always full")
@pytest.mark.parametrize("words", ["list", "run market-brawl --json"])
def test_a_full_disk_is_one_line_and_no_traceback(words):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [*HUECRY, *words.split()], stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert done.returncode == 2
    assert done.stderr.endswith("standard output: it cannot be written: No space left on device.\n")
    assert "Traceback" not in done.stderr


def test_a_closed_pipe_ends_it_quietly():
    words = *HUECRY, "run", "riot", "--seed", "1", "--json", "--footsteps"
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as run:
        run.stdout.readline()
        run.stdout.close()
        assert run.stderr.read() == "The bread riot, seed 1.\n"


def test_no_round_is_a_heading_with_nothing_under_it():
    text = subprocess.check_output(
        [*HUECRY, "run", "dockside-arrest", "--plan", "talk", "--seed", "5"], text=True
    )
    rounds = [part for part in text.split("\n\n") if part.strip().startswith("Round")]
    assert len(rounds) > 10
    assert all("\n  " in part for part in rounds)
