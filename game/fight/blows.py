"""Attacks being made, on a fighter's own turn or as the opportunity comes."""

from collections.abc import Iterable

from game.fight import deeds, events, wounds
from game.fight.aim import aim, threatens
from game.fight.fighter import Fighter
from game.fight.scene import Objective
from game.fight.state import Fight
from game.street.cover import NO_COVER, melee_cover
from game.street.street import Square
from rules import combat
from rules.combat import Aim, Blow
from rules.creature import Weapon
from rules.dice import Dice
from rules.injury import Health
from rules.muster import Stance
from rules.powers import Condition
from rules.saves import Save


def pulls_punches(fight: Fight, attacker: Fighter, target: Fighter, weapon: Weapon) -> bool:
    """Whether he deals nonlethal damage unless told otherwise."""
    if attacker.cause:
        avenging = attacker.cause.stance is Stance.HINDER and target.seen_to_kill
        return not avenging
    if target.id == fight.scene.target and fight.scene.objective is Objective.ARREST:
        return True
    if attacker.role.merciful is None and not attacker.creature.monster:
        return weapon.nonlethal or not target.named
    return attacker.role.merciful or weapon.nonlethal


def attack(
    fight: Fight,
    attacker: Fighter,
    target: Fighter,
    taken: Aim,
    manner: str,
    *,
    furtive: bool = False,
    paralyse: bool = False,
) -> Blow:
    studied = attacker.study is not None and _death_attack_is_ready(fight, attacker, target, taken)
    blow = combat.roll_attack(fight.dice, taken)
    land(fight, attacker, target, taken, blow, manner)
    if studied and blow.hit and not target.dead:
        _death_attack(fight, attacker, target, paralyse=paralyse)
    deeds.attacked(fight, attacker, target, furtive=furtive)
    return blow


def land(
    fight: Fight, attacker: Fighter, target: Fighter, taken: Aim, blow: Blow, manner: str
) -> None:
    fight.face(attacker, target.at)
    fight.events.append(events.Attack(fight.round, attacker.id, target.id, manner, taken, blow))
    attacker.study = None
    fight.turn.attacked = fight.turn.attacked or attacker is fight.actor
    if target.favour or target.conditions:
        take_offence(fight, target)
    if blow.damage:
        wounds.wound(fight, target, blow.damage, attacker, nonlethal=taken.nonlethal)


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


def lying_in_wait(
    fight: Fight, actor: Fighter, among: Iterable[Fighter] | None = None
) -> list[Fighter]:
    """Those who would take an attack of opportunity on him, were he to give one beside them."""
    intel, fighters = fight.intel, []
    for other in fight.standing if among is None else among:
        if (
            other.side != actor.side
            and other.opportunities
            and not other.creature.melee.unarmed
            and actor.id in fight.foes_of(other)
            and actor.id in intel[other.side].seen
            and _is_on_guard(fight, other, actor)
        ):
            fighters.append(other)
    return fighters


def _is_on_guard(fight: Fight, fighter: Fighter, actor: Fighter) -> bool:
    """One who is hiding, or passing for harmless, does not give himself away for a free blow."""
    if fighter.flat_footed or fighter.hidden or fighter.holding:
        return False
    if fighter.calls and fighter.calls[-1].queue.interval > fight.rules.muster.interval:
        return False  # an open blow would bring the mob at its full rate
    if fighter.id not in fight.intel[actor.side].seen or (
        fighter.conditions and Condition.FRIGHTENED in fighter.conditions
    ):
        return False
    return fighter.role.suspected or fighter.id in fight.intel[actor.side].foes


def has_opening(fight: Fight, fighter: Fighter, actor: Fighter, square: Square) -> bool:
    """Cover prevents an attack of opportunity."""
    return melee_cover(fight.layout, fighter.at, square) is NO_COVER and threatens(
        fight, fighter, actor, square
    )


def seize_opportunity(fight: Fight, fighter: Fighter, actor: Fighter) -> Blow:
    fighter.opportunities -= 1
    weapon = fighter.creature.melee
    taken = aim(
        fight, fighter, actor, weapon, nonlethal=pulls_punches(fight, fighter, actor, weapon)
    )
    blow = attack(fight, fighter, actor, taken, "opportunity")
    if actor.health is not Health.FIT and not fight.turn.fresh:
        fight.turn.actions = 0  # what provoked it was the one action that he now has
    return blow


def provoked_by(fight: Fight, actor: Fighter, only: Fighter | None = None) -> list[Fighter]:
    waiting = lying_in_wait(fight, actor, None if only is None else [only] * only.active)
    return waiting and [other for other in waiting if has_opening(fight, other, actor, actor.at)]


def provoke(fight: Fight, actor: Fighter, only: Fighter | None = None) -> int:
    """Give those who threaten him their attacks, and return the damage that he took."""
    damage = 0
    for other in provoked_by(fight, actor, only):
        if can_go_on(fight, actor) and other.active:
            damage += seize_opportunity(fight, other, actor).damage
    return damage


def can_go_on(fight: Fight, actor: Fighter) -> bool:
    return actor.active and actor.id not in fight.routed
