"""The chance of each roll that a command calls for."""

from fractions import Fraction
from typing import NamedTuple

from game.fight import actions as do
from game.fight import stealth, wounds
from game.fight.actions.capture import grapple_modifiers
from game.fight.actions.powers import shelter
from game.fight.actions.words import attitude_needed, attitude_toward
from game.fight.awareness import known_to
from game.fight.command import Command
from game.fight.fighter import Fighter
from game.fight.state import Fight
from rules import combat, influence, odds
from rules.combat import Aim
from rules.dice import Modifiers, total
from rules.injury import Health
from rules.powers import AimedAt
from rules.saves import Save, shown_name


class Chance(NamedTuple):
    of: str  # such as "to hit"
    chance: Fraction
    modifiers: Modifiers = ()
    against: Modifiers = ()


def chances_of(fight: Fight, actor: Fighter, command: Command, taken: Aim | None) -> list[Chance]:
    chances = (
        [Chance("to hit", combat.hit_chance(taken), taken.attack, taken.defence)] if taken else []
    )
    match command:
        case do.Grapple(target) | do.Pin(target):
            chances.append(_wrestling(fight, actor, target))
        case do.Escape():
            holders = actor.grappling if actor.pinned_by is None else [actor.pinned_by]
            chances.append(_wrestling(fight, actor, *holders))
        case do.Shove(target):
            chances.append(
                _fails(fight, fight.person(target), Save.STRUGGLE, command.dc(fight, actor))
            )
        case do.Aid(target) if fight.person(target).health is Health.DYING:
            chances.append(_skill(fight, actor, "heal", fight.rules.injury.first_aid_dc))
        case do.Threaten():
            mine, theirs = command.menace(fight, actor), command.resolve(fight)
            chances.append(
                Chance("to cow him", odds.beats(total(mine), total(theirs)), mine, theirs)
            )
        case do.Talk():
            chances.append(_persuading(fight, actor, command))
        case do.Use():
            chances += _power(fight, actor, command)
        case do.Address() | do.Cow():
            rules, skill = (
                fight.rules.attitude,
                "diplomacy" if isinstance(command, do.Address) else "intimidate",
            )
            chances.append(_skill(fight, actor, skill, rules.speech_over + rules.speech_step))
    return chances


def _wrestling(fight: Fight, actor: Fighter, *others: int) -> Chance:
    """Against several, the modifiers shown are the strongest one's."""
    mine = grapple_modifiers(fight, actor)
    theirs = [grapple_modifiers(fight, fight.person(other)) for other in others]
    chance = odds.wins_opposed(total(mine), *map(total, theirs))
    return Chance("to win the grapple", chance, mine, max(theirs, key=total))


def _skill(fight: Fight, actor: Fighter, skill: str, dc: int) -> Chance:
    modifiers = stealth.skill_modifiers(fight, actor, skill)
    return Chance(f"to reach {dc}", odds.reaches(total(modifiers), dc), modifiers)


def _fails(fight: Fight, victim: Fighter, save: Save, dc: int, extra: Modifiers = ()) -> Chance:
    rules, modifiers = fight.rules.saves, wounds.save_modifiers(fight, victim, save, dc) + extra
    label = f"that {victim.name} fails {shown_name(rules, save)}"
    return Chance(label, 1 - odds.reaches(total(modifiers), rules.target), (), modifiers)


def _persuading(fight: Fight, actor: Fighter, talk: do.Talk) -> Chance:
    listener, modifiers = fight.fighters[talk.target], talk.modifiers(fight, actor)
    before, needed = attitude_toward(listener, actor), attitude_needed(listener, talk.request)
    results = [
        influence.swayed(fight.rules.influence, before, d20 + total(modifiers))
        for d20 in range(1, 21)
    ]
    return Chance(
        "that he agrees",
        Fraction(sum(after.rank >= needed.rank for after in results), 20),
        modifiers,
    )


def _power(fight: Fight, actor: Fighter, use: do.Use) -> list[Chance]:
    power, centre = fight.scene.powers[use.power], use.centre(fight, actor)
    chances = [_skill(fight, actor, power.skill, power.skill_dc)] if power.skill else []
    drinkers = (
        [fight.person(use.target)] if power.aim is AimedAt.CUP and use.target is not None else []
    )
    for person in drinkers or [
        other for other in known_to_be_reached(fight, actor, use) if other.named or not power.radius
    ]:
        if power.caught_by and drinkers:
            chances.append(_fails(fight, person, power.caught_by, power.dc))
        if power.save and centre is not None:
            chances.append(
                _fails(fight, person, power.save, power.dc, shelter(fight, power, centre, person))
            )
    return chances


def known_to_be_reached(fight: Fight, actor: Fighter, use: do.Use) -> list[Fighter]:
    return [person for person in use.reached(fight, actor) if known_to(fight, actor.side, person)]
