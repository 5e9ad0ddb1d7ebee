"""The game master changes a fighter's numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from game.fight.combat import wounds
from game.fight.game_master.intervention import Intervention, refuse_person
from game.fight.game_master.rulings import tell
from game.fight.game_master.sheet_numbers import Number, amended, numbers_of
from game.fight.state.effects import set_effects
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from rules.d20.creature import ABILITIES
from rules.dice import Dice

MOST = 100_000


@dataclass(frozen=True)
class SetHitPoints(Intervention):
    person: int
    hp: int
    nonlethal: int = 0

    def refusal(self, fight: Fight) -> str | None:
        if abs(self.hp) > MOST or not 0 <= self.nonlethal <= MOST:
            return f"Hit points and nonlethal damage go up to {MOST}."
        return refuse_person(fight, self.person)

    def carry_out(self, fight: Fight) -> None:
        figure = fight.enlist(self.person)
        bruised = f", with {self.nonlethal} nonlethal" * bool(self.nonlethal or figure.nonlethal)
        tell(fight, "number", figure, "hit points", f"{self.hp}{bruised}")
        figure.hp, figure.nonlethal = self.hp, self.nonlethal
        wounds.reassess(fight, figure)


def numbers_now(fight: Fight, figure: Fighter) -> dict[str, Number]:
    """The numbers on `figure`'s sheet, before any effect. Uses are those that he has left."""
    return {
        key: replace(number, value=number.value - figure.used.get(number.spent_as, 0))
        if isinstance(number.value, int)
        else number
        for key, number in numbers_of(fight.rules, figure.creature).items()
    }


@dataclass(frozen=True)
class SetNumbers(Intervention):
    """Rewrite part of a sheet. `values` has some of the keys of `numbers_now`."""

    person: int
    values: Mapping[str, int | Dice]

    def refusal(self, fight: Fight) -> str | None:
        if reason := refuse_person(fight, self.person):
            return reason
        numbers = numbers_now(fight, figure := fight.person(self.person))
        for key, value in self.values.items():
            if (number := numbers.get(key)) is None:
                return f"{figure.name} has no '{key}'."
            if not number.allows(value):
                least, most = number.allowed[0], number.allowed[-1]
                kind = "dice with a bonus" if isinstance(number.value, Dice) else "a number"
                return f"For {number.name}, give {kind} from {least:,} to {most:,}."
        return None if self.values else "Nothing is changed."

    def carry_out(self, fight: Fight) -> None:
        figure = fight.enlist(self.person)
        numbers, hp, most = numbers_now(fight, figure), figure.hp, figure.profile.hp
        # Abilities go first, as they move the totals, and a total that was given must stand.
        for key in sorted(self.values, key=lambda key: key not in ABILITIES):
            number, value = numbers[key], self.values[key]
            tell(fight, "number", figure, number.name, value)
            if isinstance(value, int):
                value += figure.used.get(number.spent_as, 0)
            figure.amendments += ((key, value),)
        figure.creature = amended(fight.rules, figure.role.creature, figure.amendments)
        set_effects(fight, figure, figure.effects)
        if figure.profile.hp != most:
            figure.hp = figure.profile.hp if hp >= most else min(hp, figure.profile.hp)
        wounds.reassess(fight, figure)
