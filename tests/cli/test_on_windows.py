"""What the lab does differently on Windows, with this system posing as it."""

import sys
from concurrent.futures import Future, ProcessPoolExecutor
from functools import partial
from pathlib import Path

import pytest

from game.cli.subjects import Entry, with_plans
from game.expert.levels import ALL_QUICK
from game.lab.trials import FightTrial
from game.lab.workers import Workers
from tests.sketch import scene


def test_more_jobs_than_windows_allows_still_play(monkeypatch):
    trials = [FightTrial("", scene("Ab", max_rounds=1))]
    expected, starts = list(Workers(1).rows(trials, range(3))), []
    with Workers(2) as workers:  # so that multiprocessing is imported for the real system
        workers._start(b"")
    monkeypatch.setattr(ProcessPoolExecutor, "submit", lambda *_: starts.append(1) or Future())
    monkeypatch.setattr(sys, "platform", "win32")
    with Workers(128) as workers:
        assert list(workers.rows(trials, range(3))) == expected
    assert len(starts) == 61


@pytest.mark.parametrize(
    ("platform", "name", "typed"),
    [
        ("win32", "plan.toml", "plan.toml"),
        ("win32", r"plans\plan.toml", r"plans\plan.toml"),
        ("win32", "fenêtre.toml", "fenêtre.toml"),
        ("win32", "my plan.toml", '"my plan.toml"'),
        ("win32", "Meg's.toml", '"Meg\'s.toml"'),
        ("win32", "hit&run.toml", '"hit&run.toml"'),
        ("win32", "a,b(2).toml", '"a,b(2).toml"'),
        ("win32", "Meg's $5.toml", "'Meg''s $5.toml'"),
        ("linux", "my plan.toml", "'my plan.toml'"),
    ],
)
def test_a_command_to_watch_is_quoted_for_the_systems_shell(
    tmp_path, monkeypatch, platform, name, typed
):
    monkeypatch.chdir(tmp_path)
    Path("plans").mkdir()
    Path(name.replace("\\", "/")).write_text('name = "wait"')
    subject = partial(with_plans, "market-brawl", settings=[], ledger=None, traced=False)
    subject([Entry(None, ALL_QUICK)])  # to import for the real system
    monkeypatch.setattr(sys, "platform", platform)
    (command,) = subject([Entry(name, ALL_QUICK)]).commands
    assert command == f"huecry play market-brawl --plan {typed} --auto"
