"""Stat blocks that have been pasted, with their corrections, saved so that no text is lost."""

import secrets
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.files.collection.kept import Kept, creatures_in
from game.files.collection.rewriting import Value, corrected
from game.files.errors import FileError
from game.files.forms.form import read_bytes
from game.files.statblocks import Imported, Unread, creature_file, read_blocks
from game.files.writing import write_whole

FOLDER = "pasted"
MOST_BYTES = 10_000_000


class Paste(msgspec.Struct, frozen=True):
    text: str = ""
    corrections: dict[str, dict[str, Value]] = {}  # by template, then by key
    kept: bool = False  # all its blocks are in the library. It may still hold text that was none.

    def with_value(self, template: str, key: str, value: Value) -> "Paste":
        own = self.corrections.get(template, {}) | {key: value}
        return Paste(self.text, self.corrections | {template: own})

    def uncorrected(self, template: str) -> "Paste":
        return Paste(self.text, {t: it for t, it in self.corrections.items() if t != template})


def as_kept(one: Imported, folder: Path) -> Kept:
    """`one` as it would be read from a file in `folder`."""
    return creatures_in(creature_file([one]), folder / "creature.toml")[0]


def read_paste(paste: Paste, folder: Path) -> list[Kept | Unread]:
    """Each block of `paste`, corrected, as it would be kept in `folder`; or else its fault."""
    if not paste.text.strip():
        return []
    return [
        block if isinstance(block, Unread) else _corrected(as_kept(block, folder), paste)
        for block in read_blocks(paste.text, Path("Creature"))
    ]


def _corrected(one: Kept, paste: Paste) -> Kept:
    for key, value in paste.corrections.get(one.template, {}).items():
        with suppress(FileError):  # it did when it was made, but a token may have gone since
            one = corrected(one, {key: value})
    return one


class SavedPaste(NamedTuple):
    path: Path
    paste: Paste
    when: datetime

    @property
    def opening(self) -> str:
        """The first words."""
        return " ".join(self.paste.text[:1000].split())[:120]


def new_paste_path(folder: Path) -> Path:
    return folder / FOLDER / f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(2)}.json"


def write_paste(path: Path, paste: Paste) -> None:
    """Keep `paste` at `path`. An empty one needs no file."""
    if paste.text.strip():
        write_whole(path, msgspec.json.encode(paste))
    else:
        with suppress(OSError):
            path.unlink()


def saved_pastes(folder: Path) -> list[SavedPaste]:
    """The pastes that are saved in the library's `folder`, the latest first."""
    found = []
    for path in (folder / FOLDER).glob("*.json"):
        with suppress(FileError, OSError, ValueError, msgspec.MsgspecError):
            paste = msgspec.json.decode(read_bytes(path, MOST_BYTES), type=Paste)
            found.append(SavedPaste(path, paste, datetime.fromtimestamp(path.stat().st_mtime)))
    return sorted(found, key=lambda one: one.when, reverse=True)
