"""Where a fighter's routine will take him, and in which rounds, if nothing holds him up."""

from functools import partial
from typing import NamedTuple

from game.fight.actions.command import Command
from game.fight.state.fight import Fight
from game.fight.state.scene import Stop
from game.street.street import Square
from game.tactics.hunting import follow_routine
from game.tactics.memory import Scratch, notes_of
from game.tactics.rehearsal import Rehearsal

HORIZON = 100
"""The most rounds that are looked ahead."""


class Visit(NamedTuple):
    number: int  # of stops that he has made before it
    stop: Stop
    at: Square
    first: int  # the round in which he gets there...
    last: int  # ...and the last in which he stays


class Leg(NamedTuple):
    """One turn's walk."""

    round: int
    path: tuple[Square, ...]  # from the square that he was on


class Timetable(NamedTuple):
    visits: tuple[Visit, ...]
    legs: tuple[Leg, ...]


def timetable(fight: Fight, person: int) -> Timetable:
    """The rest of `person`'s routine, or one lap of it if it goes round and round."""
    rehearsal, visits, legs = Rehearsal(fight, person), list[Visit](), list[Leg]()
    rehearsal.clear_the_street()
    walker = rehearsal.walker
    routine, notes = walker.role.routine, {**notes_of(fight, walker)}
    for now in range(rehearsal.fight.round, min(fight.scene.max_rounds, fight.round + HORIZON) + 1):
        if now > rehearsal.fight.round:
            rehearsal.begin_turn(now)
        number, arrived, start = notes.get("stop", 0), notes.get("arrived", now), walker.at
        if path := rehearsal.finish_turn(partial(_go_on, notes)):
            legs.append(Leg(now, (start, *path)))
        if notes.get("stop", 0) > number:
            visits.append(Visit(number, routine[number % len(routine)], walker.at, arrived, now))
            if visits[-1].stop.leave or len(visits) == len(routine):
                break
    else:
        if "arrived" in notes:  # and he stays for as long as can be told
            number = notes.get("stop", 0)
            stop, first = routine[number % len(routine)], notes["arrived"]
            last = min(fight.scene.max_rounds, first + stop.wait)
            visits.append(Visit(number, stop, walker.at, first, last))
    return Timetable(tuple(visits), tuple(legs))


def _go_on(notes: Scratch, fight: Fight) -> Command | None:
    return follow_routine(fight, fight.actor, notes)
