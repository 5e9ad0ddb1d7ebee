"""A fighter's rolls when they are made at the table, and what each is called there."""

from collections.abc import Callable, Mapping

from game.fight.state.dice import Faces, FighterRoller, Purpose
from rules.dice import Check, Dice, Modifiers, total
from rules.table_dice import Answers, RollWantedError

ROLL_NAMES: Mapping[Purpose, tuple[str, ...]] = {
    "attack": ("attack", "roll to confirm the threat"),
    "damage": ("damage", "further damage"),
    "check": ("check",),
    "save": ("save",),
    "muster": ("roll for helpers", "roll for hinderers"),
    "initiative": ("initiative",),
    "bleeding": ("roll to stabilise",),
    "duration": ("roll for how long it lasts",),
}
"""A player's first and later throws in one roll. Other purposes are the game master's to roll."""


class TableRoller(FighterRoller):
    """Takes the `faces` that were typed. When they run out, it `asks` for more, or else rolls."""

    purpose: Purpose
    faces: tuple[int, ...]
    keep: Callable[[tuple[int, ...]], None]  # is told which faces are left, as each is taken
    asks: bool
    owner: str
    name: str  # of the roll, if its purpose does not say enough
    about: str  # what a d20 is rolled against, or else the weapon or spell that is rolled for
    throws: int = 0

    def check(self, modifiers: Modifiers) -> Check:
        d20 = self._throw(Dice(1, 20), self._called(modifiers), modifiers)
        return Check(d20, modifiers, total(modifiers) + d20)

    def roll(self, dice: Dice) -> int:
        return dice.bonus + (self._throw(dice, self._called()) if dice.count else 0)

    def die(self, sides: int) -> int:
        if self.purpose != "attack":
            return self.roll(Dice(1, sides))
        return self._throw(Dice(1, sides), "miss chance" if sides == 100 else "roll among images")

    def _called(self, modifiers: Modifiers = ()) -> str:
        if self.name:
            return self.name
        if self.purpose == "check" and modifiers:
            return f"{modifiers[0].reason} check"
        return ROLL_NAMES.get(self.purpose, ("roll",))[-1 if self.throws else 0]

    def _throw(self, dice: Dice, name: str, modifiers: Modifiers = ()) -> int:
        """What `dice` show, without their bonus."""
        if self.asks and len(self.faces) < dice.count:
            about = self._context(modifiers)
            raise RollWantedError(
                f"{self.owner}'s {name}", dice, about, (self.person, self.purpose)
            )
        typed, self.faces = self.faces[: dice.count], self.faces[dice.count :]
        self.keep(self.faces)
        self.throws += 1
        # The game's own dice are thrown too, so that those which follow are the same either way.
        shown = [FighterRoller.die(self, dice.sides) for _ in range(dice.count)]
        for place, face in enumerate(typed):
            if 1 <= face <= dice.sides:
                shown[place] = face
        return sum(shown)

    def _context(self, modifiers: Modifiers) -> str:
        if self.purpose == "muster":
            return "The mob is taking sides. The game adds his score."
        lead = "Against" if self.purpose in ("attack", "check", "save") else "For"
        added = f"The game adds {total(modifiers):+}.".replace("-", "−") if modifiers else ""
        return f"{lead} {self.about}. {added}" if self.about else added


def with_answers(typed: Mapping[int, Faces], answers: Answers) -> Mapping[int, Faces]:
    """`typed`, with each of `answers` after it. A total is shared among its dice."""
    for wanted, answer in answers:
        (person, purpose), count = wanted.key, wanted.dice.count
        faces = tuple(((answer or 0) + place) // count for place in range(count))
        own = typed.get(person, {})
        typed = {**typed, person: {**own, purpose: own.get(purpose, ()) + faces}}
    return typed
