from collections import Counter
from pathlib import Path

import pytest

from game.files.content.house_rules import with_house_rules
from game.files.errors import FileError
from rules.city import wards, watches
from rules.city.wards import Card, Trouble
from rules.dice import Roller
from rules.rulebook import standard_rules
from tests.sketch import LoadedRoller

RULES = standard_rules().city


def test_a_day_is_eight_watches_of_three_hours():
    assert (watches.DAY / RULES.watch_hours, RULES.watch_hours) == (8, 3)
    assert [watches.day_of(hour) for hour in (0, 23, 24)] == [1, 1, 2]


def test_a_third_of_movement_in_miles():
    assert watches.miles_a_watch(RULES, 30) == 10


def test_searching_is_two_in_six():
    assert [watches.search_chance(RULES, by) for by in (0, 1, -3, 6)] == [2, 3, 0, 6]


@pytest.mark.parametrize(("bonus", "chance"), [(-3, 0), (-1, 0), (0, 1), (3, 4), (5, 6), (9, 6)])
def test_asking_is_one_plus_charisma_kept_on_the_die(bonus, chance):
    assert watches.ask_chance(RULES, bonus) == chance


def test_each_cause_of_attention_adds_one_up_to_five():
    assert [watches.encounter_chance(RULES, causes) for causes in range(6)] == [1, 2, 3, 4, 5, 5]


def test_a_roll_succeeds_at_the_chance_or_under():
    roller = LoadedRoller(2, 3)
    assert [watches.in_six(roller, 2).success for _ in range(2)] == [True, False]


def test_checks_come_every_one_to_three_watches():
    roller = Roller(1)
    assert set(Counter(watches.lull(RULES, roller) for _ in range(100))) == {1, 2, 3}


def test_more_than_once_a_day_draws_suspicion():
    assert [watches.draws_suspicion(RULES, before) for before in (0, 1)] == [False, True]


def test_two_watches_make_a_days_rest():
    assert [watches.is_rested(RULES, rested) for rested in (1, 2)] == [False, True]


@pytest.mark.parametrize(
    ("troubles", "coins"),
    [((), 1), (("war",), 2), (("fire",), 2), (("plague",), 2), (("famine", "war"), 3)],
)
def test_a_days_keep_is_one_coin_and_more_in_disaster(troubles, coins):
    assert wards.price(RULES, Card(), set(map(Trouble, troubles)), RULES.lodging["room"]) == coins


def test_a_curfew_binds_only_by_night():
    bound = [hour for hour in range(0, 24, 3) if wards.in_force(RULES, {Trouble.CURFEW}, hour)]
    assert bound == [0, 3, 21]


def test_house_rules_override_the_numbers():
    rules = with_house_rules({"city": {"search": 4, "watch_hours": 4}}, Path("house.toml")).city
    assert (watches.search_chance(rules), rules.watch_hours) == (4, 4)
    with pytest.raises(FileError, match="divide"):
        with_house_rules({"city": {"watch_hours": 5}}, Path("house.toml"))
