"""Spells, items and feats, all described by the same few facts so that users can add more."""

from dataclasses import dataclass
from enum import StrEnum

from rules.attitude import Deed
from rules.dice import Dice
from rules.saves import Save


class Condition(StrEnum):
    BLESSED = "blessed"
    SHAKEN = "shaken"
    FRIGHTENED = "frightened"  # shaken, and can only run
    DISTRACTED = "distracted"
    CHARMED = "charmed"  # friendly, and counts nobody a foe
    ASLEEP = "asleep"
    PARALYSED = "paralysed"


HELPLESS = frozenset({Condition.ASLEEP, Condition.PARALYSED})


class AimedAt(StrEnum):
    SELF = "self"
    PERSON = "person"
    SQUARE = "square"
    CUP = "cup"  # a person's cup: it works on him when he drinks


class Affects(StrEnum):
    ANYONE = "anyone"
    ALLIES = "allies"
    OTHERS = "others"  # everyone but the user's own side
    NOBODY = "nobody"


@dataclass(frozen=True)
class Power:
    name: str
    description: str = ""
    aim: AimedAt = AimedAt.PERSON
    range: int = 5
    radius: int = 0
    affects: Affects = Affects.ANYONE
    provokes: bool = True
    skill: str = ""  # a check that it takes to work at all...
    skill_dc: int = 15  # ...against this
    save: Save | None = None
    caught_by: Save | None = None  # a first save, to notice it in time
    dc: int = 15
    half_on_save: bool = False
    heal: Dice | None = None
    damage: Dice | None = None
    condition: Condition | None = None
    rounds: int = 1  # of the condition, smoke or spectacle
    deed: Deed | None = None  # toward each person whom it reaches
    display: bool = False  # of power
    smoke: bool = False
    spectacle: int = 0  # how far off it holds a crowd, in feet
    panic: int = 0  # how far off it sets the crowd running, in feet
