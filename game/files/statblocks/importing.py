"""From a file of pasted text to creatures."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.files.errors import FileError, blame
from game.files.forms.spelling import plain
from game.files.statblocks.blocks import find_blocks
from game.files.statblocks.columns import part_columns
from game.files.statblocks.draft import Imported
from game.files.statblocks.grids import unwrap_tables
from game.files.statblocks.headings import LONGEST_NAME, read_heading
from game.files.statblocks.labels import with_usual_capitals
from game.files.statblocks.pcgen import rewrite_sheets
from game.files.statblocks.reading import read_creature
from game.files.statblocks.text import one_line, read_pasted, tidy
from game.files.statblocks.values import Block
from game.files.statblocks.wiki import rewrite_templates
from game.files.statblocks.writing import as_played


class Unread(NamedTuple):
    """A stat block that could not be read. With no `name`, the fault is the whole text's."""

    name: str
    error: FileError


def import_creatures(path: Path) -> list[Imported]:
    """The creatures in the text file at `path`. A nameless one is named after the file."""
    creatures = []
    for block in read_blocks(read_pasted(path), path):
        if isinstance(block, Unread):
            raise block.error
        creatures.append(block)
    return creatures


def read_blocks(text: str, path: Path) -> Iterator[Imported | Unread]:
    """Each creature in `text`, or what is wrong with it, as if `text` were the file at `path`."""
    try:
        with blame(path):
            text = rewrite_sheets(tidy(unwrap_tables(rewrite_templates(text))))
            tables = find_blocks(with_usual_capitals(text))
            if not tables:
                raise ValueError(
                    "no stat block was found. One needs at least hit points and an AC."
                )
    except FileError as error:
        yield Unread("", error)
        return
    taken: set[str] = set()
    for number, table in enumerate(tables, 1):
        try:
            with blame(path, f"stat block {number}"):
                blocks = part_columns(table)
        except FileError as error:
            yield Unread(f"stat block {number}", error)
        else:
            yield from (_read(block, path, taken) for block in blocks)


def _read(block: Block, path: Path, taken: set[str]) -> Imported | Unread:
    """The creature in `block`, by a name that is not `taken`, and is added to those."""
    heading = read_heading(block.heading)
    name = _free(heading.name or one_line(path.stem)[:LONGEST_NAME], taken)
    taken.add(plain(name))
    try:
        with blame(path, name):
            creature = read_creature(name, heading, block)
        as_played(creature, path)
    except FileError as error:
        return Unread(name, error)
    return creature


def _free(stem: str, taken: set[str]) -> str:
    stem = "".join(filter(str.isprintable, stem)) if plain(stem) else "creature"
    name, number = stem, 1
    while plain(name) in taken:
        number += 1
        name = f"{stem} {number}"
    return name
