"""Keeping behind a door, through which far more foes would have to come."""

from functools import lru_cache, partial

from game.fight.actions import Ready
from game.fight.actions.command import Command
from game.fight.movement.movement_range import looks_clear
from game.fight.state.bodies import whole_span
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.street.layout import Layout
from game.street.street import Square, Street, Terrain
from game.tactics.moving import go_to, if_allowed
from game.tactics.quick.situation import Situation
from game.tactics.quick.waiting import WALLED, frontage, is_joined, is_outshot

OUTNUMBERED = 1.5
"""How many times his side's number the foes must be."""

STEPS_TO_A_DOOR = 8


@lru_cache(maxsize=8)
def _across_doors(street: Street) -> dict[Square, list[Square]]:
    """For each square beside a door, those on its other side."""
    across: dict[Square, list[Square]] = {}
    for one, other in (edge for door in street.doors for edge in door.edges):
        across.setdefault(one, []).append(other)
        across.setdefault(other, []).append(one)
    return across


def _door_ahead(layout: Layout, start: Square, mark: Square) -> Square | None:
    """The square behind a door or the like, a few steps along the way from `start` to `mark`."""
    walks, square = layout.toward((mark,), start).item, start
    doorways = _across_doors(layout.street)
    for _ in range(STEPS_TO_A_DOOR):
        steps = layout.steps[square]
        gap = len(steps) <= WALLED and frontage(layout, mark, square) <= 1
        if any(walks(at) < walks(square) for at in doorways.get(square, ())):
            return square
        if gap and all(layout.terrain[at] != Terrain.LOW_COVER for at in layout.around[square]):
            return square  # between walls, and not stalls that there is a way round
        if walks(ahead := min(steps, key=walks, default=square)) >= walks(square):
            return None
        square = ahead
    return None


def door_to_hold(fight: Fight, actor: Fighter, marks: list[Square]) -> Square | None:
    """The square behind a door near `actor`, if most of the many foes at `marks` are beyond it."""
    friends = [one.side for one in fight.standing].count(actor.side)
    if len(marks) < OUTNUMBERED * friends or whole_span(actor) > 1:
        return None
    marks = sorted(marks, key=partial(fight.layout.half_squares, actor.at))
    return _door_ahead(fight.layout, actor.at, marks[len(marks) // 2])


def door_against(situation: Situation) -> Square | None:
    """The door that the actor should hold against the foes in sight, while they show any fight."""
    fight, goal = situation.fight, situation.goal
    if goal.eager or goal.post is not None or not (marks := [f.at for f in goal.foes if f.ledger]):
        return None
    marks += fight.intel[situation.actor.side].leads.values()
    if (door := door_to_hold(fight, situation.actor, marks)) is None or is_outshot(situation):
        return None
    named = (foe for foe in goal.foes if foe.ledger)
    stirring = any(foe.at != foe.began_at or foe.id in fight.readied for foe in named)
    return door if stirring or is_joined(situation) else None


def hold(fight: Fight, actor: Fighter, door: Square) -> Command | None:
    """`actor`'s move up to `door`, or his wait behind it. A longspear stays in the second rank."""
    in_front = actor.profile.melee.adjacent and door != actor.at and looks_clear(fight, door)
    move = in_front and fight.turn.standard and go_to(fight, (door,), keep=1)
    return move or if_allowed(fight, Ready("approach"))
