"""Copies a creature into a scenario's folder, so that the scenario needs no library."""

from pathlib import Path
from typing import NamedTuple

from game.files.collection.kept import Kept
from game.files.collection.rewriting import alone, free_template, moved, rekeyed
from game.files.collection.store import free_path, read_folder
from game.files.content.library import bundled_library
from game.files.forms.form import parse_toml
from game.files.writing import write_new

FOLDER = "creatures"


class Copied(NamedTuple):
    include: str  # for the scenario's `include`
    template: str  # for its fighters


def copy_into(kept: Kept, scenario_folder: Path) -> Copied:
    """Copy `kept` and its token into `scenario_folder`, unless a copy that says the same is there.

    Nothing is overwritten. The copy is renamed if its template would hide any other.
    """
    folder, kept = scenario_folder / FOLDER, alone(kept)
    there = read_folder(folder).creatures
    for other in there:
        if other.name == kept.name:
            text = moved(rekeyed(kept, other.template), folder)
            if parse_toml(text, other.path) == parse_toml(other.text, other.path):
                return Copied(f"{FOLDER}/{other.path.name}", other.template)
    taken = [*bundled_library().templates, *(other.template for other in there)]
    kept = rekeyed(kept, free_template(kept.template, taken))
    write_new(path := free_path(folder, kept.name), moved(kept, folder).encode())
    return Copied(f"{FOLDER}/{path.name}", kept.template)
