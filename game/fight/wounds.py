"""Damage, healing, saves and conditions, and the falling and rising that follow from them."""

from game.crowd.people import FALLEN, FIGHTING
from game.fight import awareness, deeds, events, holds, mob
from game.fight.fighter import Fighter
from game.fight.scene import TOWNSFOLK
from game.fight.squares import nearest_free
from game.fight.state import Fight
from game.fight.stealth import nerves
from game.fight.typed_dice import Purpose
from rules import injury, saves
from rules.attitude import Deed
from rules.dice import Modifier, Modifiers
from rules.injury import CONSCIOUS
from rules.powers import HELPLESS, Condition
from rules.saves import Save


def save_modifiers(fight: Fight, fighter: Fighter, save: Save, dc: int | None) -> Modifiers:
    modifiers = saves.save_modifiers(fight.rules.saves, fighter.creature, save, dc)
    if save is Save.BRAVE and Condition.BLESSED in fighter.conditions:
        modifiers += (Modifier("blessed", fight.rules.combat.blessed),)
    return modifiers + nerves(fight, fighter)


def saves_against(
    fight: Fight,
    fighter: Fighter,
    save: Save,
    threat: str,
    dc: int | None = None,
    extra: Modifiers = (),
) -> bool:
    check = fight.roller(fighter, Purpose.SAVE).check(
        save_modifiers(fight, fighter, save, dc) + extra
    )
    success = saves.succeeds(fight.rules.saves, check)
    fight.events.append(events.Save(fight.round, fighter.id, save, threat, check, success))
    return success


def harm(
    fight: Fight,
    victim: Fighter,
    damage: int,
    source: str,
    by: Fighter | None = None,
    *,
    nonlethal: bool = False,
) -> None:
    """Damage that no attack roll dealt."""
    fight.events.append(events.Harm(fight.round, victim.id, damage, nonlethal, source))
    wound(fight, victim, damage, by, nonlethal=nonlethal)


def wound(fight: Fight, victim: Fighter, damage: int, by: Fighter | None, nonlethal: bool) -> None:
    rules = fight.rules.injury
    if nonlethal:
        victim.nonlethal += damage
    else:
        victim.hp -= damage
        victim.stable = False
        massive = damage >= rules.massive_damage and victim.hp > rules.dead_at
        if massive and not saves_against(
            fight, victim, Save.ENDURE, "massive damage", rules.massive_damage_dc
        ):
            victim.hp = rules.dead_at
    if victim.conditions:
        lift(fight, victim, Condition.ASLEEP)
    reassess(fight, victim, by)
    if victim.fallen:
        return
    if victim.side == TOWNSFOLK:
        _scare(fight, victim.id)
    elif (
        victim.cause
        and victim.id not in fight.routed
        and not saves_against(fight, victim, Save.BRAVE, "morale")
    ):
        fight.routed.append(victim.id)
        fight.unsettled = True


def _scare(fight: Fight, townsperson: int) -> None:
    """Send a townsperson running. One who knows of no trouble is only puzzled."""
    mob.stand_down(fight, townsperson)
    fight.crowd.frighten(townsperson)


def slay(fight: Fight, victim: Fighter, by: Fighter) -> None:
    victim.hp = min(victim.hp, fight.rules.injury.dead_at)
    reassess(fight, victim, by)


def heal(fight: Fight, patient: Fighter, amount: int) -> None:
    """Any healing stabilises, and takes away as much nonlethal damage as it gives hit points."""
    patient.hp = min(patient.creature.hp, patient.hp + amount)
    patient.nonlethal, patient.stable = max(0, patient.nonlethal - amount), True
    fight.events.append(events.Heal(fight.round, patient.id, amount))
    reassess(fight, patient)


def bleed(fight: Fight, fighter: Fighter) -> None:
    """A dying fighter's turn. If he dies it is charged to whoever was seen to fell him."""
    if fight.dice.die(100) <= fight.rules.injury.stabilise_chance:
        fighter.stable = True
    else:
        fighter.hp -= 1
        fight.events.append(events.Harm(fight.round, fighter.id, 1, False, "bleeding"))
    reassess(fight, fighter)
    if fighter.dead and fighter.felled_in_sight and fighter.felled_by is not None:
        deeds.score(fight, fight.fighters[fighter.felled_by], deeds.Doing(Deed.MURDER, fighter))


def afflict(
    fight: Fight, fighter: Fighter, condition: Condition, rounds: int, by: Fighter | None = None
) -> None:
    if condition not in fighter.conditions:
        fight.events.append(events.Condition(fight.round, fighter.id, condition, True))
    fighter.conditions[condition] = max(rounds, fighter.conditions.get(condition, 0))
    reassess(fight, fighter, by)


def lift(fight: Fight, fighter: Fighter, condition: Condition) -> None:
    if fighter.conditions.pop(condition, None) is not None and not fighter.dead:
        fight.events.append(events.Condition(fight.round, fighter.id, condition, False))


def wear_off(fight: Fight, fighter: Fighter) -> None:
    """Count one of his turns against each condition."""
    for condition in list(fighter.conditions):
        fighter.conditions[condition] -= 1
        if fighter.conditions[condition] <= 0:
            lift(fight, fighter, condition)
    reassess(fight, fighter)


def reassess(fight: Fight, fighter: Fighter, by: Fighter | None = None) -> None:
    """Bring a fighter's state into line with his wounds and conditions."""
    health = injury.health(fight.rules.injury, fighter.hp, fighter.nonlethal, fighter.stable)
    down = health not in CONSCIOUS
    if fighter.conditions and not down:
        down = not HELPLESS.isdisjoint(fighter.conditions)
    if by and down and (not fighter.fallen or (health is not fighter.health and fighter.hp < 0)):
        fighter.felled_by, fighter.felled_in_sight = by.id, False
        if by.named and fighter.id not in fight.bodies:
            fight.bodies.append(fighter.id)
    if health is not fighter.health:
        fighter.health, fight.unsettled = health, True
        fight.events.append(events.Health(fight.round, fighter.id, health))
    if fighter.present and down != fighter.fallen:
        (_fall if down else _come_round)(fight, fighter)


def _fall(fight: Fight, fighter: Fighter) -> None:
    fight.lift(fighter)
    if fighter.side == TOWNSFOLK:
        mob.stand_down(fight, fighter.id)
    holds.release(fight, fighter)
    fighter.fallen = fighter.prone = True
    fighter.hidden, fighter.leading = False, None
    fight.crowd.moods[fighter.id] = FALLEN
    fight.recount(fighter)
    if fighter.hiding is not None:
        awareness.show(fight, fighter)


def _come_round(fight: Fight, fighter: Fighter) -> None:
    """He wakes prone. If somebody is standing over him he rolls aside."""
    square = nearest_free(fight, fighter.at)
    if square is None:
        return
    if square != fighter.at:
        fight.events.append(events.Move(fight.round, fighter.id, (fighter.at, square), "rise"))
    fighter.fallen, fighter.felled_by, fighter.felled_in_sight = False, None, False
    fight.place(fighter, square)
    fight.crowd.moods[fighter.id] = FIGHTING
    if fighter.side == TOWNSFOLK and not fighter.captured:
        fight.crowd.release(fighter.id)
    if fighter.id in fight.bodies:
        fight.bodies.remove(fighter.id)
    if not fighter.captured and (leader := holds.leader_of(fight, fighter)):
        leader.leading = None
    fight.recount(fighter)
    awareness.show(fight, fighter)
    if fighter.active:
        awareness.look_around(fight, fighter)
