"""Attacks being made, on a fighter's own turn or as the opportunity comes."""

from game.fight import deeds, events, wounds
from game.fight.aim import aim, threatens
from game.fight.fighter import Fighter
from game.fight.state import Fight
from game.fight.terms import Wanted
from game.fight.typed_dice import Purpose
from game.street.cover import NO_COVER, melee_cover
from game.street.street import Square
from rules import combat
from rules.combat import Aim, Blow
from rules.creature import Weapon
from rules.dice import Dice
from rules.injury import FIT
from rules.muster import HINDER
from rules.powers import Condition
from rules.saves import Save


def pulls_punches(fight: Fight, attacker: Fighter, target: Fighter, weapon: Weapon) -> bool:
    """Whether he deals nonlethal damage unless told otherwise."""
    if attacker.cause:
        avenging = attacker.cause.stance is HINDER and target.seen_to_kill
        return not avenging
    if target.id == fight.scene.target and fight.scene.terms.wanted is Wanted.TAKEN:
        return True
    if attacker.role.merciful is None and not attacker.creature.monster:
        return weapon.nonlethal or target.ledger is None
    return attacker.role.merciful or weapon.nonlethal


def attack(
    fight: Fight,
    attacker: Fighter,
    target: Fighter,
    taken: Aim,
    manner: str,
    furtive: bool = False,
    paralyse: bool = False,
) -> Blow:
    studied = attacker.study is not None and _death_attack_is_ready(fight, attacker, target, taken)
    to_hit, damage = fight.roller(attacker, Purpose.ATTACK), fight.roller(attacker, Purpose.DAMAGE)
    blow = combat.roll_attack(to_hit, damage, taken)
    land(fight, attacker, target, taken, blow, manner)
    if studied and blow.hit and not target.dead:
        _death_attack(fight, attacker, target, paralyse=paralyse)
    deeds.attacked(fight, attacker, target, furtive)
    return blow


def land(
    fight: Fight, attacker: Fighter, target: Fighter, taken: Aim, blow: Blow, manner: str
) -> None:
    fight.face(attacker, target.at)
    fight.events.append(events.Attack(fight.round, attacker.id, target.id, manner, taken, blow))
    attacker.study = None
    if attacker is fight.actor:
        fight.turn.attacked = True
    if target.favour or target.conditions:
        take_offence(fight, target)
    if blow.damage:
        wounds.wound(fight, target, blow.damage, attacker, taken.nonlethal)


def take_offence(fight: Fight, target: Fighter) -> None:
    """No charm or favour outlasts an attack."""
    target.favour = None
    if target.conditions:
        wounds.lift(fight, target, Condition.CHARMED)


def has_studied(fight: Fight, assassin: Fighter, target: Fighter) -> bool:
    study, needed = assassin.study, fight.rules.combat.study_rounds
    if study is None or study.target != target.id:
        return False
    return study.rounds >= needed and fight.round <= study.last + needed


def _death_attack_is_ready(fight: Fight, assassin: Fighter, target: Fighter, taken: Aim) -> bool:
    sneaking = taken.sneak_dice > 0 and not taken.weapon.range
    return sneaking and has_studied(fight, assassin, target)


def _death_attack(fight: Fight, assassin: Fighter, target: Fighter, *, paralyse: bool) -> None:
    level = assassin.creature.death_attack
    dc = fight.rules.combat.death_attack_dc + level + assassin.creature.bonus("intelligence")
    if wounds.saves_against(fight, target, Save.ENDURE, "death attack", dc):
        return
    if paralyse:
        rounds = fight.dice.roll(Dice.parse(fight.rules.combat.paralysis)) + level
        wounds.afflict(fight, target, Condition.PARALYSED, rounds, assassin)
    else:
        wounds.slay(fight, target, assassin)


def lies_in_wait(fight: Fight, fighter: Fighter, actor: Fighter) -> bool:
    """Whether he would take an attack of opportunity, were the actor to give one beside him.

    One who is hiding, or passing for harmless, does not give himself away for a free blow.
    """
    if not fighter.opportunities or fighter.creature.melee.unarmed or fighter.flat_footed:
        return False
    if actor.id not in fight.foes_of(fighter) or actor.id not in fight.intel[fighter.side].seen:
        return False
    if fighter.calls and fighter.calls[-1].queue.interval > fight.rules.muster.interval:
        return False  # an open blow would bring the mob at its full rate
    if fighter.conditions and Condition.FRIGHTENED in fighter.conditions:
        return False
    intel = fight.intel[actor.side]
    known = fighter.id in intel.seen and (fighter.role.suspected or fighter.id in intel.foes)
    return known and not (fighter.hidden or fighter.is_holding())


def has_opening(fight: Fight, fighter: Fighter, actor: Fighter, square: Square) -> bool:
    """Cover prevents an attack of opportunity."""
    return melee_cover(fight.layout, fighter.at, square) is NO_COVER and threatens(
        fight, fighter, actor, square
    )


def seize_opportunity(fight: Fight, fighter: Fighter, actor: Fighter) -> Blow:
    fighter.opportunities -= 1
    weapon = fighter.creature.melee
    taken = aim(fight, fighter, actor, weapon, pulls_punches(fight, fighter, actor, weapon))
    blow = attack(fight, fighter, actor, taken, "opportunity")
    if actor.health is not FIT and not fight.turn.fresh:
        fight.turn.actions = 0  # what provoked it was the one action that he now has
    return blow


def provoked_by(fight: Fight, actor: Fighter, only: Fighter | None = None) -> list[Fighter]:
    return [
        other
        for other in (fight.standing if only is None else (only,))
        if other.side != actor.side
        and has_opening(fight, other, actor, actor.at)
        and lies_in_wait(fight, other, actor)
    ]


def provoke(fight: Fight, actor: Fighter, only: Fighter | None = None) -> int:
    """Give those who threaten him their attacks, and return the damage that he took."""
    damage = 0
    for other in provoked_by(fight, actor, only):
        if can_go_on(fight, actor) and other.active:
            damage += seize_opportunity(fight, other, actor).damage
    return damage


def can_go_on(fight: Fight, actor: Fighter) -> bool:
    return actor.active and actor.id not in fight.routed
