import pytest

from rules.dice import total
from rules.mob import perception
from rules.mob.perception import Watchers
from rules.rulebook import standard_rules

RULES = standard_rules().perception


@pytest.mark.parametrize(
    ("margins", "interval"), [((-9, 0), None), ((1, 5), 5), ((6, 10), 3), ((11, 40), 1)]
)
def test_the_table(margins, interval):
    assert {perception.interval(RULES, margin) for margin in margins} == {interval}


@pytest.mark.parametrize(
    ("watchers", "spot"),
    [
        (Watchers(5, adjacent=2), 10),
        (Watchers(5, adjacent=3), 30),
        (Watchers(35), 10),
        (Watchers(40), 9),
        (Watchers(65), 7),
        (Watchers(5, any_facing=False), 10),
        (Watchers(5, all_absorbed=True), 5),
        (Watchers(5, all_absorbed=True, any_facing=False), 0),
        (Watchers(5, adjacent=3, all_absorbed=True), 25),
        (Watchers(5, adjacent=3, all_absorbed=True, any_facing=False), 20),
    ],
)
def test_the_mobs_spot(watchers, spot):
    assert total(perception.mob_spot(RULES, watchers)) == spot


def test_one_persons_spot_falls_with_distance_and_distraction():
    assert total(perception.own_spot(RULES, 4, 25, distracted=False)) == 2
    assert total(perception.own_spot(RULES, 4, 5, distracted=True)) == -1
