"""Keeps the generated maps of cities' wards, which have no folder of their own."""

import hashlib
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

from game.files.streets.generating import MAP, design
from game.files.streets.tiling import write_blueprint


def kept_street(kind: str, seed: int) -> Path:
    """The map of this street, in the user's cache if that can be written to.

    It is named for its contents, so a file that a save or a scenario refers to never changes.
    """
    with suppress(OSError):
        return _keep(kind, seed, user_cache_path("hue-and-cry") / "streets")
    return _keep(kind, seed, Path(_folder_for_this_run().name))


def _keep(kind: str, seed: int, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as name:
        write_blueprint(design(kind, seed).blueprint, draft := Path(name, MAP), copy_tiles=False)
        digest = hashlib.sha256(draft.read_bytes()).hexdigest()[:12]
        return draft.replace(folder / f"{kind}-{digest}.tmx")


@cache
def _folder_for_this_run() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="huecry-")
