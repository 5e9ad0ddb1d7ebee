"""An attack on the stage: the stroke or the shot, and then what it does."""

import cmath
import math

from game.fight.combat.armour_class import touch_ac
from game.fight.state import events
from game.fight.state.fighter import Fighter
from game.ui.animation import magic
from game.ui.animation.effect import point
from game.ui.animation.motions import RECOVERY, STRIKE
from game.ui.animation.secrecy import apparent_townsperson
from game.ui.animation.stage import Stage
from game.ui.animation.weapon_looks import melee_look, shot_look, stroke_of
from game.ui.kit.theme import GOLD, HARM, HELP, INK, SOFT, VIOLET, WHITE, Colour

BLOOD, DUST = (150, 16, 20), (176, 166, 146)
PLAIN, HEAVY, DEADLY = 1.0, 1.3, 1.7
"""The force of a blow: any, one that takes a third of his hit points, and any feat."""

WIND_UP, AIM = 0.28, 0.22
TRAIL = 1.1
"""Seconds that a shot's path can still be seen."""

ARMOURED = 3
"""The least that armour adds to AC, for a blow to strike sparks from it."""

_BLOODLESS = "undead", "construct", "elemental", "plant", "ooze"
_OUT_OF_TURN = "opportunity", "readied"


def strike(stage: Stage, attack: events.Attack) -> float:
    """Begin `attack`, of which both parties are shown. Return the seconds until it lands."""
    stage.turn(attack.fighter, stage.where(attack.target))
    stage.drop(attack.fighter, "stroke", "aim", "recoil", "dodge", "remark")
    if attack.manner in _OUT_OF_TURN:
        stage.say(attack.fighter, attack.manner.capitalize(), GOLD, 0.8)
    if "spell" in attack.aim.circumstances:
        seconds = magic.send(stage, attack)
    else:
        seconds = (_shoot if attack.aim.weapon.range else _swing)(stage, attack)
    if not attack.blow.hit and not _glances(stage, attack) and not attack.blow.foiled:
        start, end = stage.where(attack.fighter), stage.where(attack.target)
        stage.add("dodge", start, 0.5, INK, seconds - STRIKE, to=end, who=attack.target)
    return seconds


def _swing(stage: Stage, attack: events.Attack) -> float:
    start, end = (complex(*stage.where(one)) for one in (attack.fighter, attack.target))
    force = _force(stage, attack)
    lead = WIND_UP * force
    mark = end - cmath.rect(0.5 * stage.span(attack.target) - 0.4, cmath.phase(end - start))
    stage.add(
        "stroke", point(start), lead + RECOVERY, GOLD if force == DEADLY else WHITE, to=point(mark),
        who=attack.fighter, look=melee_look(attack.aim.weapon), lead=lead, force=force,
        size=stage.span(attack.fighter),
    )  # fmt: skip
    return lead


def _shoot(stage: Stage, attack: events.Attack) -> float:
    weapon, force = attack.aim.weapon, _force(stage, attack)
    start, look, lead = stage.where(attack.fighter), shot_look(weapon), AIM * force
    end = stage.where(attack.target)
    far = math.dist(start, end)
    flight = min(0.7, 0.3 + far * 0.035) if not look else min(0.5, 0.12 + far * 0.016)
    stage.add(
        "aim", start, lead + flight + 0.6, INK, to=end, who=attack.fighter, look=look, lead=lead
    )
    if not attack.blow.hit and not _glances(stage, attack):
        way = cmath.rect(1, cmath.phase(complex(*end) - complex(*start)))
        end = point(complex(*end) + way * (0.9 - 0.4j))
    stage.add(
        "shot" if look else "lob", start, flight + TRAIL, GOLD if force == DEADLY else INK, lead,
        to=end, look=look, text=weapon.name, lead=flight, force=force,
        who=attack.target if attack.blow.damage else -1,
    )  # fmt: skip
    return lead + flight


def land(stage: Stage, attack: events.Attack) -> float:
    """Show what `attack` does to its target, who is shown. Return the seconds to dwell on it."""
    blow, target = attack.blow, attack.target
    at, way = complex(*stage.where(target)), _way(stage, attack)
    if blow.foiled == "image":
        stage.add("shatter", point(at), 0.5, VIOLET, to=point(at + way), size=stage.span(target))
    elif _glances(stage, attack):
        rim = at - way * (0.5 * stage.span(target) - 0.2)
        stage.add("sparks", point(rim), 0.5, GOLD, to=point(rim - way))
    if not blow.damage:
        if not (blow.hit and attack.manner == "spell"):  # its harm is told next
            stage.score(target, *_harmless(attack), 0.9)
        return 0 if blow.hit and attack.manner == "spell" else 0.26
    force, bruises = _force(stage, attack), attack.aim.nonlethal or blow.regenerated == blow.damage
    _wound(stage, attack, at, way, force)
    if blow.resisted > 0:
        stage.say(target, f"{blow.resisted} stopped", SOFT, 0.8)
    words = f"{_feat(attack)} −{blow.damage}".strip()
    if not stage.details(target):
        words = _feat(attack) or "Hit"
    stage.score(target, words, GOLD if bruises else HARM, 1.35)
    fells = stage.fight.person(target).fallen and not stage.placement.is_down(target)
    if fells or force > PLAIN:
        knock = 0.035 * max(force, HEAVY)
        stage.add("jolt", point(at), 0.3, INK, to=point(at + way), size=knock)
    return 0.18 if fells else 0.2 + 0.14 * force  # a fall follows hard on the blow


def _wound(stage: Stage, attack: events.Attack, at: complex, way: complex, force: float) -> None:
    target, weapon = attack.target, attack.aim.weapon
    bleeds = not attack.aim.nonlethal and has_blood(_seeming(stage, target))
    look = "stab" if weapon.range and shot_look(weapon) else "crush"
    look = look if weapon.range else stroke_of(melee_look(weapon))
    common = {"to": point(at + way), "who": target, "force": force}
    stage.drop(target, "recoil", "dodge")
    stage.add("recoil", point(at), 0.55, INK, **common | {"force": force / stage.span(target)})  # type: ignore[arg-type]
    stage.add("wound", point(at), 0.65, BLOOD if bleeds else DUST, 0, look=look, **common)
    if bleeds:
        stage.add("spatter", point(at), 1.5, BLOOD, 0, **common)


def has_blood(person: Fighter) -> bool:
    return person.creature.creature_type not in _BLOODLESS


def _seeming(stage: Stage, person: int) -> Fighter:
    """`person` as the viewer takes him to be, so that no spark betrays mail under a cloak."""
    masked = person in stage.masked
    return apparent_townsperson(stage.fight, person) if masked else stage.fight.person(person)


def _way(stage: Stage, attack: events.Attack) -> complex:
    """The way that the blow drives its target. From an unseen hand it must point at nobody."""
    if not stage.shows(attack.fighter):
        return 1j
    along = complex(*stage.where(attack.target)) - complex(*stage.where(attack.fighter))
    return cmath.rect(1, cmath.phase(along))


def _glances(stage: Stage, attack: events.Attack) -> bool:
    """Whether the attack is turned by armour or a parry, and not dodged."""
    blow = attack.blow
    if blow.hit or blow.foiled or blow.concealed or not blow.check:
        return blow.foiled == "deflected" or (blow.resisted > 0 and not blow.damage)
    creature = _seeming(stage, attack.target).creature
    mailed = creature.creature_type == "humanoid" and creature.ac - touch_ac(creature) >= ARMOURED
    return mailed and not attack.aim.weapon.touch and blow.check.total >= touch_ac(creature)


def _feat(attack: events.Attack) -> str:
    """What makes the attack more than a plain hit, if anything."""
    if attack.manner == "coup de grace":
        return "Coup de grace"
    if attack.blow.critical:
        return "Critical"
    sneak = attack.blow.hit and {"exposed", "extra dice"} <= set(attack.aim.circumstances)
    return "Sneak attack" if sneak else ""


def _force(stage: Stage, attack: events.Attack) -> float:
    if _feat(attack):
        return DEADLY
    return HEAVY if 3 * attack.blow.damage >= _seeming(stage, attack.target).profile.hp else PLAIN


def _harmless(attack: events.Attack) -> tuple[str, Colour]:
    """The word for an attack that deals no damage, and its colour."""
    blow = attack.blow
    if blow.foiled or blow.concealed:
        return blow.foiled.capitalize() or "Concealed", VIOLET
    if not blow.hit:
        return "Miss", INK
    return ("No harm", SOFT) if blow.resisted else ("Held", HELP)
