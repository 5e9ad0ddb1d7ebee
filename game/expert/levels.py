"""How well each side plays."""

from enum import StrEnum
from typing import NamedTuple


class Level(StrEnum):
    QUICK = "quick"  # each turn as it comes
    EXPERT = "expert"  # by a plan for the whole side, found by search


class Levels(NamedTuple):
    """The level of the party, and that of its enemies. The watch and the mob always play quick."""

    party: Level = Level.QUICK
    foes: Level = Level.QUICK


ALL_QUICK = Levels()
