"""`huecry import`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.options import Json
from game.cli.output import complain, say, say_json

if TYPE_CHECKING:
    from game.files.statblocks import Imported


def import_blocks(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Stat blocks, as plain text.")],
    out: Annotated[
        Path | None,
        typer.Option("-o", "--out", metavar="OUT.toml", help="Write a new creature file."),
    ] = None,
    library: Annotated[
        bool, typer.Option("--library", help="Keep them in your library, for the window to offer.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Turn pasted 3.0, 3.5 or Pathfinder stat blocks into creatures."""
    from game.files.forms.spelling import plain
    from game.files.forms.toml_text import toml_value
    from game.files.statblocks import creature_file, creature_json, import_creatures, notes
    from game.files.writing import write_new

    creatures = import_creatures(file)
    if out:
        write_new(out, creature_file(creatures).encode())
    if library:
        _keep(creatures)
    if as_json:
        say_json([creature_json(one, file) for one in creatures])
    elif not (out or library):
        say(creature_file(creatures).rstrip())
    for one in creatures:
        template = f" template = {toml_value(plain(one.name))}" * bool(out or not library)
        if template or notes(one):
            complain(f"{one.name}:{template}")
        for note in notes(one):
            complain(f"  {note}")
    if out:
        complain(f"At the top of a scenario beside it, put: include = {toml_value([out.name])}")
    elif not (as_json or library):
        complain("Add -o FILE.toml to write this as a file that a scenario can include.")


def _keep(creatures: "list[Imported]") -> None:
    from game.files.collection.pastes import as_kept
    from game.files.collection.store import Collection

    collection = Collection()
    contents = collection.read()
    for one in creatures:
        before = len(contents.creatures)
        kept = collection.add(as_kept(one, collection.folder), contents)
        if len(contents.creatures) == before:
            complain(f"{one.name} is in your library already: {kept.path}")
        elif kept.name != one.name:
            complain(f"Another {one.name} is in your library. Kept as {kept.name}: {kept.path}")
        else:
            complain(f"Kept {one.name}: {kept.path}")
