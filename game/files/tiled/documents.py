"""Find and open the files of a map: itself, its tilesets and its templates."""

import json
import os
import unicodedata
from pathlib import Path, PureWindowsPath
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.files.errors import FileError, blame
from game.files.tiled import limits
from game.files.tiled.from_json import to_xml


def read_document(path: Path, tag: str) -> Element:
    """The XML tree of a `map`, `tileset` or `template`, whether it was saved as XML or JSON."""
    with blame(path):
        root = _parse(_contents(path))
    if root.tag != tag:
        # This also stops any file from including itself, as no kind may include its own.
        raise FileError(path, f"a {tag} is needed here, but this is a {root.tag}. Name a {tag}.")
    return root


def _contents(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise ValueError("there is no such file. Check its name and folder.")
        limits.FILE_BYTES.check(path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise ValueError(f"cannot be read: {error.strerror}.") from error


def is_json(contents: bytes) -> bool:
    return contents.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{")


def _parse(contents: bytes) -> Element:
    limits.TAGS.check(contents.count(b"<") + contents.count(b"{"))
    text = contents.lstrip(b"\xef\xbb\xbf \t\r\n")
    try:
        if is_json(text):
            return to_xml(json.loads(text))
        if b"<!ENTITY" in text:
            raise ValueError("declares XML entities, which Tiled never does. Remove them.")
        return ElementTree.fromstring(text)
    except (ElementTree.ParseError, json.JSONDecodeError, UnicodeError, LookupError) as error:
        raise ValueError(f"is not as Tiled saves it ({error}). Save it again in Tiled.") from error
    except RecursionError as error:
        raise ValueError("is nested too deeply. Save it again in Tiled.") from error


def locate(source: str, beside: Path) -> Path:
    """The file that `beside` means by `source`, even if it was written on Windows.

    If there is none, the path is where it should have been.
    """
    written = beside.parent / source.replace("\\", "/")
    tidy = Path(os.path.normpath(written))
    guesses = [written, tidy]
    foreign = PureWindowsPath(source)
    if foreign.anchor:  # a whole path from another computer: look for its tail beside the map
        tail = foreign.parts[1:][-8:]
        guesses += [beside.parent.joinpath(*tail[start:]) for start in range(len(tail))]
    return next(filter(None, map(_in_any_case, guesses)), tidy)


def _in_any_case(path: Path) -> Path | None:
    try:
        if path.exists():
            return path
        found = Path()
        for part in path.parts:
            if (found / part).exists():
                found /= part
            else:
                found = min(item for item in found.iterdir() if _fold(item.name) == _fold(part))
    except (OSError, ValueError):
        return None
    return found


def _fold(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
