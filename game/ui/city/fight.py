"""The fight window, when its fight belongs to a campaign."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.city.state import Campaign
from game.ui.city.campaign_session import CampaignSession
from game.ui.hud import layout
from game.ui.kit import widgets
from game.ui.kit.gui import Action, Gui
from game.ui.kit.popups import Item
from game.ui.kit.widgets import Button
from game.ui.play.level_choice import level_items
from game.ui.play.session import Session
from game.ui.saving.fight import FightSaver
from game.ui.screen_host import ScreenHost
from game.ui.screens.debrief import Debriefing
from game.ui.screens.fight import FightScreen
from game.ui.screens.routes import Routes


class CampaignFightSaver(FightSaver):
    """Saves the campaign with the fight inside it. Only a replay is saved alone."""

    def __init__(
        self, session: Session, host: ScreenHost, campaign_session: CampaignSession
    ) -> None:
        super().__init__(session, host.say)
        self._campaign_session = campaign_session
        self.handed_back = False

    def update(self) -> None:
        super().update()
        self._campaign_session.saver.update()

    def autosave(self) -> None:
        self._campaign_session.only_watched = False
        if not self.handed_back:
            self._campaign_session.fight = self.session.saved()
            self._campaign_session.autosave()

    def save(self, *, replay: bool = False) -> Path:
        if replay:
            return super().save(replay=True)
        self._campaign_session.fight = self.session.saved()
        return self._campaign_session.save()

    def rescue(self) -> Path:
        self._campaign_session.fight = self.session.saved()
        return self._campaign_session.rescue()


class CampaignDebriefing(Debriefing):
    """The page after a fight in a campaign, which leads back to the city."""

    def __init__(
        self,
        session: Session,
        saver: FightSaver,
        routes: Routes,
        looks_back: list[Button],
        campaign: Campaign,
        back: Action,
    ) -> None:
        super().__init__(session, saver, routes, looks_back)
        self._save_replay, self._back = partial(saver.save, replay=True), back
        self._campaign = campaign

    def is_kept(self, name: str) -> bool:
        character, ward = self._campaign.characters.get(name), self._campaign.clashes[0].ward
        return bool(character and ward in character.memories and character.memories[ward].for_good)

    def draw_buttons(self, gui: Gui, box: FRect, close: Action) -> None:
        key = "" if self._session.own_dice else "return"  # or one too many after a die would leave
        buttons = [
            Button("Look at the street", close),
            Button("Save a replay", self._save_replay),
            *self.looks_back,
            Button("Back to the city", self._back, "house", key, lit=True),
        ]
        widgets.button_row(gui, box, buttons)


class CityFight(FightScreen):
    saver: CampaignFightSaver

    def __init__(
        self,
        host: ScreenHost,
        session: Session,
        routes: Routes,
        campaign_session: CampaignSession,
        back: Action,
    ) -> None:
        super().__init__(host, session, routes)
        self.saver = CampaignFightSaver(session, host, campaign_session)
        self.campaign_session, self._back = campaign_session, back
        self.debriefed = False  # a fight saved at its end has still to be handed back

    def draw(self, gui: Gui) -> None:
        super().draw(gui)
        if self.session.fight.outcome and self.debriefed and not self.host.popup:
            place = layout.lay_out(gui.area, column=self.column).actions
            button = Button("Back to the city", self._go_back, "house", "return", lit=True)
            widgets.text_button(gui, FRect(place.centerx - 90, place.bottom - 40, 180, 40), button)

    def _go_back(self) -> None:
        """Return to the city. An unfinished fight is left waiting, to be taken up or resolved."""
        self.saver.handed_back = True
        self.campaign_session.auto &= self.session.auto and bool(self.session.fight.outcome)
        if self.session.fight.outcome:
            self.campaign_session.finish(self.session.fight)
        else:
            self.campaign_session.fight = self.session.saved()
            self.campaign_session.autosave()
        self._back()

    def update(self, seconds: float) -> bool:
        self.campaign_session.levels = self.session.levels
        lively = super().update(seconds)
        if (
            self.campaign_session.auto
            and self.session.auto
            and isinstance(self.host.popup, CampaignDebriefing)
        ):
            self._go_back()
        return lively

    def debrief(self) -> None:
        page = CampaignDebriefing(
            self.session,
            self.saver,
            self.routes,
            self.looks_back(),
            self.campaign_session.campaign,
            self._go_back,
        )
        self.host.open(page)

    def menu_items(self) -> list[Item]:
        hints = self.hints
        return [
            Item("Back to the city", self._go_back),
            *self.afterwards_items(),
            *level_items(self.host, self.session),
            Item("Save the campaign", self.saver.save, note="Ctrl+S", ruled=True),
            Item("Save a replay", lambda: self.saver.save(replay=True)),
            Item("Open", self.routes.saves, note="Ctrl+O"),
            Item("Turn hints off" if hints.wanted else "Turn hints on", hints.toggle),
            self.host.players_screen_item(),
            Item("Keys", self.routes.keys, note="F1"),
            Item("Gallery", self.routes.gallery),
            Item("Quit", self.host.quit, note="Ctrl+Q"),
        ]
