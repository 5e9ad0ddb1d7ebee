"""The crowd's part of a round: noticing, crying, walking, and what befalls bystanders."""

from itertools import pairwise

from game.crowd.noticing import HOPS
from game.fight import alarm, deeds, events, mob, scenery, spectacles, volunteers, wounds
from game.fight.fighter import Fighter
from game.fight.scene import TOWNSFOLK
from game.fight.state import Fight
from game.street.kernel import Array
from game.street.street import Square
from rules.dice import Dice
from rules.injury import DYING
from rules.saves import Save


def take_their_turn(fight: Fight) -> None:
    bystanders = [person for person in fight.fighters.values() if person.side == TOWNSFOLK]
    for bystander in bystanders:
        _tend(fight, bystander)
    if (fight.alarm or fight.bodies) and fight.crowd.any_unaware():
        _notice(fight)
    causes = volunteers.set_out(fight)
    trails = fight.crowd.walk(fight.layout, fight.round, _troubles(fight), causes)
    if fight.layout.shut_doors:
        _open_doors(fight, trails, [person for _, people in causes for person in people])
    fight.events.append(events.Crowd(fight.round, trails, fight.crowd.mood.copy()))
    for bystander in bystanders:
        _keep_track(fight, bystander)
    spectacles.draw_in_passers_by(fight)
    if fight.alarm:
        _crush(fight, trails)
        mob.muster_those_in_sight(fight)


def _tend(fight: Fight, bystander: Fighter) -> None:
    """A bystander who has been drawn in has no turn of his own but this."""
    if not bystander.present:
        return
    if bystander.health is DYING:
        wounds.bleed(fight, bystander)
    if bystander.conditions:
        wounds.wear_off(fight, bystander)
    if fight.secrets and (doer := deeds.can_denounce(fight, bystander)):
        deeds.denounce(fight, bystander, doer)
    if bystander.prone and not bystander.fallen:
        bystander.prone = False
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
    brawlers = [other.at for other in fight.standing if other.brawling and not other.hidden]
    return brawlers or [fight.alarm[1]]


def _notice(fight: Fight) -> None:
    crowd, layout = fight.crowd, fight.layout
    bodies = [fight.fighters[body].at for body in fight.bodies]
    spotted = crowd.spot(layout, _troubles(fight) + bodies)
    if spotted and fight.alarm is None:
        finder = crowd.squares[spotted[0]]
        alarm.raise_alarm(fight, min(bodies, key=lambda at: layout.distance(finder, at)), "body")
    if fight.alarm:
        heard = crowd.cry(layout, HOPS)
        if spotted or heard:
            fight.events.append(events.Cry(fight.round, tuple(spotted), tuple(heard)))


def _open_doors(fight: Fight, trails: Array, walkers: list[int]) -> None:
    """Only those who are called open doors, and they leave them open."""
    for walker in walkers:
        for here, there in pairwise(trails[:, walker].tolist()):
            if here == there or there in fight.layout.steps[here]:
                continue
            for door in fight.layout.doors_across(here, there):
                scenery.swing_door(fight, walker, door)


def _crush(fight: Fight, trails: Array) -> None:
    for person in fight.crowd.crushed(fight.layout, trails, len(fight.scene.roles)):
        fighter = fight.fighters[person]
        if not wounds.saves_against(fight, fighter, Save.STRUGGLE, "the crush"):
            fighter.prone = True
            damage = fight.dice.roll(Dice.parse(fight.rules.crowd.crush_damage))
            wounds.harm(fight, fighter, max(1, damage), "the crush", nonlethal=True)
