"""Attacks, saves and wounds."""

from game.fight.narration.narrator import (
    Line,
    Narrator,
    Tone,
    armour,
    counted,
    itemised,
    rolled,
    tells,
)
from game.fight.narration.spells import spoken
from game.fight.state import events
from rules.d20.attack import Aim
from rules.d20.injury import Health
from rules.d20.saves import against_dc, shown_name
from rules.dice import Check, Roll, total

_HEALTH = {
    Health.FIT: "is fit to fight again",
    Health.STAGGERED: "is staggered",
    Health.DISABLED: "is disabled",
    Health.UNCONSCIOUS: "is knocked out",
    Health.DYING: "falls, dying",
    Health.STABLE: "is stable",
    Health.DEAD: "is dead",
}

_FOILED = {
    "image": "{0} strikes an image of {1}, which vanishes.",
    "deflected": "{1} knocks {0}'s shot aside.",
}

_OUT_OF_TURN = {"opportunity": "Attack of opportunity: ", "readied": "Readied: "}
_MORALE = {"morale": "for morale", "losses": "for the mob's morale, after its losses"}


def _damage(amount: int, nonlethal: bool) -> str:
    return f"{amount} nonlethal" if nonlethal else str(amount)


@tells
def _attack(narrator: Narrator, event: events.Attack) -> Line:
    attacker, target = narrator.name(event.fighter), narrator.name(event.target)
    text = _OUT_OF_TURN.get(event.manner, "") + _attack_text(event, attacker, target)
    pelting = event.aim.weapon.thrown and event.fighter >= len(narrator.scene.roles)
    harmless = Tone.QUIET if pelting and not event.blow.hit else Tone.PLAIN
    return Line(text, _attack_dice(event), Tone.HARM if event.blow.damage else harmless)


def _attack_text(event: events.Attack, attacker: str, target: str) -> str:
    aim, blow, weapon = event.aim, event.blow, event.aim.weapon
    flourish = ", a critical hit" if blow.critical and blow.check else ""
    bruising = aim.nonlethal or blow.regenerated == blow.damage
    dealt = f"for {_damage(blow.damage, bruising)}" if blow.damage else "to no effect"
    if blow.foiled:
        return _FOILED[blow.foiled].format(attacker, target)
    if event.manner == "spell":
        return f"{attacker}'s {weapon.name} {'hits' if blow.hit else 'misses'} {target}{flourish}."
    if event.manner == "touch":
        return f"{attacker} {'catches at' if blow.hit else 'grabs at and misses'} {target}."
    if weapon.thrown:
        thing = f"{'an' if weapon.name[0].lower() in 'aeiou' else 'a'} {weapon.name}"
        result = f"hits {dealt}" if blow.hit else "misses"
        return f"{attacker} throws {thing} at {target}, and {result}."
    if weapon.natural and event.manner != "coup de grace":
        attacker = f"{attacker}'s {weapon.name}"
    if not blow.hit:
        return f"{attacker} misses {target}{' in the murk' * blow.concealed}."
    verb = "shoots" if weapon.range else "deals a coup de grace to" if not blow.check else "hits"
    return f"{attacker} {verb} {target} {dealt}{flourish}."


def _attack_dice(event: events.Attack) -> str:
    aim, blow, parts = event.aim, event.blow, []
    if blow.check:
        parts.append(f"{rolled(blow.check)} against {armour(aim.defence)}")
    if blow.concealed:
        parts.append(f"{aim.miss_chance}% concealment")
    if blow.confirmation:
        parts.append(f"{blow.confirmation.total} to confirm")
    if blow.damage or blow.resisted:
        rolled_up = blow.damage + blow.resisted
        roll = damage_roll(aim, blow.critical)
        working = f"{rolled_up} damage" if roll == str(rolled_up) else f"{roll} = {rolled_up}"
        parts.append(working + _resisted(blow.resisted))
    return "; ".join(parts)


def damage_roll(aim: Aim, critical: bool = False) -> str:
    """What a hit rolls, such as `1d8+2 +1 blessed ×2 +1d6 sneak attack`."""
    times = f"×{aim.weapon.multiplier}" * critical
    extra = (f"+{each.dice} {each.reason}" for each in aim.extra)
    return " ".join(filter(None, (str(aim.weapon.damage), itemised(aim.damage), times, *extra)))


def _resisted(amount: int) -> str:
    return (
        f", less {amount} resisted"
        if amount > 0
        else f", and {-amount} more for being vulnerable" * bool(amount)
    )


@tells
def _harm(narrator: Narrator, event: events.Harm) -> Line:
    damage = _damage(event.damage, event.nonlethal)
    source = " and ".join(spoken(narrator, part) for part in event.source.split(" and "))
    kind = "" if event.damage_type == "untyped" else f" {event.damage_type}"
    text = f"{narrator.name(event.fighter)} takes {damage}{kind} from {source}."
    return Line(text, _harm_dice(event), Tone.QUIET if event.source == "bleeding" else Tone.HARM)


def _harm_dice(event: events.Harm) -> str:
    """How damage came about, such as `3d4 = 9, halved, less 2 resisted`."""
    roll, unresisted = event.roll, event.damage + event.resisted
    halved = roll is not None and unresisted < roll.total
    if not (_thrown(roll) or halved or event.resisted):
        return ""
    first = _thrown(roll) or (roll.total if roll else unresisted)
    _, added, reason = event.source.rpartition(" and ")
    if roll and added and unresisted > roll.total:
        first = f"{first}, and {unresisted - roll.total} from {reason}"
    return f"{first}{', halved' * halved}{_resisted(event.resisted)}"


def _thrown(roll: Roll | None) -> str:
    """`roll` in full, or nothing if it is a plain number."""
    return f"{roll.dice} = {roll.total}" if roll and roll.dice.count else ""


@tells
def _heal(narrator: Narrator, event: events.Heal) -> Line:
    name, points = narrator.name(event.fighter), counted(event.amount, "point")
    text = (
        f"{name}'s {event.source} mends {points}."
        if event.source
        else f"{name} is healed of {points}."
    )
    return Line(text, _thrown(event.roll))


@tells
def _health(narrator: Narrator, event: events.Health) -> Line:
    tone = Tone.PLAIN if event.health in (Health.FIT, Health.STABLE) else Tone.HARM
    return Line(f"{narrator.name(event.fighter)} {_HEALTH[event.health]}.", tone=tone)


@tells
def _condition(narrator: Narrator, event: events.Condition) -> Line:
    return condition_line(narrator, event, narrator.name(event.fighter))


def condition_line(
    narrator: Narrator, event: events.Condition, name: str, verb: str = "is"
) -> Line:
    """The line for `event`, told of `name`, which may be several names."""
    effect = event.condition
    definition = narrator.scene.effects.get(effect)
    if definition and definition.stacks and event.begins:
        return Line(f"{name} takes {event.rank} {effect}.", tone=Tone.HARM)
    if definition and definition.stance:
        rank = f" {event.rank}" * (definition.stance != "1")
        return Line(
            f"{name} {'is' if effect.startswith('fighting') else 'uses'} {effect}{rank}.",
            tone=Tone.QUIET,
        )
    if effect in narrator.scene.powers or (definition and definition.stacks):
        ended = Line(f"{name}'s {effect} ends.", tone=Tone.QUIET)
        if event.begins and definition and definition.grants:
            return Line(f"{name}'s {effect} remains, to be used again.")
        begun = Line(f"{effect[:1].upper()}{effect[1:]} takes effect on {name}.")
        return begun if event.begins else ended
    if event.begins:
        return Line(f"{name} {verb} {effect}.")
    return Line(f"{name} is no longer {effect}.", tone=Tone.QUIET)


def _threat(narrator: Narrator, name: str) -> str:
    """What a save is against. An effect that only readies a blow goes by the power that gave it."""
    effect, powers = narrator.scene.effects.get(name), narrator.scene.powers
    if effect and "attack roll" in effect.ends:
        name = next((one.name for one in powers.values() if name in one.impact.effects), name)
    return spoken(narrator, name)


@tells
def _save(narrator: Narrator, event: events.Save) -> Line:
    rules = narrator.scene.rules.saves
    save, threat = shown_name(rules, event.save), event.against
    why = _MORALE.get(threat) or f"against {_threat(narrator, threat)}"
    verb = "makes" if event.success else "fails"
    text = f"{narrator.name(event.fighter)} {verb} the {save} save {why}."
    modifiers, dc = against_dc(rules, event.check.modifiers)
    if dc is None:
        return Line(text, f"{rolled(event.check)}, needing {rules.target}")
    check = Check(event.check.d20, modifiers, event.check.d20 + total(modifiers))
    return Line(text, f"{rolled(check)} against DC {dc}")
