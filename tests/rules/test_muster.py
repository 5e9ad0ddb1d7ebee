import pytest

from rules.mob.muster import Queue, band
from rules.rulebook import standard_rules
from tests.sketch import LoadedRoller

RULES = standard_rules().muster


def three_called(interval):
    return Queue.roll(RULES, 10, LoadedRoller(3), score=10, interval=interval, now=2)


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
        queue = queue.after_arrival(queue.due)
    assert arrivals == rounds


def test_the_interval_runs_from_a_late_arrival():
    queue = three_called(3).after_arrival(7)
    assert queue.schedule(7) == [10, 13]


@pytest.mark.parametrize(
    ("score", "faces", "called"),
    [(40, (2, 3), 5), (40, (1, 1), 3), (19, (), 3), (9, (), 0)],
    ids=["up to more", "up to fewer", "same band", "down to none"],
)
def test_a_new_score_keeps_the_d20(score, faces, called):
    queue, roller = three_called(1), LoadedRoller(*faces, 1)
    assert queue.changes_band(RULES, score) == (score != 19)
    if score != 19:
        queue = queue.rerolled(RULES, roller, score, now=2)
    assert (queue.d20, queue.called, roller.left) == (10, called, [1])


@pytest.mark.parametrize(("face", "called"), [(2, 2), (4, 3)])
def test_going_down_keeps_the_lesser(face, called):
    queue = Queue.roll(RULES, 10, LoadedRoller(3), score=20, interval=1, now=1)
    queue = queue.rerolled(RULES, LoadedRoller(face), 10, now=1)
    assert queue.called == called


def test_those_who_have_joined_count_and_stay():
    queue = three_called(1).after_arrival(3).after_arrival(4)
    queue = queue.rerolled(RULES, LoadedRoller(), 0, now=4)
    assert (queue.joined, queue.pending) == (2, 0)
    queue = queue.rerolled(RULES, LoadedRoller(3), 10, now=8)
    assert queue.schedule(8) == [9]


@pytest.mark.parametrize(("interval", "now", "due"), [(3, 2, 5), (3, 5, 6), (1, 4, 5), (1, 6, 7)])
def test_a_shorter_interval_applies_from_the_next_round_at_the_soonest(interval, now, due):
    queue = three_called(5).hastened(interval, now)
    assert (queue.interval, queue.due) == (interval, due)
