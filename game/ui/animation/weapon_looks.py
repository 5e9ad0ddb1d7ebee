"""Which picture and which stroke a weapon is shown with, from `assets/looks.toml`."""

import re
import tomllib
from functools import cache, lru_cache
from typing import Any

from game.files.bundled import bundled
from rules.d20.weapon import Weapon


@cache
def looks() -> dict[str, dict[str, dict[str, Any]]]:
    return tomllib.loads((bundled("assets") / "looks.toml").read_text(encoding="utf-8"))


def melee_look(weapon: Weapon) -> str:
    sort = "unarmed" if weapon.unarmed else "natural" if weapon.natural else weapon.damage_type
    return _look("melee", weapon.name, sort, "club")


def shot_look(weapon: Weapon) -> str:
    """The look of what `weapon` sends: empty for a stone, or whatever else tumbles as it flies."""
    return _look("shot", weapon.name, "thrown" if weapon.thrown else "shot", "")


def stroke_of(look: str) -> str:
    return str(looks()["melee"][look]["stroke"])


@lru_cache(maxsize=256)
def _look(table: str, name: str, sort: str, otherwise: str) -> str:
    spaced, entries = " {} ".format(" ".join(re.findall(r"\w+", name.casefold()))), looks()[table]
    named = [
        (spaced.rindex(f" {word} ") + len(word), len(word), look)
        for look, entry in entries.items()
        for word in entry["words"]
        if f" {word} " in spaced
    ]
    if named:
        return max(named)[-1]
    return next((look for look, entry in entries.items() if entry.get("for") == sort), otherwise)
