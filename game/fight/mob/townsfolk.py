"""The crowd's part of a round: noticing, crying, walking, and what befalls bystanders."""

from itertools import pairwise

from game.crowd.hearing import HOPS
from game.crowd.people import FIGHTING, NOWHERE
from game.fight.combat import wounds
from game.fight.mob import hurrying, monsters, queues, upkeep, volunteers, zones
from game.fight.mob.denouncing import can_denounce, denounce
from game.fight.perception import alarm, scenery, spectacles
from game.fight.state import events
from game.fight.state.effects import attach, detach
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.scene import TOWNSFOLK, WATCH
from game.street.kernel import Array
from game.street.street import Square
from rules.d20.injury import DEAD
from rules.d20.saves import Save
from rules.dice import Dice


def take_their_turn(fight: Fight) -> None:
    bystanders = [person for person in fight.fighters.values() if person.side == TOWNSFOLK]
    for bystander in bystanders:
        _tend(fight, bystander)
    monsters.look_out(fight)
    if (fight.alarm or fight.bodies) and fight.crowd.any_unaware():
        _notice(fight)
    layout = fight.layout
    if fight.zones:
        fight.layout = zones.drive_out_townsfolk(fight)
    held = _hold_still(fight, bystanders) if bystanders else {}
    causes = volunteers.set_out(fight)
    watch = [one.at for one in fight.standing if _is_given_way(one)] if WATCH in fight.intel else []
    shows = [show.at for show in fight.spectacles]
    troubles, ring = _troubles(fight), monsters.ring(fight)
    walk = fight.crowd.walk(fight.layout, fight.round, troubles, causes, watch, shows, ring)
    if fight.alarm:
        queues.muster_those_in_sight(fight)
    trails = hurrying.hurry(fight, walk) if fight.arisen else walk
    fight.layout = layout
    for person, mood in held.items():
        fight.crowd.moods[person] = mood
    if fight.arisen and layout.shut_doors:
        _open_doors(fight, trails, {person for _, people in causes for person in people})
    fight.events.append(events.Crowd(fight.round, trails, fight.crowd.mood.copy()))
    for bystander in bystanders:
        _keep_track(fight, bystander)
    spectacles.draw_in_passers_by(fight)
    if fight.zones:
        zones.keep_up(fight)
    if fight.alarm:
        _crush(fight, walk)


def _hold_still(fight: Fight, bystanders: list[Fighter]) -> dict[int, int]:
    """Keep the crowd's walking off those `bystanders` who cannot move. Return their own moods."""
    moods, held = fight.crowd.moods, {}
    for one in bystanders:
        if "moving" in one.profile.forbids and moods[one.id] < FIGHTING:
            fight.stand_down(one.id)
            held[one.id], moods[one.id] = moods[one.id], FIGHTING
    return held


def _is_given_way(fighter: Fighter) -> bool:
    """Whether people part for `fighter`. Even those in flight check their stride for the watch."""
    return fighter.side == WATCH and not fighter.hiding.hidden_from_mob


def _tend(fight: Fight, bystander: Fighter) -> None:
    """Take the turn of a `bystander` who has been drawn in, but is not in the initiative order."""
    if not bystander.present or bystander.health is DEAD:
        return
    upkeep.begin_turn(fight, bystander)
    if bystander.profile.timed:
        wounds.wear_off(fight, bystander)
    if fight.secrets and (accusation := can_denounce(fight, bystander)):
        denounce(fight, bystander, *accusation)
    if not bystander.fallen and bystander.prone:
        detach(fight, bystander, "prone")
        fight.events.append(events.Act(fight.round, bystander.id, "stand"))


def _keep_track(fight: Fight, bystander: Fighter) -> None:
    square = fight.crowd.squares[bystander.id]
    if square >= 0:
        bystander.at = square
    else:
        bystander.present, bystander.gone = False, True


def _troubles(fight: Fight) -> list[Square]:
    """What the crowd stares at and runs from."""
    if fight.alarm is None:
        return []
    brawlers = [
        other.at
        for other in fight.standing
        if other.reputation.brawling and not other.hiding.hidden_from_mob
    ]
    return brawlers or [fight.alarm[1]]


def _notice(fight: Fight) -> None:
    crowd, layout = fight.crowd, fight.layout
    bodies = [fight.fighters[body] for body in fight.bodies]
    spotted = crowd.spot(layout, _troubles(fight) + [body.at for body in bodies])
    if spotted and fight.alarm is None:
        finder = crowd.squares[spotted[0]]
        body = min(bodies, key=lambda one: layout.distance(finder, one.at))
        alarm.raise_alarm(fight, body.at, alarm.reason_for(body, TOWNSFOLK))
    if fight.alarm:
        heard = crowd.cry(layout, HOPS)
        if spotted or heard:
            fight.events.append(events.Cry(fight.round, tuple(spotted), tuple(heard)))


def _open_doors(fight: Fight, trails: Array, set_out: set[int]) -> None:
    """Open the doors passed by those who `set_out`, or have since. Nobody else opens any."""
    coming = (person for _, call in queues.open_calls(fight) for person in call.volunteers)
    for walker in sorted(set_out.union(coming)):
        for here, there in pairwise(trails[:, walker].tolist()):
            if here in (there, NOWHERE) or there == NOWHERE or there in fight.layout.steps[here]:
                continue
            for door in fight.layout.doors_across(here, there):
                scenery.swing_door(fight, walker, door)


def _crush(fight: Fight, trails: Array) -> None:
    for person in fight.crowd.crushed(fight.layout, trails, len(fight.scene.roles)):
        fighter = fight.fighters[person]
        if _is_given_way(fighter) or fighter.profile.span > 1:  # runners break round the big
            continue
        if not wounds.saves_against(fight, fighter, Save.STRUGGLE, "the crush"):
            attach(fight, fighter, "prone")
            dice = Dice.parse(fight.rules.crowd.crush_damage)
            roll = fight.roller(fighter, "hazard").recorded(dice)
            wounds.harm(fight, fighter, max(1, roll.total), "the crush", nonlethal=True, roll=roll)
