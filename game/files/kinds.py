"""Tells a save, a city and a scenario apart, without loading what reads them."""

from pathlib import Path
from typing import Any

from game.files.catalogue import CAMPAIGN_SAVE, FIGHT_SAVE, find_city, is_toml
from game.files.errors import FileError
from game.files.forms.form import read_toml
from game.files.forms.spelling import snake


def is_save(path: Path) -> bool:
    """Whether `path` is named as a fight's save or replay is."""
    return path.suffix.casefold() == FIGHT_SAVE


def is_campaign_save(path: Path) -> bool:
    return path.suffix.casefold() == CAMPAIGN_SAVE


def is_city(name: str | Path) -> bool:
    """Whether `name` is meant to be a city or a saved campaign. It may still have errors."""
    try:
        path = find_city(name)
        if not is_toml(path):
            return is_campaign_save(path)
        return describes_a_city(read_toml(path))
    except FileError:
        return False


def describes_a_city(tables: dict[str, Any]) -> bool:
    """Whether `tables` are a city's. A scenario's `ward` is a name, and a city's are tables."""
    keys = {snake(key) for key, value in tables.items() if isinstance(value, dict | list)}
    return not {"ward", "wards", "character"}.isdisjoint(keys)
