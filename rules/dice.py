"""Dice as they are written, and a seeded source of rolls."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from math import floor
from random import Random, SystemRandom
from typing import NamedTuple, Self

from rules.value import Value

MOST_DICE = 100
MOST_SIDES = 1000

_NOTATION = re.compile(r"(?:(\d{0,9})d(\d{1,9})(?=$|[+-]))?([+-]?\d{1,6})?")
_DASHES = str.maketrans("−–—", "---")


@dataclass(frozen=True, slots=True)
class Dice:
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
        if dice.count > MOST_DICE or not 1 <= dice.sides <= MOST_SIDES:
            raise ValueError(
                f"'{text}' must be at most {MOST_DICE} dice of 1 to {MOST_SIDES} sides"
            )
        return dice

    def __str__(self) -> str:
        if not self.count:
            return str(self.bonus)
        return f"{self.count}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")

    @property
    def mean(self) -> float:
        return self.count * (self.sides + 1) / 2 + self.bonus


class Modifier(NamedTuple):
    """One named bonus or penalty. A list of them serves the roll, its odds and its telling."""

    reason: str
    value: int


Modifiers = tuple[Modifier, ...]

modifier = lru_cache(maxsize=4096)(Modifier)
"""The same few are wanted for every blow, and finding one is far quicker than making it."""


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


class Roller:
    """Rolls dice from a seed, the same way on every machine and version of Python."""

    __slots__ = ("queued", "stream")

    def __init__(self, seed: int) -> None:
        # Of Random's methods only random() is promised never to change.
        self.stream = Random(seed)
        self.queued: list[int] = []
        """Faces rolled at the table, which are used before any others."""

    def clone(self) -> Self:
        twin = type(self)(0)
        twin.stream.setstate(self.stream.getstate())
        twin.queued = self.queued.copy()
        return twin

    def die(self, sides: int) -> int:
        # A face that this die lacks was meant for a bigger one, and waits for it.
        if self.queued and self.queued[0] <= sides:
            return self.queued.pop(0)
        return floor(self.stream.random() * sides) + 1

    def roll(self, dice: Dice) -> int:
        result = dice.bonus
        for _ in range(dice.count):
            result += self.die(dice.sides)
        return result

    def check(self, modifiers: Modifiers) -> Check:
        d20 = self.die(20)
        return Check(d20, modifiers, d20 + total(modifiers))

    def opposed(self, mine: Modifiers, theirs: Modifiers) -> tuple[Check, Check, bool]:
        """Both checks, and whether mine won. A tie goes to the higher modifier, or is rerolled."""
        return self.oppose(self.check(mine), self, theirs)

    def oppose(self, mine: Check, rival: "Roller", theirs: Modifiers) -> tuple[Check, Check, bool]:
        """The same for a check already rolled, which may have to beat several people."""
        other = rival.check(theirs)
        while (mine.total, mine.d20) == (other.total, other.d20):
            mine, other = self.check(mine.modifiers), rival.check(theirs)
        return mine, other, (mine.total, total(mine.modifiers)) > (other.total, total(theirs))


def any_seed() -> int:
    """One that is short enough to type in again."""
    return SystemRandom().randrange(1_000_000)
