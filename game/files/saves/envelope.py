"""What every saved file has around its content: a format, a version and a checksum."""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import UNSET, Struct

from game.files.errors import FileError
from game.files.saves.migrations import VERSION, upgrade
from game.files.writing import WriteError, drafted

MOST_BYTES = 1_000_000_000

_SEAL = b',"checksum":'
"""One changed digit would leave valid JSON. Whoever edits a save by hand deletes this key."""


class _Envelope(Struct):
    format: Any = None
    version: Any = None
    checksum: Any = UNSET


class Unsealed(NamedTuple):
    content: bytes  # JSON, in today's version
    edited: bool  # it has no checksum


def write_sealed(path: Path, content: Struct) -> None:
    body = memoryview(msgspec.json.encode(content))[:-1]
    seal = _SEAL + b"%d}\n" % zlib.crc32(body)
    if len(body) + len(seal) > MOST_BYTES:  # it could not be opened, and might replace one that can
        raise WriteError(
            path,
            f"it would be larger than the limit of {MOST_BYTES // 10**9} GB, so it is not written. "
            "Use a smaller crowd or fewer rounds.",
        )
    with drafted(path) as file:
        file.write(body)
        file.write(seal)


def read_sealed(path: Path, kind: str) -> Unsealed:
    """What is in the file at `path`, whose format must be `kind`."""
    content, envelope = _read(path)
    version = envelope.version
    if envelope.format != kind or type(version) is not int or version < 1:
        raise FileError(path, "it is not a save or a replay.")
    if version > VERSION:
        raise FileError(
            path, f"it is from a newer Hue and Cry (format {version}). Upgrade to open it."
        )
    edited = envelope.checksum is UNSET
    if not edited and envelope.checksum != _checksum(content):
        raise FileError(path, 'it is damaged. If you have edited it, delete its "checksum".')
    if version < VERSION:
        with refusing_damage(path):
            content = msgspec.json.encode(upgrade(json.loads(content)))
    return Unsealed(content, edited)


def _read(path: Path) -> tuple[bytes, _Envelope]:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise FileError(path, f"it is larger than the limit of {MOST_BYTES // 10**9} GB.")
        content = path.read_bytes()
        if (encoding := json.detect_encoding(content)) != "utf-8":  # as some editors leave it
            content = content.decode(encoding).encode()
        return content, msgspec.json.decode(content, type=_Envelope)
    except OSError as error:
        raise FileError(path, f"it cannot be read: {error.strerror}.") from None
    except msgspec.ValidationError:
        raise FileError(path, "it is not a save or a replay.") from None
    except (msgspec.DecodeError, ValueError, RecursionError):
        raise FileError(path, "it is cut short, or is not a save or a replay.") from None


def _checksum(content: bytes) -> int:
    content = content.replace(b"\r", b"")  # a copy may have had its line endings changed
    return zlib.crc32(memoryview(content)[: content.rfind(_SEAL)])


@contextmanager
def refusing_damage(path: Path) -> Iterator[None]:
    """Whatever goes wrong in making sense of the file at `path` is reported as damage to it."""
    try:
        yield
    except (
        ArithmeticError,
        AttributeError,
        LookupError,
        RecursionError,
        TypeError,
        ValueError,
        msgspec.MsgspecError,
        zlib.error,
    ) as error:
        detail = str(error).partition("\n")[0][:100]
        raise FileError(path, f"it is damaged, and cannot be opened ({detail}).") from None
