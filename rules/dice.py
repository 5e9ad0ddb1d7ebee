"""Dice as they are written, and a seeded source of rolls."""

import re
from functools import cache
from random import SystemRandom

from rules.value import Record, Value

MOST_DICE = 100
MOST_SIDES = 1000

_NOTATION = re.compile(r"(?:(\d{0,9})d(\d{1,9})(?=$|[+-]))?([+-]?\d{1,6})?")
_DASHES = str.maketrans("−–—", "---")


class Dice(Value, frozen=True):
    """Some like dice and a bonus.

    >>> print(Dice.parse("1D6 + 2"))
    1d6+2
    """

    count: int
    sides: int
    bonus: int = 0

    @staticmethod
    @cache
    def parse(text: str) -> "Dice":
        tidy = re.sub(r"\s*([d+-])\s*", r"\1", text.strip().lower().translate(_DASHES))
        found = _NOTATION.fullmatch(tidy)
        if not tidy or not found:
            raise ValueError(f"'{text}' is not a roll of dice; write it like 2d6+1")
        count, sides, bonus = found.groups()
        dice = Dice(int(count or 1) if sides else 0, int(sides or 1), int(bonus or 0))
        if not dice.rollable:
            raise ValueError(
                f"'{text}' must be at most {MOST_DICE} dice of 1 to {MOST_SIDES} sides"
            )
        return dice

    def __str__(self) -> str:
        if not self.count:
            return str(self.bonus)
        return f"{self.count}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")

    @property
    def rollable(self) -> bool:
        return 0 <= self.count <= MOST_DICE and 1 <= self.sides <= MOST_SIDES

    @property
    def mean(self) -> float:
        return self.count * (self.sides + 1) / 2 + self.bonus


class Modifier(Value, frozen=True):
    """One named bonus or penalty. A list of them serves the roll, its odds and its telling."""

    reason: str
    value: int
    type: str = "untyped"  # which decides what it stacks with


Modifiers = tuple[Modifier, ...]


def total(modifiers: Modifiers) -> int:
    result = 0
    for each in modifiers:  # thrice as quick as sum() over a generator, and called often
        result += each.value
    return result


class Check(Value, frozen=True):
    """A d20 and what was added to it."""

    d20: int
    modifiers: Modifiers
    total: int


class Roll(Value, frozen=True):
    """Some dice, and what they came to."""

    dice: Dice
    total: int


_WORD = (1 << 64) - 1


class Roller(Record):
    """Rolls dice from a seed, the same way on every machine and version of Python.

    It is SplitMix64, whose whole state is one number, so that a fresh one for each roll is cheap.
    """

    state: int  # at first, the seed

    def die(self, sides: int) -> int:
        bits = self.state = self.state + 0x9E3779B97F4A7C15 & _WORD
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & _WORD
        return (bits ^ bits >> 31) % sides + 1

    def roll(self, dice: Dice) -> int:
        result = dice.bonus
        for _ in range(dice.count):
            result += self.die(dice.sides)
        return result

    def recorded(self, dice: Dice) -> Roll:
        """As `roll`, but the result keeps its `dice`, for the log."""
        return Roll(dice, self.roll(dice))

    def check(self, modifiers: Modifiers) -> Check:
        d20 = self.die(20)
        return Check(d20, modifiers, total(modifiers) + d20)

    def opposed(self, mine: Modifiers, theirs: Modifiers) -> tuple[Check, Check, bool]:
        """Roll `mine` against `theirs`: both checks, and whether the first won."""
        return self.oppose(self.check(mine), self, theirs)

    def oppose(self, mine: Check, rival: "Roller", theirs: Modifiers) -> tuple[Check, Check, bool]:
        """Roll `rival`'s check against `mine`. The higher modifier wins a tie, or both reroll."""
        other = rival.check(theirs)
        while (mine.total, mine.d20) == (other.total, other.d20):
            mine, other = self.check(mine.modifiers), rival.check(theirs)
        return mine, other, (mine.total, total(mine.modifiers)) > (other.total, total(theirs))


def any_seed() -> int:
    """A random seed that is short enough to type in again."""
    return SystemRandom().randrange(1_000_000)
