"""The order in which fighters act."""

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
    fight.crowd.side[fighter.id] = fight.scene.sides[fighter.side]
    # Among equals the place is drawn by lot, so that being listed first is no advantage.
    rank = _rank(fighter)
    ahead = sum([_rank(other) > rank for other in fight.order])
    equals = sum([other.initiative == rank[0] and _rank(other) == rank for other in fight.order])
    fight.order.insert(
        ahead + (int(fight.dice.stream.random() * (equals + 1)) if equals else 0), fighter
    )


def _rank(fighter: Fighter) -> tuple[int, int]:
    return fighter.initiative, fighter.creature.initiative


def enter_order(fight: Fight, fighter: Fighter) -> None:
    roll_initiative(fight, fighter)
    fight.recount()
