"""Spells and items as users write them."""

from collections.abc import Callable
from typing import Annotated, Any, Self

from msgspec.structs import replace
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from game.files.content.amounts import Amount, Duration, FixedAmount
from game.files.content.casting import Level, SpellLevel
from game.files.content.creatures import SaveName
from game.files.content.impacts import MOST_STEPS, ImpactForm, StepForm
from game.files.content.vocabulary import Skill
from game.files.content.zones import Radius, ZonesForm
from game.files.forms.form import Bonus, Caseless, Feet, OneOrMore, Prose, Word
from game.files.forms.spelling import snake, spaced
from rules.attitude import HARMS, HELPS, Deed
from rules.d20.operations import Damage, Heal, Impact, Slay
from rules.d20.powers import SPANS, Action, Affects, AimedAt, AttackRoll, Case, Look, Power, Shape


def _done_to_a_person(deed: Deed) -> Deed:
    if deed not in HARMS | HELPS:
        raise ValueError(f"'{deed}' is not done to a person; for a display, set display = true")
    return deed


def _snake(name: Any) -> Any:
    return snake(name) if isinstance(name, str) else name


DeedName = Annotated[Deed, BeforeValidator(_snake), AfterValidator(_done_to_a_person)]


def _or_a_span(typed: Any, read: ValidatorFunctionWrapHandler) -> Any:
    return spaced(typed) if isinstance(typed, str) and spaced(typed) in SPANS else read(typed)


class CaseForm(ImpactForm):
    """One of a power's `options`, or a table of its `instead`."""

    deed: DeedName | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        self.check_is_whole()
        return self


class PowerForm(ZonesForm):
    description: Prose = ""
    left_out: Prose = ""
    look: Annotated[Look, Caseless] | None = None
    aim: Annotated[AimedAt, Caseless] = AimedAt.PERSON
    range: Annotated[Feet, WrapValidator(_or_a_span)] = 5
    radius: Radius = 0
    shape: Annotated[Shape, Caseless] = Shape.BURST
    length: Radius = 0
    affects: Annotated[Affects, Caseless] = Affects.ANYONE
    provokes: bool = True
    skill: Skill | None = None
    skill_dc: Bonus = 15
    check_is_dc: bool = False
    caught_by: SaveName | None = None
    deed: DeedName | None = None
    display: bool = False

    spell_level: SpellLevel | None = None
    caster_level: Level = 0
    verbal: bool = True
    somatic: bool = True
    potion: bool = False
    action: Annotated[Action, Caseless] = "standard"
    recharge: Duration | None = None
    attack: Annotated[AttackRoll, Caseless] | None = None
    attack_bonus: FixedAmount | None = None
    missiles: FixedAmount | None = None
    targets: FixedAmount | None = None
    spread: Feet = 30
    hit_dice_pool: Amount | None = None
    turning: bool = False
    by_the_point: bool = False
    through: Word | None = None
    roams: Feet = 0
    keeps_target: bool = False
    options: dict[Word, CaseForm] = Field(default_factory=dict, max_length=MOST_STEPS)
    instead: Annotated[list[CaseForm], OneOrMore] = Field([], max_length=MOST_STEPS)
    user: StepForm | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        self.check_keys()
        self.require("attack", "attack_bonus")
        self.require("skill", "check_is_dc")
        self.require("hit_dice_pool", "turning")
        self._check_shape()
        self._check_casting()
        return self

    def _check_shape(self) -> None:
        given = self.model_fields_set
        if self.shape is Shape.BURST and self.length:
            raise ValueError('length is for shape = "cone" or "line". A burst has a radius')
        if self.shape is not Shape.BURST and (self.length < 5 or given & {"radius", "range"}):
            raise ValueError(
                f"a {self.shape} starts from its user. "
                "Give it a length of 5 ft or more, and no range or radius"
            )
        if self.shape is not Shape.BURST and "aim" in given and self.aim is not AimedAt.SQUARE:
            raise ValueError(
                f"a {self.shape} is aimed at a square or at whoever is on it. Leave out aim"
            )
        one_by_one = self.aim is AimedAt.PERSON and not (self.radius or self.length)
        for key in "attack", "missiles", "targets", "potion", "by_the_point", "keeps_target":
            if getattr(self, key) and not one_by_one:
                raise ValueError(f"'{key}' is for a power that is aimed at a person, with no area")

    def _check_casting(self) -> None:
        given = self.model_fields_set
        if self.spell_level is None and (keys := given & {"verbal", "somatic"}):
            raise ValueError(f"'{min(keys)}' is for a spell. Give it a spell_level")
        if self.missiles and self.targets:
            raise ValueError("missiles may be shared among targets already. Leave out 'targets'")
        if "spread" in given and not (self.missiles or self.targets):
            raise ValueError("'spread' does nothing without 'targets' or 'missiles'")
        own = given & ImpactForm.model_fields.keys() | ({"instead"} if self.instead else set())
        if self.options and own:
            raise ValueError(f"each option says all that it does. Move '{min(own)}' into them")
        if self.user and ("happens" in self.user.model_fields_set or self.user.half_on_save):
            raise ValueError("a power's user makes no save against it")

    def power(self, name: str, effect_named: Callable[[str], str]) -> Power:
        """The power called `name`. `effect_named` gives an effect's own spelling, or raises."""
        options = tuple(
            self._case(form, effect_named, form.deed or self.deed or _plain_deed(form), option)
            for option, form in self.options.items()
        )
        instead = tuple(
            self._case(form, effect_named, form.deed or _plain_deed(form)) for form in self.instead
        )
        usual = options[0] if options else self._case(self, effect_named, self.deed)
        span = next((one for one in SPANS if one == str(self.range)), None)
        on_user = Impact(tuple(self.user.operations(effect_named) if self.user else ()))
        as_written = {key: getattr(self, key) for key in _AS_WRITTEN}
        return Power(
            name,
            aim=self.aim if self.shape is Shape.BURST else AimedAt.SQUARE,
            range=self.length or (SPANS[span][0] if span else self.range),
            span=span,
            radius=self.radius or self.length,
            impact=usual.impact,
            deed=usual.deed,
            zones=tuple(self.zones(effect_named)),
            options=options,
            instead=instead,
            on_user=on_user,
            through=effect_named(self.through) if self.through else "",
            **{key: value for key, value in as_written.items() if value is not None},
        )

    def _case(
        self, form: ImpactForm, named: Callable[[str], str], deed: Deed | None, name: str = ""
    ) -> Case:
        """`form` as a case of this power, with what magic implies unless the form denies it."""
        case, given = Case(form.impact(named), deed, name), form.model_fields_set
        impact, is_spell = case.impact, self.spell_level is not None
        if (is_spell or self.through) and "dc" not in given:
            impact = replace(impact, spell_dc=True)
        if (is_spell or self.through or self.caster_level) and "spell_resistance" not in given:
            impact = replace(impact, spell_resistance=case.hostile)
        return replace(case, impact=impact)


_AS_WRITTEN = (
    "description", "shape", "affects", "provokes", "skill", "skill_dc", "check_is_dc", "caught_by",
    "display", "spell_level", "caster_level", "verbal", "somatic", "potion", "action", "recharge",
    "attack", "attack_bonus", "missiles", "targets", "spread", "hit_dice_pool", "turning",
    "by_the_point", "roams", "keeps_target", "left_out", "look",
)  # fmt: skip


def _plain_deed(form: CaseForm) -> Deed | None:
    impact = form.impact(str)
    return (
        Deed.VIOLENCE if impact.has(Damage, Slay) else Deed.GREAT_HELP if impact.has(Heal) else None
    )
