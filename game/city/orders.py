"""What a character can be told to do, and the conditions that a city's contents hang on."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from rules.city.wards import Trouble
from rules.city.watches import Time, between, day_of


class Do(StrEnum):
    """The kinds of order. The comment by each says what its `target` and `detail` name."""

    TRAVEL = "travel"  # a ward
    EXPLORE = "explore"
    PATROL = "patrol"
    SEARCH = "search"  # a place
    LISTEN = "listen"  # a place
    ASK = "ask"  # a place, and a subject
    BUY = "buy"  # a place, and an item
    FENCE = "fence"  # a place
    HIRE = "hire"  # a person
    DEAL = "deal"  # a deal
    BAIL = "bail"  # a character
    REST = "rest"
    # These never take time.
    TALK = "talk"  # a person, and a skill if not his best
    CAST = "cast"  # a power, and a character if it is not for the townsfolk
    GIVE = "give"  # a character, and an item
    DISGUISE = "disguise"
    UNMASK = "unmask"
    LODGE = "lodge"  # a kind of lodging
    ATTACK = "attack"  # a person
    JOB = "job"  # a job


class Order(NamedTuple):
    """What a character is told to do. `Do` says what `target` and `detail` are for each kind."""

    do: Do
    target: str = ""
    detail: str = ""


@dataclass(frozen=True)
class When:
    """A condition, which holds when every field that is set holds."""

    from_day: int | None = None
    until_day: int | None = None  # the last day on which it holds
    hours: tuple[int, int] | None = None
    knows: tuple[str, ...] = ()  # leads
    lacks: tuple[str, ...] = ()  # leads
    carries: tuple[str, ...] = ()  # items, between those concerned
    coins: int | None = None  # or more
    trouble: Trouble | None = None  # in the ward
    attention: bool | None = None  # any of those concerned has drawn some
    notorious: bool | None = None  # in the ward
    wounded: bool | None = None
    tired: bool | None = None  # still short of today's rest
    together_in: str | None = None  # the ward that the whole party is in

    def allows(self, time: Time) -> bool:
        """Whether the condition's days and hours include `time`. The rest is not tested."""
        day = day_of(time)
        in_season = (self.from_day or day) <= day <= (self.until_day or day)
        return in_season and (self.hours is None or between(time, *self.hours))


ALWAYS = When()


@dataclass(frozen=True)
class StandingOrder:
    order: Order
    who: tuple[str, ...] = ()  # empty for everybody
    ward: str | None = None  # where, if the order does not say
    when: When = field(default=ALWAYS)


@dataclass(frozen=True)
class StandingOrders:
    """A list of orders. In each watch, each character follows the first that he can."""

    name: str = "no orders"
    description: str = ""
    lines: tuple[StandingOrder, ...] = ()
