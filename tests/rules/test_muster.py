import pytest

from rules.dice import Roller
from rules.muster import Queue, band
from rules.rulebook import standard_rules

RULES = standard_rules().muster


def loaded(*faces):
    roller = Roller(0)
    roller.queued = list(faces)
    return roller


def three_called(interval):
    return Queue.roll(RULES, loaded(10, 3), score=10, interval=interval, now=2)


@pytest.mark.parametrize(
    ("totals", "dice"),
    [((-5, 19), "0"), ((20, 29), "1d4"), ((30, 39), "1d6"), ((40, 49), "2d6"), ((50, 99), "2d8")],
)
def test_the_table(totals, dice):
    assert {str(band(RULES, total)) for total in totals} == {dice}


@pytest.mark.parametrize(("interval", "rounds"), [(1, [3, 4, 5]), (5, [7, 12, 17])])
def test_three_called_in_round_two(interval, rounds):
    queue, arrivals = three_called(interval), []
    assert queue.schedule(2) == rounds
    while queue.pending:
        arrivals.append(queue.due)
        queue.arrive(queue.due)
    assert arrivals == rounds


def test_the_interval_runs_from_a_late_arrival():
    queue = three_called(3)
    queue.arrive(7)
    assert queue.schedule(7) == [10, 13]


@pytest.mark.parametrize(
    ("score", "faces", "called"),
    [(40, (2, 3), 5), (40, (1, 1), 3), (19, (), 3), (9, (), 0)],
    ids=["up to more", "up to fewer", "same band", "down to none"],
)
def test_a_new_score_keeps_the_d20(score, faces, called):
    queue, roller = three_called(1), loaded(*faces, 1)
    queue.rescore(RULES, roller, score, now=2)
    assert (queue.d20, queue.called, roller.queued) == (10, called, [1])


@pytest.mark.parametrize(("face", "called"), [(2, 2), (4, 3)])
def test_going_down_keeps_the_lesser(face, called):
    queue = Queue.roll(RULES, loaded(10, 3), score=20, interval=1, now=1)
    queue.rescore(RULES, loaded(face), 10, now=1)
    assert queue.called == called


def test_those_who_have_joined_count_and_stay():
    queue = three_called(1)
    queue.arrive(3)
    queue.arrive(4)
    queue.rescore(RULES, loaded(), 0, now=4)
    assert (queue.joined, queue.pending) == (2, 0)
    queue.rescore(RULES, loaded(3), 10, now=8)
    assert queue.schedule(8) == [9]


@pytest.mark.parametrize(("interval", "now", "due"), [(3, 2, 5), (3, 5, 6), (1, 4, 5), (1, 6, 7)])
def test_a_shorter_interval_applies_from_the_next_round_at_the_soonest(interval, now, due):
    queue = three_called(5)
    assert queue.hasten(interval, now)
    assert queue.due == due


def test_the_interval_never_lengthens():
    queue = three_called(3)
    assert not queue.hasten(5, now=3)
    assert queue.schedule(3) == [5, 8, 11]
