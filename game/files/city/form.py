"""What a city file may say."""

from typing import Annotated, Literal

from pydantic import Field

from game.files.city.shared_forms import (
    MOST_CHARACTERS,
    MOST_CROWD,
    MOST_ENTRIES,
    MOST_FOES,
    MOST_WARDS,
    Coins,
    Conditional,
    Day,
    OrdersForm,
    Outline,
    Point,
    ResultForm,
    ResultOrText,
    Some,
    bare,
    empty,
)
from game.files.content.creatures import Statistics
from game.files.content.library import LibraryForm
from game.files.content.townsfolk import MixForm
from game.files.content.vocabulary import Race, Skill
from game.files.content.weapons import RangedForm
from game.files.forms.form import (
    Bonus,
    Caseless,
    Form,
    InPerCent,
    Name,
    OneOrMore,
    Prose,
    Rounds,
    Whole,
    Word,
)
from game.files.scenario.form import FileName, HouseRules, Tactic, Where
from game.generator.options import StreetKind
from rules.attitude import Kinship, Regard
from rules.city.wards import Card, Lodging, Trouble
from rules.mob.influence import Attitude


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
    skills: dict[Skill, Bonus] = Field(default_factory=dict)
    ranged: RangedForm | None = None


class DealForm(ResultForm):
    name: Name
    price: Coins = 0
    skill: Skill | None = None
    dc: Bonus = 15
    failure: ResultOrText | None = None


class CombatantForm(Statistics):
    template: Word = "commoner"
    tactic: Tactic | None = None


class PersonForm(CombatantForm):
    name: Name
    description: Prose = ""
    attitude: Annotated[Attitude, Caseless] = Attitude.INDIFFERENT
    wage: Coins | None = None
    hostile: ResultOrText | None = None
    unfriendly: ResultOrText | None = None
    friendly: ResultOrText | None = None
    helpful: ResultOrText | None = None


class CharacterForm(CombatantForm):
    name: Name
    description: Prose = ""
    ward: Name | None = None
    gear: Some[Word] = empty()
    merciful: bool | None = None
    wanted: bool = False


class FoeForm(CombatantForm):
    name: Name | None = None
    count: Annotated[Whole, Field(ge=1, le=MOST_FOES)] = 1
    regard: Annotated[Regard, Caseless] | None = None
    merciful: bool | None = None


class ExtraForm(FoeForm):
    side: Word
    at: Where
    escort: bool = False  # of the job's target


class PlaceForm(Conditional):
    name: Name
    description: Prose = ""
    at: Point | None = None
    hidden: bool = False
    gossip: Some[ResultOrText] = empty()
    answer: Some[AnswerForm] = empty()
    find: Some[ResultOrText] = empty()
    search: Annotated[Whole, Field(ge=-6, le=6)] = 0
    sells: Some[Word] = empty()
    fence: bool = False
    safe: bool = False
    deal: Some[DealForm] = empty()
    person: Some[PersonForm] = empty()


class TroubleForm(Conditional):
    name: Annotated[Trouble, Caseless]


class BanForm(Conditional):
    race: Race


class WardForm(MixForm):
    name: Name
    map: FileName | None = None
    street: Annotated[StreetKind, Caseless] | None = None
    seed: Whole | None = None  # of the street
    walls: Some[Name] = empty()
    description: Prose = ""
    race: Race = "human"
    races: dict[Race, Annotated[Kinship, Caseless]] = Field(default_factory=dict)
    pities: Some[Word] = Field(default_factory=lambda: list(Card.pities))
    loathes: Some[Word] = empty()
    crowd: Some[Annotated[Whole, Field(ge=0, le=MOST_CROWD)]] = Field(
        default_factory=lambda: list(Card.crowd)
    )
    watch_after: Rounds = Card.watch_after
    prices: Annotated[InPerCent, Field(ge=1, le=10_000)] = 100
    troubles: Some[Annotated[TroubleForm, bare("name")]] = empty()
    bans: Some[Annotated[BanForm, bare("race")]] = empty()
    miles: Annotated[Whole, Field(ge=0, le=1000)] = 0
    party_at: Where | None = None
    foes_at: Where | None = None
    at: Point | None = None
    outline: Outline | None = None
    amiss: Some[ResultOrText] = empty()
    place: Some[PlaceForm] = empty()


class WayForm(Form):
    between: Annotated[list[Name], Field(min_length=2, max_length=2)]
    name: Name | None = None
    hidden: bool = False
    slow: bool = False
    unwatched: bool = False


class EncounterForm(ResultForm):
    name: Name
    description: Prose = ""
    wards: Some[Name] = empty()
    weight: Annotated[Whole, Field(ge=1, le=100)] = 1
    foes: Some[FoeForm] = empty()
    objective: Annotated[Literal["brawl", "escape"], Caseless] = "brawl"
    calm: Bonus | None = None
    robs: bool = False
    bounty: Annotated[Whole, Field(ge=0, le=1_000_000)] = 0


class TwistForm(Conditional):
    text: Prose
    absent: Some[Name] = empty()
    extra: Some[ExtraForm] = empty()
    start: dict[Name, Where] = Field(default_factory=dict)
    watch_delay: Bonus = 0
    plan: FileName | None = None


class JobForm(ResultForm):
    name: Name
    ward: Name
    scenario: FileName
    description: Prose = ""
    final: bool = False
    twist: Some[TwistForm] = empty()


class GoalForm(Conditional):
    text: Prose = ""
    survive: bool = False


class CityForm(LibraryForm, OrdersForm):
    rules: HouseRules | None = None
    ledger: FileName | None = None
    include: Some[FileName] = empty()
    days: Day = 7
    starts_at: Annotated[Whole, Field(ge=0, le=23)] = 6
    coins: Coins = 0
    lodging: Annotated[Lodging, Caseless] = Lodging.ROOM
    goal: GoalForm | None = None
    standing_orders: FileName | None = None
    water: Annotated[list[Outline], Field(max_length=MOST_ENTRIES)] = empty()
    lead: dict[Word, Prose] = Field(default_factory=dict)
    item: dict[Word, ItemForm] = Field(default_factory=dict)
    character: Annotated[
        list[CharacterForm], OneOrMore, Field(min_length=1, max_length=MOST_CHARACTERS)
    ]
    ward: Annotated[list[WardForm], OneOrMore, Field(min_length=1, max_length=MOST_WARDS)]
    way: Some[WayForm] = empty()
    encounter: Some[EncounterForm] = empty()
    job: Some[JobForm] = empty()
