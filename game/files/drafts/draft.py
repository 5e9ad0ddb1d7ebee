"""A scenario that is being edited: each change is read, written to disk, and can be undone.

The files that a draft's text names are never changed once it names them. A new street goes in a
new folder, so the text alone says what the draft is, and to undo is to go back to an earlier text.
"""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from tomlkit import TOMLDocument

from game.files.drafts import store
from game.files.drafts.reading import Reading, form_of, read
from game.files.drafts.store import Note
from game.files.forms import document
from game.files.starting.folder import SCENARIO
from game.files.tiled import TiledStreet
from game.files.writing import WriteError, write_whole

MOST_UNDONE = 200


class Version(NamedTuple):
    text: str
    reading: Reading
    change: str = ""  # what made it, in words for the user


class Draft:
    def __init__(self, folder: Path, text: str, reading: Reading, note: Note) -> None:
        self.folder, self.path, self.note = folder, folder / SCENARIO, note
        self._versions, self._present = [Version(text, reading)], 0
        self._streets: list[Path] = []
        store.write_note(folder, note)
        self._write(text)

    @property
    def text(self) -> str:
        return self._versions[self._present].text

    @property
    def reading(self) -> Reading:
        return self._versions[self._present].reading

    @property
    def home(self) -> Path | None:
        return Path(self.note.home) if self.note.home else None

    @property
    def unsaved(self) -> bool:
        return store.digest(self.text.encode()) != self.note.clean

    @property
    def to_undo(self) -> str | None:
        return self._versions[self._present].change if self._present else None

    @property
    def to_redo(self) -> str | None:
        later = self._versions[self._present + 1 :]
        return later[0].change if later else None

    @contextmanager
    def changing(
        self, change: str, tiled: TiledStreet | None = None, *, amend: bool = False
    ) -> Iterator[TOMLDocument]:
        """The document, to be changed in the block. A `FileError` leaves the draft as it was.

        `tiled` is the map, if that is what changes. To `amend` adds no step to undo.
        """
        scenario = document.parse(self.text)
        yield scenario
        text = scenario.as_string()
        if text == self.text and tiled is None:
            return
        reading = read(form_of(text, self.path), self.path, tiled or self.reading.scenario.tiled)
        self._write(text)
        if amend:
            self._versions[self._present] = Version(text, reading, self.to_undo or "")
        else:
            earlier = self._versions[: self._present + 1][-MOST_UNDONE:]
            self._versions, self._present = [*earlier, Version(text, reading, change)], len(earlier)

    def undo(self) -> None:
        self._go_to(max(0, self._present - 1))

    def redo(self) -> None:
        self._go_to(min(self._present + 1, len(self._versions) - 1))

    def _go_to(self, version: int) -> None:
        self._write(self._versions[version].text)
        self._present = version

    def _write(self, text: str) -> None:
        write_whole(self.path, text.encode())

    def keep_note(self, note: Note) -> None:
        store.write_note(self.folder, note)
        self.note = note

    def street_folder(self) -> Path:
        """A new, empty folder for a street, which is removed on closing unless it is in use."""
        self._streets.append(new_street_folder(self.folder))
        return self._streets[-1]

    def close(self) -> None:
        """Remove what only undo needed, and the whole draft if it holds nothing unsaved."""
        with suppress(OSError):
            if self.path.read_bytes() != self.text.encode():
                return  # another window has gone on with it
        in_use = self.reading.scenario.tiled.path.parents
        unused = [folder for folder in self._streets if folder not in in_use]
        for folder in unused if self.unsaved else [self.folder]:
            store.discard(folder)


def new_street_folder(draft_folder: Path) -> Path:
    try:
        draft_folder.mkdir(parents=True, exist_ok=True)
        return Path(tempfile.mkdtemp(prefix="street-", dir=draft_folder))
    except OSError as error:
        raise WriteError(draft_folder, f"it cannot be written: {error.strerror}.") from None
