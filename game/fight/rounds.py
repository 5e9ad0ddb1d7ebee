"""The passing of turns and rounds, up to the next fighter who has a decision to make."""

from msgspec.structs import replace

from game.fight.casualties import casualties
from game.fight.combat import assists, holds, wounds
from game.fight.combat.readiness import stand_easy
from game.fight.mob import looks, members, queues, townsfolk, upkeep, volunteers, zones
from game.fight.objectives import judge
from game.fight.objectives.endings import OUT_OF_ROUNDS, Ending
from game.fight.perception import alarm, scenery, spectacles
from game.fight.state import events
from game.fight.state.effects import detach
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.scene import TOWNSFOLK
from game.fight.state.turn import Turn
from rules.d20.injury import DEAD, DYING, FIT


def go_on(fight: Fight) -> None:
    """Settle what has just happened. If the turn is over, find the next one."""
    if fight.zones:
        zones.keep_up(fight)
    if fight.unsettled:
        _settle(fight)
    actor = fight.actor
    if fight.outcome or (actor.active and not fight.turn.over):
        return
    if actor.effects and not actor.delaying:
        for stance in () if fight.turn.attacked else fight.turn.stances:
            detach(fight, actor, stance)
        if not fight.set_aside:  # an extra turn does not count against his effects
            _end_turn(fight, actor)
    (_resume_turn if fight.set_aside else next_turn)(fight)


def begin_extra_turn(fight: Fight, fighter: Fighter) -> None:
    """Set the present turn aside until `fighter` has had one, which he cannot put off."""
    fight.set_aside = ((fight.actor.id, replace(fight.turn)), *fight.set_aside)
    delaying, fighter.delaying = fighter.delaying, True
    _begin_turn(fight, fighter)
    fighter.delaying = delaying


def _resume_turn(fight: Fight) -> None:
    (person, turn), fight.set_aside = fight.set_aside[0], fight.set_aside[1:]
    fight.actor, fight.turn = fight.fighters[person], replace(turn)
    if fight.actor.active:
        fight.turns += 1
        fight.events.append(events.Turn(fight.round, person))
    go_on(fight)


def next_turn(fight: Fight) -> None:
    while True:
        if fight.unsettled:
            _settle(fight)
        if fight.outcome:
            return
        if not fight.waiting:
            _next_round(fight)
            continue
        fighter = _next_in_order(fight)
        if not fighter.present or fighter.side == TOWNSFOLK or fighter.health is DEAD:
            continue
        due = fighter.health is DYING or fighter.profile.has_upkeep or fight.zones
        if due and not fighter.delaying:
            upkeep.begin_turn(fight, fighter)
            if fight.unsettled and fighter.active:
                _settle(fight)
        if not fighter.active:
            fighter.delaying = False
            _end_turn(fight, fighter)
        elif not fight.outcome:
            _begin_turn(fight, fighter)
            return


def _next_in_order(fight: Fight) -> Fighter:
    fighter, fight.waiting = fight.fighters[fight.waiting[0]], fight.waiting[1:]
    if fight.assists:
        assists.lapse(fight, fighter)
    if fight.readied:
        stand_easy(fight, fighter)
    return fighter


def _settle(fight: Fight) -> None:
    if fight.changed_looks:
        looks.take_stock(fight)
    queues.close_lost_causes(fight)
    members.return_to_the_crowd(fight)
    fight.unsettled = False
    if verdict := judge(fight):
        _finish(fight, verdict)


def _finish(fight: Fight, ending: Ending) -> None:
    fight.outcome = ending.outcome
    fight.events.append(events.End(fight.round, ending.outcome, ending.text, casualties(fight)))


def turn_for(fight: Fight, fighter: Fighter) -> Turn:
    """A fresh turn for `fighter`. Round 0 is the surprise round, with one action each."""
    whole = fighter.health is FIT and fight.round and "one action" not in fighter.profile.traits
    return Turn(2 if whole else 1)


def _begin_turn(fight: Fight, fighter: Fighter) -> None:
    fight.actor, fight.turn = fighter, turn_for(fight, fighter)
    fight.turns += 1
    if fighter.delaying:
        fighter.delaying, fight.turn.delayed = False, True
    fight.events.append(events.Turn(fight.round, fighter.id))
    if fight.bodies:
        alarm.find_bodies(fight, fighter)
    if fighter.effects and fight.round and fight.intel[fighter.side].alerted:
        detach(fight, fighter, "flat-footed")
    fighter.opportunities, fighter.began_at = fighter.profile.opportunities, fighter.at
    if (favour := fighter.social.favour) and fight.round > favour.until:
        fighter.social = replace(fighter.social, favour=None)


def _end_turn(fight: Fight, fighter: Fighter) -> None:
    if fighter.profile.timed:
        wounds.wear_off(fight, fighter)
    if fighter.holds.grappling:
        holds.let_pins_lapse(fight, fighter)


def _next_round(fight: Fight) -> None:
    """The crowd moves last in one round, so that those who are due join first in the next."""
    townsfolk.take_their_turn(fight)
    if fight.unsettled:
        _settle(fight)
    if fight.outcome:
        return
    if fight.round >= fight.scene.max_rounds:
        _finish(fight, OUT_OF_ROUNDS)
        return
    fight.round += 1
    fight.events.append(events.Round(fight.round))
    spectacles.keep_time(fight)
    scenery.clear_old_smoke(fight)
    if fight.zones:
        zones.begin_round(fight)
    alarm.admit_latecomers(fight)
    volunteers.arrive(fight)
    fight.waiting = tuple([fighter.id for fighter in fight.order])
    fight.unsettled = True  # an objective may turn on the time
