"""Over many seeds, checks come at their stated rates, which are the odds shown beforehand."""

from fractions import Fraction
from math import sqrt

import pytest

from game.city import engine, events
from game.city.orders import Do, Order
from game.city.prospects import prospects, risk
from tests.city.town import only, spend, town

PLACES = """
[[place]]
name = "Inn"
find = "A spoon."
answer = { about = "spoons", text = "Try the inn." }
deal = { name = "Sing", skill = "perform", dc = 16 }
person = { name = "Host" }
"""
TRIALS = 1200


def near(count, trials, chance):
    return abs(count - trials * chance) < 3.5 * sqrt(trials * chance * (1 - chance))


@pytest.mark.parametrize(
    ("ann", "order", "kind", "chance"),
    [
        ("", Order(Do.SEARCH, "Inn"), events.Search, Fraction(2, 6)),
        ("", Order(Do.ASK, "Inn", "spoons"), events.Ask, Fraction(1, 6)),
        ("charisma = 14", Order(Do.ASK, "Inn", "spoons"), events.Ask, Fraction(3, 6)),
        ("charisma = 14", Order(Do.DEAL, "Sing"), events.Trial, Fraction(7, 20)),
        ("diplomacy = 4", Order(Do.TALK, "Host", "diplomacy"), events.Talk, Fraction(10, 20)),
    ],
)
def test_an_order_succeeds_as_often_as_its_odds_say(ann, order, kind, chance):
    city, successes = town(ann=ann, market=PLACES), 0
    shown = {one.order: one.odds for one in prospects(engine.begin(city, 0), "Ann")}
    assert shown[order].chance == chance
    for seed in range(TRIALS):
        (event,) = only(spend(engine.begin(city, seed), *order), kind)
        successes += event.after == "friendly" if kind is events.Talk else event.success
    assert near(successes, TRIALS, chance)


def test_an_answered_question_cannot_be_asked_again():
    campaign = engine.begin(town(ann="charisma = 20", market=PLACES), 0)
    question = Order(Do.ASK, "Inn", "spoons")
    assert only(spend(campaign, *question), events.Ask, success=True)
    assert engine.refusal(campaign, "Ann", question) == "There is no more to hear about that."


@pytest.mark.parametrize(("ann", "chance"), [("", 1), ("wanted = true", 2)])
def test_encounters_are_checked_every_one_to_three_watches(ann, chance):
    city, checks, gaps = town(ann=ann), [], []
    assert risk(engine.begin(city, 0), ["Ann"], "Market").chance == chance
    for seed in range(30):
        campaign = engine.begin(city, seed)
        made = only([e for _ in range(80) for e in spend(campaign, "patrol")], events.Encounter)
        gaps += [(made[n].time - made[n - 1].time) // 3 for n in range(1, len(made))]
        checks += made
    assert {check.chance for check in checks} == {chance}
    assert all(check.success == (check.roll <= chance) for check in checks)
    assert near(sum(check.success for check in checks), len(checks), chance / 6)
    assert set(gaps) == {1, 2, 3}
    assert near(gaps.count(1), len(gaps), 1 / 3)


def test_nobody_is_checked_in_his_bed():
    campaign = engine.begin(town(), 0)
    assert not only([e for _ in range(40) for e in spend(campaign, "rest")], events.Encounter)
