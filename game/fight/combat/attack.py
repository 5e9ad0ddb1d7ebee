"""An attack: the roll, the damage, and all that it sets off and brings to an end."""

from game.fight.combat import assists, routines, wards, wounds, wrestling
from game.fight.combat.delivery import needs_a_wound
from game.fight.combat.operations import Delivery, deliver, roll_damage
from game.fight.state import events
from game.fight.state.effects import end_effects, giving, weaken
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from rules.d20.attack import Aim, Blow, damage_dice, roll_to_hit, with_damage
from rules.d20.effects import Ending, Maneuver, Occasion

ATTACKERS_ENDINGS: tuple[Ending, ...] = "attacks", "attack roll"


def make_attack(fight: Fight, attacker: Fighter, target: Fighter, aim: Aim, manner: str) -> None:
    """Roll an attack with all that follows from it. The caller tells the mob."""
    mine, theirs = attacker.profile, target.profile
    if "warded" in theirs.traits and not wards.passes(fight, attacker, target):
        return
    blow = roll_to_hit(fight.roller(attacker, "attack", "", target.name), aim)
    if blow.hit:
        blow = with_damage(
            fight.roller(attacker, "damage", "", aim.weapon.name), aim, blow, theirs.defences
        )
    was_up = not target.fallen
    if mine.triggers or theirs.triggers:
        _land_with_triggers(fight, attacker, target, aim, blow, manner)
    else:
        land(fight, attacker, target, aim, blow, manner)
    if mine.has_arts and attacker is fight.actor and not aim.weapon.range:
        routines.earn_blows(fight, attacker, aim, manner, was_up and target.fallen)


def _land_with_triggers(
    fight: Fight, attacker: Fighter, target: Fighter, aim: Aim, blow: Blow, manner: str
) -> None:
    # An effect that this very blow ends still goes off.
    deliveries = set_off(attacker, target, aim, blow.hit, blow.critical)
    if blow.resisted and not blow.damage:
        deliveries = [
            (one, whom)
            for one, whom in deliveries
            if not needs_a_wound(one, target, whom, aim.weapon)
        ]
    free = maneuvers(attacker, aim) if blow.hit else []
    since = len(fight.events)
    land(fight, attacker, target, aim, blow, manner)
    if blow.hit and attacker is fight.actor:
        fight.turn.hits += ((target.id, aim.weapon.name),)
    for delivery, person in deliveries:
        if not person.dead:
            deliver(fight, delivery, person, roll_damage(fight, delivery))
    for maneuver in free:
        if attacker.active and wrestling.can_try(fight, attacker, target, maneuver):
            wrestling.try_maneuver(fight, attacker, target, maneuver)
    if deliveries:
        wounds.tell_health_last(fight, target, since)


def land(
    fight: Fight, attacker: Fighter, target: Fighter, aim: Aim, blow: Blow, manner: str
) -> None:
    """Tell of a `blow` that has been rolled, and deal its damage."""
    fight.face(attacker, target.at)
    fight.events.append(events.Attack(fight.round, attacker.id, target.id, manner, aim, blow))
    attacker.study = None
    if fight.assists:
        assists.spend(fight, attacker, target)
    if attacker is fight.actor:
        fight.turn.attacked = True
    if aim.circumstances or attacker.profile.ends or target.profile.ends or blow.resisted:
        _use_up(fight, attacker, target, aim, blow)
    if target.social.favour or target.profile.ends:
        wounds.take_offence(fight, target)
    if blow.damage:
        bruising = blow.damage if aim.nonlethal else blow.regenerated
        wounds.wound(fight, target, blow.damage - bruising, bruising, attacker)


def _use_up(fight: Fight, attacker: Fighter, target: Fighter, aim: Aim, blow: Blow) -> None:
    """End or wear down whatever was good for only so many attacks, on either side."""
    attacker.opponent = target.id
    for ending in ATTACKERS_ENDINGS if attacker.profile.ends else ():
        end_effects(fight, attacker, ending)
    if is_feinted_by(target, attacker, aim):
        end_effects(fight, target, "attacked by source")
    if blow.foiled == "image":
        weaken(fight, target, giving(target, "images"), 1)
    elif blow.foiled == "deflected":
        target.deflected_in = fight.round
    if blow.resisted > 0:
        wounds.wear_out(fight, target, blow.resisted, damage_dice(aim, False).keys())


def is_feinted_by(target: Fighter, attacker: Fighter, aim: Aim) -> bool:
    return not aim.weapon.range and target.source_of("off guard to source") == attacker.id


def set_off(
    attacker: Fighter, target: Fighter, aim: Aim, hit: bool, critical: bool
) -> list[tuple[Delivery, Fighter]]:
    """What an attack that turns out so sets off, each with whom it is done to."""
    own: tuple[Occasion, ...] = ("hit", "critical") if critical else ("hit",) if hit else ("miss",)
    theirs: tuple[Occasion, ...] = ("struck",) if hit else ()
    return [
        (
            Delivery(one.effect, one.trigger.impact, owner, one.rank),
            owner if one.trigger.on_self else other,
        )
        for owner, other, occasions in ((attacker, target, own), (target, attacker, theirs))
        for one in owner.profile.triggered(occasions, aim.circumstances)
        if one.trigger.impact.operations
    ]


def maneuvers(attacker: Fighter, aim: Aim) -> list[Maneuver]:
    """What `attacker` may try for nothing, if his attack hits."""
    triggers = attacker.profile.triggered(("hit",), aim.circumstances)
    return list(dict.fromkeys(one.trigger.maneuver for one in triggers if one.trigger.maneuver))


def triggers_at_stake(attacker: Fighter, target: Fighter, aim: Aim) -> list[Delivery]:
    """Whatever an attack might set off, however it turns out."""
    both = set_off(attacker, target, aim, True, True), set_off(attacker, target, aim, False, False)
    return [delivery for triggers in both for delivery, _ in triggers]
