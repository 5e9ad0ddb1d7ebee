"""The chance of one roll, for a command's preview."""

from fractions import Fraction
from typing import NamedTuple

from game.fight import stealth, wounds
from game.fight.fighter import Fighter
from game.fight.state import Fight
from rules import odds
from rules.dice import Modifiers, total
from rules.saves import Save, shown_name


class Chance(NamedTuple):
    of: str  # such as "to hit"
    chance: Fraction
    modifiers: Modifiers = ()
    against: Modifiers = ()


def skill(fight: Fight, actor: Fighter, name: str, dc: int) -> Chance:
    modifiers = stealth.skill_modifiers(fight, actor, name)
    return Chance(f"to reach {dc}", odds.reaches(total(modifiers), dc), modifiers)


def fails(fight: Fight, victim: Fighter, save: Save, dc: int, extra: Modifiers = ()) -> Chance:
    rules, modifiers = fight.rules.saves, wounds.save_modifiers(fight, victim, save, dc) + extra
    label = f"that {victim.name} fails {shown_name(rules, save)}"
    return Chance(label, 1 - odds.reaches(total(modifiers), rules.target), (), modifiers)
