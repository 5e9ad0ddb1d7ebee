"""The row that starts a fight or a campaign from a ledger, by beginning it again."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.city import engine
from game.fight.state.scene import PARTY, LedgerSource
from game.files.city import SavedCampaign
from game.files.ledger.scenes import city_from_ledger, what_is_recalled
from game.files.scenario.reading import Scenario, with_ledger
from game.ui.kit.gui import Gui
from game.ui.kit.widgets import Button
from game.ui.ledger.row import LedgerRow, draw_status
from game.ui.play.session import Session
from game.ui.screens.routes import Routes, start_again

UNUSED = "Without it, nobody remembers your earlier fights."
NO_LEDGER = "Nothing has been written to it yet. A fight's debrief does that."

Begin = Callable[[Path | None, str], None]
"""Begins again with the same seed, if the ledger and ward that it is given make a difference."""


class StartFromLedger:
    """With no `begin`, it only says what is `recalled`. A city has no one `ward` to name."""

    def __init__(
        self,
        source: LedgerSource | None,
        ward: str,
        recalled: str,
        routes: Routes,
        begin: Begin | None,
    ) -> None:
        self._on, self._recalled, self._begin = source is not None, recalled, begin
        self.row = LedgerRow(source, ward, routes, self._follow)

    def draw(self, gui: Gui, rect: FRect) -> None:
        if self._begin is None:
            draw_status(gui, rect, self._recalled if self._on else "It began without a ledger.")
            return
        switch = Button(
            "Start from the ledger",
            partial(self._start, None if self._on else self.row.path),
            "tick" if self._on else "plus",
            refusal=None if self._on or os.path.lexists(self.row.path) else NO_LEDGER,
        )
        status = self._recalled if self._on else UNUSED
        self.row.draw(gui, rect, switch, status, ward=self._on and bool(self.row.ward))

    def _follow(self) -> None:
        if self._on:
            self._start(self.row.path)

    def _start(self, ledger: Path | None) -> None:
        assert self._begin is not None
        self.row.attempt(partial(self._begin, ledger, self.row.ward))


def for_a_fight(session: Session, scenario: Scenario, routes: Routes) -> StartFromLedger:
    old = scenario.scene

    def begin(ledger: Path | None, ward: str) -> None:
        new = with_ledger(scenario, ledger, ward)
        if (new.scene.ledger, new.scene.ward) != (old.ledger, old.ward):
            start_again(routes, session, new, session.fight.seed, brief=True)

    begun = session.auto or any(moment.by_hand for moment in session.history.moments)
    recalled = what_is_recalled(old, PARTY)
    return StartFromLedger(old.ledger, old.ward, recalled, routes, None if begun else begin)


def for_a_campaign(saved: SavedCampaign, routes: Routes) -> StartFromLedger:
    """The row for `saved`, in which nothing has been done yet."""
    old = saved.file.city

    def begin(ledger: Path | None, _ward: str) -> None:
        city = city_from_ledger(old, ledger)
        if (city.ledger, city.earlier_deeds) != (old.ledger, old.earlier_deeds):
            campaign = engine.begin(city, saved.campaign.seed)
            routes.campaign(replace(saved, file=replace(saved.file, city=city), campaign=campaign))

    known = (f"{one.character} in {one.ward}" for one in old.earlier_deeds)
    recalled = f"Remembered: {', '.join(known) or 'nobody here'}."
    return StartFromLedger(old.ledger, "", recalled, routes, begin)
