"""A ledger on the disk. Each change is made to what the file says now, and saved whole at once."""

import os
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_data_path

from game.files.errors import FileError
from game.files.forms.form import MOST_BYTES, read_text
from game.files.ledger.model import WardLedger
from game.files.ledger.text import parse_ledger, rewritten
from game.files.writing import WriteError, drafted


def default_ledger() -> Path:
    return user_data_path("hue-and-cry", appauthor=False) / "ledger.toml"


def read_ledger(path: Path) -> WardLedger:
    """The ledger at `path`, which must exist."""
    return parse_ledger(read_text(path), path)


class LedgerFile:
    """An open ledger. One that does not exist is empty, and is made by its first change.

    Every method may raise a `FileError`, and then the file is as it was.
    """

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or default_ledger()
        self._text = self._read()
        self.ledger = parse_ledger(self._text, self.path)
        self._earlier: list[str] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def refresh(self) -> WardLedger:
        """Take in whatever was changed by hand or by another window."""
        if (text := self._read()) != self._text:
            self.ledger, self._text = parse_ledger(text, self.path), text
            self._earlier.clear()  # to go back to one of those would lose that change
        return self.ledger

    def change(self, how: Callable[[WardLedger], WardLedger]) -> None:
        """Save what `how` makes of the ledger, as it is on the disk now."""
        old = self.refresh()
        if (new := how(old)) != old:
            before = self._text
            self._save(rewritten(before, old, new))
            self._earlier.append(before)

    def undo(self) -> None:
        """Take back the last change, unless somebody else has changed the file since."""
        self.refresh()
        if not self._earlier:
            raise FileError(self.path, "it has been changed elsewhere, so nothing was undone.")
        self._save(self._earlier[-1])
        self._earlier.pop()

    def _read(self) -> str:
        return read_text(self.path) if os.path.lexists(self.path) else ""

    def _save(self, text: str) -> None:
        content = text.encode()
        if len(content) > MOST_BYTES:
            raise WriteError(self.path, "it is full. Forget somebody, or start another ledger.")
        ledger = parse_ledger(text, self.path)  # never write what could not be read again
        target = Path(os.path.realpath(self.path))
        if target.exists() and not os.access(target, os.W_OK):
            raise WriteError(self.path, "it cannot be written: it is read-only.")
        with drafted(target) as file:
            file.write(content)
            if self._read() != self._text:
                raise WriteError(self.path, "it was changed elsewhere just now. Try again.")
        self.ledger, self._text = ledger, text
