"""Writes a file so that it is either all there or as it was before."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from game.files.errors import FileError


@contextmanager
def drafted(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once all of it has been written."""
    draft = path.with_name(f".{path.name[:40]}.{secrets.token_hex(4)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise FileError(path, f"it cannot be written: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def write_whole(path: Path, content: bytes) -> None:
    with drafted(path) as file:
        file.write(content)


def write_new(path: Path, content: bytes) -> None:
    """As `write_whole`, but whatever is there already is left alone."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(exist_ok=False)
    except OSError as error:
        taken = isinstance(error, FileExistsError) and os.path.lexists(path)
        problem = "it exists already. Choose another name" if taken else error.strerror
        raise FileError(path, f"it cannot be written: {problem}.") from None
    try:
        write_whole(path, content)
    except FileError:
        path.unlink()
        raise
