"""One side's view of a fight. What it has not perceived must not reach its screen or its log."""

from collections.abc import Iterable, Iterator, Mapping, Set

from msgspec.structs import replace

from game.crowd.people import AWAY, NOWHERE
from game.fight.actions import ACTIONS
from game.fight.state import events
from game.fight.state.events import Event
from game.fight.state.fight import Fight, Intel
from game.fight.state.fighter import Fighter
from game.fight.state.scene import PEACEABLE, Scene
from game.street.street import Square

SOMEONE = -1
"""Stands in an event for a doer whom the side did not see."""

_FELT_ACTS = frozenset(one.act for action in ACTIONS for one in action.acts if one.felt)


def unseen(fight: Fight, side: str) -> frozenset[int]:
    """The named characters whose squares a side does not know."""
    return fight.scene.named - fight.intel[side].seen


def is_masked(scene: Scene, side: str, intel: Intel, other: Fighter) -> bool:
    """Whether `other` is an enemy whom `side`, knowing `intel`, still takes for a townsperson."""
    return (
        other.side != side
        and other.id not in intel.foes
        and other.active
        and other.named
        and not (other.role.suspected and other.reputation.recognised)
        and other.side not in PEACEABLE
        and other.id != scene.target
    )


def told_to(side: str, happened: Iterable[Event]) -> list[Event]:
    """What `happened`, less the game master's notes and the rulings that he keeps from `side`."""
    return [one for one in happened if type(one) is not events.Ruling or side in one.told_to]


def as_seen(
    happened: list[Event],
    before: Set[int],
    after: Set[int],
    leads: Mapping[int, Square] | None = None,
) -> Iterator[Event]:
    """The events of one command, given who was `unseen` before and after it.

    With the side's `leads`, a foe who walks out of sight is shown as far as he was seen to go.
    """
    hidden = before & after
    for event in happened:
        doer, target = getattr(event, "fighter", None), getattr(event, "target", None)
        if isinstance(event, events.Spot) and (target in after or doer in after):
            continue  # a failed Spot would tell that there was something to see
        if isinstance(event, events.Crowd):
            yield _without(event, before | after)
        elif doer in hidden:
            if target is not None and target not in hidden:
                yield from _as_felt(event)
        elif isinstance(event, events.Move):
            yield from _as_glimpsed(event, before, after, leads or {})
        elif target not in hidden:
            yield event


def _without(crowd: events.Crowd, people: Set[int]) -> events.Crowd:
    if not people:
        return crowd
    trails, moods = crowd.trails.copy(), crowd.moods.copy()
    trails[:, list(people)], moods[list(people)] = NOWHERE, AWAY
    return replace(crowd, trails=trails, moods=moods)


def _as_felt(event: Event) -> Iterator[Event]:
    """An unseen doer's `event` as its target knows it, if he feels it at all."""
    match event:
        case events.Attack() | events.Use(felt=True):
            yield replace(event, fighter=SOMEONE)
        case events.Act() if event.act in _FELT_ACTS:
            yield replace(event, fighter=SOMEONE)


def _as_glimpsed(
    move: events.Move, before: Set[int], after: Set[int], leads: Mapping[int, Square]
) -> Iterator[Event]:
    if move.fighter in before:
        yield replace(move, path=move.path[-2:])  # he was seen only as he arrived
    elif move.fighter not in after:
        yield move
    elif move.manner != "sneak" and leads.get(move.fighter) in move.path[1:]:
        yield replace(move, path=move.path[: move.path.index(leads[move.fighter], 1) + 1])
