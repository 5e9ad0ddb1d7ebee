"""A drink from a cup that may have been tainted."""

from dataclasses import dataclass

from game.fight import alarm, awareness, deeds, events, wounds
from game.fight.command import Command, Cost, Telling
from game.fight.effects import work_on
from game.fight.fighter import Fighter
from game.fight.state import Fight
from rules.powers import Power


@dataclass(frozen=True, slots=True)
class Drink(Command):
    """Drink from his cup. If it is tainted he may catch it in time, or else must endure it."""

    cost = Cost.MOVE
    acts = (Telling("drink", "{0} drinks.", captions=("Drinks", "")),)

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        cup = actor.role.cup
        at_hand = cup is not None and fight.layout.distance(actor.at, cup) <= 5
        return None if at_hand else f"{actor.name} has no cup at hand."

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        tainted, actor.tainted_cup, fight.unsettled = actor.tainted_cup, None, True
        power = fight.scene.powers[tainted[0]] if tainted else None
        if (
            power
            and power.caught_by
            and wounds.saves_against(fight, actor, power.caught_by, power.name, power.dc)
        ):
            awareness.alert(fight, actor.side, actor.at)
            alarm.cry_out(fight, actor, actor.at, "poison")
            return
        fight.events.append(events.Act(fight.round, actor.id, "drink"))
        if power and tainted:
            _swallow(fight, actor, power, fight.fighters[tainted[1]])


def _swallow(fight: Fight, drinker: Fighter, power: Power, poisoner: Fighter) -> None:
    damage, before = fight.dice.roll(power.damage) if power.damage else 0, drinker.hp
    work_on(fight, poisoner, drinker, power, drinker.at, damage)
    if drinker.fallen and poisoner.id in drinker.wronged_in_sight_by:
        deeds.score(fight, poisoner, deeds.harm_done(drinker))
    elif drinker.can_cry_out and drinker.hp < before:
        alarm.cry_out(fight, drinker, drinker.at, "poison")
