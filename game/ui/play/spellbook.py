"""A fighter's spells by level, and his abilities and items, each with the uses that are left."""

from typing import NamedTuple

from game.fight.narration.narrator import counted
from game.fight.state.fighter import Fighter
from game.fight.state.scene import Scene
from rules.d20.creature import Casting
from rules.d20.powers import Power

ABILITIES, POTIONS = "Abilities and items", "Potions"
_ORDINALS = {1: "1st", 2: "2nd", 3: "3rd"}


class Entry(NamedTuple):
    power: Power
    left: int
    note: str  # how many are left, in words

    @property
    def name(self) -> str:
        return self.power.name.removesuffix(" spell")


class Shelf(NamedTuple):
    title: str
    entries: list[Entry]


def shelves(scene: Scene, who: Fighter) -> list[Shelf]:
    """All of `who`'s powers, spent or not: spells from the highest level down, then the rest."""
    powers = scene.powers
    names = dict.fromkeys([*who.creature.powers, *sorted(who.profile.grants & powers.keys())])
    grouped: dict[tuple[int, str], list[Entry]] = {}
    for name in names:
        how = who.creature.casting.get(name, Casting())
        entry = Entry(powers[name], who.uses_left(name), _note(who, name, how))
        grouped.setdefault(_shelf(who, powers[name], how), []).append(entry)
    return [Shelf(title, entries) for (_, title), entries in sorted(grouped.items())]


def _shelf(who: Fighter, power: Power, how: Casting) -> tuple[int, str]:
    """The order and the title of the shelf for `power`."""
    level = power.spell_level if how.spell_level is None else how.spell_level
    if power.potion:
        return 3, POTIONS
    if level is None or power.name not in who.creature.powers:
        return 2, ABILITIES
    if how.spell_like:
        return 1, "Spell-like abilities"
    title = f"{_ORDINALS.get(level, f'{level}th')} level" if level else "Cantrips"
    if slots := who.creature.spell_slots.get(level):
        title += f", {slots - who.used.get(f'slot {level}', 0)} of {counted(slots, 'slot')}"
    return -level, title


def _note(who: Fighter, name: str, how: Casting) -> str:
    if how.at_will or name in who.profile.grants:
        return "at will"
    return "" if how.from_slots else f"{who.uses_left(name)}/{who.creature.powers[name]}"
