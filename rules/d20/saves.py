"""The six saves: 1d20 + Hit Dice + an ability bonus, against 20, unless a sheet prints its own."""

from enum import StrEnum
from fractions import Fraction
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

_DC = "dc"
"""The type of the modifier that stands for a DC, in a printed save."""

PRINTED: dict[str, str] = {
    Save.DISCERN: "will",
    Save.BRAVE: "will",
    Save.ENDURE: "fortitude",
    Save.DODGE: "reflex",
    Save.PRESENCE: "will",
}
"""The d20 save that stands for each, where a sheet prints one."""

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


def is_printed(rules: SaveRules, creature: Creature, save: Save) -> bool:
    """Whether `creature` makes `save` as d20 would, by a number on his sheet."""
    return rules.printed and PRINTED.get(save) in creature.printed_saves


def roll_name(rules: SaveRules, creature: Creature, save: Save) -> str:
    """What the player of `creature` would call `save`."""
    printed = is_printed(rules, creature, save)
    return f"{PRINTED[save].capitalize() if printed else shown_name(rules, save)} save"


def ability_for(creature: Creature, save: Save) -> str:
    """The ability that `creature` makes `save` with."""
    willed = PRINTED.get(save) == "will" and "will" in creature.printed_saves
    return "wisdom" if willed else ABILITY[save]


@lru_cache(maxsize=1024)
def base_modifiers(
    rules: SaveRules, creature: Creature, save: Save, dc: int | None = None
) -> Modifiers:
    """What `creature` adds to `save` before any effect. `dc` is as d20 would give it."""
    if rules.printed and creature.printed_saves and (own := _printed_modifiers(creature, save)):
        return *own, Modifier(
            "difficulty", rules.target - (rules.base_dc if dc is None else dc), _DC
        )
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


def _printed_modifiers(creature: Creature, save: Save) -> Modifiers:
    own: Modifiers = ()
    if save is Save.STRUGGLE:
        own = (Modifier("Strength", creature.bonus("strength")),)
        own += (Modifier("size", creature.size_bonus),) * bool(creature.size_bonus)
    elif (name := PRINTED[save]) in creature.printed_saves:
        own = (Modifier(name.capitalize(), creature.printed_saves[name]),)
    extra = creature.saves.get(save) if own else None
    return (*own, Modifier("exceptional", extra)) if extra else own


def against_dc(rules: SaveRules, modifiers: Modifiers) -> tuple[Modifiers, int | None]:
    """A printed save's `modifiers` and its DC, as they are said at the table. Others have none."""
    dc = next((rules.target - one.value for one in modifiers if one.type == _DC), None)
    return tuple(one for one in modifiers if one.type != _DC), dc


def succeeds(rules: SaveRules, check: Check, printed: bool = False) -> bool:
    """Whether `check` makes a save. A natural 1 or 20 is special only for one that is `printed`."""
    return check.d20 == 20 if printed and check.d20 in (1, 20) else check.total >= rules.target


def success_chance(rules: SaveRules, bonus: int, printed: bool = False) -> Fraction:
    """The chance that a save with this whole `bonus` `succeeds`."""
    return Fraction(max(printed, min(20 - printed, 21 - rules.target + bonus)), 20)
