"""The scenarios, cities, maps and plans that come with the game. This loads nothing heavy."""

import os
import tomllib
from pathlib import Path
from typing import NamedTuple

from game.files.bundled import bundled
from game.files.errors import FileError, suggestion
from game.files.forms.spelling import respelt

FIGHT_SAVE, CAMPAIGN_SAVE = ".huecry", ".huecity"
BATTLE_MAPS = frozenset({".dd2vtt", ".df2vtt", ".uvtt"})
IMAGES = frozenset({".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff"})
HIDDEN_ENDING = ".txt"
"""Notepad adds this to a name that ends in .toml, and Windows does not show it."""


class Listing(NamedTuple):
    name: str
    kind: str
    objective: str
    title: str
    description: str


def is_toml(path: Path) -> bool:
    return path.name.casefold().removesuffix(HIDDEN_ENDING).endswith(".toml")


def stem_of(path: Path) -> str:
    """A file's name without its ending, which may be `.toml.txt`."""
    return path.name[: path.name.lower().rindex(".toml")] if is_toml(path) else path.stem


def _toml_files(folder: Path) -> dict[str, Path]:
    """The TOML files in `folder`, by stem. Of `a.toml` and `a.toml.txt`, the first."""
    found: dict[str, Path] = {}
    for path in sorted(filter(is_toml, folder.glob("*.*"))):
        found.setdefault(stem_of(path), path)
    return found


def bundled_scenarios() -> dict[str, Path]:
    return {path.stem: path for path in sorted(bundled("maps").glob("*.toml"))}


def bundled_maps() -> dict[str, Path]:
    return {path.name: path for path in sorted(bundled("maps").glob("*.tmx"))}


def listings() -> list[Listing]:
    found = []
    for name, path in bundled_scenarios().items():
        tables = tomllib.loads(path.read_text(encoding="utf-8"))
        description = " ".join(tables["description"].split())
        found.append(Listing(name, "scenario", tables["objective"], tables["name"], description))
    return found


def bundled_cities() -> dict[str, Path]:
    return {path.stem: path for path in sorted((bundled("maps") / "cities").glob("*.toml"))}


def city_listings() -> list[Listing]:
    """The bundled cities, each listed with the objective of its final job."""
    found, objectives = [], {entry.name: entry.objective for entry in listings()}
    for name, path in bundled_cities().items():
        tables = tomllib.loads(path.read_text(encoding="utf-8"))
        final = next(job["scenario"] for job in tables["job"] if job.get("final"))
        description = " ".join(tables["description"].split())
        found.append(Listing(name, "city", objectives[final], tables["name"], description))
    return found


def plans_for(scenario: Path) -> dict[str, Path]:
    """The plans of `scenario` by name. They are in `plans/NAME/` beside it."""
    return _toml_files(scenario.parent / "plans" / stem_of(scenario))


def owner_of(plan: Path) -> Path | None:
    """The scenario or city in whose folder of plans the file `plan` lies, if any."""
    folder = Path(os.path.realpath(plan)).parent
    if folder.parent.name != "plans":
        return None
    return _toml_files(folder.parent.parent).get(folder.name)


def find_scene(name: str) -> Path:
    """The path of the file `name`, or else of the bundled scene of that name."""
    return find(name, bundled_scenarios() | bundled_cities() | bundled_maps(), "bundled scene")


def find_city(name: str | Path) -> Path:
    return find(str(name), bundled_cities(), "bundled city")


def find(name: str, known: dict[str, Path], what: str) -> Path:
    """The path of the file `name`, or else its path in `known`. An error calls it a `what`."""
    spellings = [Path(name), Path(name.replace("\\", "/"))]
    if is_toml(spellings[1]):
        spellings.append(Path(f"{spellings[1]}{HIDDEN_ENDING}"))
    try:
        files = [path for path in spellings if path.is_file()]
    except OSError as error:
        raise FileError(name[:200], f"it cannot be read: {error.strerror}.") from None
    if files:
        return files[0]
    if (key := respelt(name, known)) in known:
        return known[key]
    if spellings[1].is_dir():
        inside = ", ".join(str(path) for path in [*_toml_files(spellings[1]).values()][:5])
        raise FileError(
            name, f"it is a folder. Name a file in it{': ' + inside if inside else ''}."
        )
    raise FileError(name, f"there is no such file or {what}. {suggestion(name, known)}")
