"""What may be asked of a clip: its kind, length and size. It loads quickly, to refuse quickly."""

import re
from pathlib import Path
from typing import NamedTuple

from game.files.errors import FileError

Size = tuple[int, int]

SHORTEST, LONGEST = 5, 300
"""Seconds."""

LEAST_SIDE, MOST_SIDE = 160, 3840


class Format(NamedTuple):
    name: str
    size: Size  # unless another is asked for
    frames_a_second: float
    steady: bool  # a moving camera would make the file many times larger


FORMATS = {
    ".mp4": Format("MP4", (1280, 720), 30, steady=False),
    ".gif": Format("GIF", (800, 450), 12.5, steady=True),
    ".webp": Format("WebP", (800, 450), 12.5, steady=True),
}


class Clip(NamedTuple):
    path: Path
    format: Format
    size: Size
    seconds: float | None  # None for as long as its story needs


def read_clip(path: Path, length: str | None = None, size: str | None = None) -> Clip:
    """The clip to be written at `path`, of the `length` and `size` that a person has typed."""
    if (kind := FORMATS.get(path.suffix.casefold())) is None:
        raise FileError(
            path, "a clip's name must end in .mp4, .gif or .webp, and a replay's in .huecry."
        )
    pixels = kind.size if size is None else _size(path, size)
    if kind.name == "MP4" and any(side % 2 for side in pixels):
        width, height = (side - side % 2 for side in pixels)
        raise FileError(path, f"an MP4's width and height must be even, such as {width}x{height}.")
    return Clip(path, kind, pixels, None if length is None else _seconds(path, length))


def _size(path: Path, typed: str) -> Size:
    found = re.fullmatch(r"\s*(\d{1,9})\s*[xX×*]\s*(\d{1,9})\s*", typed)
    if not found:
        raise FileError(
            path, f"the size {typed!r} should be a width and a height, such as 1920x1080."
        )
    size = int(found[1]), int(found[2])
    if min(size) < LEAST_SIDE or max(size) > MOST_SIDE:
        raise FileError(
            path, f"each side of a clip must be from {LEAST_SIDE} to {MOST_SIDE} pixels."
        )
    return size


def _seconds(path: Path, typed: str) -> float:
    found = re.fullmatch(r"\s*(\d+(?:\.\d+)?)\s*s?\s*", typed)
    if not (found and SHORTEST <= float(found[1]) <= LONGEST):
        raise FileError(
            path, f"the length {typed!r} should be from {SHORTEST} to {LONGEST} seconds."
        )
    return float(found[1])
