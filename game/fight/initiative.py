"""The order in which fighters act."""

from bisect import bisect_left, bisect_right

from game.fight import events
from game.fight.fighter import Fighter
from game.fight.state import Fight
from rules.dice import Modifier
from rules.watches import fatigue


def roll_initiative(fight: Fight, fighter: Fighter) -> None:
    tired = fatigue(fight.rules.city, fatigued=fighter.role.fatigued)
    check = fight.dice.check((Modifier("initiative", fighter.creature.initiative), *tired))
    fight.events.append(events.Initiative(fight.round, fighter.id, check))
    fighter.initiative = check.total
    fight.crowd.sides[fighter.id] = fight.scene.sides[fighter.side]
    rank = _rank(fighter)
    first, last = (
        bisect_left(fight.order, rank, key=_rank),
        bisect_right(fight.order, rank, key=_rank),
    )
    # Among equals the place is drawn by lot, so that being listed first is no advantage.
    lot = int(fight.dice.stream.random() * (last - first + 1)) if last > first else 0
    fight.order.insert(first + lot, fighter)


def _rank(fighter: Fighter) -> tuple[int, int]:
    return -fighter.initiative, -fighter.creature.initiative


def enter_order(fight: Fight, fighter: Fighter) -> None:
    roll_initiative(fight, fighter)
    fight.recount(fighter)
