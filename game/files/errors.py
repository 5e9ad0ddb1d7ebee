"""The one error that a user's file can cause."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path

MOST_LISTED = 50
LIST_THEM = 'Put each in its own quotes, as in ["one", "two"].'


class FileError(Exception):
    """Something is wrong in a file. The message names the file, the place and the mend."""

    def __init__(self, path: Path | str, problem: str) -> None:
        super().__init__(path, problem)
        self.path = path
        self.problem = problem

    def __str__(self) -> str:
        return f"{self.path}: {self.problem}"


@contextmanager
def blame(path: Path, place: str = "") -> Iterator[None]:
    """Report a `ValueError` as a fault at this place in this file."""
    try:
        yield
    except ValueError as error:
        raise FileError(path, f"{place}: {error}" if place else str(error)) from error


def suggestion(wrong: str, valid: Iterable[str]) -> str:
    """Point from a mistyped name to the nearest valid one, or list them if none is near."""
    names = sorted(valid)
    folded = {name.casefold(): name for name in names}
    if "," in wrong and all(part.strip().casefold() in folded for part in wrong.split(",")):
        return LIST_THEM
    if near := get_close_matches(wrong[:200].casefold(), folded, n=1):
        return f"Did you mean '{folded[near[0]]}'?"
    if len(names) > MOST_LISTED:
        return f"Choose from: {', '.join(names[:MOST_LISTED])} and {len(names) - MOST_LISTED} more."
    return f"Choose from: {', '.join(names)}." if names else "There are none to choose from."
