"""The debrief's row, which writes a fight to a ledger."""

from pygame import FRect

from game.fight.history import History
from game.files.ledger.model import WardLedger
from game.files.ledger.scenes import ward_of, with_fight
from game.ui.kit.gui import Gui
from game.ui.kit.widgets import Button
from game.ui.ledger.row import LedgerRow
from game.ui.screens.routes import Routes


class WriteToLedger:
    def __init__(self, history: History, routes: Routes) -> None:
        self._first, self._last = history.moments[0].fight, history.fight
        scene = self._last.scene
        self.row = LedgerRow(scene.ledger, ward_of(scene), routes, self._look)
        self._written = False
        self._ledger: WardLedger | None = None
        self._look()

    def keeps(self, name: str) -> bool:
        """Whether the ledger keeps the ward's memory of `name` for good."""
        return bool(self._ledger and self._ledger.recall(self.row.ward, name).for_good)

    def draw(self, gui: Gui, rect: FRect) -> None:
        icon = "tick" if self._written else "plus"
        write = Button("Write to the ledger", self._write, icon)
        status = f"{'Written to' if self._written else 'Not yet in'} {self.row.path.name}."
        self.row.draw(gui, rect, write, status)

    def _with_fight(self, ledger: WardLedger) -> WardLedger:
        return with_fight(ledger, self._first, self._last, self.row.ward)

    def _write(self) -> None:
        self.row.attempt(lambda: self.row.file().change(self._with_fight))
        self._written = not self.row.problem

    def _look(self) -> None:
        self._written, self._ledger = False, None
        self.row.attempt(self._compare)

    def _compare(self) -> None:
        self._ledger = ledger = self.row.file().refresh()
        self._written = self._with_fight(ledger) == ledger
