"""The passing of turns and rounds, up to the next fighter who has a decision to make."""

from game.fight import alarm, events, mob, scenery, spectacles, townsfolk, volunteers, wounds
from game.fight.events import Outcome
from game.fight.fighter import Fighter
from game.fight.objectives import judge
from game.fight.scene import TOWNSFOLK
from game.fight.state import Fight, Turn
from rules.injury import DYING, FIT


def go_on(fight: Fight) -> None:
    """Settle what has just happened. If the turn is over, find the next one."""
    if fight.unsettled:
        _settle(fight)
    actor = fight.actor
    if fight.outcome or (actor.active and not fight.turn.over):
        return
    if actor.conditions or actor.grappling:
        _wear_on(fight, actor)
    next_turn(fight)


def next_turn(fight: Fight) -> None:
    while True:
        if fight.unsettled:
            _settle(fight)
        if fight.outcome:
            return
        if not fight.waiting:
            _next_round(fight)
            continue
        fighter = fight.waiting.pop()
        if fighter.active:
            _begin_turn(fight, fighter)
            return
        if fighter.present and fighter.side != TOWNSFOLK:  # unless he has quit the fight
            if fighter.health is DYING:
                wounds.bleed(fight, fighter)
            if fighter.conditions or fighter.grappling:
                _wear_on(fight, fighter)


def _settle(fight: Fight) -> None:
    mob.close_lost_causes(fight)
    volunteers.return_to_the_crowd(fight)
    fight.unsettled = False
    if verdict := judge(fight):
        _finish(fight, *verdict)


def _finish(fight: Fight, outcome: Outcome, reason: str) -> None:
    fight.outcome = outcome
    fight.events.append(events.End(fight.round, outcome, reason))


def _begin_turn(fight: Fight, fighter: Fighter) -> None:
    # Round 0 is the surprise round, with one action each.
    fight.actor, fight.turn = fighter, Turn(2 if fighter.health is FIT and fight.round else 1)
    fight.turns += 1
    fight.events.append(events.Turn(fight.round, fighter.id))
    if fight.bodies:
        alarm.find_bodies(fight, fighter)
    if fighter.flat_footed and fight.round:
        fighter.flat_footed = not fight.intel[fighter.side].alerted
    fighter.charged, fighter.opportunities = False, fighter.creature.opportunities
    if fighter.favour and fight.round > fighter.favour.until:
        fighter.favour = None


def _wear_on(fight: Fight, fighter: Fighter) -> None:
    """His conditions and pins run down as his turn ends."""
    if fighter.conditions:
        wounds.wear_off(fight, fighter)
    for other in fighter.grappling:
        held = fight.fighters[other]
        if held.pinned_by == fighter.id and fight.round >= held.pinned_until:
            held.pinned_by = None


def _next_round(fight: Fight) -> None:
    """The crowd moves last in one round, so that those who are due join first in the next."""
    townsfolk.take_their_turn(fight)
    if fight.unsettled:
        _settle(fight)
    if fight.outcome:
        return
    if fight.round >= fight.scene.max_rounds:
        _finish(fight, Outcome.TIMEOUT, "The round limit was reached.")
        return
    fight.round += 1
    fight.events.append(events.Round(fight.round))
    spectacles.keep_time(fight)
    scenery.clear_old_smoke(fight)
    alarm.admit_latecomers(fight)
    volunteers.arrive(fight)
    fight.waiting = fight.order[::-1]
    fight.unsettled = True  # an objective may turn on the time
