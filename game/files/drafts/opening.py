"""The three ways to a draft: a new fight, a scenario that exists, and one that was left."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.files.bundled import bundled
from game.files.catalogue import is_toml, stem_of
from game.files.content.references import named_file
from game.files.drafts import store
from game.files.drafts.draft import Draft, new_street_folder
from game.files.drafts.links import relink
from game.files.drafts.reading import form_of, read
from game.files.drafts.refitting import refit
from game.files.drafts.store import Note
from game.files.drafts.streets import NewStreet
from game.files.errors import FileError
from game.files.forms import document
from game.files.forms.form import read_bytes, read_text, read_toml
from game.files.forms.spelling import snake
from game.files.forms.toml_text import toml_table
from game.files.scenario.reading import open_map, open_scenario
from game.files.starting.folder import SCENARIO


def new_draft(make_street: Callable[[Path], NewStreet]) -> Draft:
    """A fight with nobody in it yet, on the street that `make_street` puts in a folder."""
    folder = store.new_draft_folder()
    path = folder / SCENARIO
    try:
        street = make_street(new_street_folder(folder))
        top = {"name": street.about.title, "description": street.about.description}
        top |= {"map": street.adopted(folder), "objective": "brawl"}
        crowd = {"size": street.about.crowd, "around": street.around}
        text = f"{toml_table('', top)}\n{toml_table('[crowd]', crowd)}"
        reading = read(form_of(text, path), path, street.tiled)
        return Draft(folder, text, reading, Note(store.digest(text.encode())))
    except FileError:
        store.discard(folder)
        raise


def scenario_at(path: Path) -> Path | None:
    """The scenario that `path` is, or that it holds if it is a folder. A faulty one counts too."""
    if os.path.isfile(path / SCENARIO):  # noqa: PTH113 (Path.is_file raises if the name is too long)
        return path / SCENARIO
    if not is_toml(path):
        return None
    with suppress(FileError):
        keys = set(map(snake, read_toml(path)))
        return None if "creature" in keys and "map" not in keys else path
    return path


def draft_of(source: Path) -> Draft:
    """A draft of the scenario file `source`. It is saved back there, unless that is bundled."""
    source, folder = source.resolve(), store.new_draft_folder()
    path, written, tiled = folder / SCENARIO, read_bytes(source), open_scenario(source).tiled
    scenario, spelt = document.parse(read_text(source)), {}

    def in_full(key: str, name: str) -> str:
        found = Path(os.path.normpath(named_file(name, source, key)))
        full = found.name if key == "map" and found.parent == bundled("maps") else found.as_posix()
        spelt[full] = name
        return full

    relink(scenario, in_full)
    if not document.get(scenario, "name"):  # then it goes by its file's, which the draft lacks
        document.put(scenario, "name", stem_of(source))
    text = scenario.as_string()
    note = Note(store.digest(text.encode()))
    if bundled("maps") not in source.parents:
        note = replace(note, home=str(source), home_digest=store.digest(written), spelt=spelt)
    return Draft(folder, text, read(form_of(text, path), path, tiled), note)


def resume(folder: Path) -> Draft:
    """The draft that was left in `folder`. Whoever its map now has in a wall is moved."""
    path = folder / SCENARIO
    tiled, text = open_map(path), read_text(path)
    try:
        reading = read(form_of(text, path), path, tiled)
    except FileError:
        scenario = document.parse(text)
        refit(scenario, path, tiled, None)
        text = scenario.as_string()
        reading = read(form_of(text, path), path, tiled)
    return Draft(folder, text, reading, store.read_note(folder))
