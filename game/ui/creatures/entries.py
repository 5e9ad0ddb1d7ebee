"""What the screen lists: each pasted block, and each creature or broken file in the library."""

import re
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from game.files.collection.kept import Kept
from game.files.collection.store import Contents, Standing
from game.files.statblocks import Unread
from game.files.statblocks.blocks import LONGEST_BLOCK

Key = tuple[Path | None, int | str]
"""A file and a template in it, or no file and a place among the pasted blocks."""


@dataclass(frozen=True, eq=False)
class Entry:
    key: Key
    name: str
    kept: Kept | None = None
    problem: str = ""  # why it has no creature
    standing: Standing | None = None  # if it is pasted
    span: range = range(0)  # its part of the pasted text, if that is known

    @property
    def file(self) -> Path | None:
        return self.key[0]


def pasted_entries(blocks: list[Kept | Unread], text: str, contents: Contents) -> list[Entry]:
    """The entries for the `blocks` that were read from `text`."""
    names = [block.name if isinstance(block, Unread) else block.template for block in blocks]
    entries = []
    for place, (block, span) in enumerate(zip(blocks, _spans(names, text), strict=True)):
        if isinstance(block, Unread):
            problem = block.error.problem.removeprefix(f"{block.name}: ")
            entries.append(
                Entry((None, place), block.name or "This text", None, problem, span=span)
            )
        else:
            standing = contents.match(block)[0]
            entries.append(Entry((None, place), block.name, block, "", standing, span))
    return entries


def _spans(names: list[str], text: str) -> list[range]:
    """The part of `text` that is each one's, from the line that begins with its name.

    Reading tidies the text and so loses its places. A name that is not found has an empty part.
    """
    starts: list[int | None] = []
    floor = 0
    for name in names:
        stem = re.escape(re.sub(r" \d+$", "", name))
        heading = re.compile(rf"^[^\w\n]{{0,9}}{stem}(?!\w)", re.I | re.M)
        found = heading.search(text, floor, floor + 2 * LONGEST_BLOCK) if name else None
        starts.append(found.start() if found else None)
        floor = found.end() if found else floor
    ends = dict(pairwise([*(start for start in starts if start is not None), len(text)]))
    return [range(0) if start is None else range(start, ends[start]) for start in starts]


def library_entries(contents: Contents) -> list[Entry]:
    """The broken files come first, so that they are seen."""
    creatures = sorted(contents.creatures, key=lambda one: one.name.casefold())
    broken = [(Path(error.path), error.problem) for error in contents.problems]
    return [
        *(Entry((path, ""), path.name, problem=problem) for path, problem in broken),
        *(Entry((one.path, one.template), one.name, one) for one in creatures),
    ]
