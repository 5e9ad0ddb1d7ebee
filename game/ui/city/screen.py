"""The city: its plan, with the party and their orders on one side and the journal on the other."""

import time
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path

from pygame import FRect

from game.city.events import Event
from game.city.state import Campaign
from game.ui.background import in_background
from game.ui.city import dialogs, heading
from game.ui.city.campaign_session import CampaignSession
from game.ui.city.chart import Chart
from game.ui.city.commands import Commands
from game.ui.city.fight import CityFight
from game.ui.city.orders import OrdersPanel
from game.ui.city.party import PartyPanel
from game.ui.city.sidebar import Sidebar
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.popups import Item, Menu, Notice
from game.ui.kit.theme import GAP
from game.ui.kit.widgets import Button
from game.ui.ledger.starting import StartFromLedger
from game.ui.play.session import Session
from game.ui.screen_host import Screen, ScreenHost
from game.ui.screens.loading import Loading, warmed
from game.ui.screens.routes import Routes

TOP, FOOT = 66, 40
NARROWEST, WIDEST = 302, 420
"""The least and most width of a side column. The plan is square, and takes what is left."""

PACE = 1.2
"""Seconds that each watch is shown for, on standing orders."""


class CityScreen(Screen):
    def __init__(self, host: ScreenHost, campaign_session: CampaignSession, routes: Routes) -> None:
        self.host, self.campaign_session, self._routes = host, campaign_session, routes
        self._commands = commands = Commands(host, campaign_session)
        self.chart = Chart(campaign_session, commands.travel, commands.travel_menu, commands.visit)
        self._party, self._orders = (
            PartyPanel(campaign_session),
            OrdersPanel(campaign_session, commands.give),
        )
        self._sidebar = Sidebar(campaign_session)
        self.resolving: Future[Campaign] | None = None
        self._next_watch = 0.0

    def greet(self, ledger: StartFromLedger | None) -> None:
        """Open the page that a player should see first. A new campaign's offers a `ledger`."""
        campaign = self.campaign_session.campaign
        if campaign.outcome or campaign.clashes:
            self._tell_the_news()
        elif campaign.time == campaign.city.starts and not (
            campaign.fights or self.campaign_session.auto
        ):
            self.host.open(replace(dialogs.opening(campaign), ledger=ledger))

    def update(self, seconds: float) -> bool:
        campaign_session = self.campaign_session
        if self.resolving and self.resolving.done():
            campaign_session.go_on_from(self.resolving.result())
            self.resolving = None
        campaign_session.auto &= not campaign_session.campaign.outcome
        held_up = self.host.popup or self.resolving
        if campaign_session.auto and not (held_up or self.chart.unfinished):
            self._follow_orders()
        happened = [] if held_up else campaign_session.news()
        if happened and (not campaign_session.auto or campaign_session.campaign.outcome):
            self._tell(happened)
        said = campaign_session.saver.update()
        return bool(happened or said or self.resolving or self.chart.unfinished)

    def _follow_orders(self) -> None:
        """Play a watch on standing orders when one is due, by the clock, as the window naps."""
        if time.monotonic() < self._next_watch:
            return
        self._next_watch = time.monotonic() + PACE
        if self.campaign_session.campaign.clashes:
            self._play_fight()
        else:
            self.campaign_session.follow_orders()

    def _tell_the_news(self) -> None:
        self._tell(self.campaign_session.news())

    def _tell(self, happened: list[Event]) -> None:
        campaign = self.campaign_session.campaign
        if campaign.outcome:
            buttons = [
                dialogs.closing("Look at the city", lit=False),
                Button("Gallery", self._routes.gallery, key="return", lit=True),
            ]
            self.host.open(dialogs.ending(campaign, happened, buttons))
        elif campaign.clashes and not self.campaign_session.auto:
            self.host.open(dialogs.clash(campaign, happened, self._play_fight, self._resolve))
        elif page := dialogs.news(campaign, happened):
            self.host.open(page)

    def _resolve(self) -> None:
        self.resolving = in_background(self.campaign_session.resolved)

    def _play_fight(self) -> None:
        host, campaign_session = self.host, self.campaign_session

        def back() -> None:
            host.show(self)
            if not campaign_session.auto:
                self._tell_the_news()

        def arrive(session: Session) -> None:
            host.show(CityFight(host, session, self._routes, campaign_session, back))

        host.show(Loading(lambda: warmed(campaign_session.open_fight()), arrive, lambda _: back()))

    def draw(self, gui: Gui) -> None:
        gui.surface.fill(theme.NIGHT)
        campaign, self.campaign_session.pointed = self.campaign_session.campaign, None
        left, plan, right = _lay_out(gui.area)
        heading.draw_title(gui, _above(left), campaign, self._open_menu)
        heading.draw_clock(gui, _above(plan), campaign)
        heading.draw_purse(gui, _above(right), campaign)
        top = self._party.draw(gui, left).bottom + GAP
        self._orders.draw(gui, FRect(left.x, top, left.w, left.bottom - top - FOOT - GAP))
        self._draw_foot(gui, FRect(left.x, left.bottom - FOOT, left.w, FOOT))
        self.chart.draw(gui, plan, covered=bool(self.host.popup))
        self._sidebar.draw(gui, right)
        gui.keys |= {
            "ctrl+s": self.campaign_session.save,
            "ctrl+o": self._routes.saves,
            "f1": self._keys,
        }
        if self.resolving:
            gui.cover(110)
            gui.panel(box := widgets.centred(gui, (300, 64)), theme.SOLID)
            gui.text("The fight is being fought", box.center, theme.HEADING, align=0.5)

    def _draw_foot(self, gui: Gui, row: FRect) -> None:
        campaign_session, campaign = self.campaign_session, self.campaign_session.campaign
        if campaign.outcome or campaign.clashes:
            name = "The ending" if campaign.outcome else "To the fight"
            widgets.text_button(gui, row, Button(name, self._tell_the_news, "", "space", lit=True))
            return
        orders, ready = campaign_session.city.orders, not campaign_session.undecided
        about = orders.description or "Whoever has none that he can follow rests."
        none = None if orders.lines else "This city has no standing orders."
        once = Button(
            "One watch on standing orders",
            campaign_session.follow_orders,
            "tactics",
            "t",
            about,
            none,
        )
        icon = "pause" if campaign_session.auto else "play"
        always = Button(
            "Follow standing orders", self._toggle_auto, icon, "o", about, lit=campaign_session.auto
        )
        widgets.icon_button(gui, FRect(row.x, row.y, FOOT, FOOT), once)
        widgets.icon_button(gui, FRect(row.x + FOOT + 4, row.y, FOOT, FOOT), always)
        about = "Orders are carried out, and whoever has none rests."
        end = Button("End the watch", self._commands.end_watch, "end", "space", about, lit=ready)
        widgets.text_button(
            gui, FRect(row.x + 2 * FOOT + 8, row.y, row.w - 2 * FOOT - 8, FOOT), end
        )

    def _toggle_auto(self) -> None:
        self.campaign_session.auto = not self.campaign_session.auto
        self.campaign_session.only_watched = False

    def _story(self) -> None:
        self.host.open(dialogs.opening(self.campaign_session.campaign))

    def _keys(self) -> None:
        self.host.open(Notice("Keys", dialogs.CONTROLS, 480))

    def _open_menu(self) -> None:
        items = [
            Item("The story, and how to play", self._story),
            Item("Save", self.campaign_session.save, note="Ctrl+S"),
            Item("Open", self._routes.saves, note="Ctrl+O"),
            Item("Keys", self._keys, note="F1"),
            Item("Gallery", self._routes.gallery),
            Item("Quit", self.host.quit, note="Ctrl+Q"),
        ]
        self.host.open(Menu("Hue and Cry", items, (GAP, TOP + 2 * GAP), dims=True))

    def rescue(self) -> Path:
        return self.campaign_session.rescue()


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
