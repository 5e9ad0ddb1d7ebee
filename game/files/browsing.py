"""What is in the user's folders, for a dialog to show."""

import os
import string
import sys
from pathlib import Path
from typing import NamedTuple

import platformdirs

from game.files.errors import FileError


class Entry(NamedTuple):
    name: str
    is_folder: bool


def list_folder(folder: Path, suffixes: tuple[str, ...] = ()) -> list[Entry]:
    """The folders in `folder`, then its files that end in any of `suffixes`. None is hidden."""
    try:
        with os.scandir(folder) as found:
            entries = [Entry(each.name, _is_folder(each)) for each in found if each.name[0] != "."]
    except OSError as error:
        raise FileError(folder, f"it cannot be read: {error.strerror}.") from None
    wanted = (e for e in entries if e.is_folder or e.name.casefold().endswith(suffixes or ""))
    return sorted(wanted, key=lambda entry: (not entry.is_folder, entry.name.casefold()))


def _is_folder(entry: os.DirEntry[str] | Path) -> bool:
    try:
        return entry.is_dir()
    except OSError:  # a link that leads in a circle, or somewhere forbidden
        return False


def nearest_folder(path: Path) -> Path:
    """`path` if it is a folder, or else the nearest one above it."""
    path = path.absolute()
    return next(filter(_is_folder, (path, *path.parents)), Path.home())


def usual_places() -> dict[str, Path]:
    """The folders in which people keep things, by name, and the drives on Windows."""
    places = {
        "Home": Path.home(),
        "Desktop": platformdirs.user_desktop_path(),
        "Documents": platformdirs.user_documents_path(),
        "Downloads": platformdirs.user_downloads_path(),
        "Pictures": platformdirs.user_pictures_path(),
        "Working folder": Path().absolute(),
    }
    if sys.platform == "win32":
        places |= {f"{letter}:": Path(f"{letter}:/") for letter in string.ascii_uppercase[2:]}
    return {name: folder for name, folder in places.items() if _is_folder(folder)}
