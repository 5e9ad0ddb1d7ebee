"""What an output that the user names may replace: an earlier output, but no input and no save."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.files.bundled import bundled
from game.files.catalogue import CAMPAIGN_SAVE, FIGHT_SAVE
from game.files.errors import FileError
from game.files.inputs import tracking_inputs
from game.files.writing import check_writable

_SAVE_HEADER = re.compile(rb'"format"\s*:\s*"hue-and-cry ')
_HEADER_BYTES = 200


@contextmanager
def checking_outputs(*outputs: Path | None) -> Iterator[None]:
    """Open a command's inputs inside this block. At its end, each of `outputs` is checked."""
    with tracking_inputs() as inputs:
        yield
    for output in filter(None, outputs):
        check_writable(output)
        # Where it leads once its folders have been made, as in new/../ground.png.
        target = Path(os.path.realpath(output))
        if target.is_file():
            _check_replaceable(output, target, inputs | set(bundled("assets").glob("*.*")))


def _check_replaceable(output: Path, target: Path, inputs: set[Path]) -> None:
    if _is_saved_game(output, target):
        raise FileError(output, "it is a saved game, so it is not replaced. Choose another name.")
    if any(_same_file(target, path) for path in inputs):
        raise FileError(
            output, "this command reads that file, so it is not replaced. Choose another name."
        )


def _same_file(target: Path, path: Path) -> bool:
    with suppress(OSError, ValueError):  # a map may name an image that it does not use or have
        return target.samefile(path)
    return False


def _is_saved_game(output: Path, target: Path) -> bool:
    """Whatever is named or begins like a save counts as one, but for a replay of tactics alone.

    That can be recorded again. A replay of what somebody played by hand cannot.
    """
    if output.suffix.casefold() not in (FIGHT_SAVE, CAMPAIGN_SAVE) and not _has_save_header(target):
        return False
    from game.files.saves.archive import read_header  # slow to load, and seldom needed

    with suppress(FileError):
        header = read_header(target)
        return header.by_hand or not header.replay
    return True


def _has_save_header(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return bool(_SAVE_HEADER.search(file.read(_HEADER_BYTES)))
    return False
