import pickle
from random import Random

import pytest

from game.city import cards, engine, unattended
from game.city.journal import entries
from game.city.orders import Do, Order
from game.city.prospects import prospects
from game.city.staging import stage
from game.files.city import open_campaign, open_orders, save
from tests.city.town import saltgate

FINALE = Order(Do.JOB, "The Lantern Festival")


def test_it_has_at_least_six_distinct_wards_each_with_a_place_on_the_chart():
    city = saltgate().city
    assert len({str(cards.as_written(ward)) for ward in city.wards.values()}) >= 6
    assert all(ward.at and len(ward.outline) >= 3 for ward in city.wards.values())
    assert all(place.at for place in city.places.values())


def test_preparation_changes_the_odds():
    def wins(name):
        orders = open_orders(name, saltgate())
        played = [unattended.play_through(saltgate().city, seed, orders) for seed in range(40)]
        return sum(result.outcome == "won" for result in played)

    prepared = wins("prepared")
    assert 6 <= prepared <= 36
    assert prepared >= wins("unprepared") + 6


def at_the_festival(*leads, absent=None, seed=0):
    campaign = engine.begin(saltgate().city, seed)
    campaign.time, campaign.leads = 66, list(leads)
    present = [one for one in campaign.at_large if one.name != absent]
    for one in present:
        one.ward = "Lantern Square"
    engine.give(campaign, present[0].name, FINALE)
    return campaign


def test_leads_change_the_cast_and_everyone_still_guards_the_right_man():
    usual = stage(at_the_festival()).scene
    eased = stage(at_the_festival("hale", "roster", "routine", absent="Piper"))
    names = [role.name for role in eased.scene.roles]
    assert {"Hale", "Captain Reyne", "Piper"} <= {role.name for role in usual.roles} - set(names)
    assert names[eased.scene.target] == "Magistrate Orlo"
    assert {role.ward for role in eased.scene.roles} == {None, eased.scene.target}
    assert eased.scene.roles[-1].arrives == max(role.arrives or 0 for role in usual.roles) + 4
    assert list(eased.plan.scripts) == [names.index("Vesper")]


def test_the_final_job_ends_the_campaign_whoever_is_left_to_try():
    campaign = at_the_festival("routine", absent="Vesper")
    assert unattended.resolve(campaign)[-1].outcome is campaign.outcome is not None


def test_a_pickled_city_plays_the_same():
    city = saltgate().city
    assert unattended.play_through(pickle.loads(pickle.dumps(city)), 3) == unattended.play_through(
        city, 3
    )


@pytest.mark.parametrize("seed", range(12))
def test_random_legal_orders_always_reach_an_end(seed):
    campaign, luck = engine.begin(saltgate().city, seed), Random(seed)
    for _ in range(400):
        if campaign.outcome:
            break
        if campaign.clashes:
            unattended.resolve(campaign)
            continue
        name = luck.choice(list(campaign.characters))
        legal = [one.order for one in prospects(campaign, name) if not one.refusal]
        kinds = sorted({order.do for order in legal} - ({Do.ATTACK} if seed % 3 else set()))
        if kinds and luck.random() < 0.75:
            kind = luck.choice(kinds)
            engine.give(campaign, name, luck.choice([one for one in legal if one.do is kind]))
        else:
            engine.end_watch(campaign)
        assert campaign.coins >= 0
    assert campaign.outcome
    assert entries(campaign.city, campaign.journal)[-1].text.startswith("The campaign ends")


def test_hale_or_the_roster_alone_changes_the_odds():
    def wins(*leads):
        played = [at_the_festival("routine", *leads, seed=seed) for seed in range(100)]
        return sum(unattended.resolve(one)[-1].outcome == "won" for one in played)

    assert min(wins("hale"), wins("roster")) >= wins() + 4


def test_a_save_keeps_the_standing_orders_that_it_was_played_on(tmp_path):
    poison = open_orders("poison", saltgate())
    save(open_campaign("saltgate", 1, "poison"), path := tmp_path / "game.huecity")
    assert open_campaign(path, 0).campaign.city.orders == poison != saltgate().city.orders
    assert open_campaign(path, 0, "prepared").campaign.city.orders == saltgate().city.orders
