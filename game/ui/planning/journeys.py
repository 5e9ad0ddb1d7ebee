"""A walk of several turns, as it is expected to go."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.fight.actions.command import Command
from game.fight.movement.movement_range import looks_empty
from game.fight.state.fight import Fight
from game.fight.state.objective_spec import Wanted
from game.fight.state.scene import PARTY
from game.street.street import Square
from game.tactics.hunting import ARRIVED
from game.tactics.moving import go_to
from game.tactics.rehearsal import Rehearsal
from game.tactics.timetable import HORIZON, Leg


class Journey(NamedTuple):
    goal: Square
    furtive: bool
    leaves: bool  # by the exit that is there
    legs: tuple[Leg, ...]

    @property
    def arrives(self) -> int:
        """The round in which he should get there."""
        return self.legs[-1].round


def next_step(fight: Fight, goal: Square, furtive: bool) -> Command | None:
    """The actor's next command toward `goal`, for a journey and for its preview alike."""
    return go_to(fight, (goal,), furtive=furtive)


def is_beside(fight: Fight, goal: Square) -> bool:
    """Whether the actor is as near to `goal` as he need be, if somebody else has taken it."""
    return bool(fight.layout.toward((goal,)).item(fight.actor.at) <= ARRIVED)


def plan_journey(fight: Fight, first: Command, goal: Square, *, furtive: bool) -> Journey | None:
    """The actor's walk to `goal` that begins with `first`, unless he would get no further.

    There is none to a square that is only a step from where `first` ends, and that somebody is on.
    """
    path = first.route(fight, fight.actor)
    if path and goal in fight.layout.steps[path[-1]] and not looks_empty(fight, goal):
        return None
    rehearsal, legs, opening = Rehearsal(fight, fight.actor.id), list[Leg](), iter([first])
    walker = rehearsal.walker
    for now in range(fight.round, fight.round + HORIZON):
        start = walker.at
        if walked := rehearsal.finish_turn(partial(_step, opening, goal, furtive)):
            legs.append(Leg(now, (start, *walked)))
        elif now > fight.round:
            rehearsal.clear_the_street()
        taken = not looks_empty(rehearsal.fight, goal)
        if legs and (walker.at == goal or (taken and is_beside(rehearsal.fight, goal))):
            further = legs[-1].path[1:] != path
            return (
                Journey(goal, furtive, _is_getaway(fight, goal), tuple(legs)) if further else None
            )
        rehearsal.begin_turn(now + 1)
    return None


def _step(opening: Iterator[Command], goal: Square, furtive: bool, fight: Fight) -> Command | None:
    return next(opening, None) or next_step(fight, goal, furtive)


def _is_getaway(fight: Fight, goal: Square) -> bool:
    """Whether `goal` is an exit, and the actor's side has seen to its victim."""
    scene, side = fight.scene, fight.actor.side
    if goal not in scene.exits or scene.terms.wanted is not Wanted.DEAD or side != PARTY:
        return False
    assert scene.target is not None
    return scene.target in fight.intel[side].seen and fight.fighters[scene.target].fallen
