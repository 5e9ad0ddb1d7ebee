"""Skills, races, classes and sides. Users may coin these, so a slip would pass for a new one."""

from collections.abc import Collection, Iterable
from typing import Annotated

from pydantic import AfterValidator

from game.files.forms.form import Word, with_synonyms
from game.files.forms.spelling import joined, near_miss, respelt, spaced
from rules.d20.damage import DamageType

KNOWN_SKILLS = (
    *("diplomacy", "disguise", "heal", "hide", "intimidate", "perform", "spot"),
    *("appraise", "arcana", "fencing", "gambling", "heraldry", "seamanship", "theology"),
    "war stories",
)
"""Those that the rules roll, and those that impress a bundled creature."""

_OTHER_EDITIONS = {"intimidation": "intimidate", "performance": "perform"}


def skill_name(name: str) -> str:
    skill = respelt(spaced(name), KNOWN_SKILLS)
    if meant := _OTHER_EDITIONS.get(skill) or near_miss(skill, KNOWN_SKILLS):
        raise ValueError(
            f"there is no skill '{name}'. Did you mean '{meant}'? "
            "If it is one of your own, give it a name less like that"
        )
    return skill


def race_name(name: str) -> str:
    """The one spelling of a race, since the rules compare races letter for letter."""
    if (whole := joined(name)).startswith("half") and not whole.startswith("halfl"):
        return f"half-{spaced(name).removeprefix('half').strip()}".rstrip("-")
    return str(spaced(name))


Skill = Annotated[Word, AfterValidator(skill_name)]
Race = Annotated[Word, AfterValidator(race_name)]
CharacterClass = Annotated[Word, AfterValidator(spaced)]
DamageTypeName = Annotated[DamageType, with_synonyms({"lightning": "electricity"})]


def check_matches(borne: Iterable[str], listed: Collection[str], what: str) -> None:
    """Raise `ValueError` if a race or class that somebody has only just misses one in `listed`."""
    for name in sorted(set(borne) - set(listed)):
        if missed := near_miss(name, listed):
            raise ValueError(
                f"'{missed}' does not match the {what} '{name}'. "
                "Spell them alike, or list both if they differ."
            )
