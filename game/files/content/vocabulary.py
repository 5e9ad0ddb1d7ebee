"""Skills, races, classes and sides. Users may coin these, so a slip would pass for a new one."""

import re
from collections.abc import Collection, Iterable
from functools import partial
from typing import Annotated, get_args

from pydantic import AfterValidator, Field

from game.files.errors import LIST_THEM, suggestion
from game.files.forms.form import Word, with_synonyms
from game.files.forms.spelling import joined, near_miss, respelt, spaced
from rules.d20.damage import DamageType

KNOWN_SKILLS = (
    *("diplomacy", "disguise", "heal", "hide", "intimidate", "perform", "spot"),
    *("balance", "bluff", "concentration", "escape artist", "listen", "sense motive", "tumble"),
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


def one_word(name: str) -> str:
    """Refuse a list in one pair of quotes, which would pass for one word of the user's own."""
    if "," in name:
        raise ValueError(f"'{name}' is several. {LIST_THEM}")
    return name


def race_name(name: str) -> str:
    """The one spelling of a race, since the rules compare races letter for letter."""
    if (whole := joined(name)).startswith("half") and not whole.startswith("halfl"):
        return f"half-{spaced(name).removeprefix('half').strip()}".rstrip("-")
    return str(spaced(name))


QUALITIES = (
    *("magic", "masterwork", "silver", "cold iron", "adamantine", "epic"),
    *("good", "evil", "lawful", "chaotic"),
    *get_args(DamageType)[1:],
)
"""What a weapon can count as, and so what can overcome damage reduction or regeneration."""

CREATURE_TYPES = (
    "aberration", "animal", "construct", "dragon", "elemental", "fey", "giant", "humanoid",
    "magical beast", "monstrous humanoid", "ooze", "outsider", "plant", "undead", "vermin",
)  # fmt: skip


_ALIGNMENTS = "lawful", "neutral", "chaotic", "good", "evil"


def _one_of(known: Collection[str], what: str, typed: str) -> str:
    if (name := spaced(typed)) not in known:
        raise ValueError(f"'{typed}' is not {what}. {suggestion(name, known)}")
    return str(name)


quality_name = partial(_one_of, QUALITIES, "a material, an alignment or a type of damage")


def _alignment(typed: str) -> str:
    """An alignment as its letters, from those or from words such as `chaotic evil`."""
    words = re.findall(r"\w+", spaced(typed).removeprefix("true "))
    letters = "".join(word[0] if word in _ALIGNMENTS else word for word in words).upper()
    if not re.fullmatch(r"[LNC]?[GNE]?", letters):
        raise ValueError(f"'{typed}' is not an alignment. Write it like CE or lawful good")
    return letters


Quality = Annotated[Word, AfterValidator(lambda typed: quality_name(typed))]
CreatureType = Annotated[
    Word, AfterValidator(lambda typed: _one_of(CREATURE_TYPES, "a type of creature", typed))
]
Alignment = Annotated[str, Field(max_length=20), AfterValidator(_alignment)]
Skill = Annotated[Word, AfterValidator(skill_name)]
Race = Annotated[Word, AfterValidator(race_name)]
Subtype = Annotated[Race, AfterValidator(one_word)]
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
