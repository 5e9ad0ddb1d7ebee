"""Writes a file so that it is either all there or as it was before."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from game.files.errors import FileError


def write_whole(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name[:40]}.{secrets.token_hex(4)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise FileError(path, f"it cannot be written: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()
