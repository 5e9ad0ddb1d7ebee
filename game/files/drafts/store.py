"""Where drafts are kept in the user's data folder, and the note that is kept with each."""

import hashlib
import shutil
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.files.errors import FileError
from game.files.forms import document
from game.files.forms.form import read_bytes, read_toml
from game.files.saves import autosaves
from game.files.saves.names import stamped_stem
from game.files.starting.folder import SCENARIO
from game.files.streets.about import UNTITLED
from game.files.writing import write_whole

NOTE = "draft.json"
DRAFT_PICTURE = "picture.jpg"


class Note(msgspec.Struct, frozen=True):
    """What is known of a draft besides its text."""

    clean: str = ""  # the digest of its text when it had nothing to lose
    home: str = ""  # the scenario file that it is saved to, if it has one
    home_digest: str = ""  # of that file, as it was last read or written
    spelt: dict[str, str] = {}  # how that file names each file that the draft names in full


class ListedDraft(NamedTuple):
    written: datetime
    folder: Path
    title: str


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def data_folder(name: str) -> Path:
    return autosaves.autosaves_folder().parents[1] / name


def new_draft_folder() -> Path:
    return data_folder("drafts") / stamped_stem("draft")


def read_note(folder: Path) -> Note:
    """The note in `folder`. If it is lost, the draft counts as one that was never saved."""
    with suppress(FileError, msgspec.DecodeError):
        return msgspec.json.decode(read_bytes(folder / NOTE), type=Note)
    return Note()


def write_note(folder: Path, note: Note) -> None:
    write_whole(folder / NOTE, msgspec.json.encode(note))


def unsaved_drafts() -> list[ListedDraft]:
    """The drafts that hold changes which are nowhere else, the newest first."""
    found = []
    for path in data_folder("drafts").glob(f"*/{SCENARIO}"):
        with suppress(OSError, FileError):  # another window may just have removed it
            if digest(read_bytes(path)) != read_note(path.parent).clean:
                written = datetime.fromtimestamp(path.stat().st_mtime)
                found.append(ListedDraft(written, path.parent, _title(path)))
    return sorted(found, reverse=True)


def _title(path: Path) -> str:
    with suppress(FileError):
        return " ".join(str(document.get(read_toml(path), "name") or UNTITLED)[:80].split())
    return UNTITLED


def discard(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
