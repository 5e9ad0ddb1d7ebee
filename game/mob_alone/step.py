"""One thing that the game master does, as it is worked out: its changes, its dice and its log."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import Any

from msgspec.structs import replace

from game.fight.narration.narrator import Line, Tone
from game.fight.state.dice import stream_key
from game.fight.state.scene import Role
from game.mob_alone.state import Fighter, Tally, Townsperson
from rules.dice import Dice, Roller
from rules.rulebook import Rulebook
from rules.table_dice import RollWantedError


class Step:
    """If the table rolls, `typed` is what its dice have shown, with None for any left to the game.

    A roll past those raises `RollWantedError`, and the step must then be made again.
    """

    def __init__(
        self,
        tally: Tally,
        rules: Rulebook,
        commoners: Sequence[Role],
        typed: Sequence[int | None] | None = None,
    ) -> None:
        self.tally, self.rules, self.commoners = tally, rules, commoners
        self._typed, self._asks = list(typed or ()), typed is not None

    def update(self, **changes: Any) -> None:
        self.tally = replace(self.tally, **changes)

    def put(self, person: Fighter | Townsperson) -> None:
        self.update(people=self.tally.people | {person.id: person})

    def change(self, person: int, **changes: Any) -> None:
        self.put(replace(self.tally.people[person], **changes))

    def tell(self, text: str, dice: str = "", tone: Tone = Tone.PLAIN) -> None:
        self.update(log=(*self.tally.log, Line(text, dice, tone)))

    def luck(self) -> Roller:
        """Fresh dice. They depend only on the seed and on how many came before."""
        self.update(rolls=self.tally.rolls + 1)
        return Roller(stream_key(self.tally.seed, f"roll {self.tally.rolls}"))

    def roll(self, name: str, dice: Dice, about: str) -> int:
        if not dice.count:
            return dice.bonus
        if self._asks and not self._typed:
            raise RollWantedError(name, dice, about)
        typed, own = self._typed.pop(0) if self._typed else None, self.luck().roll(dice)
        return own if typed is None else typed + dice.bonus

    def roller(self, *names: str, about: str = "") -> Roller:
        """Dice to hand to the rules, whose rolls are given the `names` in turn."""
        return _NamedRoller(0, self, cycle(names), about)


class _NamedRoller(Roller):
    step: Step
    names: Iterator[str]
    about: str

    def die(self, sides: int) -> int:
        return self.roll(Dice(1, sides))

    def roll(self, dice: Dice) -> int:
        return self.step.roll(next(self.names), dice, self.about)
