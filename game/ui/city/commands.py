"""Turns a click on the plan or in the list into orders."""

from functools import partial

from game.city import deadlines
from game.city.contents import Place
from game.city.journal import listed
from game.city.orders import Do, Order
from game.city.prospects import Prospect
from game.ui.city import card_text, dialogs
from game.ui.city.campaign_session import CampaignSession
from game.ui.city.orders import note_on
from game.ui.kit.popups import Item
from game.ui.kit.rows import Row
from game.ui.kit.theme import HINDER
from game.ui.kit.widgets import Button
from game.ui.screen_host import ScreenHost


class Commands:
    def __init__(self, host: ScreenHost, campaign_session: CampaignSession) -> None:
        self._host, self._campaign_session = host, campaign_session

    def give(self, prospect: Prospect) -> None:
        """Give the order in `prospect`, asking first if it starts a fight, which is final."""
        give = partial(
            self._campaign_session.give, self._campaign_session.chosen.name, prospect.order
        )
        if prospect.order.do not in (Do.JOB, Do.ATTACK):
            give()
            return
        ward = self._campaign_session.chosen.ward
        away = [one.name for one in self._campaign_session.campaign.at_large if one.ward != ward]
        card = [Row(note, style=dialogs.TEXT, ruled=n > 0) for n, note in enumerate(prospect.notes)]
        card += [Row(f"{name} is elsewhere, and will miss it.", colour=HINDER) for name in away]
        buttons = [
            dialogs.closing("Not yet", lit=False),
            Button("Go in", give, key="return", lit=True),
        ]
        self._host.open(dialogs.Page("star", prospect.label, tuple(card), buttons))

    def travel(self, ward: str) -> None:
        self._send([self._campaign_session.chosen.name], ward)

    def _send(self, names: list[str], ward: str) -> None:
        for name in names:
            way = self._campaign_session.prospect(name, Order(Do.TRAVEL, ward))
            if way and way.refusal:
                self._host.say(way.refusal)
            elif way:
                self._campaign_session.give(name, way.order)

    def travel_menu(self, ward: str) -> None:
        everyone = [one.name for one in self._campaign_session.campaign.at_large]
        ways = {
            name: self._campaign_session.prospect(name, Order(Do.TRAVEL, ward)) for name in everyone
        }
        items = [
            Item(f"Send {name}", partial(self._send, [name], ward), way.refusal, note_on(way))
            for name, way in ways.items()
            if way
        ]
        if len(items) > 1:
            items.insert(0, Item("Send everyone", partial(self._send, everyone, ward)))
        if items:
            self._host.menu(ward, items)

    def visit(self, place: Place) -> None:
        """Send the chosen character to `place` if need be, and offer what can be done there."""
        who = self._campaign_session.chosen
        self.travel(place.ward)
        if who.ward != place.ward:
            return
        here = [
            one for one in self._campaign_session.prospects(who.name) if self._is_at(one, place)
        ]
        items = [
            Item(p.label, partial(self.give, p), p.refusal, note_on(p), card_text.prospect_card(p))
            for p in here
        ]
        if items:
            self._host.menu(f"{who.name} at {place.name}", items)
        else:
            self._host.say(f"There is nothing to be done at {place.name} just now.")

    def _is_at(self, prospect: Prospect, place: Place) -> bool:
        if prospect.order.do is Do.REST:
            return place.safe
        return self._campaign_session.city.place_of(prospect.order) is place

    def end_watch(self) -> None:
        """End the watch, asking first if that would lose the last chance at the final job."""
        campaign = self._campaign_session.campaign
        lost = [
            f"{job.name} has not been begun, and time runs out."
            for job in deadlines.slipping(campaign)
        ]
        tardy: dict[tuple[str, str], list[str]] = {}
        for who, job in deadlines.latecomers(campaign):
            tardy.setdefault((job.ward, job.name), []).append(who.name)
        late = [
            f"{listed(names)} must set out for {ward} now, or be too late for {job}."
            for (ward, job), names in tardy.items()
        ]
        if not (lost or late):
            self._campaign_session.end_watch()
            return
        title = "This is the last watch" if lost else "It is time to set out"
        card = tuple(Row(warning, style=dialogs.TEXT) for warning in lost + late)
        buttons = [
            Button("End the watch anyway", self._campaign_session.end_watch),
            dialogs.closing("Back to the orders"),
        ]
        self._host.open(dialogs.Page("warn", title, card, buttons, HINDER))
