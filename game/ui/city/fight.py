"""The fight window, when its fight belongs to a campaign."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.ui.city.venture import Venture
from game.ui.desk import Desk
from game.ui.hud import layout
from game.ui.kit import widgets
from game.ui.kit.gui import Action, Gui
from game.ui.kit.popups import Item
from game.ui.kit.widgets import Button
from game.ui.play.keeper import Keeper
from game.ui.play.session import Session
from game.ui.screens.debrief import Debriefing
from game.ui.screens.fight import FightScreen
from game.ui.screens.routes import Routes


class CampaignKeeper(Keeper):
    """Saves the campaign with the fight inside it. Only a replay is saved alone."""

    def __init__(self, session: Session, desk: Desk, venture: Venture) -> None:
        super().__init__(session, desk.say)
        self._venture = venture
        self.handed_back = False

    def update(self) -> None:
        super().update()
        self._venture.scribe.update()

    def autosave(self) -> None:
        self._venture.only_watched = False
        if not self.handed_back:
            self._venture.fight = self.session.saved()
            self._venture.autosave()

    def save(self, *, replay: bool = False) -> Path:
        if replay:
            return super().save(replay=True)
        self._venture.fight = self.session.saved()
        return self._venture.save()

    def rescue(self) -> Path:
        self._venture.fight = self.session.saved()
        return self._venture.rescue()


class Homecoming(Debriefing):
    def __init__(self, session: Session, keeper: Keeper, routes: Routes, back: Action) -> None:
        super().__init__(session, keeper, routes)
        self._save_replay, self._back = partial(keeper.save, replay=True), back

    def draw_buttons(self, gui: Gui, box: FRect, close: Action) -> None:
        buttons = [
            Button("Look at the street", close),
            Button("Save a replay", self._save_replay),
            Button("Back to the city", self._back, "house", "return", lit=True),
        ]
        widgets.button_row(gui, box, buttons)


class CityFight(FightScreen):
    keeper: CampaignKeeper

    def __init__(
        self, desk: Desk, session: Session, routes: Routes, venture: Venture, back: Action
    ) -> None:
        super().__init__(desk, session, routes)
        self.keeper = CampaignKeeper(session, desk, venture)
        self.venture, self._back = venture, back
        self.debriefed = False  # a fight saved at its end has still to be handed back

    def draw(self, gui: Gui) -> None:
        super().draw(gui)
        if self.session.fight.outcome and self.debriefed and not self.desk.popup:
            place = layout.lay_out(gui.area, column=self.column).actions
            button = Button("Back to the city", self._go_back, "house", "return", lit=True)
            widgets.text_button(gui, FRect(place.centerx - 90, place.bottom - 40, 180, 40), button)

    def _go_back(self) -> None:
        """An unfinished fight is left waiting, to be taken up again or resolved."""
        self.keeper.handed_back = True
        self.venture.auto &= self.session.auto and bool(self.session.fight.outcome)
        if self.session.fight.outcome:
            self.venture.finish(self.session.fight)
        else:
            self.venture.fight = self.session.saved()
            self.venture.autosave()
        self._back()

    def update(self, seconds: float) -> bool:
        lively = super().update(seconds)
        if self.venture.auto and self.session.auto and isinstance(self.desk.popup, Homecoming):
            self._go_back()
        return lively

    def debrief(self) -> None:
        self.desk.open(Homecoming(self.session, self.keeper, self.routes, self._go_back))

    def menu_items(self) -> list[Item]:
        hints = self.hints
        return [
            Item("Back to the city", self._go_back),
            Item("Save the campaign", self.keeper.save, note="Ctrl+S"),
            Item("Save a replay", lambda: self.keeper.save(replay=True)),
            Item("Open", self.routes.saves, note="Ctrl+O"),
            Item("Turn hints off" if hints.wanted else "Turn hints on", hints.toggle),
            Item("Keys", self.routes.keys, note="F1"),
            Item("Gallery", self.routes.gallery),
            Item("Quit", self.desk.quit, note="Ctrl+Q"),
        ]
