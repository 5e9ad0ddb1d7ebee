"""Inputs that come faster than the city's frames."""

from threading import Event

from game.city.orders import Do, Order
from game.ui.city.campaign_session import CampaignSession
from tests.ui.city.visitor import Visitor, village


def test_a_fight_that_is_being_settled_is_not_offered_again(monkeypatch):
    may_fight, resolved = Event(), CampaignSession.resolved
    monkeypatch.setattr(CampaignSession, "resolved", lambda it: may_fight.wait(60) and resolved(it))
    visitor = Visitor.to(village())
    visitor.do("Begin")
    visitor.campaign_session.give("Ann", Order(Do.ATTACK, "Tom"))
    visitor.host.draw()
    visitor.press("To the fight", "Let tactics settle it")
    visitor.host.update(0.01)
    offered = visitor.host.popup
    may_fight.set()
    assert offered is None
    visitor.wait()
    assert (visitor.campaign.fights, visitor.host.popup.title) == (1, "Tom")
