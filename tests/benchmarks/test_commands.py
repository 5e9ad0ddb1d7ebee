"""Whole commands, from starting the process to its end."""

import subprocess
import sys

import pytest

COMMANDS = [
    "--help",
    "list",
    "odds --negative 40 --hide 10",
    "check market-brawl",
    "run market-brawl --seed 1",
    "run riot --seed 1",
    "run saltgate --seed 1",
]


@pytest.mark.parametrize("words", COMMANDS)
def test_a_command(benchmark, words, monkeypatch):
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # as users have it
    command = [sys.executable, "-m", "game.cli", *words.split()]
    benchmark.group = "commands"
    done = benchmark.pedantic(
        subprocess.run, (command,), {"capture_output": True}, rounds=5, warmup_rounds=1
    )
    assert done.returncode == 0
