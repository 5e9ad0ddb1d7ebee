"""The generator's chance, which is the same on every machine and version of Python."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Luck:
    """Python promises to keep only `Random.random` unchanged, so all else is made from that."""

    def __init__(self, seed: str) -> None:
        self.share = Random(seed).random

    def chance(self, share: float) -> bool:
        return self.share() < share

    def between(self, least: int, most: int) -> int:
        """A whole number from `least` to `most`, or `least` if that is the greater."""
        return least + int(self.share() * max(1, most - least + 1))

    def part(self, whole: int, shares: tuple[float, float], limits: tuple[int, int]) -> int:
        """Some part of `whole` between two `shares`, each of which is held within `limits`."""
        least, most = limits
        low, high = (int(whole * share) for share in shares)
        return self.between(max(least, min(low, most * 4 // 5)), max(least, min(high, most)))

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.between(0, len(choices) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.share())
