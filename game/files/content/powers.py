"""Spells and items as users write them."""

from collections.abc import Callable, Iterator
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from game.files.content.creatures import SaveName
from game.files.content.impacts import ImpactForm
from game.files.content.vocabulary import Skill
from game.files.forms.form import Bonus, Caseless, Feet, InFeet, Prose
from game.files.forms.spelling import snake
from rules.attitude import HARMS, HELPS, Deed
from rules.d20.operations import Panic, Show, Smoke, Zone
from rules.d20.powers import Affects, AimedAt, Power, Shape

Radius = Annotated[InFeet, Field(ge=0, le=300)]


def _done_to_a_person(deed: Deed) -> Deed:
    if deed not in HARMS | HELPS:
        raise ValueError(f"'{deed}' is not done to a person; for a display, set display = true")
    return deed


def _snake(name: Any) -> Any:
    return snake(name) if isinstance(name, str) else name


class PowerForm(ImpactForm):
    description: Prose = ""
    aim: Annotated[AimedAt, Caseless] = AimedAt.PERSON
    range: Feet = 5
    radius: Radius = 0
    shape: Annotated[Shape, Caseless] = Shape.BURST
    length: Radius = 0
    affects: Annotated[Affects, Caseless] = Affects.ANYONE
    provokes: bool = True
    skill: Skill | None = None
    skill_dc: Bonus = 15
    caught_by: SaveName | None = None
    deed: Annotated[Deed, BeforeValidator(_snake), AfterValidator(_done_to_a_person)] | None = None
    display: bool = False
    smoke: bool = False
    spectacle: Feet = 0
    panic: Radius = 0

    @model_validator(mode="after")
    def _check(self) -> Self:
        given = self.model_fields_set
        self.require("damage", "damage_type", "nonlethal")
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
        if (self.smoke or self.spectacle) and not self.rounds.isdecimal():
            raise ValueError("the rounds of smoke or a spectacle must be a plain number")
        return self

    def power(self, name: str, effect_named: Callable[[str], str]) -> Power:
        """The power called `name`. `effect_named` gives an effect's own spelling, or raises."""
        impact, burst = self.impact(effect_named), self.shape is Shape.BURST
        return Power(
            name, self.description, self.aim if burst else AimedAt.SQUARE,
            self.range if burst else self.length, self.shape, self.radius or self.length,
            self.affects, self.provokes, self.skill or "", self.skill_dc, self.caught_by, impact,
            tuple(self._zones()), self.deed, self.display,
        )  # fmt: skip

    def _zones(self) -> Iterator[Zone]:
        if self.smoke:
            yield Smoke(int(self.rounds))
        if self.spectacle:
            yield Show(self.spectacle, int(self.rounds))
        if self.panic:
            yield Panic(self.panic)
