"""A history cut into stretches, each of which is one fighter's play or the game master's doing."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.fight.actions import Leave
from game.fight.engine import refusal
from game.fight.history import Moment
from game.fight.state import events
from game.fight.state.events import Event
from game.lab.review.doings import doings

_MASTERS_ACTS = "set hit points", "set scores"  # as older saves tell them


class Stretch(NamedTuple):
    """What leads from the moment `first` to the moment `last`, within one turn."""

    turn: int  # the moment at which that began
    first: int
    last: int
    by_master: bool
    by_hand: bool
    events: tuple[Event, ...]


def stretches(moments: Sequence[Moment]) -> Iterator[Stretch]:
    turn = first = 0
    masters = [at > 0 and _is_masters(moments[at - 1], one) for at, one in enumerate(moments)]
    for at in range(1, len(moments)):
        ends_turn = moments[at].opens_a_turn
        if ends_turn or masters[at] or at + 1 == len(moments) or masters[at + 1]:
            part = moments[first + 1 : at + 1]
            happened = tuple(event for moment in part for event in moment.events)
            by_hand = not masters[at] and any(moment.by_hand for moment in part)
            yield Stretch(turn, first, at, masters[at], by_hand, happened)
            turn, first = at if ends_turn else turn, at


def _is_masters(before: Moment, moment: Moment) -> bool:
    """Whether `moment` came of an intervention or of fresh dice, and not of a command."""
    if not moment.by_hand:
        return False
    fight = before.fight
    match moment.events[:1]:
        case [events.Move(manner="placed") | events.Ruling()]:
            return True
        case [events.Act(act=act)] if act in _MASTERS_ACTS:
            return True
        case [events.Leave(fighter=fighter)]:
            return fighter != fight.actor.id or refusal(fight, Leave()) is not None
    spent = moment.opens_a_turn or not moment.changes.values.keys().isdisjoint(("turn", "pending"))
    return not (spent or doings(moment.events, fight.actor.id))
