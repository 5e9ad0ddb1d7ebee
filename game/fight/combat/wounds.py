"""Damage, healing, saves and conditions, and the falling and rising that follow from them."""

from collections.abc import Collection

from msgspec.structs import replace

from game.crowd.people import FALLEN, FIGHTING
from game.fight.combat import holds
from game.fight.perception import awareness, stealth
from game.fight.state import events
from game.fight.state.effects import (
    attach,
    count_down,
    end_effects,
    giving,
    is_immune,
    put_on,
    weaken,
)
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.modifiers import heart_modifiers, save_modifiers
from game.fight.state.placing import nearest_room
from game.fight.state.scene import TOWNSFOLK
from rules.d20 import injury, saves
from rules.d20.bonuses import Circumstances
from rules.d20.damage import PHYSICAL, DamageType, Qualities, got_through, is_regenerated
from rules.d20.effects import ActiveEffect
from rules.d20.injury import CONSCIOUS
from rules.d20.saves import Save
from rules.dice import Modifiers, Roll

_BRAVE = Save.BRAVE


def saves_against(
    fight: Fight,
    fighter: Fighter,
    save: Save,
    threat: str,
    dc: int | None = None,
    extra: Modifiers = (),
    about: Circumstances = (),
) -> bool:
    """Roll one of `fighter`'s saves against the named `threat`. Return whether he makes it.

    `about` holds the threat's descriptors, and the kinds of whoever it is `by`.
    """
    rules, modifiers = fight.rules.saves, save_modifiers(fight, fighter, save, dc, about)
    check = fight.roller(
        fighter, "save", saves.roll_name(rules, fighter.creature, save), threat
    ).check(modifiers + extra)
    success = saves.succeeds(rules, check, saves.is_printed(rules, fighter.creature, save))
    fight.events.append(events.Save(fight.round, fighter.id, save, threat, check, success))
    return success


def harm(
    fight: Fight,
    victim: Fighter,
    amount: int,
    source: str,
    by: Fighter | None = None,
    *,
    nonlethal: bool = False,
    kind: DamageType = "untyped",
    roll: Roll | None = None,
    qualities: Qualities = (),
) -> int:
    """Deal `victim` damage that no attack roll dealt. Return what he did not resist."""
    defences = victim.profile.defences
    dealt = got_through(amount, kind, defences, qualities, nonlethal)
    nonlethal = nonlethal or is_regenerated(kind, defences, qualities)
    fight.events.append(
        events.Harm(fight.round, victim.id, dealt, nonlethal, source, kind, amount - dealt, roll)
    )
    if dealt < amount:
        wear_out(fight, victim, amount - dealt, (kind,))
    if dealt:
        wound(fight, victim, 0 if nonlethal else dealt, dealt if nonlethal else 0, by)
    return dealt


def ward_against(fight: Fight, victim: Fighter, kinds: Collection[DamageType]) -> str | None:
    """The effect on `victim` that wears out as it stops damage of some `kinds`, if he has one."""
    for name in victim.profile.wearing:
        ward = fight.scene.effects[name]
        against_blows = ward.reductions and not PHYSICAL.union(["untyped"]).isdisjoint(kinds)
        if against_blows or any(one.type in kinds for one in ward.defences):
            return name
    return None


def wear_out(fight: Fight, victim: Fighter, stopped: int, kinds: Collection[DamageType]) -> None:
    """Charge the damage of some `kinds` that `victim` has `stopped` to a ward that wears out."""
    if ward := ward_against(fight, victim, kinds):
        weaken(fight, victim, ward, stopped)


def wound(fight: Fight, victim: Fighter, lethal: int, nonlethal: int, by: Fighter | None) -> None:
    """Take damage that has got through off `victim`, who may fall, run or lose heart."""
    victim.nonlethal += nonlethal
    if lethal:
        _lose_hit_points(fight, victim, lethal)
    if victim.profile.ends:
        end_effects(fight, victim, "hurt")
    reassess(fight, victim, by)
    if victim.fallen:
        return
    if victim.side == TOWNSFOLK:
        fight.stand_down(victim.id)
        fight.crowd.frighten(victim.id)  # one who knows of no trouble is only puzzled
    elif victim.cause and victim.id not in fight.routed:
        _test_morale(fight, victim)


def _lose_hit_points(fight: Fight, victim: Fighter, damage: int) -> None:
    rules = fight.rules.injury
    if "temporary hp" in victim.profile.bonuses:
        spare = victim.profile.amount("temporary hp")
        weaken(fight, victim, giving(victim, "temporary hp"), damage)
        damage = max(0, damage - spare)
    victim.hp, victim.stable = victim.hp - damage, False
    massive = (
        damage >= rules.massive_damage and victim.hp > rules.dead_at and can_die_of_shock(victim)
    )
    if massive and not saves_against(
        fight, victim, Save.ENDURE, "massive damage", rules.massive_damage_dc
    ):
        victim.hp = rules.dead_at


def recover(fight: Fight, fighter: Fighter) -> None:
    """Give `fighter` a round of his regeneration or fast healing, which mend bruises first."""
    if not (fighter.creature.regeneration or "fast healing" in fighter.profile.bonuses):
        return
    knitted = min(fighter.nonlethal, fighter.creature.regeneration)
    healing = fighter.profile.amount("fast healing")
    soothed = min(fighter.nonlethal - knitted, healing)
    healed = max(0, min(fighter.profile.hp - fighter.hp, healing - soothed))
    if (amount := knitted + soothed + healed) and not fighter.dead:
        fighter.nonlethal, fighter.hp = fighter.nonlethal - knitted - soothed, fighter.hp + healed
        fighter.stable = fighter.stable or bool(healed)
        source = "regeneration" if knitted else "fast healing"
        fight.events.append(events.Heal(fight.round, fighter.id, amount, None, source))
        reassess(fight, fighter)


def can_die_of_shock(victim: Fighter) -> bool:
    """Whether massive damage or a coup de grace can kill `victim` outright."""
    return "critical hits" not in victim.profile.immunities


def _test_morale(fight: Fight, member: Fighter) -> None:
    if not saves_against(fight, member, _BRAVE, "morale", None, heart_modifiers(fight, member)):
        fight.routed += (member.id,)
        fight.unsettled = True


def slay(fight: Fight, victim: Fighter, by: Fighter) -> None:
    victim.hp = min(victim.hp, fight.rules.injury.dead_at)
    reassess(fight, victim, by)


def is_hurt(fighter: Fighter) -> bool:
    return fighter.hp < fighter.profile.hp or fighter.nonlethal > 0


def heal(fight: Fight, patient: Fighter, amount: int, roll: Roll | None = None) -> None:
    """Give `patient` hit points, take away as much nonlethal damage, and stop any bleeding."""
    patient.hp = min(patient.profile.hp, patient.hp + amount)
    patient.nonlethal, patient.stable = max(0, patient.nonlethal - amount), True
    fight.events.append(events.Heal(fight.round, patient.id, amount, roll))
    reassess(fight, patient)


def bleed(fight: Fight, fighter: Fighter) -> None:
    """Take the turn of a dying `fighter`, who stabilises or loses a hit point."""
    if fight.roller(fighter, "bleeding").die(100) <= fight.rules.injury.stabilise_chance:
        fighter.stable = True
    else:
        fighter.hp -= 1
        fight.events.append(events.Harm(fight.round, fighter.id, 1, False, "bleeding"))
    reassess(fight, fighter)


def afflict(
    fight: Fight,
    fighter: Fighter,
    effect: str,
    rounds: int,
    by: Fighter | None = None,
    *,
    rank: int = 1,
    dc: int | None = None,
    level: int = 0,
) -> None:
    """Put `effect` on `fighter` for so many of his turns, with all that follows from it."""
    if not is_immune(fight, fighter, effect):
        turns = None if fight.scene.effects[effect].lasting else rounds
        new = ActiveEffect(effect, by.id if by else None, turns, rank, dc, level)
        suffer(fight, fighter, new, by)


def suffer(fight: Fight, fighter: Fighter, new: ActiveEffect, by: Fighter | None = None) -> None:
    """Put a `new` effect on `fighter`, who is not immune to it. He may fall or flee."""
    if fight.scene.effects[new.name].stacks or all(one.name != new.name for one in fighter.effects):
        fight.events.append(events.Condition(fight.round, fighter.id, new.name, True, new.rank))
    put_on(fight, fighter, new)
    reassess(fight, fighter, by)
    if fighter.side == TOWNSFOLK and "fleeing" in fighter.profile.traits:
        fight.stand_down(fighter.id)
        fight.crowd.terrify(fighter.id)


def wear_off(fight: Fight, fighter: Fighter) -> None:
    """Count one of `fighter`'s turns against his effects. He may come round."""
    count_down(fight, fighter)
    reassess(fight, fighter)


def take_offence(fight: Fight, target: Fighter) -> None:
    """End any favour that `target` was doing, and any effect that does not outlast an attack."""
    if target.social.favour:
        target.social = replace(target.social, favour=None)
    if "attacked" in target.profile.ends:
        end_effects(fight, target, "attacked")
        reassess(fight, target)


def reassess(fight: Fight, fighter: Fighter, by: Fighter | None = None) -> None:
    """Bring `fighter`'s health into line with his wounds and effects, which `by` has changed."""
    if fighter.profile.sheet.constitution <= 0 < fighter.creature.constitution:
        fighter.hp = min(fighter.hp, fight.rules.injury.dead_at)
    health = injury.health(
        fight.rules.injury, fighter.hp, fighter.nonlethal, fighter.stable, fighter.profile.traits
    )
    down = health not in CONSCIOUS or "helpless" in fighter.profile.traits
    if fighter.ledger is None and fighter.harms.first_hurt_in_mob is None and is_hurt(fighter):
        fighter.harms = replace(fighter.harms, first_hurt_in_mob=fighter.reputation.joined)
    if by and down and (not fighter.fallen or (health is not fighter.health and fighter.hp < 0)):
        _note_who_felled(fight, fighter, by)
    if health is not fighter.health:
        fighter.health, fight.unsettled = health, True
        fight.events.append(events.Health(fight.round, fighter.id, health))
    if fighter.present and down != fighter.fallen:
        (_fall if down else _come_round)(fight, fighter)


def _note_who_felled(fight: Fight, fighter: Fighter, by: Fighter) -> None:
    sides = awareness.sides_looking_on(fight, by, fighter) if by.named else frozenset()
    fighter.harms = replace(
        fighter.harms, felled_by=by.id, felled_in_sight=False, fell_before=sides
    )
    if by.named and fighter.id not in fight.bodies:
        fight.bodies += (fighter.id,)


def tell_health_last(fight: Fight, victim: Fighter, since: int) -> None:
    """Tell only how `victim` is left by one blow, after the saves that it has called for.

    The blow's events begin at index `since`. Told as they came, he would fall and then resist.
    """
    blow = fight.events[since:]
    changes = [one for one in blow if type(one) is events.Health and one.fighter == victim.id]
    if changes and any(type(one) is events.Save and one.fighter == victim.id for one in blow):
        fight.events[since:] = [one for one in blow if one not in changes] + changes[-1:]


def _fall(fight: Fight, fighter: Fighter) -> None:
    fight.lift(fighter)
    if fighter.side == TOWNSFOLK:
        fight.stand_down(fighter.id)
    elif fighter.cause and fighter.id not in fight.routed:
        fight.routed += (fighter.id,)
    holds.let_go(fight, fighter)
    fighter.fallen, fight.crowd.moods[fighter.id] = True, FALLEN
    attach(fight, fighter, "prone")
    stealth.leave_cover(fighter)
    fight.recount(fighter)
    if fighter.hiding.hide_total is not None:
        awareness.show(fight, fighter)


def _come_round(fight: Fight, fighter: Fighter) -> None:
    """Wake `fighter`, still prone. If somebody is standing over him he rolls aside."""
    square = nearest_room(fight, fighter, fighter.at)
    if square is None:
        return
    if square != fighter.at:
        fight.events.append(events.Move(fight.round, fighter.id, (fighter.at, square), "rise"))
    fighter.fallen = False
    fighter.harms = replace(fighter.harms, felled_by=None, felled_in_sight=False)
    fight.place(fighter, square)
    fight.crowd.moods[fighter.id] = FIGHTING
    if fighter.side == TOWNSFOLK and not fighter.captured:
        fight.crowd.release(fighter.id)
    fight.forget_body(fighter)
    if not fighter.captured and (leader := holds.leader_of(fight, fighter)):
        holds.stop_leading(leader)
    fight.recount(fighter)
    awareness.show(fight, fighter)
    if fighter.active:
        awareness.look_around(fight, fighter)
