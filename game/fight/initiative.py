"""The order in which fighters act."""

from game.fight import events
from game.fight.fighter import Fighter
from game.fight.state import Fight
from rules.dice import Modifiers, modifier
from rules.watches import fatigue


def roll_initiative(fight: Fight, fighter: Fighter) -> None:
    modifiers: Modifiers = (modifier("initiative", fighter.creature.initiative),)
    if fighter.role.fatigued:
        modifiers += fatigue(fight.rules.city, fatigued=True)
    check = fight.dice.check(modifiers)
    fight.events.append(events.Initiative(fight.round, fighter.id, check))
    fighter.initiative = check.total
    fight.crowd.sides[fighter.id] = fight.scene.sides[fighter.side]
    fight.order.insert(_place_for(fight, fighter), fighter)


def _place_for(fight: Fight, fighter: Fighter) -> int:
    """A tie goes to the higher bonus, and then by lot, so that being listed first is no help."""
    quicker, equals, bonus = 0, 0, fighter.creature.initiative
    for other in fight.order:
        if other.initiative < fighter.initiative:
            break
        if other.initiative > fighter.initiative or other.creature.initiative > bonus:
            quicker += 1
        elif other.creature.initiative == bonus:
            equals += 1
    return quicker + int(fight.dice.stream.random() * (equals + 1)) if equals else quicker


def enter_order(fight: Fight, fighter: Fighter) -> None:
    roll_initiative(fight, fighter)
    fight.recount(fighter)
