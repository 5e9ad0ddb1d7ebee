"""What a power or a trigger does to a person, as users write it."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import Annotated, Self

from pydantic import Field, model_validator

from game.files.content.amounts import Amount, Duration, FixedAmount
from game.files.content.creatures import SaveName
from game.files.content.vocabulary import DamageTypeName
from game.files.forms.form import Form, OneOrMore, Word
from rules.d20.operations import Apply, Damage, Heal, Impact, Operation, Remove, Slay

MOST_REMOVED = 20
MOST_STEPS = 10


class OperationsForm(Form):
    """Up to one operation of each kind, done in the order of these keys."""

    damage: Amount | None = None
    damage_type: DamageTypeName = "untyped"
    nonlethal: bool = False
    half_on_save: bool = False
    heal: Amount | None = None
    removes: Annotated[list[Word], OneOrMore] = Field(default_factory=list, max_length=MOST_REMOVED)
    condition: Word | None = None
    rounds: Duration = "1"
    slays: bool = False

    def require(self, needed: str, *keys: str) -> None:
        """Refuse any of `keys` that was written without the key `needed`, so would do nothing."""
        for key in keys:
            if key in self.model_fields_set and not getattr(self, needed):
                raise ValueError(
                    f"'{key}' does nothing without '{needed}'. Add that, or leave it out"
                )

    def check_is_whole(self) -> None:
        """Refuse a table that does nothing, or that has a key which does nothing."""
        self.require("damage", "damage_type", "nonlethal", "half_on_save")
        self.require("condition", "rounds")
        if not (any(self.operations(str)) or getattr(self, "then", None)):
            raise ValueError("it does nothing. Give it damage, heal, condition, removes or slays")

    def operations(self, effect_named: Callable[[str], str]) -> Iterator[Operation]:
        """This table's operations. `effect_named` gives an effect's own spelling, or raises."""
        if self.damage:
            yield Damage(self.damage, self.damage_type, self.nonlethal, self.half_on_save)
        if self.heal:
            yield Heal(self.heal)
        yield from (Remove(effect_named(name)) for name in self.removes)
        if self.condition:
            yield Apply(effect_named(self.condition), self.rounds)
        if self.slays:
            yield Slay()


class StepForm(OperationsForm):
    """One table of a `then` list."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        self.check_is_whole()
        return self


class ImpactForm(OperationsForm):
    """The keys that powers and triggers share: operations, and the save against them."""

    save: SaveName | None = None
    dc: FixedAmount = "15"
    then: Annotated[list[StepForm], OneOrMore] = Field(default_factory=list, max_length=MOST_STEPS)

    def impact(self, effect_named: Callable[[str], str]) -> Impact:
        """This table's operations and then those of `then`, with the save against them all."""
        steps = (step.operations(effect_named) for step in (self, *self.then))
        return Impact(tuple(chain(*steps)), self.save, self.dc)
