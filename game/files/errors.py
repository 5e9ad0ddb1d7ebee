"""The one error that a user's file can cause."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path


class FileError(Exception):
    """Something is wrong in a file. The message names the file, the place and the mend."""

    def __init__(self, path: Path | str, problem: str) -> None:
        super().__init__(path, problem)
        self.path = path
        self.problem = problem

    def __str__(self) -> str:
        return f"{self.path}: {self.problem}"


def suggestion(wrong: str, valid: Iterable[str]) -> str:
    """Point from a mistyped name to the nearest valid one, or list them if none is near."""
    names = sorted(valid)
    if near := get_close_matches(wrong.casefold(), names, n=1):
        return f"Did you mean '{near[0]}'?"
    return f"Choose from: {', '.join(names)}." if names else "There are none to choose from."
