"""Types of damage, and how much of each gets through a creature's defences."""

from typing import Literal

from rules.value import Value

DamageType = Literal[
    "untyped", "bludgeoning", "piercing", "slashing", "acid", "cold", "electricity", "fire",
    "sonic", "force", "poison", "positive", "negative",
]  # fmt: skip


class Defence(Value, frozen=True):
    """How a creature stands to one type of damage."""

    type: DamageType
    resists: int = 0  # taken off each blow
    immune: bool = False
    vulnerable: bool = False  # takes half as much again


def got_through(amount: int, kind: DamageType, defences: tuple[Defence, ...]) -> int:
    """What is left of `amount` of one `kind` of damage. Resistances do not add up.

    >>> got_through(9, "fire", (Defence("fire", resists=5), Defence("fire", resists=2)))
    4
    """
    if not (against := [each for each in defences if each.type == kind]):
        return amount
    if any(each.immune for each in against):
        return 0
    if any(each.vulnerable for each in against):
        amount += amount // 2
    return max(0, amount - max(each.resists for each in against))
