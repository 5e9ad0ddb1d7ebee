"""The folder of the user's creatures. Nothing in it is replaced or deleted without a copy."""

import os
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

import regex
from platformdirs import user_data_path

from game.files.catalogue import is_toml, stem_of
from game.files.collection.kept import Kept, creature_in, creatures_in
from game.files.collection.rewriting import (
    Value,
    alone,
    corrected,
    free_template,
    meaning,
    moved,
    rekeyed,
    without,
)
from game.files.content.library import bundled_library
from game.files.errors import FileError
from game.files.forms.form import read_bytes, read_text
from game.files.forms.spelling import joined
from game.files.starting.copying import free_name
from game.files.writing import WriteError, write_new, write_whole

BIN = "deleted"
_NUMBER = regex.compile(r"(?:\(\d+\))?")
_DEVICES = regex.compile(r"con|prn|aux|nul|(?:com|lpt)\d")  # no file is so named on Windows


def creatures_folder() -> Path:
    return user_data_path("hue-and-cry", appauthor=False) / "creatures"


def files_in(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if is_toml(path) and path.name[0] != ".")
    except FileNotFoundError:
        return []
    except OSError as error:
        raise FileError(folder, f"it cannot be read: {error.strerror}.") from None


def free_path(folder: Path, name: str) -> Path:
    """A path in `folder` that nothing has, for a file of the creature `name`, on any system."""
    stem = "-".join(regex.findall(r"[\w\p{M}]+", name.casefold()))[:50] or "creature"
    stem += "-creature" * bool(_DEVICES.fullmatch(stem))
    return folder / free_name(f"{stem}.toml", {path.name.casefold() for path in files_in(folder)})


class Standing(Enum):
    """How a creature stands to those that are kept."""

    NEW = auto()
    SAME = auto()  # it is there already
    CLASHES = auto()  # another has its name


class Contents(NamedTuple):
    creatures: list[Kept]
    problems: list[FileError]  # one for each file that could not be read

    def reread(self, *paths: Path) -> "Contents":
        """These contents, with the files at `paths` as they are now. A broken one hides none."""
        changed = set(paths)
        creatures = [one for one in self.creatures if one.path not in changed]
        problems = [error for error in self.problems if error.path not in changed]
        for path in filter(os.path.lexists, paths):
            try:
                creatures += creatures_in(read_text(path), path)
            except FileError as error:
                problems.append(FileError(path, error.problem))
        return Contents(sorted(creatures, key=lambda one: one.name.casefold()), problems)

    def match(self, one: Kept) -> tuple[Standing, Kept | None]:
        """How `one` stands, and to which creature."""
        stem = joined(one.name)
        namesakes = [it for it in self.creatures if _is_numbered(joined(it.name), stem)]
        for other in namesakes:
            with suppress(FileError):
                if meaning(_in_place_of(one, other)) == meaning(other):
                    return Standing.SAME, other
        namesake = next((other for other in namesakes if joined(other.name) == stem), None)
        return Standing.CLASHES if namesake else Standing.NEW, namesake


def _is_numbered(name: str, stem: str) -> bool:
    """Whether `name` is `stem`, perhaps with the number that a second of that name is given."""
    return name.startswith(stem) and bool(_NUMBER.fullmatch(name, len(stem)))


def _in_place_of(one: Kept, other: Kept) -> Kept:
    called = {"called": other.name} if one.name != other.name else {}
    return corrected(rekeyed(alone(one), other.template), called)


class Binned(NamedTuple):
    path: Path
    name: str
    when: datetime


def read_folder(folder: Path) -> Contents:
    """The creatures in the files of `folder`, by name."""
    try:
        return Contents([], []).reread(*files_in(folder))
    except FileError as error:
        return Contents([], [error])


class Collection:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or creatures_folder()
        self._written: dict[Path, bytes] = {}  # by `rewrite`, so that it needs no copy

    def read(self) -> Contents:
        return read_folder(self.folder)

    def add(self, one: Kept, contents: Contents, *, replace: bool = False) -> Kept:
        """Keep `one`, unless it is there already, and note it in `contents`. Return it as kept.

        If another has its name, it is given a number, or with `replace` that other is deleted.
        """
        standing, other = contents.match(one)
        if other and standing is Standing.SAME:
            return other
        if other and replace:
            one = _in_place_of(one, other)
            self.delete(other)
            contents.creatures.remove(other)
            kept = self._write(one)
        else:
            taken = [*bundled_library().templates, *(it.template for it in contents.creatures)]
            one = rekeyed(alone(one), free_template(one.template, taken))
            kept = self._write(_numbered(one, contents) if other else one)
        contents.creatures.append(kept)
        return kept

    def _write(self, one: Kept) -> Kept:
        path, text = free_path(self.folder, one.name), moved(one, self.folder)
        write_new(path, text.encode())
        return creature_in(text, path, one.template)

    def rewrite(self, path: Path, text: str) -> None:
        """Put `text` in the file at `path`. What it said before this editing began is binned."""
        if path.exists() and (before := read_bytes(path)) != self._written.get(path):
            self._bin(f"{stem_of(path)[:30]} before editing", before)
        write_whole(path, text.encode())
        self._written[path] = text.encode()

    def correct(self, one: Kept, values: Mapping[str, Value]) -> Path:
        """Give `one` these `values` in its file, as that now is. Return the file."""
        self.rewrite(one.path, corrected(_afresh(one)[0], values).text)
        return one.path

    def delete(self, one: Kept) -> Path:
        """Take `one` from its file, as that now is, and return where in the bin it has gone."""
        now, count = _afresh(one)
        if count == 1:
            return self.delete_file(one.path)
        try:
            creatures_in(rest := without(now), one.path)
        except FileError as error:
            raise FileError(
                one.path, f"{one.name} is needed. Without it: {error.problem}"
            ) from None
        binned = self._bin(one.name, alone(now).text.encode())
        write_whole(one.path, rest.encode())
        return binned

    def delete_file(self, path: Path) -> Path:
        binned = free_path(self.folder / BIN, stem_of(path))
        _move(path, binned)
        return binned

    def _bin(self, name: str, content: bytes) -> Path:
        write_new(binned := free_path(self.folder / BIN, name), content)
        return binned

    def binned(self) -> list[Binned]:
        """What has been deleted or replaced, the latest first."""
        found = []
        for path in files_in(self.folder / BIN):
            with suppress(OSError):
                when = datetime.fromtimestamp(path.stat().st_mtime)
                found.append(Binned(path, stem_of(path).replace("-", " ").capitalize(), when))
        return sorted(found, key=lambda one: one.when, reverse=True)

    def restore(self, binned: Path) -> Path:
        """Bring a file back from the bin, beside whatever has come since. Return its path."""
        _move(binned, path := free_path(self.folder, stem_of(binned)))
        return path


def _afresh(one: Kept) -> tuple[Kept, int]:
    """`one` as its file has it now, and how many creatures that file has."""
    inside = creatures_in(read_text(one.path), one.path)
    for other in inside:
        if other.template == one.template:
            return other, len(inside)
    raise FileError(one.path, f"{one.name} is no longer in it.")


def _numbered(one: Kept, contents: Contents) -> Kept:
    taken, number = {joined(other.name) for other in contents.creatures}, 2
    while joined(name := f"{one.name[:70]} ({number})") in taken:
        number += 1
    return corrected(one, {"called": name})


def _move(path: Path, to: Path) -> None:
    try:
        to.parent.mkdir(parents=True, exist_ok=True)
        path.rename(to)
    except OSError as error:
        raise WriteError(path, f"it cannot be moved: {error.strerror}.") from None
    with suppress(OSError):
        os.utime(to)  # the bin is in order of time
