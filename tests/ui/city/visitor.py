"""Drives the city screen with real mouse and key events."""

import time

from game.city import engine
from game.files.city import SavedCampaign
from game.ui.city.screen import CityScreen
from game.ui.screens.loading import Loading
from tests.city.town import from_tables, saltgate
from tests.ui.driver import Driver


class Visitor(Driver):
    @classmethod
    def to(cls, file=None, seed=1, size=(1280, 720), *, auto=False):
        visitor, file = cls(size), file or saltgate()
        visitor.navigator.campaign(SavedCampaign(file, engine.begin(file.city, seed)), auto=auto)
        visitor.wait()
        return visitor

    @property
    def campaign_session(self):
        return self.host.screen.campaign_session

    @property
    def campaign(self):
        return self.campaign_session.campaign

    @property
    def in_city(self):
        return isinstance(self.host.screen, CityScreen)

    def wait(self):
        """Until the other threads have handed their work in."""
        while True:
            self.host.update(0.01)
            self.host.draw()
            screen = self.host.screen
            busy = self.in_city and (screen.resolving or screen.chart.unfinished)
            if not (busy or isinstance(screen, Loading)):
                return
            time.sleep(0.02)

    def do(self, *names):
        for name in names:
            self.press(name)
            self.wait()

    def offers(self, name):
        return any(zone.name == name and zone.click for zone in self.gui.zones)

    def read_on(self):
        """Past the news, and past any fight by leaving it to tactics."""
        while name := next(filter(self.offers, ("Begin", "Go on", "Let tactics settle it")), None):
            self.do(name)


def village(**tables):
    """One map, so that it is quick to save. Ann can beat Tom with one hand."""
    tom = {"name": "Tom", "template": "commoner", "hp": 1}
    ward = {"name": "Green", "map": "docks.tmx", "crowd": 5, "watch_after": 0}
    usual = {
        "name": "Little <b>Hamlet</b>",
        "days": 1,
        "coins": 5,
        "character": {"name": "Ann", "template": "knight"},
        "ward": [ward | {"place": {"name": "the pump", "person": tom}}],
    }
    return from_tables(usual | tables)
