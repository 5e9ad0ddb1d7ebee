"""Rows depend on their seeds, and on nothing else."""

import gc
import multiprocessing
import os
import pickle
import signal
import tracemalloc
import zlib
from dataclasses import replace

import pytest

from game.files.errors import FileError
from game.lab import api, cluster
from game.lab.cluster import Cluster
from game.lab.trials import FightTrial
from game.lab.workers import Workers, pack
from tests.sketch import scene

SEEDS = range(100, 160)


@pytest.fixture(scope="module")
def trials():
    return [api.trial("market-brawl"), api.trial("festival-assassination", "cup")]


@pytest.fixture(scope="module")
def expected(trials):
    return [tuple(trial.play(seed) for trial in trials) for seed in SEEDS]


@pytest.fixture
def two_workers(trials):
    """With the second started and ready, which a short run would not wait for."""
    with Workers(2) as workers:
        list(workers.rows(trials, range(2)))
        workers._ready[0].result(timeout=120)
        yield workers


def test_a_worker_keeps_its_scene_when_it_is_sent_new_plans(trials):
    sent = [replace(trials[0], name=name) for name in "ab"]
    first, second = (pickle.loads(zlib.decompress(pack([one])))[0] for one in sent)
    assert (first.name, second.name) == ("a", "b")
    assert first.scene is second.scene is not trials[0].scene


def test_one_worker_gives_the_rows_in_order(trials, expected):
    assert list(Workers(1).rows(trials, SEEDS)) == expected


def test_a_spawned_worker_gives_the_same_rows(two_workers, trials, expected):
    assert two_workers._room()
    assert list(two_workers.rows(trials, SEEDS)) == expected


def test_no_fight_is_lost_with_a_worker_that_is_killed(two_workers, trials, expected):
    rows = two_workers.rows(trials, SEEDS)
    first = [next(rows) for _ in range(5)]
    two_workers._processes[0].kill()
    assert [*first, *rows] == expected


def test_workers_do_not_outlive_the_run(trials):
    before = multiprocessing.active_children()
    api.simulate(trials[0], 5, jobs=2)
    assert multiprocessing.active_children() == before


def test_a_cluster_gives_the_same_rows_though_a_worker_is_killed(trials, expected):
    distributed = pytest.importorskip("distributed")
    settings = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with (
        distributed.LocalCluster(n_workers=2, **settings) as local,
        Cluster(local.scheduler_address) as workers,
    ):
        rows = workers.rows(trials, SEEDS)
        first = [next(rows) for _ in range(10)]
        os.kill(local.workers[0].pid, signal.SIGKILL)
        assert [*first, *rows] == expected


def test_a_wrong_cluster_address_is_a_clear_error(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "PATIENCE", 0.2)
    with pytest.raises(FileError, match="no Dask scheduler answers"):
        Cluster("nonsense://here")


def test_memory_does_not_grow_with_the_number_of_fights():
    duel = FightTrial("", scene("Ab", max_rounds=1))

    def kept_after(fights):
        tracemalloc.start()
        tally = api.simulate(duel, fights)
        gc.collect()
        size = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        assert tally.fights == fights
        return size

    kept_after(10)
    assert kept_after(2400) < 1.3 * kept_after(600)
