"""Stopping play to ask for dice that are rolled at the table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rules.dice import Dice


@dataclass(eq=False)
class RollWantedError(Exception):
    """Play cannot go on until the table has rolled `dice`, whose bonus the game will add."""

    name: str  # such as "Korga's attack"
    dice: Dice
    about: str = ""
    key: Any = None  # tells the asker which roll an answer belongs to

    def __str__(self) -> str:
        count, sides = self.dice.count, self.dice.sides
        return f"{self.name}, {count if count > 1 else ''}d{sides}"

    @property
    def totals(self) -> range:
        """What the dice can show."""
        return range(self.dice.count, self.dice.count * self.dice.sides + 1)


Answers = list[tuple[RollWantedError, int | None]]
"""Each roll asked for so far, with what its dice showed, or None if it was left to the game."""


class Rolling:
    """A step of play, which is tried again from its start after each roll that it asks for.

    `attempt` must change nothing if it raises `RollWantedError`.
    """

    def __init__(self, attempt: Callable[[Answers], object]) -> None:
        self._attempt = attempt
        self.answers: Answers = []
        self.wanted: RollWantedError | None = None
        """The roll that the step is waiting for, or None once it has been played."""
        self._try()

    def answer(self, total: int | None) -> None:
        assert self.wanted
        self.answers.append((self.wanted, total))
        self._try()

    def take_back(self) -> None:
        """Ask again for the last roll that was answered."""
        self.wanted, _ = self.answers.pop()

    def _try(self) -> None:
        try:
            self._attempt(self.answers)
        except RollWantedError as wanted:
            self.wanted = wanted
        else:
            self.wanted = None
