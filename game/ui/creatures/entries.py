"""What the screen lists: each pasted block, and each creature or broken file in the library."""

from dataclasses import dataclass
from pathlib import Path

from game.files.collection.kept import Kept
from game.files.collection.store import Contents, Standing
from game.files.statblocks import Unread

Key = tuple[Path | None, int | str]
"""A file and a template in it, or no file and a place among the pasted blocks."""


@dataclass(frozen=True, eq=False)
class Entry:
    key: Key
    name: str
    kept: Kept | None = None
    problem: str = ""  # why it has no creature
    standing: Standing | None = None  # if it is pasted

    @property
    def file(self) -> Path | None:
        return self.key[0]


def pasted_entry(place: int, block: Kept | Unread, contents: Contents) -> Entry:
    if isinstance(block, Unread):
        problem = block.error.problem.removeprefix(f"{block.name}: ")
        return Entry((None, place), block.name or "The pasted text", problem=problem)
    return Entry((None, place), block.name, block, standing=contents.match(block)[0])


def library_entries(contents: Contents) -> list[Entry]:
    """The broken files come first, so that they are seen."""
    creatures = sorted(contents.creatures, key=lambda one: one.name.casefold())
    broken = [(Path(error.path), error.problem) for error in contents.problems]
    return [
        *(Entry((path, ""), path.name, problem=problem) for path, problem in broken),
        *(Entry((one.path, one.template), one.name, one) for one in creatures),
    ]
