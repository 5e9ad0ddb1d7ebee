"""The limits, conditions, results and orders that city files and standing orders are made of."""

from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, Field

from game.city.orders import Do
from game.files.forms.form import Bonus, Caseless, Form, Name, Number, OneOrMore, Prose, Whole, Word
from rules.city.wards import Lodging, Trouble

MOST_DAYS = 1000
MOST_WARDS = 100
MOST_CHARACTERS = 30
MOST_FOES = 100
MOST_CROWD = 20_000
MOST_ENTRIES = 500
"""In any other list."""

T = TypeVar("T")


def bare(key: str) -> BeforeValidator:
    """Lets a table be written as just the value of one key."""
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)


Some = Annotated[list[T], OneOrMore, Field(max_length=MOST_ENTRIES)]
Day = Annotated[Whole, Field(ge=1, le=MOST_DAYS)]
Hour = Annotated[Whole, Field(ge=0, le=24)]
Coins = Annotated[Whole, Field(ge=0, le=10**9)]
Coordinate = Annotated[Number, Field(ge=0, le=100)]
Point = Annotated[list[Coordinate], Field(min_length=2, max_length=2)]
Outline = Annotated[list[Point], Field(min_length=3, max_length=MOST_ENTRIES)]


def empty() -> Any:
    return Field(default_factory=list)


class WhenForm(Form):
    from_day: Day | None = None
    until_day: Day | None = None
    hours: Annotated[list[Hour], Field(min_length=2, max_length=2)] | None = None
    knows: Some[Word] = empty()
    lacks: Some[Word] = empty()
    carries: Some[Word] = empty()
    coins: Coins | None = None
    trouble: Annotated[Trouble, Caseless] | None = None
    attention: bool | None = None
    notorious: bool | None = None
    wounded: bool | None = None
    tired: bool | None = None
    together_in: Name | None = None


class Conditional(Form):
    when: WhenForm | None = None


class ResultForm(Conditional):
    text: Prose = ""
    repeats: bool | None = None
    coins: Annotated[Whole, Field(ge=-(10**9), le=10**9)] = 0
    lead: Word | None = None
    item: Word | None = None
    attention: Name | None = None
    positive: Bonus = 0
    negative: Bonus = 0
    wanted: bool | None = None


ResultOrText = Annotated[ResultForm, bare("text")]


class OrderForm(Conditional):
    do: Annotated[Do, Caseless]
    who: Some[Name] = empty()
    ward: Name | None = None
    place: Name | None = None
    about: Name | None = None
    item: Word | None = None
    person: Name | None = None
    skill: Word | None = None
    deal: Name | None = None
    job: Name | None = None
    power: Word | None = None
    character: Name | None = None
    lodging: Annotated[Lodging, Caseless] | None = None


class OrdersForm(Form):
    name: Name | None = None
    description: Prose = ""
    order: Some[OrderForm] = empty()
