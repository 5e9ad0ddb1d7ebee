"""The six saves: 1d20 + Hit Dice + an ability bonus, against 20."""

from enum import StrEnum
from functools import lru_cache
from typing import Self

from rules.d20.creature import Creature
from rules.dice import Check, Modifier, Modifiers
from rules.rulebook import SaveRules


class Save(StrEnum):
    """Either name finds a save.

    >>> Save("Kenning")
    <Save.DISCERN: 'discern'>
    """

    STRUGGLE = "struggle"
    DISCERN = "discern"
    BRAVE = "brave"
    ENDURE = "endure"
    DODGE = "dodge"
    PRESENCE = "presence"

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        name = str(value).strip().casefold()
        return next((save for save in cls if name in (save, ANGLO_SAXON[save])), None)


ABILITY: dict[str, str] = {
    Save.STRUGGLE: "strength",
    Save.DISCERN: "intelligence",
    Save.BRAVE: "wisdom",
    Save.ENDURE: "constitution",
    Save.DODGE: "dexterity",
    Save.PRESENCE: "charisma",
}

ANGLO_SAXON: dict[str, str] = {
    Save.STRUGGLE: "might",
    Save.DISCERN: "kenning",
    Save.BRAVE: "faith",
    Save.ENDURE: "health",
    Save.DODGE: "nimbleness",
    Save.PRESENCE: "wyrd",
}


def shown_name(rules: SaveRules, save: Save) -> str:
    return (ANGLO_SAXON[save] if rules.anglo_saxon_names else save).capitalize()


@lru_cache(maxsize=1024)
def base_modifiers(
    rules: SaveRules, creature: Creature, save: Save, dc: int | None = None
) -> Modifiers:
    """What `creature` adds to `save` before any effect. `dc` is as d20 would give it."""
    ability = ABILITY[save]
    exceptional = creature.saves.get(save, rules.races.get(creature.race, {}).get(save, 0))
    favoured = rules.classes.get(creature.character_class) == save
    modifiers = (
        Modifier("Hit Dice", creature.hit_dice),
        Modifier(ability.capitalize(), 0 if creature.monster else creature.bonus(ability)),
        Modifier("exceptional", exceptional),
        Modifier(creature.character_class, rules.class_bonus if favoured else 0),
        Modifier("difficulty", 0 if dc is None else rules.base_dc - dc),
    )
    return tuple(modifier for modifier in modifiers if modifier.value)


def succeeds(rules: SaveRules, check: Check) -> bool:
    """Whether `check` makes a save. A natural 1 or 20 is nothing special."""
    return check.total >= rules.target
