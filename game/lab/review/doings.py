"""What a fighter did in his turn, read from its events with the dice left out."""

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from game.fight.actions import ACTIONS
from game.fight.state import events
from game.fight.state.events import Event
from game.street.street import Square
from rules.d20.injury import CONSCIOUS

_ACTS = frozenset(one.act for action in ACTIONS for one in action.acts)
_ON_FOOT = frozenset({"walk", "sneak", "step", "withdraw", "charge", "run", "tumble"})
_PLAIN: dict[type, str] = {events.Notice: "furtive", events.Leave: "leave"}
_AFTER_A_TURN = events.Turn, events.Round, events.Crowd


class Doing(NamedTuple):
    """One step, blow or other act. It is the same whether or not it came off."""

    kind: str
    how: object = None
    person: int | None = None
    square: Square | None = None


STEP = "step"
FELLED = Doing("felled")
"""He went down in his own turn, so that what he had begun may be missing from its events."""


def within_turn(happened: Iterable[Event]) -> list[Event]:
    """`happened` as far as the end of the turn in which it began."""
    return list(takewhile(lambda event: not isinstance(event, _AFTER_A_TURN), happened))


def doings(happened: Iterable[Event], actor: int) -> tuple[Doing, ...]:
    """What `actor` does in `happened`, which begins in his turn."""
    own = (event for event in within_turn(happened) if getattr(event, "fighter", None) == actor)
    return tuple(doing for event in own for doing in _doings_in(event))


def _doings_in(event: Event) -> list[Doing]:
    match event:
        case events.Move() if event.manner in _ON_FOOT:
            return [Doing(STEP, event.manner, square=square) for square in event.path[1:]]
        case events.Attack(aim=aim):
            return [Doing("attack", (event.manner, aim.weapon.name, aim.nonlethal), event.target)]
        case events.Act() if event.act in _ACTS:
            return [Doing("act", (event.act, event.friend), event.target)]
        case events.Use():
            how = event.power, event.option, event.defensively
            return [Doing("use", how, event.target, event.at)]
        case events.Talk():
            return [Doing("talk", event.request, event.target)]
        case events.Condition(begins=True):
            return [Doing("condition", (event.condition, event.rank))]
        case events.Door():
            return [Doing("door", (event.door, event.open))]
        case events.Health() if event.health not in CONSCIOUS:
            return [FELLED]
    return [Doing(_PLAIN[type(event)])] if type(event) in _PLAIN else []
