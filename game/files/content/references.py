"""Finds and reads the other files that a scenario or a city names."""

import os
from pathlib import Path
from typing import Any

from game.files.catalogue import HIDDEN_ENDING, bundled_maps, is_toml
from game.files.content.house_rules import read_house_rules, with_house_rules
from game.files.content.library import Library, bundled_library
from game.files.errors import FileError, suggestion
from game.files.forms.spelling import respelt
from game.files.tiled.documents import locate
from rules.rulebook import Rulebook, standard_rules


def named_file(name: str, beside: Path, key: str) -> Path:
    """The path of the file `name`, which `beside` gives under `key`. A map may be bundled."""
    path, ours = locate(name, beside), bundled_maps()
    as_notepad_saves = [locate(name + HIDDEN_ENDING, beside)] if is_toml(path) else []
    # Path.is_file raises if the name is too long.
    if found := next(filter(os.path.isfile, [path, *as_notepad_saves]), None):
        return found
    if key == "map" and (bundled := respelt(name, ours)) in ours:
        return ours[bundled]
    alike = [at.name for at in beside.parent.glob("*.*") if path.suffix in (at.suffix, "")]
    alike += ours if key == "map" and not path.suffix else []
    others = set(alike) - {beside.name}
    hint = suggestion(path.name, others) if others else "Check its name and folder."
    raise FileError(beside, f"{key}: there is no file '{path}'. {hint}")


def named_rules(given: str | dict[str, Any] | None, beside: Path) -> Rulebook:
    """The rules that `given` sets: the name of a house-rules file, or such a file's tables."""
    if isinstance(given, str):
        return read_house_rules(named_file(given, beside, "rules"))
    return with_house_rules(given, beside) if given else standard_rules()


def named_library(include: list[str], beside: Path) -> Library:
    """The bundled definitions, and then those of each file that `beside` names in `include`."""
    library = bundled_library()
    for path in dict.fromkeys(named_file(name, beside, "include") for name in include):
        library = library.including(path)
    return library
