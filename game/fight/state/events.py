"""What happened: small immutable values that carry their dice.

Narration, animation and statistics are all made from these. `fighter`, `target` and `member` are
always ids, and `at`, `fighter_at` and `path` always squares.
"""

from enum import StrEnum
from typing import Literal, TypeAlias

from game.fight.state.casualties import Casualties
from game.street.kernel import Array
from game.street.street import Square
from rules import attitude
from rules.d20 import injury, saves
from rules.d20.attack import Aim, Blow
from rules.d20.damage import DamageType
from rules.dice import Check, Roll
from rules.mob.influence import Attitude
from rules.mob.muster import Stance
from rules.value import Value


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    TIMEOUT = "timeout"


# The order of play


class Round(Value, frozen=True):
    round: int


class Initiative(Value, frozen=True):
    round: int
    fighter: int
    check: Check


class Turn(Value, frozen=True):
    round: int
    fighter: int


class End(Value, frozen=True):
    round: int
    outcome: Outcome
    reason: str
    casualties: Casualties | None = None  # an older save does not say


# Getting about


class Move(Value, frozen=True):
    round: int
    fighter: int
    path: tuple[Square, ...]  # from the square that he was on
    manner: str  # walk, sneak, step, withdraw, charge, shoved, jostled, led, dragged, rise, placed


class Door(Value, frozen=True):
    round: int
    fighter: int
    door: int
    open: bool


class Enter(Value, frozen=True):
    round: int
    fighter: int
    at: Square


class Leave(Value, frozen=True):
    round: int
    fighter: int
    at: Square


# Blows and their results


class Attack(Value, frozen=True):
    round: int
    fighter: int
    target: int
    manner: str  # strike, shot, charge, opportunity, touch or coup de grace
    aim: Aim
    blow: Blow


class Harm(Value, frozen=True):
    """Damage that no attack roll dealt."""

    round: int
    fighter: int
    damage: int
    nonlethal: bool
    source: str
    damage_type: DamageType = "untyped"
    resisted: int = 0  # below 0 for the vulnerable
    roll: Roll | None = None  # before any save


class Heal(Value, frozen=True):
    round: int
    fighter: int
    amount: int
    roll: Roll | None = None
    source: str = ""  # if it is his own regeneration or fast healing


class Health(Value, frozen=True):
    round: int
    fighter: int
    health: injury.Health


class Condition(Value, frozen=True):
    round: int
    fighter: int
    condition: str  # the name of an effect
    begins: bool
    rank: int = 1


class Save(Value, frozen=True):
    round: int
    fighter: int
    save: saves.Save
    against: str
    check: Check
    success: bool


class Act(Value, frozen=True):
    """Something done that has no event of its own, with its checks if it took any."""

    round: int
    fighter: int
    act: str
    target: int | None = None
    success: bool = True
    check: Check | None = None
    against: Check | None = None
    friend: int | None = None  # for whose sake


class Use(Value, frozen=True):
    round: int
    fighter: int
    power: str
    target: int | None
    at: Square
    radius: int
    check: Check | None
    success: bool
    felt: bool = True  # its target knows of it at once, as he does not of a tainted cup
    area: tuple[Square, ...] = ()  # of a cone or a line
    option: str = ""
    others: tuple[int, ...] = ()  # further targets
    defensively: bool = False


class Magic(Value, frozen=True):
    """Something that decides whether a power works, such as spell resistance."""

    round: int
    fighter: int
    what: str
    power: str
    target: int | None = None
    success: bool = True
    check: Check | None = None
    dc: int | None = None


class Talk(Value, frozen=True):
    round: int
    fighter: int
    target: int
    request: str
    check: Check
    before: Attitude  # the row of the table that it was read on
    after: Attitude
    success: bool
    patient: bool = False
    earlier_try_stands: bool = False  # `after` is the work of a better one


# Being seen


class Notice(Value, frozen=True):
    """The mob's one check against a furtive act."""

    round: int
    fighter: int
    hide: int
    spot: int
    inside: bool
    interval: int | None
    hide_check: Check
    spot_check: Check
    known: bool = False  # it has caught him before, so his deeds count whatever he rolls


class Spot(Value, frozen=True):
    """A named character's own check."""

    round: int
    fighter: int
    target: int
    hide: int
    check: Check | None  # None if there was nothing to hide behind
    success: bool


class Alarm(Value, frozen=True):
    round: int
    at: Square
    reason: str  # fight, felled, body, helpless, outcry, poison, panic or din


class Spectacle(Value, frozen=True):
    round: int
    name: str
    at: Square
    begins: bool


class Zone(Value, frozen=True):
    round: int
    name: str
    at: Square
    begins: bool


# The mob


class Deed(Value, frozen=True):
    round: int
    fighter: int
    deed: attitude.Deed
    target: int | None
    positive: int
    negative: int
    change: attitude.Scores
    animal: int | None = None  # that did it, and that `fighter` answers for


class Muster(Value, frozen=True):
    round: int
    fighter: int
    stance: Stance
    d20: int
    score: int
    called: int
    interval: int
    dice: str


class Join(Value, frozen=True):
    round: int
    fighter: int
    stance: Stance
    member: int
    due: int
    at: Square
    fighter_at: Square


class Late(Value, frozen=True):
    round: int
    fighter: int
    stance: Stance
    due: int


class Disperse(Value, frozen=True):
    """Some who were called will not come after all."""

    round: int
    fighter: int
    stance: Stance
    number: int
    reason: str  # dead, gone, unconscious, captured, no adults, or a helpless effect


class Quit(Value, frozen=True):
    """A member returns to the crowd."""

    round: int
    member: int
    reason: str  # morale, rout (with another whose morale failed) or cause


class Cry(Value, frozen=True):
    """Townsfolk who have just learned of the trouble."""

    round: int
    spotted: tuple[int, ...]
    heard: tuple[int, ...]


class Crowd(Value, frozen=True):
    round: int
    trails: Array  # for each tick and id, the square, or -1 for someone who is not there
    moods: Array


# The game master

RulingKind = Literal[
    "note", "number", "effect", "bonus", "end effect", "side", "regard", "action", "extra turn"
]


class Ruling(Value, frozen=True):
    """A change that the game master made, or a note that he wrote."""

    round: int
    kind: RulingKind
    fighter: int | None = None
    subject: str = ""  # the number, effect, side, regard or action; or the words of a note
    value: str = ""  # a number's new value, an effect's rank above 1, or what a bonus does
    rounds: int | None = None  # that an effect lasts, unless it is for good
    told_to: tuple[str, ...] = ()  # the only sides that learn of it


Event: TypeAlias = (
    Round | Initiative | Turn | End
    | Move | Door | Enter | Leave
    | Attack | Harm | Heal | Health | Condition | Save | Act | Use | Magic | Talk
    | Notice | Spot | Alarm | Spectacle | Zone
    | Deed | Muster | Join | Late | Disperse | Quit | Cry | Crowd
    | Ruling
)  # fmt: skip
