"""From a file of pasted text to a creature file."""

from pathlib import Path

from game.files.content.creatures import Statistics
from game.files.errors import FileError, blame
from game.files.forms.form import fill, read_text
from game.files.forms.spelling import plain
from game.files.forms.toml_text import toml_comment, toml_key, toml_table
from game.files.statblocks.blocks import find_blocks
from game.files.statblocks.columns import part_columns
from game.files.statblocks.headings import read_heading
from game.files.statblocks.reading import Imported, read_creature
from game.files.statblocks.text import one_line, tidy


def import_creatures(path: Path) -> list[Imported]:
    """The creatures in the text file at `path`. A nameless one is named after the file."""
    creatures: dict[str, Imported] = {}
    with blame(path):
        tables = find_blocks(tidy(read_text(path)))
    for number, table in enumerate(tables, 1):
        with blame(path, f"stat block {number}"):
            blocks = part_columns(table)
        for block in blocks:
            heading = read_heading(block.heading)
            name = _free(heading.name or one_line(path.stem)[:70], creatures)
            with blame(path, name):
                creature = creatures[plain(name)] = read_creature(name, heading, block)
            fill(Statistics, creature.table, path, f"{name}, ")
    if not creatures:
        raise FileError(path, "no stat block was found. One needs at least hit points and an AC.")
    return list(creatures.values())


def _free(stem: str, taken: dict[str, Imported]) -> str:
    stem = "".join(filter(str.isprintable, stem)) if plain(stem) else "creature"
    name, number = stem, 1
    while plain(name) in taken:
        number += 1
        name = f"{stem} {number}"
    return name


def notes(creature: Imported) -> list[str]:
    assumed = [f"Assumed {note}" for note in creature.assumed]
    return assumed + [f"Left out {note}" for note in creature.left_out]


def creature_file(creatures: list[Imported]) -> str:
    """The text of a file that defines `creatures`, with their notes as comments."""
    return "\n".join(
        "".join(map(toml_comment, notes(creature)))
        + toml_table(f"[creature.{toml_key(plain(creature.name))}]", creature.table)
        for creature in creatures
    )
