"""One side's view of a fight. What it has not perceived must not reach its screen or its log."""

from collections.abc import Iterator, Set

from game.fight import events
from game.fight.events import Event
from game.fight.state import Fight

SOMEONE = -1
"""Stands in an event for a doer whom the side did not see."""

_FELT = events.Attack, events.Use, events.Act


def unseen(fight: Fight, side: str) -> frozenset[int]:
    """The named characters whose squares a side does not know."""
    return frozenset(range(len(fight.scene.roles))) - fight.intel[side].seen


def as_seen(happened: list[Event], before: Set[int], after: Set[int]) -> Iterator[Event]:
    """The events of one command, given who was `unseen` before and after it."""
    hidden = before & after
    for event in happened:
        doer, target = getattr(event, "fighter", None), getattr(event, "target", None)
        if isinstance(event, events.Spot) and (target in after or doer in after):
            continue  # a failed Spot would tell that there was something to see
        if doer in hidden:
            if isinstance(event, _FELT) and target is not None and target not in hidden:
                yield event._replace(fighter=SOMEONE)
        elif isinstance(event, events.Move) and doer in after and event.manner == "sneak":
            continue
        elif isinstance(event, events.Move) and doer in before:
            yield event._replace(path=event.path[-2:])  # he was seen only as he arrived
        elif target not in hidden:
            yield event
