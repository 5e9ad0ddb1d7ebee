"""A campaign being played. It outlives its screens, which come and go with each fight."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from game.city import engine, unattended
from game.city.events import Event
from game.city.orders import Order
from game.city.prospects import Prospect, prospects
from game.city.staging import stage
from game.city.state import Campaign, Character
from game.fight.history import History
from game.fight.setup import start
from game.fight.state.fight import Fight
from game.files.city import SavedCampaign
from game.ui.play.session import Session
from game.ui.saving.campaign import CampaignSaver


class CampaignSession:
    """A campaign, its waiting fight, and the character whom the player has chosen."""

    def __init__(
        self, saved: SavedCampaign, say: Callable[[str], object], *, auto: bool = False
    ) -> None:
        self.file, self.campaign, self.city = saved.file, saved.campaign, saved.campaign.city
        self.fight = saved.fight
        """The waiting fight, if it has begun."""
        self.levels = saved.levels
        """At which its fights are played, when they are opened."""
        self.auto = auto
        """The standing orders are followed, watch after watch."""
        self.saver = CampaignSaver(saved.file, say, saved.origin)
        self.only_watched = auto
        """The campaign has played by itself since it was opened, and so needs no autosave."""
        self.pointed: str | None = None
        """The ward that the mouse is on, in a list or on the plan."""
        self._chosen = next(iter(self.campaign.characters))
        self._read = len(self.campaign.journal)
        self._prospects: dict[str, list[Prospect]] = {}
        self._choose_next()

    @property
    def chosen(self) -> Character:
        return self.campaign.characters[self._chosen]

    @property
    def undecided(self) -> list[Character]:
        return [one for one in self.campaign.at_large if one.able and one.order is None]

    def choose(self, name: str) -> None:
        self._chosen = name

    def _choose_next(self) -> None:
        self._chosen = (self.undecided or self.campaign.at_large or [self.chosen])[0].name

    def prospects(self, name: str) -> list[Prospect]:
        if name not in self._prospects:
            self._prospects[name] = prospects(self.campaign, name)
        return self._prospects[name]

    def prospect(self, name: str, order: Order | None) -> Prospect | None:
        return next((one for one in self.prospects(name) if one.order == order), None)

    def news(self) -> list[Event]:
        """What has happened since this was last asked."""
        read, self._read = self._read, len(self.campaign.journal)
        return self.campaign.journal[read:]

    def give(self, name: str, order: Order) -> None:
        """Give `name` an `order`. If it fills his watch, select the next character who has none."""
        engine.give(self.campaign, name, order)
        self.only_watched = False
        if self.chosen.order == order and self.undecided:
            self._choose_next()
        self._changed()

    def end_watch(self) -> None:
        engine.end_watch(self.campaign)
        self._moved_on()

    def follow_orders(self) -> None:
        unattended.take_a_watch(self.campaign, self.city.orders)
        self._moved_on()

    def open_fight(self) -> Session:
        if self.fight:
            return Session.resume(replace(self.fight, levels=self.levels), auto=self.auto)
        staged = stage(self.campaign)
        assert staged is not None
        history = History.of(start(staged.scene, staged.seed))
        tiled = self.file.maps[staged.street]
        session = Session(history, tiled, staged.plan, auto=self.auto, levels=self.levels)
        session.animator.open_with(history)
        return session

    def finish(self, fight: Fight) -> None:
        engine.finish_fight(self.campaign, fight)
        self.go_on_from(self.campaign)

    def resolved(self) -> Campaign:
        """A copy in which tactics have finished the waiting fight. It may be made on any thread."""
        campaign = self.campaign.clone()
        unattended.resolve(campaign, self.fight.history().fight.clone() if self.fight else None)
        return campaign

    def go_on_from(self, campaign: Campaign) -> None:
        self.campaign, self.fight = campaign, None
        self._moved_on()

    def _moved_on(self) -> None:
        self._choose_next()
        self._changed()

    def _changed(self) -> None:
        self._prospects = {}
        self.autosave()

    def autosave(self) -> None:
        self.only_watched &= self.auto
        if not self.only_watched:
            self.saver.autosave(self.campaign, self.fight, self.levels)

    def save(self) -> Path:
        return self.saver.save(self.campaign, self.fight, self.levels)

    def rescue(self) -> Path:
        """Save now, and wait for it."""
        path = self.save()
        self.saver.wait()
        return path
