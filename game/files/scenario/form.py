"""What a scenario file may say."""

import re
from typing import Annotated, Any

from pydantic import Field, PlainValidator

from game.fight.state.objective_spec import Objective
from game.fight.state.scene import SpectacleLook, TimeOfDay
from game.files.content.creatures import Statistics
from game.files.content.library import LibraryForm
from game.files.content.townsfolk import MixForm
from game.files.content.vocabulary import Race
from game.files.forms.form import (
    Bonus,
    Caseless,
    Feet,
    Form,
    InFeet,
    InPerCent,
    InRounds,
    Name,
    OneOrMore,
    Prose,
    Rounds,
    Whole,
    Word,
    spelt_as,
)
from game.files.forms.quantities import whole_number
from game.tactics.roles import TACTICS
from rules.attitude import Kinship, Regard
from rules.mob.influence import Attitude

MOST_CROWD = 200_000
MOST_FIGHTERS = 500
MOST_SIDES = 50

_QUOTED_SQUARE = re.compile(r"\[ *(\d+) *, *(\d+) *\]")


def _where(value: Any) -> str | tuple[int, int]:
    if isinstance(value, str) and (quoted := _QUOTED_SQUARE.fullmatch(value.strip())):
        value = quoted.groups()
    if isinstance(value, str) and value.strip():
        return value
    if isinstance(value, list | tuple) and len(value) == 2:
        column, row = map(whole_number, value)
        if type(column) is type(row) is int:
            return column, row
    raise ValueError("it must be [column, row], or the name of a map object")


def _rules(value: Any) -> Any:
    if isinstance(value, dict) or (isinstance(value, str) and 0 < len(value) <= 1000):
        return value
    raise ValueError("it must be the name of a house-rules file, or a table of house rules")


Where = Annotated[str | tuple[int, int], PlainValidator(_where)]
HouseRules = Annotated[str | dict[str, Any], PlainValidator(_rules)]
Tactic = Annotated[Word, spelt_as(TACTICS)]
Round = Annotated[InRounds, Field(ge=1, le=10_000)]
Harm = Annotated[Whole, Field(ge=0, le=1_000_000)]
FileName = Annotated[str, Field(min_length=1, max_length=1000)]


class StopForm(Form):
    at: Where
    wait: Rounds = 0
    drink: bool = False
    leave: bool = False


class FighterForm(Statistics):
    template: Word
    side: Word
    name: Name | None = None
    count: Annotated[Whole, Field(ge=1, le=MOST_FIGHTERS)] = 1
    at: Where | None = None
    tactic: Tactic | None = None
    positive: Bonus = 0
    negative: Bonus = 0
    wounds: Harm = 0
    nonlethal_damage: Harm = 0
    fatigued: bool = False
    regard: Annotated[Regard, Caseless] | None = None
    attitude: Annotated[Attitude, Caseless] | None = None
    suspected: bool | None = None
    disguised: bool = False
    hidden: bool = False
    surprised: bool = False
    merciful: bool | None = None
    ward: Name | None = None
    routine: Annotated[list[StopForm], OneOrMore, Field(max_length=200)] = Field(
        default_factory=list
    )
    exit: Where | None = None


class CrowdForm(MixForm):
    size: Annotated[Whole, Field(ge=0, le=MOST_CROWD)] | None = None
    around: Where | None = None
    race: Race = "human"
    races: dict[Race, Annotated[Kinship, Caseless]] = Field(default_factory=dict)
    errands: Annotated[InPerCent, Field(ge=0, le=100)] = 60
    nerve: Annotated[Whole, Field(ge=-20, le=20)] = 0


class WatchForm(Form):
    after: Round = 6
    count: Annotated[Whole, Field(ge=1, le=50)] = 4
    template: Word = "watchman"
    at: Where | None = None


class SpectacleForm(Form):
    at: Where
    name: Name | None = None
    radius: Feet = 60
    first_round: Round = 1
    last_round: Round = 10_000
    look: Annotated[SpectacleLook, Caseless] = SpectacleLook.PLAIN


class ScenarioForm(LibraryForm):
    map: FileName
    name: Name | None = None
    description: Prose = ""
    walls: Annotated[list[Name], OneOrMore] = Field(default_factory=list)
    rules: HouseRules | None = None
    ledger: FileName | None = None
    ward: Name | None = None
    include: Annotated[list[FileName], OneOrMore, Field(max_length=200)] = Field(
        default_factory=list
    )
    objective: Annotated[Objective, Caseless] = Objective.BRAWL
    target: Name | None = None
    area: Name | None = None
    exits: Annotated[list[Name], OneOrMore] = Field(default_factory=list)
    max_rounds: Round = 50
    time: Annotated[TimeOfDay, Caseless] | None = None
    night: bool | None = None
    sight: Annotated[InFeet, Field(ge=5, le=1000)] | None = None
    crowd: CrowdForm | None = None
    watch: WatchForm | None = None
    spectacle: Annotated[list[SpectacleForm], OneOrMore, Field(max_length=200)] = Field(
        default_factory=list
    )
    fighter: Annotated[list[FighterForm], OneOrMore, Field(max_length=MOST_FIGHTERS)] = Field(
        default_factory=list
    )
