"""Amounts that depend on who has an effect, such as `1d6 + rank` or `-combat.prone`."""

import re
from functools import lru_cache

from rules.d20.creature import ABILITIES, Creature
from rules.dice import MOST_DICE, Dice
from rules.rulebook import Rulebook

Formula = str
"""A sum of terms, of which at most one has dice. Any may be followed by `per rank`.

A term is a number, dice, `rank`, an ability (its modifier), an ability and `bonus` (never below
0), or a rule's `section.key`.
"""

_SIGNS = re.compile(r"\s*([-+−–])\s*")
_PER_RANK = " per rank"


@lru_cache(maxsize=1024)
def evaluate(formula: Formula, rules: Rulebook, creature: Creature, rank: int = 1) -> Dice:
    """What `formula` comes to for `creature`, who has an effect at `rank`.

    >>> from rules.d20.creature import Weapon
    >>> from rules.rulebook import standard_rules
    >>> rogue = Creature("", "", 6, 10, Weapon("knife", 0, Dice(1, 4)), dexterity=14)
    >>> print(evaluate("1d6 per rank + dexterity + combat.shaken - 1", standard_rules(), rogue, 3))
    3d6-1
    """
    pieces = _SIGNS.split(formula.strip())
    pieces = pieces[1:] if not pieces[0] and len(pieces) > 1 else ["+", *pieces]
    result = Dice(0, 1)
    for sign, term in zip(pieces[::2], pieces[1::2], strict=True):
        times = (1 if sign == "+" else -1) * (rank if term.endswith(_PER_RANK) else 1)
        dice = _term(term.removesuffix(_PER_RANK), rules, creature, rank)
        if dice.count and (result.count or times < 0):
            raise ValueError(f"'{formula}' may add one kind of dice, and take none away")
        kind = Dice(min(dice.count * times, MOST_DICE), dice.sides) if dice.count else result
        result = Dice(kind.count, kind.sides, result.bonus + dice.bonus * times)
    return result


def _term(term: str, rules: Rulebook, creature: Creature, rank: int) -> Dice:
    ability, (section, dot, key) = term.removesuffix(" bonus"), term.partition(".")
    if term == "rank":
        return Dice(0, 1, rank)
    if ability in ABILITIES:
        bonus = creature.bonus(ability)
        return Dice(0, 1, bonus if term == ability else max(0, bonus))
    if not (dot and section.isidentifier()):
        return Dice.parse(term)
    value = getattr(getattr(rules, section, None), key, None)
    if type(value) not in (int, str) or "__" in term:
        raise ValueError(f"'{term}' is not a number or a roll among the house rules")
    return Dice.parse(str(value))
