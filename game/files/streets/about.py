"""What is kept beside a map that was made here, so that the set-up can take it up again."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.files.errors import FileError
from game.files.forms.form import read_bytes
from game.files.writing import write_whole

UNTITLED = "A new fight"


class Recipe(NamedTuple):
    """All that decides a generated street."""

    kind: str
    size: tuple[int, int]
    seed: int


class About(msgspec.Struct, frozen=True):
    """A street's own name, description and crowd, which a fight has until its user sets others."""

    title: str = UNTITLED
    description: str | None = None
    crowd: int | None = None
    recipe: Recipe | None = None


def about_path(map_path: Path) -> Path:
    return map_path.with_suffix(".about.json")


def read_about(map_path: Path) -> About:
    with suppress(FileError, msgspec.DecodeError):
        return msgspec.json.decode(read_bytes(about_path(map_path)), type=About)
    return About()


def write_about(map_path: Path, about: About) -> None:
    write_whole(about_path(map_path), msgspec.json.encode(about))
