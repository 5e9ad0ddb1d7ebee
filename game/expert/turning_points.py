"""When a side has cause to think again. It goes only by what that side knows."""

from typing import NamedTuple

from game.expert.sightings import Sightings
from game.fight.state.fight import Fight
from game.tactics.memory import notes_of
from game.tactics.orders import orders_left
from game.tactics.plans import Plan

STALE = 12
"""Rounds after which a plan is looked at again, though nothing has changed."""


class Standing(NamedTuple):
    """The facts that a plan was made for. A change in any is a turning point."""

    out: frozenset[int]  # friends who are down or hard hit, and the target if he is down
    foes_left: int  # roughly: one more fall among many is no news
    met: int  # the named foes who have been seen
    alarm: bool
    roused: bool  # it knows that there is trouble
    orders_left: bool
    age: int


def standing_of(fight: Fight, side: str, plan: Plan, sightings: Sightings) -> Standing:
    intel, everyone = fight.intel[side], [one.fighter for one in sightings.values()]
    foes = [one for one in sightings.values() if one.fighter.id in intel.foes]
    scripts = ((fight.fighters[person], script) for person, script in plan.scripts.items())
    return Standing(
        frozenset(
            one.id
            for one in everyone
            if (one.side == side or one.id == fight.scene.target) and (one.fallen or one.captured)
        ),
        sum(one.fighter.active for one in foes).bit_length(),
        sum(one.seen for one in foes).bit_length(),
        fight.alarm is not None,
        intel.alerted,
        any(one.active and orders_left(script, notes_of(fight, one)) for one, script in scripts),
        fight.round // STALE,
    )
