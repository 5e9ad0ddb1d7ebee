"""What a city file and a file of standing orders may say."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import BeforeValidator, Field

from game.city.orders import Do
from game.files.creatures import RangedForm, Statistics
from game.files.forms import Bonus, Caseless, Form, Name, OneOrMore, Prose, Word
from game.files.library import LibraryForm
from game.files.scenario_form import FileName, Where
from rules.attitude import Kinship, Regard
from rules.influence import Attitude
from rules.wards import Card, Lodging, Trouble

MOST_DAYS = 1000
MOST_WARDS = 100
MOST_CHARACTERS = 30
MOST_FOES = 100
MOST_CROWD = 20_000
MOST_ENTRIES = 500
"""In any other list."""

T = TypeVar("T")


def _bare(key: str) -> BeforeValidator:
    """Lets a table be written as just the value of one key."""
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)


Some = Annotated[list[T], OneOrMore, Field(max_length=MOST_ENTRIES)]
Day = Annotated[int, Field(ge=1, le=MOST_DAYS)]
Hour = Annotated[int, Field(ge=0, le=24)]
Coins = Annotated[int, Field(ge=0, le=10**9)]
Coordinate = Annotated[float, Field(ge=0, le=100)]
Point = Annotated[list[Coordinate], Field(min_length=2, max_length=2)]
Outline = Annotated[list[Point], Field(min_length=3, max_length=MOST_ENTRIES)]


def _none() -> Any:
    return Field(default_factory=list)


class WhenForm(Form):
    from_day: Day | None = None
    until_day: Day | None = None
    hours: Annotated[list[Hour], Field(min_length=2, max_length=2)] | None = None
    knows: Some[Word] = _none()
    lacks: Some[Word] = _none()
    carries: Some[Word] = _none()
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
    coins: Annotated[int, Field(ge=-(10**9), le=10**9)] = 0
    lead: Word | None = None
    item: Word | None = None
    attention: Name | None = None
    positive: Bonus = 0
    negative: Bonus = 0
    wanted: bool | None = None


Told = Annotated[ResultForm, _bare("text")]


class AnswerForm(ResultForm):
    about: Name


class ItemForm(Form):
    description: Prose = ""
    price: Coins = 0
    loot: bool = False
    disguise: bool = False
    power: Word | None = None
    ac: Bonus = 0
    attack: Bonus = 0
    skills: dict[Word, Bonus] = Field(default_factory=dict)
    ranged: RangedForm | None = None


class DealForm(ResultForm):
    name: Name
    price: Coins = 0
    skill: Word | None = None
    dc: Bonus = 15
    failure: Told | None = None


class FigureForm(Statistics):
    template: Word = "commoner"
    tactic: Word | None = None


class PersonForm(FigureForm):
    name: Name
    description: Prose = ""
    attitude: Annotated[Attitude, Caseless] = Attitude.INDIFFERENT
    wage: Coins | None = None
    hostile: Told | None = None
    unfriendly: Told | None = None
    friendly: Told | None = None
    helpful: Told | None = None


class CharacterForm(FigureForm):
    name: Name
    description: Prose = ""
    ward: Name | None = None
    gear: Some[Word] = _none()
    merciful: bool | None = None
    wanted: bool = False


class FoeForm(FigureForm):
    name: Name | None = None
    count: Annotated[int, Field(ge=1, le=MOST_FOES)] = 1
    regard: Annotated[Regard, Caseless] | None = None
    merciful: bool | None = None


class ExtraForm(FoeForm):
    side: Word
    at: Where


class PlaceForm(Conditional):
    name: Name
    description: Prose = ""
    at: Point | None = None
    hidden: bool = False
    gossip: Some[Told] = _none()
    answer: Some[AnswerForm] = _none()
    find: Some[Told] = _none()
    search: Annotated[int, Field(ge=-6, le=6)] = 0
    sells: Some[Word] = _none()
    fence: bool = False
    safe: bool = False
    deal: Some[DealForm] = _none()
    person: Some[PersonForm] = _none()


class TroubleForm(Conditional):
    name: Annotated[Trouble, Caseless]


class BanForm(Conditional):
    race: Word


class WardForm(Form):
    name: Name
    map: FileName
    walls: Some[Name] = _none()
    description: Prose = ""
    race: Word = "human"
    races: dict[Word, Annotated[Kinship, Caseless]] = Field(default_factory=dict)
    pities: Some[Word] = Field(default_factory=lambda: list(Card.pities))
    loathes: Some[Word] = _none()
    crowd: Some[Annotated[int, Field(ge=0, le=MOST_CROWD)]] = Field(
        default_factory=lambda: list(Card.crowd)
    )
    watch_after: Annotated[int, Field(ge=0, le=10_000)] = Card.watch_after
    prices: Annotated[int, Field(ge=1, le=10_000)] = 100
    troubles: Some[Annotated[TroubleForm, _bare("name")]] = _none()
    bans: Some[Annotated[BanForm, _bare("race")]] = _none()
    miles: Annotated[int, Field(ge=0, le=1000)] = 0
    party_at: Where | None = None
    foes_at: Where | None = None
    at: Point | None = None
    outline: Outline | None = None
    amiss: Some[Told] = _none()
    place: Some[PlaceForm] = _none()


class WayForm(Form):
    between: Annotated[list[Name], Field(min_length=2, max_length=2)]
    name: Name | None = None
    hidden: bool = False
    slow: bool = False
    unwatched: bool = False


class EncounterForm(ResultForm):
    name: Name
    description: Prose = ""
    wards: Some[Name] = _none()
    weight: Annotated[int, Field(ge=1, le=100)] = 1
    foes: Some[FoeForm] = _none()
    objective: Annotated[Literal["brawl", "escape"], Caseless] = "brawl"
    calm: Bonus | None = None
    robs: bool = False


class TwistForm(Conditional):
    text: Prose
    absent: Some[Name] = _none()
    extra: Some[ExtraForm] = _none()
    start: dict[Name, Where] = Field(default_factory=dict)
    watch_delay: Bonus = 0
    plan: FileName | None = None


class JobForm(ResultForm):
    name: Name
    ward: Name
    scenario: FileName
    description: Prose = ""
    final: bool = False
    twist: Some[TwistForm] = _none()


class GoalForm(Conditional):
    text: Prose = ""
    survive: bool = False


class OrderForm(Conditional):
    do: Annotated[Do, Caseless]
    who: Some[Name] = _none()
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
    order: Some[OrderForm] = _none()


class CityForm(LibraryForm, OrdersForm):
    rules: Any = None  # a house-rules file, or a table of house rules
    include: Some[FileName] = _none()
    days: Day = 7
    starts_at: Annotated[int, Field(ge=0, le=23)] = 6
    coins: Coins = 0
    lodging: Annotated[Lodging, Caseless] = Lodging.ROOM
    goal: GoalForm | None = None
    standing_orders: FileName | None = None
    water: Annotated[list[Outline], Field(max_length=MOST_ENTRIES)] = _none()
    lead: dict[Word, Prose] = Field(default_factory=dict)
    item: dict[Word, ItemForm] = Field(default_factory=dict)
    character: Annotated[
        list[CharacterForm], OneOrMore, Field(min_length=1, max_length=MOST_CHARACTERS)
    ]
    ward: Annotated[list[WardForm], OneOrMore, Field(min_length=1, max_length=MOST_WARDS)]
    way: Some[WayForm] = _none()
    encounter: Some[EncounterForm] = _none()
    job: Some[JobForm] = _none()
