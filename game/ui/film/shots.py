"""A shot: some of a reel's events, whom they are about, and what is said of them."""

from enum import Enum
from typing import NamedTuple

from game.fight.state import events
from game.ui.kit.theme import GOLD, Colour
from rules.value import Value


class Kind(Enum):
    OPENING = "opening"
    WALK = "walk"
    BLOW = "blow"
    HIDE_ROLL = "hide roll"
    CRY = "cry"
    JOINING = "joining"
    RESULT = "result"


class Words(NamedTuple):
    """A caption, for somebody who knows nothing of the rules."""

    headline: str
    detail: str = ""
    colour: Colour = GOLD


class Shot(Value, frozen=True):
    kind: Kind
    start: int
    stop: int
    """It must show the events from `start` up to this, and no other shot may."""
    people: tuple[int, ...]
    """Who is named on the screen: whoever acts, and then those whom he acts on."""
    words: Words
    seconds: float
    weight: float = 0
    """How much the story needs it. At 100 there is no story without it."""
    earliest: int | None = None
    latest: int | None = None
    """It would also show the events from `earliest` up to this, if no other shot does."""
    impact: int = 0
    """Of a blow: the event at which it lands..."""
    prelude: Words | None = None
    """...and what is said until then."""
    covert: bool = False
    """It is an attempt on the target's life, so it matters whether it is seen."""
    wide: bool = False
    """It strikes an area, and not only its `people`."""
    roll: events.Notice | None = None

    @property
    def is_time_lapse(self) -> bool:
        return self.kind in (Kind.OPENING, Kind.WALK, Kind.CRY, Kind.JOINING)
