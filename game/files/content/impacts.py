"""What a power or a trigger does to a person, as users write it."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import Annotated, Any, Self

from msgspec.structs import replace
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from game.files.content.amounts import Amount, Duration, FixedAmount, fixed_formula
from game.files.content.creatures import SaveName
from game.files.content.defences import DescriptorName
from game.files.content.vocabulary import DamageTypeName, one_word
from game.files.forms.form import Bonus, Caseless, Form, InPerCent, OneOrMore, Word
from game.files.forms.spelling import near_miss, spaced
from rules.d20 import operations as do
from rules.d20.operations import Happens, Impact, Operation, SaveBonus, SaveBonusWhen

MOST_REMOVED = 20
MOST_STEPS = 10

SPELL_DC = "spell"
"""As a `dc`: that of the spell which brings it."""

Words = Annotated[list[Word], OneOrMore, Field(max_length=MOST_REMOVED)]
Descriptors = Annotated[list[DescriptorName], OneOrMore, Field(max_length=MOST_REMOVED)]

KNOWN_KINDS = (
    "living", "humanoid", "animal", "undead", "construct", "self", "ally", "foe", "fighting",
    "helpless", "witless",
)  # fmt: skip
"""The common words of `only` and `never`. Users may coin others, as races and subtypes."""


def _kind(word: str) -> str:
    if meant := near_miss(word, KNOWN_KINDS):
        raise ValueError(f"nobody is '{word}'. Did you mean '{meant}'?")
    return one_word(word)


Kinds = Annotated[
    list[Annotated[Word, AfterValidator(_kind)]], OneOrMore, Field(max_length=MOST_REMOVED)
]


def _dc(typed: Any) -> str:
    return SPELL_DC if spaced(typed) == SPELL_DC else fixed_formula(typed)


def _within_a_hundred(chances: dict[str, int]) -> dict[str, int]:
    if sum(chances.values()) > 100:
        raise ValueError("the chances are in a hundred, and must not add up to more")
    return chances


class OperationsForm(Form):
    """Up to one operation of each kind, done in the order of these keys."""

    damage: Amount | None = None
    damage_type: DamageTypeName = "untyped"
    nonlethal: bool = False
    half_on_save: bool = False
    half_is: DamageTypeName | None = None
    feeds: Word | None = None
    heal: Amount | None = None
    dispels: FixedAmount | None = None
    removes: Words = Field(default_factory=list)
    cures: Descriptors = Field(default_factory=list)
    lessens: Words = Field(default_factory=list)
    by: Amount = "1"
    condition: Word | None = None
    rounds: Duration = "1"
    rank: Amount = "1"
    longer: bool = False
    one_of: Annotated[
        dict[Word, Annotated[InPerCent, Field(ge=1)]], AfterValidator(_within_a_hundred)
    ] = Field(default_factory=dict)
    slays: bool = False
    happens: Annotated[Happens, Caseless] = "unless saved"

    def require(self, needed: str, *keys: str) -> None:
        """Refuse any of `keys` that was written without the key `needed`, so would do nothing."""
        for key in keys:
            if key in self.model_fields_set and not getattr(self, needed):
                raise ValueError(
                    f"'{key}' does nothing without '{needed}'. Add that, or leave it out"
                )

    def check_keys(self) -> None:
        """Refuse a key that belongs to an operation which the table does not have."""
        self.require("damage", "damage_type", "nonlethal", "half_is", "feeds")
        self.require("condition", "rank", "longer")
        self.require("lessens", "by")

    def check_is_whole(self) -> None:
        """Refuse a table that does nothing, or that has a key which does nothing."""
        self.check_keys()
        self.require("damage", "half_on_save")
        self.require("condition", "rounds")
        if not (any(self.operations(str)) or getattr(self, "then", None)):
            raise ValueError("it does nothing. Give it damage, heal, condition, removes or slays")

    def operations(self, effect_named: Callable[[str], str]) -> Iterator[Operation]:
        """This table's operations. `effect_named` gives an effect's own spelling, or raises."""
        for each in self._operations(effect_named):
            yield each if isinstance(each, do.Heal) else replace(each, happens=self.happens)

    def _operations(self, named: Callable[[str], str]) -> Iterator[Operation]:
        if self.damage:
            yield do.Damage(
                self.damage, self.damage_type, self.nonlethal, self.half_on_save, self.half_is,
                named(self.feeds) if self.feeds else "",
            )  # fmt: skip
        if self.heal:
            yield do.Heal(self.heal)
        if self.dispels:
            yield do.Dispel(self.dispels)
        yield from map(do.Remove, map(named, self.removes))
        yield from map(do.Cure, self.cures)
        if self.lessens:
            yield do.Lessen(tuple(map(named, self.lessens)), self.by)
        if self.condition:
            yield do.Apply(named(self.condition), self.rounds, self.rank, self.longer)
        if self.one_of:
            yield do.Gamble(tuple((named(name), odds) for name, odds in self.one_of.items()))
        if self.slays:
            yield do.Slay()


class StepForm(OperationsForm):
    """One table of a `then` list."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        self.check_is_whole()
        return self


class SaveBonusForm(Form):
    value: Bonus
    when: Annotated[SaveBonusWhen, Caseless]


class ImpactForm(OperationsForm):
    """The keys that powers and triggers share: operations, whom they work on, and the save."""

    save: SaveName | None = None
    dc: Annotated[str, BeforeValidator(_dc)] = "15"
    save_bonus: SaveBonusForm | None = None
    descriptors: Descriptors = Field(default_factory=list)
    spell_resistance: bool = False
    only: Kinds = Field(default_factory=list)
    never: Kinds = Field(default_factory=list)
    most_hit_dice: FixedAmount | None = None
    then: Annotated[list[StepForm], OneOrMore] = Field(default_factory=list, max_length=MOST_STEPS)

    def check_keys(self) -> None:
        super().check_keys()
        self.require("save", "save_bonus", "happens")
        if not self.save and any("happens" in step.model_fields_set for step in self.then):
            raise ValueError("'happens' does nothing without 'save'. Add that, or leave it out")

    def impact(self, effect_named: Callable[[str], str]) -> Impact:
        """This table's operations and then those of `then`, with the save against them all."""
        steps = (step.operations(effect_named) for step in (self, *self.then))
        bonus, of_spell = self.save_bonus, self.dc == SPELL_DC
        return Impact(
            tuple(chain(*steps)), self.save, "15" if of_spell else self.dc, of_spell,
            SaveBonus(bonus.value, bonus.when) if bonus else None, tuple(self.descriptors),
            self.spell_resistance, tuple(self.only), tuple(self.never), self.most_hit_dice or "",
        )  # fmt: skip
