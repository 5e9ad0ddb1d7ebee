from fractions import Fraction

import pytest

from rules.d20 import attack, injury
from rules.d20.creature import Weapon
from rules.dice import Dice, Modifier
from rules.rulebook import standard_rules
from tests.sketch import LoadedRoller

AXE = Weapon("axe", 0, Dice(1, 8, 2), threat=19, multiplier=3)


def aim(ac, weapon=AXE, **extras):
    return attack.Aim(weapon, (Modifier("axe", 3),), (Modifier("AC", ac),), **extras)


def damage(taken, *faces):
    roller = LoadedRoller(*faces)
    blow = attack.roll_to_hit(roller, taken)
    if blow.hit:
        blow = attack.with_damage(roller, taken, blow)
    assert not roller.left
    return blow.damage


@pytest.mark.parametrize(
    ("ac", "faces", "dealt"),
    [
        (15, (12, 4), 6),
        (15, (11,), 0),
        (0, (1,), 0),
        (40, (20, 19, 4), 6),
        (40, (19,), 0),
        (15, (19, 11, 4), 6),
        (15, (19, 12, 1, 2, 3), 12),
    ],
    ids=[
        "reaching AC hits", "one short misses", "a natural 1 misses", "a natural 20 hits",
        "a threat is no sure hit", "unconfirmed", "dice and bonus thrice",
    ],
)  # fmt: skip
def test_attack_rolls(ac, faces, dealt):
    assert damage(aim(ac), *faces) == dealt


def test_sneak_dice_are_not_multiplied():
    sneak = attack.ExtraDice("sneak attack", Dice(2, 6))
    assert damage(aim(10, extra=(sneak,)), 20, 20, 1, 1, 1, 6, 5) == 9 + 11


def test_a_hit_deals_at_least_one():
    assert damage(aim(10, Weapon("twig", 0, Dice(1, 3, -4))), 10, 1) == 1


def test_concealment_spoils_a_fifth_of_hits():
    assert damage(aim(10, miss_chance=20), 10, 20) == 0
    assert damage(aim(10, miss_chance=20), 10, 21, 1) == 3


@pytest.mark.parametrize(
    ("ac", "murk", "chance"), [(14, 0, "0.5"), (14, 20, "0.4"), (0, 0, "0.95"), (40, 50, "0.025")]
)
def test_the_chance_to_hit(ac, murk, chance):
    assert attack.hit_chance(aim(ac, miss_chance=murk)) == Fraction(chance)


@pytest.mark.parametrize(
    ("hp", "nonlethal", "health"),
    [
        (5, 4, "fit"), (5, 5, "staggered"), (5, 6, "unconscious"), (0, 0, "disabled"),
        (0, 1, "unconscious"), (-1, 0, "dying"), (-9, 3, "dying"), (-10, 0, "dead"),
    ],
)  # fmt: skip
def test_injury(hp, nonlethal, health):
    assert injury.health(standard_rules().injury, hp, nonlethal) == health
