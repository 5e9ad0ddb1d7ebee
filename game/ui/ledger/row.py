"""The row before and after a fight that names a ledger and a ward, and opens the dialog."""

import os
from functools import partial
from pathlib import Path

from pygame import FRect

from game.fight.state.scene import LedgerSource
from game.files.catalogue import is_toml
from game.files.ledger.store import LedgerFile, default_ledger
from game.ui.kit import widgets
from game.ui.kit.fields import TextField
from game.ui.kit.file_dialog import FileDialog
from game.ui.kit.gui import Action, Gui, Zone
from game.ui.kit.popups import Popup
from game.ui.kit.rows import Row
from game.ui.kit.theme import BODY, GAP, HARM, SOFT
from game.ui.kit.widgets import Button
from game.ui.ledger.dialog import LedgerDialog, problem_in
from game.ui.screens.routes import Routes

HEIGHT = 30
LONGEST_NAME = 80


class LedgerRow:
    """A row of a popup. `changed` is called when its ward or its ledger may have changed."""

    def __init__(
        self, source: LedgerSource | None, ward: str, routes: Routes, changed: Action
    ) -> None:
        self._routes, self._changed, self._usual_ward = routes, changed, ward
        self.path = routes.last_ledger or default_ledger()
        if source and os.path.lexists(source.path):  # a save may come from another computer
            self.path = Path(source.path)
        self.problem = ""
        self._ward = TextField("Ward", self._usual_ward, on_done=lambda _: changed())
        self._file: LedgerFile | None = None
        self._over: Popup | None = None

    @property
    def ward(self) -> str:
        return " ".join(self._ward.text[:LONGEST_NAME].split()) or self._usual_ward

    def file(self) -> LedgerFile:
        """The open ledger, which is kept so that its dialog can undo what the row wrote."""
        self._file = self._file or LedgerFile(self.path)
        self._routes.last_ledger = self.path
        return self._file

    def attempt(self, action: Action) -> None:
        self.problem = problem_in(action)

    def draw(self, gui: Gui, row: FRect, main: Button, status: str, *, ward: bool = True) -> None:
        """Draw the `main` button, the way into the dialog, perhaps the `ward`, and a `status`."""
        widgets.text_button(gui, row.move_to(w=186), main)
        look = Button("Open the ledger", self._open, "page")
        widgets.text_button(gui, place := row.move_to(x=row.x + 186 + GAP, w=150), look)
        x = place.right + 2 * GAP
        if ward:
            x += gui.text("Ward", (x, row.centery), BODY, SOFT) + GAP
            self._ward.draw(gui, row.move_to(x=x, w=130))
            x += 130 + 2 * GAP
        draw_status(gui, row.move_to(x=x, w=row.right - x), self.problem or status, self.problem)

    def draw_over(self, gui: Gui) -> bool:
        """Draw any dialog that the row has opened, and return whether there is one."""
        if over := self._over:
            over.draw(gui, close := partial(self._close, over))
            gui.keys.setdefault("escape", close)
        return over is not None

    def _close(self, popup: Popup) -> None:
        if self._over is popup:
            self._over = None
            self._changed()

    def _open(self) -> None:
        self.attempt(self._show)
        if self.problem:
            self._ask_for_another(self.problem)

    def _show(self) -> None:
        another = Button("Another ledger…", self._ask_for_another, "folder")
        self._over = LedgerDialog(self.file(), self.ward, [another])

    def _ask_for_another(self, problem: str = "") -> None:
        about = "Choose one, or type a new name."
        self._over = dialog = FileDialog(
            "Another ledger", self._use, "choose", suffixes=[".toml"], start=self.path, about=about
        )
        dialog.problem = problem

    def _use(self, path: Path) -> None:
        named = path if is_toml(path) or path.exists() else path.with_name(f"{path.name}.toml")
        self._file, self.path, self.problem = LedgerFile(named), named, ""
        self._show()


def draw_status(gui: Gui, row: FRect, words: str, problem: str = "") -> None:
    """Write `words` on up to two lines, and in full under the mouse if they need more."""
    lines = len(gui.lines(words, row.w))
    gui.add(Zone(row, tip=(Row(words),) if lines > 2 else None))
    box = row.inflate(0, min(2, lines) * BODY.leading - row.h)
    gui.paragraph(words, box, BODY, HARM if problem else SOFT)
