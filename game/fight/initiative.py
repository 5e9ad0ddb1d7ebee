"""The order in which fighters act."""

from bisect import bisect_left, bisect_right
from operator import attrgetter

from game.fight import events
from game.fight.fighter import Fighter
from game.fight.state import Fight
from rules.dice import Modifiers, modifier
from rules.watches import fatigue

_RANK = attrgetter("initiative", "creature.initiative")


def roll_initiative(fight: Fight, fighter: Fighter) -> None:
    modifiers: Modifiers = (modifier("initiative", fighter.creature.initiative),)
    if fighter.role.fatigued:
        modifiers += fatigue(fight.rules.city, fatigued=True)
    check = fight.dice.check(modifiers)
    fight.events.append(events.Initiative(fight.round, fighter.id, check))
    fighter.initiative = check.total
    fight.crowd.sides[fighter.id] = fight.scene.sides[fighter.side]
    rank, rising = _RANK(fighter), fight.order[::-1]
    slower, no_quicker = bisect_left(rising, rank, key=_RANK), bisect_right(rising, rank, key=_RANK)
    # Among equals the place is drawn by lot, so that being listed first is no advantage.
    equals = no_quicker - slower
    lot = int(fight.dice.stream.random() * (equals + 1)) if equals else 0
    fight.order.insert(len(rising) - no_quicker + lot, fighter)


def enter_order(fight: Fight, fighter: Fighter) -> None:
    roll_initiative(fight, fighter)
    fight.recount(fighter)
