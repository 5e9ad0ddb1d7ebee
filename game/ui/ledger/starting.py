"""The briefing's row, which starts a fight from a ledger."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.fight.state.scene import PARTY
from game.files.ledger.scenes import what_is_recalled
from game.files.scenario.reading import Scenario, with_ledger
from game.ui.kit.gui import Gui
from game.ui.kit.widgets import Button
from game.ui.ledger.row import LedgerRow, draw_status
from game.ui.play.session import Session
from game.ui.screens.routes import Routes

NO_LEDGER = "Nothing has been written to it yet. A fight's debrief does that."


class StartFromLedger:
    def __init__(self, session: Session, scenario: Scenario, routes: Routes) -> None:
        self._session, self._scenario, self._routes = session, scenario, routes
        self._on = scenario.scene.ledger is not None
        self.row = LedgerRow(scenario.scene, routes, self._follow)

    def draw(self, gui: Gui, rect: FRect) -> None:
        scene, history = self._scenario.scene, self._session.history
        status = what_is_recalled(scene, PARTY) if self._on else "The ledger is not used."
        if self._session.auto or any(moment.by_hand for moment in history.moments):
            draw_status(gui, rect, status)  # to change it now would throw the fight away
            return
        switch = Button(
            "Start from the ledger",
            partial(self._start, None if self._on else self.row.path),
            "tick" if self._on else "plus",
            about="The mob begins with what its ward remembers of each fighter.",
            refusal=None if self._on or self.row.path.exists() else NO_LEDGER,
            lit=self._on,
        )
        self.row.draw(gui, rect, switch, status, ward=self._on)

    def _follow(self) -> None:
        if self._on:
            self._start(self.row.path)

    def _start(self, ledger: Path | None) -> None:
        self.row.attempt(partial(self._begin, ledger))

    def _begin(self, ledger: Path | None) -> None:
        """Begin again at the briefing, with the same seed, if `ledger` makes any difference."""
        session, old = self._session, self._scenario.scene
        scenario = with_ledger(self._scenario, ledger, self.row.ward)
        if (scenario.scene.ledger, scenario.scene.ward) != (old.ledger, old.ward):
            seed, plan, levels = session.fight.seed, session.plan, session.levels
            self._routes.begin(scenario, seed, plan, auto=False, levels=levels, brief=True)
