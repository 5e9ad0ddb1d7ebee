"""A plan: orders for some fighters, and the conditions that they hang on. It is only data."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.fight.state.parts import Request
from game.street.street import Square


@dataclass(frozen=True)
class Test:
    """Holds when everything that it names is so."""

    __test__ = False  # pytest collects by this name

    round: int | None = None  # has been reached
    spectacle: bool | str | None = None  # any, none, or the one named is going on
    odds: int | None = None  # per cent or better, that he could strike or shoot unseen now
    near: int | None = None  # feet to the target, or fewer
    target_at: tuple[Square, ...] | None = None
    target_down: bool | None = None  # dead, unconscious or captured
    studied: bool | None = None
    alarm: bool | None = None
    noticed: bool | None = None
    hurt: bool | None = None  # down to half
    positive: int | None = None  # his score, or more
    foe_near: int | None = None  # feet to any foe in sight, or fewer
    friend_down: bool | None = None  # one of his side lies helpless
    ready: bool | None = None  # none of his friends is still on his way or making ready


Condition = tuple[Test, ...]
"""Holds when any of its tests does."""


@dataclass(frozen=True)
class Order:
    do: str
    target: int | None = None
    squares: tuple[Square, ...] = ()
    power: str = ""
    request: Request = Request.SURRENDER
    skill: str | None = None
    tactic: str = "attack"
    furtive: bool = False
    patient: bool = False
    nonlethal: bool | None = None
    only_if: Condition = ()  # tested once, as the order comes up
    until: Condition = ()  # ends the order early
    option: str = ""  # of the power
    defensively: bool = False
    stance: str = ""
    rank: int = 1
    within: int = 10  # feet from the place that he holds, or from the man whom he shadows


@dataclass(frozen=True)
class Script:
    orders: tuple[Order, ...]
    fallback: str | None = None  # the tactic once the orders are done; None for his own
    abandon_if: Condition = ()
    stamp: int = 0  # tells it from the script that it replaces in the middle of a fight


@dataclass(frozen=True)
class Plan:
    name: str = "no plan"
    description: str = ""
    scripts: Mapping[int, Script] = field(default_factory=dict)  # by fighter
    path: str = ""  # of the file that it was read from


NO_PLAN = Plan()
