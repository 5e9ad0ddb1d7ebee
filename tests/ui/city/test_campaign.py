import pygame
import pytest

from game.city import unattended
from game.city.orders import Do, Order
from game.ui.city.fight import CityFight
from tests.city.town import saltgate
from tests.files.city.comparing import snapshot
from tests.ui.city.visitor import Visitor, village

pytestmark = pytest.mark.usefixtures("_no_saving")


def test_saltgate_is_played_from_the_gallery_to_its_end_by_clicks(monkeypatch):
    monkeypatch.setattr("game.ui.screens.navigator.any_seed", lambda: 1)
    file = saltgate()
    monkeypatch.setattr("game.files.city.opening.read_city", lambda path: file)
    visitor = Visitor()
    visitor.navigator.gallery()
    visitor.wait()
    assert visitor.offers("Saltgate")  # its card, with no scrolling
    visitor.do("Saltgate: a campaign", "Begin", "Buy grey cloak at Drapers' Row")
    assert visitor.campaign_session.chosen.name == "Piper"
    visitor.do("the Wheatsheaf", "Listen at the Wheatsheaf", "End the watch")
    assert visitor.campaign.characters["Vesper"].gear == ["grey cloak"]
    assert visitor.campaign.leads == ["witness"]
    while visitor.campaign.time < 66:
        visitor.read_on()
        if visitor.campaign.time == 63:
            visitor.click(visitor.zone("Lantern Square").rect.center, pygame.BUTTON_RIGHT)
            visitor.do("Send everyone")
        visitor.do("End the watch")
    visitor.read_on()
    visitor.do("Begin: The Lantern Festival", "Go in", "Let tactics settle it")
    verdict = visitor.campaign.outcome.capitalize()
    assert visitor.host.popup.title == f"Saltgate: {verdict}"
    visitor.do("Gallery")
    assert visitor.offers("Saltgate: a campaign")


def test_a_click_on_a_ward_travels_at_once_or_orders_the_journey():
    visitor = Visitor.to()
    visitor.do("Begin", "The Rookery")
    vesper = visitor.campaign.characters["Vesper"]
    assert vesper.ward == "The Rookery"
    visitor.do("The Ashes")
    assert (vesper.ward, vesper.order) == ("The Rookery", Order(Do.TRAVEL, "The Ashes"))


def test_a_refused_order_says_why_and_a_hidden_place_waits_to_be_explored():
    visitor = Visitor.to()
    visitor.do("Begin", "The Rookery")
    refused = visitor.zone("Put on a disguise")
    assert (refused.click, refused.tip[-1].text) == (None, "Vesper has no disguise.")
    assert not visitor.offers("Mother Sill's")
    visitor.do("Explore The Rookery", "End the watch")
    visitor.read_on()
    assert visitor.offers("Mother Sill's")


def test_the_last_chance_at_the_final_job_is_not_lost_to_one_click():
    visitor = Visitor.to()
    visitor.campaign.time = 69
    visitor.do("Begin", "End the watch")
    assert not visitor.campaign.outcome
    visitor.do("End the watch anyway")
    assert visitor.campaign.outcome == "lost"


def test_a_fight_played_by_hand_comes_back_with_its_results():
    visitor = Visitor.to(village())
    visitor.do("Begin", "Attack Tom", "Go in", "Play it")
    visitor.settle()
    while not visitor.fight.outcome:
        visitor.click(visitor.pixel(visitor.fighter("Tom").at))
        visitor.settle()
        if visitor.session.awaiting:
            visitor.key("t")
            visitor.settle()
    visitor.do("Back to the city")
    assert visitor.in_city
    assert (visitor.campaign.fights, visitor.campaign.clashes) == (1, [])
    assert "The fight is won" in visitor.host.popup.card[0].text


def test_on_standing_orders_the_window_plays_the_campaign_that_the_terminal_does():
    footpad = {"name": "A footpad", "foes": {"template": "commoner", "hp": 1}}
    hero = {"name": "Ann", "template": "knight", "wanted": True}
    file = village(encounter=footpad, character=hero, order={"do": "patrol"}, days=2)
    visitor = Visitor.to(file, 2, auto=True)
    unwatched = visitor.campaign.clone()
    list(unattended.play_out(unwatched))
    while not (visitor.in_city and visitor.campaign.outcome):
        visitor.host.update(10)
        if not (visitor.in_city or isinstance(visitor.host.screen, CityFight)):
            visitor.wait()
    assert unwatched.fights
    assert snapshot(visitor.campaign) == snapshot(unwatched)


def test_an_idle_city_sleeps():
    visitor = Visitor.to()
    visitor.do("Begin", "Rest")
    assert not visitor.host.update(0.1)


@pytest.mark.parametrize("size", [(1280, 720), (1280, 1024), (3440, 1440)])
def test_everything_that_can_be_pressed_is_in_the_window(size):
    visitor = Visitor.to(size=size)
    for name in "Begin", "Menu":
        visitor.do(name)
        assert all(visitor.gui.area.inflate(1, 1).contains(z.rect) for z in visitor.gui.zones)


def test_a_party_that_would_be_too_late_for_the_festival_is_told_to_set_out():
    visitor = Visitor.to()
    visitor.campaign.time = 66
    visitor.do("Begin", "End the watch")
    assert visitor.host.popup.title == "It is time to set out"
    [warning] = visitor.host.popup.card
    assert warning.text.startswith("Vesper and Piper must set out")
    visitor.do("Back to the orders")
    assert visitor.campaign.time == 66


def test_a_shut_shop_says_so_once_and_not_beneath_each_of_its_wares():
    visitor = Visitor.to()
    visitor.campaign.time = 21
    visitor.do("Begin", "Rest", "Rest", "End the watch")
    visitor.read_on()
    *others, last = (zone for zone in visitor.gui.zones if zone.name.startswith("Buy"))
    assert others
    assert all(zone.rect.h < last.rect.h and "shut" in zone.tip[-1].text for zone in others)
