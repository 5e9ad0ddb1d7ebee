"""Saves a draft: as a new folder that needs nothing else, or back to the file that it came from."""

import os
from pathlib import Path

from game.files.drafts import store
from game.files.drafts.draft import Draft
from game.files.drafts.links import relink
from game.files.drafts.reading import form_of
from game.files.drafts.store import Note
from game.files.errors import FileError
from game.files.forms import document
from game.files.forms.form import read_bytes, read_text
from game.files.scenario.reading import build
from game.files.starting import start_folder
from game.files.starting.copying import copy_map, free_name
from game.files.starting.tokens import TokenCopier
from game.files.writing import WriteError, write_new, write_whole


class ChangedOnDiskError(FileError):
    """The scenario that a draft came from has been edited by something else since."""


def save_as(draft: Draft, folder: Path) -> Path:
    """Write `draft` in the new or empty `folder`, which is its home from now on."""
    _check_whole(draft)
    path = start_folder(folder, str(draft.path)).scenario.resolve()
    copied = read_bytes(path)
    spelt = dict(zip(_links(draft.text), _links(read_text(path)), strict=True))
    draft.keep_note(Note("", str(path), store.digest(copied), spelt))
    return save_back(draft)  # as the copy has its files' names moved to the top


def save_back(draft: Draft, *, overwrite: bool = False) -> Path:
    """Write `draft` to its home, with any new street and creatures beside it under new names."""
    _check_whole(draft)
    home, spelt = Path(draft.note.home), dict(draft.note.spelt)

    def at_home(key: str, name: str) -> str:
        if name not in spelt:
            ours = (draft.folder / name).is_file() and not Path(name).is_absolute()
            spelt[name] = _bring(key, draft.folder / name, home.parent) if ours else name
        return spelt[name]

    scenario = document.parse(draft.text)
    try:
        before = home.read_bytes() if home.exists() else None
        if before is not None and store.digest(before) != draft.note.home_digest and not overwrite:
            raise ChangedOnDiskError(home, "it has been changed since it was opened here.")
        home.parent.mkdir(parents=True, exist_ok=True)
        relink(scenario, at_home)
    except OSError as error:
        raise WriteError(home, f"it cannot be written: {error.strerror}.") from None
    text = scenario.as_string()
    build(form_of(text, home), home)
    written = text.replace("\n", "\r\n" if b"\r\n" in (before or b"") else "\n").encode()
    write_whole(home, written)
    draft.keep_note(
        Note(store.digest(draft.text.encode()), str(home), store.digest(written), spelt)
    )
    return home


def _check_whole(draft: Draft) -> None:
    if missing := draft.reading.missing:
        raise FileError(draft.path, f"the fight is not ready to be saved. {' '.join(missing)}")


def _links(text: str) -> list[str]:
    names: list[str] = []

    def note(_key: str, name: str) -> str:
        names.append(name)
        return name

    relink(document.parse(text), note)
    return names


def _bring(key: str, source: Path, folder: Path) -> str:
    """Copy the map or creature file `source` into `folder`, over nothing. Return its new name."""
    taken = {name.casefold() for name in os.listdir(folder)}  # noqa: PTH208
    if key == "map":
        (street := folder / free_name("street", taken)).mkdir()
        return f"{street.name}/{copy_map(source, street)}"
    name = free_name(source.name, taken)
    text = TokenCopier(folder).rewritten(source.read_text(encoding="utf-8"), source)
    write_new(folder / name, text.encode())
    return name
