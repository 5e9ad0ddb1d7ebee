"""The city: its plan, with the party and their orders on one side and the journal on the other."""

import time
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from pygame import FRect

from game.city.events import Event
from game.city.state import Campaign
from game.ui.city import dialogs, heading
from game.ui.city.chart import Chart
from game.ui.city.commands import Commands
from game.ui.city.fight import CityFight
from game.ui.city.orders import OrdersPanel
from game.ui.city.party import PartyPanel
from game.ui.city.sidebar import Sidebar
from game.ui.city.venture import Venture
from game.ui.desk import Desk, Screen
from game.ui.errand import errand
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.popups import Item, Menu, Notice
from game.ui.kit.theme import GAP
from game.ui.kit.widgets import Button
from game.ui.play.session import Session
from game.ui.screens.loading import Loading, warmed
from game.ui.screens.routes import Routes

TOP, FOOT = 66, 40
NARROWEST, WIDEST = 302, 420
"""Of each column. The plan is square, and takes what they leave."""

PACE = 1.2
"""Seconds that each watch is shown for, on standing orders."""


class CityScreen(Screen):
    def __init__(self, desk: Desk, venture: Venture, routes: Routes) -> None:
        self.desk, self.venture, self._routes = desk, venture, routes
        self._commands = commands = Commands(desk, venture)
        self.chart = Chart(venture, commands.travel, commands.travel_menu, commands.visit)
        self._party, self._orders = PartyPanel(venture), OrdersPanel(venture, commands.give)
        self._sidebar = Sidebar(venture)
        self.resolving: Future[Campaign] | None = None
        self._next_watch = 0.0

    def greet(self) -> None:
        """Whatever a player who has just arrived should see first."""
        campaign = self.venture.campaign
        if campaign.outcome or campaign.clashes:
            self._tell(self.venture.news())
        elif campaign.time == campaign.city.starts and not (campaign.fights or self.venture.auto):
            self._story()

    def update(self, seconds: float) -> bool:
        venture = self.venture
        if self.resolving and self.resolving.done():
            venture.go_on_from(self.resolving.result())
            self.resolving = None
        venture.auto &= not venture.campaign.outcome
        if venture.auto and not (self.desk.popup or self.resolving or self.chart.unfinished):
            self._follow_orders()
        happened = [] if self.desk.popup else venture.news()
        if happened and (not venture.auto or venture.campaign.outcome):
            self._tell(happened)
        said = venture.scribe.update()
        return bool(happened or said or self.resolving or self.chart.unfinished)

    def _follow_orders(self) -> None:
        """The window naps between watches, so the pace is kept by the wall's clock."""
        if time.monotonic() < self._next_watch:
            return
        self._next_watch = time.monotonic() + PACE
        if self.venture.campaign.clashes:
            self._play_fight()
        else:
            self.venture.follow_orders()

    def _tell(self, happened: list[Event]) -> None:
        campaign = self.venture.campaign
        if campaign.outcome:
            buttons = [
                dialogs.closing("Look at the city", lit=False),
                Button("Gallery", self._routes.gallery, key="return", lit=True),
            ]
            self.desk.open(dialogs.ending(campaign, happened, buttons))
        elif campaign.clashes and not self.venture.auto:
            self.desk.open(dialogs.clash(campaign, happened, self._play_fight, self._resolve))
        elif page := dialogs.news(campaign, happened):
            self.desk.open(page)

    def _resolve(self) -> None:
        self.resolving = errand(self.venture.resolved)

    def _play_fight(self) -> None:
        desk, venture = self.desk, self.venture

        def back() -> None:
            desk.show(self)
            if not venture.auto:
                self._tell(venture.news())

        def arrive(session: Session) -> None:
            desk.show(CityFight(desk, session, self._routes, venture, back))

        desk.show(Loading(lambda: warmed(venture.open_fight()), arrive, lambda _: back()))

    def draw(self, gui: Gui) -> None:
        gui.surface.fill(theme.NIGHT)
        campaign, self.venture.pointed = self.venture.campaign, None
        left, plan, right = _lay_out(gui.area)
        heading.draw_title(gui, _above(left), campaign, self._open_menu)
        heading.draw_clock(gui, _above(plan), campaign)
        heading.draw_purse(gui, _above(right), campaign)
        top = self._party.draw(gui, left).bottom + GAP
        self._orders.draw(gui, FRect(left.x, top, left.w, left.bottom - top - FOOT - GAP))
        self._draw_foot(gui, FRect(left.x, left.bottom - FOOT, left.w, FOOT))
        self.chart.draw(gui, plan, covered=bool(self.desk.popup))
        self._sidebar.draw(gui, right)
        gui.keys |= {"ctrl+s": self.venture.save, "ctrl+o": self._routes.saves, "f1": self._keys}
        if self.resolving:
            gui.cover(110)
            gui.panel(box := widgets.centred(gui, (300, 64)), theme.SOLID)
            gui.text("The fight is being fought", box.center, theme.HEADING, align=0.5)

    def _draw_foot(self, gui: Gui, row: FRect) -> None:
        venture, campaign = self.venture, self.venture.campaign
        if campaign.outcome or campaign.clashes:
            name = "The ending" if campaign.outcome else "To the fight"
            widgets.text_button(
                gui, row, Button(name, partial(self._tell, []), "", "space", lit=True)
            )
            return
        orders, ready = venture.city.orders, not venture.undecided
        about = orders.description or "Whoever has none that he can follow rests."
        none = None if orders.lines else "This city has no standing orders."
        once = Button(
            "One watch on standing orders", venture.follow_orders, "tactics", "t", about, none
        )
        icon = "pause" if venture.auto else "play"
        always = Button(
            "Follow standing orders", self._toggle_auto, icon, "o", about, lit=venture.auto
        )
        widgets.icon_button(gui, FRect(row.x, row.y, FOOT, FOOT), once)
        widgets.icon_button(gui, FRect(row.x + FOOT + 4, row.y, FOOT, FOOT), always)
        about = "Orders are carried out, and whoever has none rests."
        end = Button("End the watch", self._commands.end_watch, "end", "space", about, lit=ready)
        widgets.text_button(
            gui, FRect(row.x + 2 * FOOT + 8, row.y, row.w - 2 * FOOT - 8, FOOT), end
        )

    def _toggle_auto(self) -> None:
        self.venture.auto = not self.venture.auto
        self.venture.only_watched = False

    def _story(self) -> None:
        self.desk.open(dialogs.opening(self.venture.campaign))

    def _keys(self) -> None:
        self.desk.open(Notice("Keys", dialogs.CONTROLS, 480))

    def _open_menu(self) -> None:
        items = [
            Item("The story, and how to play", self._story),
            Item("Save", self.venture.save, note="Ctrl+S"),
            Item("Open", self._routes.saves, note="Ctrl+O"),
            Item("Keys", self._keys, note="F1"),
            Item("Gallery", self._routes.gallery),
            Item("Quit", self.desk.quit, note="Ctrl+Q"),
        ]
        self.desk.open(Menu("Hue and Cry", items, (GAP, TOP + 2 * GAP), dims=True))

    def rescue(self) -> Path:
        return self.venture.rescue()


def _lay_out(area: FRect) -> tuple[FRect, FRect, FRect]:
    top = TOP + 2 * GAP
    height = area.h - top - GAP
    side = min(height, area.w - 2 * NARROWEST - 4 * GAP)
    width = min(WIDEST, (area.w - side) / 2 - 2 * GAP)
    plan = FRect(area.centerx - side / 2, top + (height - side) / 2, side, side)
    left = FRect(plan.x - GAP - width, top, width, height)
    return left, plan, FRect(plan.right + GAP, top, width, height)


def _above(column: FRect) -> FRect:
    return FRect(column.x, GAP, column.w, TOP)
