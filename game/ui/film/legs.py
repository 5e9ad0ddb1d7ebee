"""A time lapse, a round at a time. People take turns in the rules, but walk together in a film."""

from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from game.fight.state import events
from game.ui.film.reel import Reel
from game.ui.film.shots import Shot

STANDING = 3
"""The steps that a round counts for, if those who are followed take fewer."""


class Leg(NamedTuple):
    start: int
    stop: int
    moves: dict[int, events.Move]  # all of each person's, as one
    crowd: events.Crowd | None
    seconds: float


def legs_of(reel: Reel, shot: Shot) -> list[Leg]:
    """The rounds of `shot`, timed so that those whom it follows keep an even pace."""
    ends = [
        at + 1 for at, _ in reel.each(events.Crowd, shot.start, shot.stop) if at + 1 < shot.stop
    ]
    legs = [_leg(reel, *span) for span in pairwise([shot.start, *ends, shot.stop])]
    steps = [
        max([STANDING, *(len(leg.moves[one].path) for one in shot.people if one in leg.moves)])
        for leg in legs
    ]
    pace = shot.seconds / sum(steps)
    return [leg._replace(seconds=pace * count) for leg, count in zip(legs, steps, strict=True)]


def _leg(reel: Reel, start: int, stop: int) -> Leg:
    moves: dict[int, events.Move] = {}
    for _, move in reel.each(events.Move, start, stop):
        if earlier := moves.get(move.fighter):
            move = replace(earlier, path=earlier.path + move.path[1:])
        moves[move.fighter] = move
    crowd = next((crowd for _, crowd in reel.each(events.Crowd, start, stop)), None)
    return Leg(start, stop, moves, crowd, 0)
