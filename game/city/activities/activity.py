"""What every activity can say of itself. Its odds and its roll are made from the same numbers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from game.city.cards import span
from game.city.conditions import holds
from game.city.contents import Place
from game.city.state import Campaign, Character
from rules.dice import Modifiers, total
from rules.odds import reaches

Choice = tuple[str, str]
"""An order's target and detail."""


class Odds(NamedTuple):
    chance: Fraction
    how: str  # such as "2-in-6", or "d20 +7 against 15"
    modifiers: Modifiers = ()

    @classmethod
    def in_six(cls, chance: int) -> "Odds":
        return cls(Fraction(chance, 6), f"{chance}-in-6")

    @classmethod
    def on_d20(cls, modifiers: Modifiers, needed: int) -> "Odds":
        bonus = total(modifiers)
        return cls(reaches(bonus, needed), f"d20 {bonus:+} against {needed}", modifiers)


class Activity(ABC):
    """The base of every activity: one order, given to the character `who`.

    Its methods may be called only if its `target` and `detail` are among `choices`.
    """

    title = ""  # a format, with the order's target and detail

    def __init__(self, campaign: Campaign, who: Character, target: str, detail: str) -> None:
        self.campaign, self.city, self.who = campaign, campaign.city, who
        self.target, self.detail = target, detail

    @classmethod
    def choices(cls, campaign: Campaign, who: Character) -> Iterable[Choice]:
        """Each target and detail that `who` could give it where he stands, even if refused."""
        return [("", "")]

    def label(self) -> str:
        return self.title.format(target=self.target, detail=self.detail, ward=self.who.ward)

    def refusal(self) -> str | None:
        return None

    def watches(self) -> int:
        return 1

    def price(self) -> int:
        return 0

    def odds(self) -> Odds | None:
        return None

    def notes(self) -> list[str]:
        """Warnings and other facts that the player should read before giving the order."""
        return []

    def is_abroad(self) -> bool:
        """Whether the activity counts as moving about the streets, and so risks an encounter."""
        return self.watches() > 0

    def is_done(self) -> bool:
        """Whether standing orders should skip the activity, because it has nothing more to give."""
        return False

    @abstractmethod
    def carry_out(self) -> None: ...

    def pay(self) -> int:
        coins = self.price()
        self.campaign.coins -= coins
        return coins

    def shut(self, place: Place) -> str | None:
        if holds(self.campaign, place.when, [self.who], place.ward):
            return None
        hours = span(place.when, leads=False)
        return f"It is shut just now{f' (open {hours})' * bool(hours)}."
