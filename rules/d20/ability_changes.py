"""What follows from a change to an ability score or to size, since a sheet holds only totals."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rules.d20.bonuses import Circumstances, Circumstantial, Statistic
from rules.d20.creature import KEY_ABILITY, Creature, ability_bonus
from rules.d20.saves import PRINTED, Save, ability_for
from rules.d20.weapon import Weapon
from rules.dice import Dice

Knock = tuple[Statistic, int, Circumstances, Circumstances]
"""A statistic, how much it changes, when, and unless what."""


def from_ability(creature: Creature, ability: str, old: int, new: int) -> Iterator[Knock]:
    """All that changes for `creature` when his modifier for `ability` goes from `old` to `new`."""
    change = new - old
    for save in Save:
        if ability_for(creature, save) == ability:
            yield "save", change, (save.value,), ()
    for skill, key in KEY_ABILITY.items():
        if key == ability:
            yield "skill", change, (skill,), ()
    if ability == "strength":
        yield "attack", change, ("melee",), ("finesse",)
        yield "grapple", change, (), ()
        yield "damage", change, ("thrown",), ()
        for grip, halves in ("off hand", 1), ("one hand", 2), ("two hands", 3):
            yield "damage", _share(new, halves) - _share(old, halves), ("melee", grip), ("spell",)
    elif ability == "dexterity":
        yield "attack", change, ("ranged",), ()
        yield "attack", change, ("melee", "finesse"), ()
        yield "initiative", change, (), ()
        yield "ac", change, (), ("off guard",)
        yield "ac", min(0, new) - min(0, old), ("off guard",), ("helpless",)


def with_ability(creature: Creature, ability: str, score: int) -> Creature:
    """`creature` with another `score` for good, and the totals on his sheet changed to match."""
    old, new = creature.bonus(ability), ability_bonus(score)
    knocks = list(from_ability(creature, ability, old, new))

    def change(statistic: Statistic, *facts: str) -> int:
        return sum(
            amount
            for to, amount, when, unless in knocks
            if to == statistic and Circumstantial(when=when, unless=unless).holds(facts)
        )

    def wielded(weapon: Weapon) -> Weapon:
        facts, dice = weapon.circumstances, weapon.damage
        damage = Dice(dice.count, dice.sides, dice.bonus + change("damage", *facts))
        return replace(weapon, attack=weapon.attack + change("attack", *facts), damage=damage)

    touch, flat = creature.touch_ac, creature.flat_footed_ac
    saves = {printed: change("save", save) for save, printed in PRINTED.items()}
    hardiness = (new - old) * creature.hit_dice * (ability == "constitution")
    changes: dict[str, Any] = {
        ability: score,
        "hp": max(1, creature.hp + hardiness),
        "ac": creature.ac + change("ac"),
        "touch_ac": None if touch is None else touch + change("ac"),
        "flat_footed_ac": None if flat is None else flat + change("ac", "off guard"),
        "initiative": creature.initiative + change("initiative"),
        "skills": {name: was + change("skill", name) for name, was in creature.skills.items()},
        "printed_saves": {name: was + saves[name] for name, was in creature.printed_saves.items()},
    }
    return replace(creature.rearmed(wielded), **changes)


def _share(bonus: int, halves: int) -> int:
    """So many `halves` of a Strength bonus. A penalty always counts in full."""
    return bonus if bonus < 0 else bonus * halves // 2


def from_size(old: int, new: int) -> Iterator[Knock]:
    """All that changes when a creature's size goes from `old` to `new` steps above Medium."""
    yield "attack", size_modifier(new) - size_modifier(old), (), ()
    yield "ac", size_modifier(new) - size_modifier(old), (), ()
    yield "grapple", 4 * (new - old), (), ()
    yield "skill", -4 * (new - old), ("hide",), ()


def size_modifier(size: int) -> int:
    """What being `size` steps above Medium adds to attacks and AC.

    >>> [size_modifier(size) for size in range(-2, 4)]
    [2, 1, 0, -1, -2, -4]
    """
    amount = (1 << abs(size)) // 2
    return -amount if size > 0 else amount
