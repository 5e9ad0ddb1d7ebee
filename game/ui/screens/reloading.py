"""Offers to reload a scenario when one of its files is edited."""

import time
from pathlib import Path

from pygame import FRect

from game.files.errors import FileError
from game.files.ledger.scenes import ledger_path
from game.files.saves.origin import Origin
from game.files.scenario.overrides import with_settings
from game.files.scenario.reading import open_scenario, with_ledger
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.popups import Notice
from game.ui.kit.rows import Row, aside
from game.ui.kit.widgets import Button
from game.ui.play.session import Session
from game.ui.screen_host import ScreenHost
from game.ui.screens.routes import Routes, start_again

LOOK_EVERY = 0.7
"""Seconds between looks at the files."""


class Reloader:
    def __init__(self, host: ScreenHost, session: Session, routes: Routes) -> None:
        self._host, self._session, self._routes = host, session, routes
        sources = session.scenario.sources if session.scenario else ()
        sources += (Path(session.plan.path),) if sources and session.plan.path else ()
        self._stamps = {path: Origin.of(path) for path in sources}
        self._looked = time.monotonic()
        self._changed: Path | None = None

    def update(self) -> bool:
        """Look for an edit to the scenario's files, and return whether there is news of one."""
        if time.monotonic() - self._looked < LOOK_EVERY:
            return False
        self._looked, before = time.monotonic(), self._stamps
        self._stamps = {path: Origin.of(path) for path in before}
        changed = next((path for path in before if before[path] != self._stamps[path]), None)
        self._changed = changed or self._changed
        return changed is not None

    def draw(self, gui: Gui, room: FRect) -> None:
        if self._changed is None:
            return
        rect = FRect(room.right - 380, room.bottom - 44, 380, 44)
        gui.panel(rect, edge=theme.faded(theme.GOLD, 255))
        gui.text(f"{self._changed.name} has changed.", (rect.x + 12, rect.centery), within=236)
        reload = Button(
            "Reload", self._reload, key="f5", about="Start again, with the same seed.", lit=True
        )
        widgets.text_button(gui, FRect(rect.right - 124, rect.y + 7, 82, 30), reload)
        widgets.icon_button(
            gui,
            FRect(rect.right - 37, rect.y + 7, 30, 30),
            Button("Not now", self._ignore, "cross"),
        )

    def _ignore(self) -> None:
        self._changed = None

    def _reload(self) -> None:
        session = self._session
        assert session.scenario is not None
        try:
            edited, settings = open_scenario(session.scenario.path), list(session.scenario.settings)
            scenario, plan = with_settings(edited, session.plan.path or None, settings)
            if not scenario.scene.ledger and (ledger := ledger_path(session.scenario.scene)):
                scenario = with_ledger(scenario, ledger)  # it was chosen outside the file
        except FileError as error:
            card = Row(str(error)), aside("The fight is as it was. Mend the file and reload.")
            self._host.open(Notice("That edit cannot be read", card))
            return
        start_again(self._routes, session, scenario, session.fight.seed, plan)
