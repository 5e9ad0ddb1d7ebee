"""Where the actor can get to in a straight line, with nothing and nobody to slow him."""

from collections.abc import Sequence

import numpy as np

from game.crowd.charging import find_runs, keep_clear_runs
from game.crowd.people import NOWHERE
from game.fight.combat.reach import half_squares_between
from game.fight.movement.movement_range import going, striking_squares, unseen_by
from game.fight.state.bodies import is_ordinary, whole_span
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.street.compass import feet, halves_within
from game.street.kernel import SQUARES, Array
from game.street.street import Square


def is_free_to_run(fight: Fight, actor: Fighter) -> bool:
    hindered = actor.holds.leading is not None or "no running" in actor.profile.traits
    return not (hindered or fight.turn.stepped)


def clear_runs(fight: Fight, squares: Sequence[Square] | Array, half_squares: int) -> Array:
    """Those of `squares` to which the actor has a clear run of no more than `half_squares`."""
    actor, ends = fight.actor, np.array(squares, SQUARES)
    ground, occupant = going(fight, half_squares // 2)
    unseen = np.array(unseen_by(fight, actor), SQUARES)
    keep_clear_runs(ground, fight.layout.width, occupant, unseen, actor.at, half_squares, ends)
    return ends[ends != NOWHERE]


def charge_ends(fight: Fight, people: Sequence[int] | Array, half_squares: int) -> Array:
    """For each of `people`, the square on which the actor's charge at him would end, or NOWHERE."""
    actor, layout = fight.actor, fight.layout
    ends = np.array([fight.crowd.squares[person] for person in people], SQUARES)
    find_runs(
        layout.ground, layout.width, fight.crowd.occupant,
        np.array(unseen_by(fight, actor), SQUARES), actor.at, fight.rules.combat.charge_least,
        half_squares, ends,
    )  # fmt: skip
    for place, person in enumerate(people) if fight.reach_varies else ():
        other = fight.fighters.get(person)
        if not is_ordinary(actor) or (other and whole_span(other) > 1):
            ends[place] = _end_at_reach(fight, fight.person(person), half_squares)
    return ends


def _end_at_reach(fight: Fight, target: Fighter, half_squares: int) -> Square:
    """As `charge_ends`, where the squares from which to strike are not just those beside him."""
    actor, apart = fight.actor, fight.layout.half_squares
    weapon = actor.profile.melee
    reach = halves_within(actor.profile.limits[1]) + 1
    if half_squares_between(fight, actor, target) > half_squares + reach:
        return NOWHERE
    squares = striking_squares(fight, actor, target, weapon)
    length = min((apart(actor.at, square) for square in squares), default=0)
    if feet(length) < fight.rules.combat.charge_least:
        return NOWHERE
    nearest = [square for square in squares if apart(actor.at, square) == length]
    return next(iter(clear_runs(fight, nearest, min(length, half_squares)).tolist()), NOWHERE)
