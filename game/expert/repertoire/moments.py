"""When and where a quarry who suspects nothing will be worth waiting for."""

from itertools import groupby
from typing import NamedTuple

from game.expert.repertoire.outlook import Outlook
from game.fight.engine import play
from game.street.street import Square
from game.tactics.choice import choose
from game.tactics.plans import Plan, Script, Test

LONGEST_WAIT = 30
"""Rounds."""

MOST_MOMENTS = 5


class Moment(NamedTuple):
    words: str  # as in "wait for ..."
    at: Square  # where the quarry should be
    first: int  # round
    last: int
    cue: Test
    promise: float = 0


def itinerary(outlook: Outlook) -> dict[int, Square]:
    """Where the quarry would be in each round to come, if this side let him be."""
    assert outlook.quarry is not None
    fight = outlook.fight.clone()
    quarry, end = fight.fighters[outlook.quarry.id], outlook.round + LONGEST_WAIT
    if not quarry.role.routine:
        return dict.fromkeys(range(outlook.round, min(end, fight.scene.max_rounds)), quarry.at)
    idle = Plan(scripts={one.id: Script((), "hold") for one in outlook.friends})
    squares = {fight.round: quarry.at}
    while quarry.active and not fight.outcome and fight.round < end:
        squares[fight.round] = quarry.at
        play(fight, choose(fight, idle))
    return squares


def moments(outlook: Outlook, squares: dict[int, Square]) -> list[Moment]:
    """The spectacles that the quarry will be near, and his halts, by his itinerary of `squares`."""
    found = []
    for show in outlook.scene.spectacles:
        if rounds := [one for one in squares if show.first <= one <= show.last]:
            at = squares[rounds[len(rounds) // 2]]
            if outlook.layout.distance(at, show.at) <= show.radius:
                cue = Test(spectacle=show.name)
                found.append(Moment(show.name, at, rounds[0], rounds[-1], cue, 0.04))
    for at, halt in groupby(squares, squares.__getitem__):
        first, *later = halt
        if later and not any(one.at == at for one in found):
            words = f"him to halt {outlook.landmark(at)}"
            found.append(Moment(words, at, first, min(later[-1], first + 8), Test(target_at=(at,))))
    return found[:MOST_MOMENTS]
