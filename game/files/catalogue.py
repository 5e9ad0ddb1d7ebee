"""The scenarios, cities, maps and plans that come with the game. This loads nothing heavy."""

import os
import tomllib
from pathlib import Path
from typing import NamedTuple

from game.files.bundled import bundled
from game.files.errors import FileError, suggestion

FIGHT_SAVE, CAMPAIGN_SAVE = ".huecry", ".huecity"
BATTLE_MAPS = frozenset({".dd2vtt", ".df2vtt", ".uvtt"})
IMAGES = frozenset({".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff"})


class Listing(NamedTuple):
    name: str
    kind: str
    objective: str
    title: str
    description: str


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
    """A city's objective is that of its final job."""
    found, objectives = [], {entry.name: entry.objective for entry in listings()}
    for name, path in bundled_cities().items():
        tables = tomllib.loads(path.read_text(encoding="utf-8"))
        final = next(job["scenario"] for job in tables["job"] if job.get("final"))
        description = " ".join(tables["description"].split())
        found.append(Listing(name, "city", objectives[final], tables["name"], description))
    return found


def plans_for(scenario: Path) -> dict[str, Path]:
    """A scenario's plans are in `plans/NAME/` beside it."""
    return {
        path.stem: path
        for path in sorted((scenario.parent / "plans" / scenario.stem).glob("*.toml"))
    }


def owner_of(plan: Path) -> Path | None:
    """The scenario or city in whose folder of plans this file lies, if any."""
    folder = Path(os.path.realpath(plan)).parent
    owner = folder.parent.parent / f"{folder.name}.toml"
    return owner if folder.parent.name == "plans" and owner.is_file() else None


def find_scene(name: str) -> Path:
    """A file, or anything bundled that can be played."""
    return find(name, bundled_scenarios() | bundled_cities() | bundled_maps(), "bundled scene")


def find(name: str, known: dict[str, Path], what: str) -> Path:
    """A file, or else something known by that name."""
    spellings = [Path(name), Path(name.replace("\\", "/"))]
    try:
        files = [path for path in spellings if path.is_file()]
    except OSError as error:
        raise FileError(name[:200], f"it cannot be read: {error.strerror}.") from None
    if files:
        return files[0]
    key = "-".join(name.casefold().replace("_", " ").split())
    if key in known:
        return known[key]
    if spellings[1].is_dir():
        inside = ", ".join(str(path) for path in sorted(spellings[1].glob("*.toml"))[:5])
        raise FileError(
            name, f"it is a folder. Name a file in it{': ' + inside if inside else ''}."
        )
    raise FileError(name, f"there is no such file or {what}. {suggestion(name, known)}")
