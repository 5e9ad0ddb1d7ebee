"""One autosave for each game, fight or campaign.

A window writes only to a file that it has named itself, so two windows need no lock.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.files.catalogue import CAMPAIGN_SAVE, FIGHT_SAVE
from game.files.errors import FileError
from game.files.saves.archive import saves_folder
from game.files.saves.names import FINISHED, mark_of, stamped_stem
from game.files.saves.origin import Origin

FINISHED_KEPT = 20
"""Autosaves of games that are over. There is no limit to the unfinished."""

Writing = Callable[[Path], None]


class SaveFile(NamedTuple):
    written: float
    path: Path
    auto: bool

    @property
    def finished(self) -> bool:
        return mark_of(self.path.stem) == FINISHED


class Autosave:
    """The autosave of one game in one window. There is no file until the first `write`."""

    def __init__(self, stem: str, suffix: str, origin: Origin | None) -> None:
        """`origin` is the file that the game was opened from. An autosave there is superseded."""
        self._folder, self._stem, self._suffix = autosaves_folder(), stamped_stem(stem), suffix
        ours = origin and origin.path.parent == self._folder.resolve()
        self._previous = origin if ours else None
        self._last: tuple[Writing, bool] | None = None

    def write(self, writing: Writing, *, finished: bool) -> None:
        """The game's previous file is removed only once the new one is whole."""
        path = self._path(finished=finished)
        writing(path)
        previous, self._previous = self._previous, Origin.of(path)
        self._last = writing, finished
        # If it has changed, another window is playing on in it, and there are now two games.
        if previous and previous.path.name != path.name and previous.unchanged:
            with suppress(FileError):
                delete(previous.path)
        if finished:
            _prune_finished()

    def restore(self) -> None:
        """Write the file again if another window has superseded or deleted it."""
        if self._last:
            writing, finished = self._last
            if Origin.of(self._path(finished=finished)) is None:
                self.write(writing, finished=finished)

    def _path(self, *, finished: bool) -> Path:
        return self._folder / f"{self._stem}{FINISHED * finished}{self._suffix}"


def autosaves_folder() -> Path:
    """Apart from the user's own saves, so that none of those is ever written over."""
    return saves_folder() / "auto"


def new_save_path(stem: str, ending: str) -> Path:
    """Where to put a save that the user has asked for."""
    return saves_folder() / f"{stamped_stem(stem)}{ending}"


def all_saves() -> list[SaveFile]:
    """The user's own and the autosaves, the newest first."""
    found = _saves_in(saves_folder(), auto=False) + _saves_in(autosaves_folder(), auto=True)
    return sorted(found, reverse=True)


def unfinished_games() -> list[SaveFile]:
    """The autosaves that are not marked as finished, the newest first."""
    return [file for file in all_saves() if file.auto and not file.finished]


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(path, f"it cannot be deleted: {error.strerror}.") from None


def _saves_in(folder: Path, *, auto: bool) -> list[SaveFile]:
    found = []
    with suppress(OSError):
        for path in folder.iterdir():
            if path.suffix in (FIGHT_SAVE, CAMPAIGN_SAVE):
                with suppress(OSError):  # another window may just have removed it
                    found.append(SaveFile(path.stat().st_mtime, path, auto))
    return found


def _prune_finished() -> None:
    finished = [file for file in all_saves() if file.auto and file.finished]
    for file in finished[FINISHED_KEPT:]:
        with suppress(FileError):
            delete(file.path)
