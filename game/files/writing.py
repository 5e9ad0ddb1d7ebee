"""Writes a file so that it is either all there or as it was before."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from game.files.errors import FileError


class WriteError(FileError):
    """A file could not be written, or could not be put in its place."""


def _unwritable(path: Path, error: OSError) -> WriteError:
    taken = isinstance(error, FileExistsError) and os.path.lexists(path)
    problem = "it exists already. Choose another name" if taken else error.strerror
    return WriteError(path, f"it cannot be written: {problem}.")


def _draft_name(path: Path) -> str:
    return f".{path.name[:40]}.{secrets.token_hex(4)}.part"


def check_writable(path: Path, *, replace: bool = True) -> None:
    """Find out before the work, and not after it, that nothing can be written at `path`."""
    try:
        if path.is_dir():
            raise WriteError(path, "it cannot be written: it is a folder.")
        if not replace and os.path.lexists(path):
            raise FileExistsError
        folder = next((above for above in path.parents if above.exists()), path.parent)
        probe = folder / _draft_name(path)
        probe.touch(exist_ok=False)
        probe.unlink()
    except OSError as error:
        raise _unwritable(path, error) from None


@contextmanager
def drafted(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once all of it has been written."""
    draft = path.with_name(_draft_name(path))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise WriteError(path, f"it cannot be written: {error.strerror}.") from None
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
        raise _unwritable(path, error) from None
    try:
        write_whole(path, content)
    except FileError:
        path.unlink()
        raise


@contextmanager
def output_file(path: Path, *, replace: bool = True) -> Iterator[Path]:
    """A spare name beside `path`. What the block writes whole under it is then moved to `path`.

    If it cannot be moved, as on Windows while another program has `path` open, it stays under
    the spare name, which the `WriteError` gives. Without `replace`, `path` must not exist.
    """
    spare = path.with_name(f"{path.stem[:40]}-{secrets.token_hex(4)}{path.suffix}")
    try:
        yield spare
    except WriteError as error:
        raise WriteError(path, error.problem) from None
    finally:
        if spare.exists():
            _move_into_place(spare, path, replace=replace)


def _move_into_place(spare: Path, path: Path, *, replace: bool) -> None:
    try:
        if not replace:
            path.touch(exist_ok=False)
        spare.replace(path)
    except OSError as error:
        problem = f"it cannot be replaced ({error.strerror}), so the new file is kept as {spare}"
        raise WriteError(path, problem) from None
