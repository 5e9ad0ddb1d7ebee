"""The arithmetic of one attack."""

from fractions import Fraction

from rules.creature import Weapon
from rules.dice import Check, Dice, Modifiers, Roller, total
from rules.value import Value


class Aim(Value, frozen=True):
    """All that bears on an attack before it is rolled."""

    weapon: Weapon
    attack: Modifiers
    defence: Modifiers
    nonlethal: bool = False
    miss_chance: int = 0  # per cent, from concealment
    sneak_dice: int = 0


class Blow(Value, frozen=True):
    check: Check | None  # None for a coup de grace
    hit: bool
    confirmation: Check | None = None
    critical: bool = False
    concealed: bool = False  # it would have hit
    damage: int = 0


def hits(d20: int, bonus: int, ac: int) -> bool:
    return d20 == 20 or (d20 != 1 and d20 + bonus >= ac)


def hit_chance(aim: Aim) -> Fraction:
    bonus, ac = total(aim.attack), total(aim.defence)
    faces = sum(hits(d20, bonus, ac) for d20 in range(1, 21))
    return Fraction(faces * (100 - aim.miss_chance), 20 * 100)


def roll_to_hit(roller: Roller, aim: Aim) -> Blow:
    """The attack roll alone, as for a touch."""
    check = roller.check(aim.attack)
    return _miss(roller, aim, check, total(aim.defence)) or Blow(check, True)


def _miss(roller: Roller, aim: Aim, check: Check, ac: int) -> Blow | None:
    if not hits(check.d20, check.total - check.d20, ac):
        return Blow(check, False)
    if aim.miss_chance and roller.die(100) <= aim.miss_chance:
        return Blow(check, False, concealed=True)
    return None


def roll_attack(roller: Roller, damage: Roller, aim: Aim) -> Blow:
    check, ac = roller.check(aim.attack), total(aim.defence)
    if miss := _miss(roller, aim, check, ac):
        return miss
    again, critical = None, False
    if check.d20 >= aim.weapon.threat:
        again = roller.check(aim.attack)
        critical = hits(again.d20, again.total - again.d20, ac)
    return Blow(check, True, again, critical, False, roll_damage(damage, aim, critical))


def roll_damage(roller: Roller, aim: Aim, critical: bool) -> int:
    """A critical hit rolls the weapon's dice and bonus again, but never the extra dice."""
    damage = roller.roll(aim.weapon.damage)
    for _ in range(1, aim.weapon.multiplier) if critical else ():
        damage += roller.roll(aim.weapon.damage)
    if aim.sneak_dice:
        damage += roller.roll(Dice(aim.sneak_dice, 6))
    return damage if damage > 1 else 1


def coup_de_grace(roller: Roller, aim: Aim) -> Blow:
    return Blow(None, True, critical=True, damage=roll_damage(roller, aim, True))
