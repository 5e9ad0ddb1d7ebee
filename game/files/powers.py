"""Spells, items and feats as users write them."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from game.files.creatures import SaveName
from game.files.forms import (
    Bonus,
    Caseless,
    Feet,
    Form,
    InFeet,
    Prose,
    Roll,
    Rounds,
)
from game.files.spelling import snake
from game.files.vocabulary import Skill
from rules.attitude import HARMS, HELPS, Deed
from rules.dice import Dice
from rules.powers import Affects, AimedAt, Condition, Power

Radius = Annotated[InFeet, Field(ge=0, le=300)]


def _done_to_a_person(deed: Deed) -> Deed:
    if deed not in HARMS | HELPS:
        raise ValueError(f"'{deed}' is not done to a person; for a display, set display = true")
    return deed


def _snake(name: Any) -> Any:
    return snake(name) if isinstance(name, str) else name


class PowerForm(Form):
    description: Prose = ""
    aim: Annotated[AimedAt, Caseless] = AimedAt.PERSON
    range: Feet = 5
    radius: Radius = 0
    affects: Annotated[Affects, Caseless] = Affects.ANYONE
    provokes: bool = True
    skill: Skill | None = None
    skill_dc: Bonus = 15
    save: SaveName | None = None
    caught_by: SaveName | None = None
    dc: Bonus = 15
    half_on_save: bool = False
    heal: Roll | None = None
    damage: Roll | None = None
    condition: Annotated[Condition, Caseless] | None = None
    rounds: Annotated[Rounds, Field(ge=1)] = 1
    deed: Annotated[Deed, BeforeValidator(_snake), AfterValidator(_done_to_a_person)] | None = None
    display: bool = False
    smoke: bool = False
    spectacle: Feet = 0
    panic: Radius = 0

    def power(self, name: str) -> Power:
        values: dict[str, Any] = dict(self) | {"skill": self.skill or ""}
        values |= {key: values[key] and Dice.parse(values[key]) for key in ("heal", "damage")}
        if self.deed is None:  # wounding or healing somebody is a deed, whether or not it says so
            values["deed"] = (
                Deed.VIOLENCE if self.damage else Deed.GREAT_HELP if self.heal else None
            )
        return Power(name, **values)
