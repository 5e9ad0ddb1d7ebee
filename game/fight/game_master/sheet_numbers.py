"""The numbers on a creature's sheet that the game master can set, and what each one changes.

A fighter keeps his `amendments` by these keys, in saves too, so a key must never be renamed.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import chain
from typing import Any

from game.fight.combat.armour_class import touch_ac
from game.fight.state.parts import Amendment
from rules.d20 import saves
from rules.d20.ability_changes import with_ability
from rules.d20.creature import ABILITIES, KEY_ABILITY, Creature, slot_name
from rules.d20.saves import Save
from rules.d20.weapon import Weapon
from rules.dice import Dice, total
from rules.rulebook import Rulebook

BONUS, COUNT = range(-1000, 1001), range(10_001)

_FIELDS = {
    "initiative": ("initiative bonus", BONUS),
    "base_attack": ("base attack", BONUS),
    "speed": ("speed", range(301)),
    "hit_dice": ("Hit Dice", range(1, 1001)),
    "spell_resistance": ("spell resistance", COUNT),
    "fast_healing": ("fast healing", COUNT),
    "regeneration": ("regeneration", COUNT),
    "darkvision": ("darkvision", range(2001)),
}


@dataclass(frozen=True)
class Number:
    key: str
    name: str
    value: int | Dice
    put: Callable[[Any], Creature]  # gives the creature with another value
    allowed: range = BONUS  # for dice, their bonus
    spent_as: str = ""  # if it counts uses, their key in a fighter's `used`

    def allows(self, value: int | Dice) -> bool:
        if isinstance(value, Dice):
            return isinstance(self.value, Dice) and value.rollable and value.bonus in self.allowed
        return isinstance(self.value, int) and value in self.allowed


def numbers_of(rules: Rulebook, creature: Creature) -> dict[str, Number]:
    """All that can be set on `creature`'s sheet, by key, with the likeliest first."""
    groups = _defences, _weapons, partial(_saves, rules), _abilities, _others, _uses, _skills
    return {number.key: number for group in groups for number in group(creature)}


@lru_cache(maxsize=1024)
def amended(rules: Rulebook, creature: Creature, amendments: tuple[Amendment, ...]) -> Creature:
    """`creature` after each of `amendments` in turn. One that does not fit is a ValueError."""
    for key, value in amendments:
        number = numbers_of(rules, creature).get(key)
        # Uses are stored with those that were spent, and so may be more than can be typed.
        if number is None or not (number.allows(value) or (number.spent_as and type(value) is int)):
            raise ValueError(f"a fighter's '{key}' cannot be {value}")
        creature = number.put(value)
    return creature


def _field(creature: Creature, field: str, value: Any) -> Creature:
    return replace(creature, **{field: value})


def _entry(creature: Creature, field: str, key: object, value: int) -> Creature:
    return _field(creature, field, {**getattr(creature, field), key: value})


def _defences(creature: Creature) -> Iterator[Number]:
    put = partial(_field, creature)
    yield Number("hp", "maximum hit points", creature.hp, partial(put, "hp"), range(1, 100_001))
    yield Number("ac", "AC", creature.ac, partial(_with_ac, creature))
    yield Number("touch_ac", "touch AC", touch_ac(creature), partial(put, "touch_ac"))
    if (flat := creature.flat_footed_ac) is None:
        flat = creature.ac - max(0, creature.bonus("dexterity"))
    yield Number("flat_footed_ac", "flat-footed AC", flat, partial(put, "flat_footed_ac"))


def _with_ac(creature: Creature, ac: int) -> Creature:
    """The change is taken for armour: it holds when he is flat-footed, but not against a touch."""
    flat, touch = creature.flat_footed_ac, creature.touch_ac
    flat = None if flat is None else flat + ac - creature.ac
    return replace(creature, ac=ac, flat_footed_ac=flat, touch_ac=touch and min(touch, ac))


def _weapons(creature: Creature) -> Iterator[Number]:
    firsts: dict[str, Weapon] = {}
    for weapon in filter(None, (creature.melee, creature.ranged, *chain(*creature.full_attacks))):
        firsts.setdefault(_weapon_key(weapon), weapon)
    for key, weapon in firsts.items():
        twin = weapon.range and f"melee {weapon.name}" in firsts
        name = f"ranged {weapon.name}" if twin else weapon.name
        attack, damage = (partial(put, creature, weapon) for put in (_with_attack, _with_damage))
        yield Number(f"attack {key}", f"{name} attack", weapon.attack, attack)
        yield Number(f"damage {key}", f"{name} damage", weapon.damage, damage)


def _weapon_key(weapon: Weapon) -> str:
    return f"{'ranged' if weapon.range else 'melee'} {weapon.name}"


def _with_attack(creature: Creature, first: Weapon, attack: int) -> Creature:
    """Every blow with the weapon moves as far as the `first`, so +6/+1 becomes +8/+3."""

    def change(blow: Weapon) -> Weapon:
        same = _weapon_key(blow) == _weapon_key(first)
        return replace(blow, attack=blow.attack + attack - first.attack) if same else blow

    return creature.rearmed(change)


def _with_damage(creature: Creature, first: Weapon, damage: Dice) -> Creature:
    def change(blow: Weapon) -> Weapon:
        bonus = blow.damage.bonus + damage.bonus - first.damage.bonus
        same = _weapon_key(blow) == _weapon_key(first)
        return replace(blow, damage=Dice(damage.count, damage.sides, bonus)) if same else blow

    return creature.rearmed(change)


def _saves(rules: Rulebook, creature: Creature) -> Iterator[Number]:
    """Those that `creature`'s stat block printed, and those of the six that they leave."""
    for name, bonus in creature.printed_saves.items() if rules.saves.printed else ():
        put = partial(_entry, creature, "printed_saves", name)
        yield Number(name, f"{name.capitalize()} save", bonus, put)
    for save in Save:
        if not saves.is_printed(rules.saves, creature, save):
            name, bonus = saves.shown_name(rules.saves, save), _save(rules, creature, save)
            yield Number(
                save.value, f"{name} save", bonus, partial(_with_save, rules, creature, save)
            )


def _save(rules: Rulebook, creature: Creature, save: Save) -> int:
    return total(
        saves.against_dc(rules.saves, saves.base_modifiers(rules.saves, creature, save))[0]
    )


def _with_save(rules: Rulebook, creature: Creature, save: Save, bonus: int) -> Creature:
    exceptional = partial(_entry, creature, "saves", save.value)
    return exceptional(bonus - _save(rules, exceptional(0), save))


def _abilities(creature: Creature) -> Iterator[Number]:
    for name in ABILITIES:
        put = partial(with_ability, creature, name)
        yield Number(name, name.capitalize(), getattr(creature, name), put, range(1, 101))


def _others(creature: Creature) -> Iterator[Number]:
    for field, (name, allowed) in _FIELDS.items():
        yield Number(
            field, name, getattr(creature, field), partial(_field, creature, field), allowed
        )
    level, put = (
        creature.caster_level or creature.hit_dice,
        partial(_field, creature, "caster_level"),
    )
    yield Number("caster_level", "caster level", level, put, range(1, 101))


def _uses(creature: Creature) -> Iterator[Number]:
    for name, uses in creature.powers.items():
        if not ((how := creature.casting.get(name)) and (how.at_will or how.from_slots)):
            put = partial(_entry, creature, "powers", name)
            yield Number(f"uses {name}", f"uses of {name}", uses, put, COUNT, name)
    for level, slots in creature.spell_slots.items():
        put, key = partial(_entry, creature, "spell_slots", level), slot_name(level)
        yield Number(key, f"level {level} spell slots", slots, put, COUNT, key)
    put = partial(_field, creature, "manacles")
    yield Number("manacles", "manacles", creature.manacles, put, COUNT, "manacles")


def _skills(creature: Creature) -> Iterator[Number]:
    for name in sorted({*KEY_ABILITY, *creature.skills}):
        put = partial(_entry, creature, "skills", name)
        yield Number(f"skill {name}", f"{name.title()} skill", creature.skill(name), put)
