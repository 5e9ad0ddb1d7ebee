import pytest

from game.city import engine, events
from game.city.prospects import prospects
from tests.city.town import begin, only, spend, town, wait


def patrol_until_midnight(campaign):
    spend(campaign, "patrol")
    while campaign.time % 24:
        spend(campaign, "patrol")


def test_fatigue_starts_the_day_after_and_lasts_until_two_watches_are_rested():
    campaign = begin(top="starts_at = 0")
    ann = campaign.characters["Ann"]
    spend(campaign, "rest")
    assert not ann.fatigued
    patrol_until_midnight(campaign)
    spend(campaign, "rest")
    assert ann.fatigued
    patrol_until_midnight(campaign)
    spend(campaign, "rest")
    assert ann.fatigued  # one watch on each of two days is not enough
    spend(campaign, "rest")
    assert not ann.fatigued


def test_fatigue_bears_on_d20_rolls_only():
    campaign = begin(market='place = { name = "Inn", find = "A pin.", person = { name = "Host" } }')
    campaign.characters["Ann"].fatigued = True
    odds = {one.order.do: one.odds.how for one in prospects(campaign, "Ann") if one.odds}
    assert odds == {"search": "2-in-6", "talk": "d20 -1 against 15"}


@pytest.mark.parametrize(
    ("lodging", "cost", "healed"), [("room", 2, 3), ("house", 6, 6), ("inn", 20, 6)]
)
def test_lodging_has_its_price_and_rest_heals(lodging, cost, healed):
    campaign = begin(
        top=f'lodging = "{lodging}"\nstarts_at = 0',
        ann="hit_dice = 3\nhp = 20",
        rest='[[character]]\nname = "Ben"',
    )
    campaign.characters["Ann"].wounds = 10
    wait(campaign, 2)
    assert (campaign.coins, campaign.characters["Ann"].wounds) == (20 - cost, 10 - healed)


def test_a_party_that_cannot_afford_the_inn_takes_rooms():
    campaign = begin(top='lodging = "inn"\ncoins = 5')
    assert (campaign.coins, campaign.characters["Ann"].lodging) == (4, "room")


def test_who_cannot_pay_saves_or_gains_no_rest():
    city = town(top="coins = 0\nstarts_at = 0", ann="hit_dice = 3\nconstitution = 14")
    rested = 0
    for seed in range(600):
        campaign = engine.begin(city, seed)
        (save,) = only(wait(campaign, 1), events.Trial)
        assert campaign.characters["Ann"].rested == (save.check.d20 + 5 >= 20)
        rested += save.success
    assert 150 < rested < 210  # 30%


def test_a_house_is_no_comfort_to_one_who_sleeps_rough_in_the_ruins():
    campaign = begin(
        top='lodging = "house"\nstarts_at = 0',
        ann="hit_dice = 20\nhp = 100",
        market='troubles = "ruin"',
    )
    campaign.characters["Ann"].wounds = 50
    wait(campaign, 2)
    assert campaign.characters["Ann"].wounds == 50 - 20
