"""A campaign, played through the public names alone."""

from dataclasses import replace

import pytest

from game import RefusedError
from game.city import Campaign, Do, Order
from game.expert.levels import Level, Levels
from game.files import city as files


@pytest.fixture(scope="module")
def fresh():
    return Campaign.open("saltgate", seed=1)


@pytest.fixture
def fighting(fresh):
    campaign = fresh.clone()
    while not campaign.fight:
        campaign.follow_standing_orders()
    return campaign


def test_every_legal_order_is_accepted_and_every_other_refused(fresh):
    name, before = fresh.characters[0].name, fresh.log
    legal = fresh.legal_orders(name)
    assert Order(Do.REST) in legal
    for prospect in fresh.prospects(name):
        assert fresh.preview(name, prospect.order) == prospect
        if prospect.order in legal:
            fresh.clone().give(name, prospect.order)
        else:
            with pytest.raises(RefusedError):
                fresh.give(name, prospect.order)
    assert fresh.log == before


def test_an_order_is_carried_out_when_the_watch_ends(fresh):
    campaign, name = fresh.clone(), fresh.characters[0].name
    assert campaign.give(name, Order("explore")) == []
    assert campaign.characters[0].order.do is Do.EXPLORE
    explored = next(event for event in campaign.end_watch() if event.type == "explore")
    assert explored["character"] == name
    assert name in explored.text


def test_a_waiting_fight_holds_up_the_campaign_until_it_is_finished(fighting):
    for blocked in fighting.end_watch, fighting.follow_standing_orders, fighting.finish_fight:
        with pytest.raises(RefusedError, match="fight"):
            blocked()
    outcome = fighting.fight.play_out()
    assert [one["outcome"] for one in fighting.finish_fight() if one.type == "aftermath"] == [
        outcome
    ]


def test_a_save_that_is_opened_and_saved_again_keeps_its_levels(tmp_path):
    path, levels = tmp_path / "game.huecity", Levels(Level.QUICK, Level.EXPERT)
    files.save(replace(files.open_campaign("saltgate", 1), levels=levels), path)
    Campaign.open(path).save(path)
    assert files.load(path).levels == levels


def test_a_clone_and_a_save_in_mid_fight_end_as_the_campaign_does(fighting, tmp_path):
    for _ in range(3):
        fighting.fight.apply(fighting.fight.suggest())
    fighting.save(tmp_path / "game.huecity")
    resumed, same, other = (
        Campaign.open(tmp_path / "game.huecity"),
        fighting.clone(),
        fighting.clone(seed=7),
    )
    assert resumed.fight.log == fighting.fight.log
    for campaign in same, other, resumed, fighting:
        campaign.play_out()
    assert fighting.log == resumed.log == same.log != other.log


@pytest.mark.parametrize(
    ("misuse", "error", "message"),
    [
        (lambda c, _: c.legal_orders("Nobody"), ValueError, "no character 'Nobody'; choose from"),
        (lambda c, name: c.give(name, "rest"), TypeError, "expected an order"),
        (lambda c, name: c.give(name, Order("nap")), ValueError, "no order 'nap'; choose from"),
        (lambda c, name: c.preview(name, Order(Do.TRAVEL, "Rome")), RefusedError, "cannot be done"),
        (lambda c, _: c.finish_fight(), RefusedError, "No fight is waiting"),
        (lambda c, _: c.save("game.huecry"), ValueError, r"must end in \.huecity"),
        (lambda *_: Campaign("saltgate"), TypeError, r"Campaign\.open"),
    ],
)
def test_a_bad_argument_is_explained(fresh, misuse, error, message):
    with pytest.raises(error, match=message):
        misuse(fresh, fresh.characters[0].name)
