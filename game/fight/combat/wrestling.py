"""Grapple checks and trips, whether they are actions or come free with a hit."""

from msgspec.structs import replace

from game.fight.combat import assists, holds, wounds
from game.fight.combat.forecast import (
    Chance,
    Outlook,
    as_left,
    failure_chance,
    with_effect,
    wounded,
)
from game.fight.combat.operations import Delivery, deliver, foresee, roll_damage
from game.fight.combat.spread import mapped, spread_of
from game.fight.state import events
from game.fight.state.effects import attach
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.modifiers import grapple_modifiers
from rules import odds
from rules.d20.damage import got_through, is_regenerated
from rules.d20.effects import Maneuver
from rules.d20.saves import Save
from rules.d20.weapon import Weapon
from rules.dice import Modifier, Modifiers, total


def _modifiers(fight: Fight, actor: Fighter, first: Fighter) -> Modifiers:
    """What `actor` adds to a grapple check, with any aid that he has against `first`."""
    # With nobody yet in the grapple there is a touch to make, and the aid goes on that.
    aided = fight.assists and first.holds.grappling
    aid = assists.aid_modifiers(fight, actor, first, to_ac=False) if aided else ()
    return grapple_modifiers(actor) + aid


def wrestle(fight: Fight, actor: Fighter, act: str, *others: Fighter) -> bool:
    """Roll `actor`'s one grapple check, and return whether it beats each of `others`."""
    roller = fight.roller(actor, "check", "grapple check")
    check = roller.check(_modifiers(fight, actor, others[0]))
    if fight.assists:
        assists.spend(fight, actor, others[0], shields_too=False)
    for other in others:
        rival = fight.roller(other, "check", "grapple check", actor.name)
        mine, theirs, won = roller.oppose(check, rival, grapple_modifiers(other))
        fight.face(actor, other.at)
        fight.events.append(events.Act(fight.round, actor.id, act, other.id, won, mine, theirs))
        if not won:
            return False
    return True


def chance_to_win(fight: Fight, actor: Fighter, *others: Fighter) -> Chance:
    """The chance of `wrestle`. Against several, the modifiers shown are the strongest one's."""
    mine, theirs = _modifiers(fight, actor, others[0]), list(map(grapple_modifiers, others))
    chance = odds.wins_opposed(total(mine), *map(total, theirs))
    return Chance("to win the grapple", chance, mine, max(theirs, key=total))


def refuse_hold(fight: Fight, holder: Fighter, target: Fighter) -> str | None:
    """Why `holder`, who is not grappling, cannot take hold of `target`."""
    if target.fallen or target.captured:
        return f"{target.name} is past resisting."
    if target.profile.size >= holder.profile.size + 2:
        return f"{target.name} is too big to hold."
    if "free movement" in target.profile.traits:
        return f"No hold will stay on {target.name}."
    crowded = len(target.holds.grappling) >= fight.rules.combat.most_grapplers
    return f"No more can get a hand on {target.name}." if crowded else None


def _grip(holder: Fighter) -> tuple[Weapon, int, bool]:
    """What `holder` hurts with in a grapple, what his effects add, and whether it is nonlethal."""
    weapon = holder.profile.melee if holder.profile.melee.natural else holder.creature.fists
    return weapon, holder.profile.bonus("damage", weapon.circumstances), not weapon.natural


def squeeze(fight: Fight, holder: Fighter, held: Fighter) -> None:
    """Deal the damage of a grapple check that `holder` has won."""
    weapon, bonus, nonlethal = _grip(holder)
    damage = max(1, fight.roller(holder, "damage").roll(weapon.damage) + bonus)
    wounds.harm(
        fight, held, damage, "the grapple", holder,
        nonlethal=nonlethal, kind=weapon.damage_type, qualities=("weapon", *weapon.counts_as),
    )  # fmt: skip
    _constrict(fight, holder, held)


def foresee_squeeze(fight: Fight, holder: Fighter, held: Fighter, won: Outlook) -> list[Outlook]:
    weapon, bonus, nonlethal = _grip(holder)
    kind, qualities = weapon.damage_type, ("weapon", *weapon.counts_as)
    defences = as_left(fight, held, won).profile.defences
    rolled = spread_of(replace(weapon.damage, bonus=weapon.damage.bonus + bonus), least=1)
    dealt = mapped(rolled, lambda amount: got_through(amount, kind, defences, qualities, nonlethal))
    bruises = nonlethal or is_regenerated(kind, defences, qualities)
    return _foresee_constriction(fight, holder, held, wounded(fight, held, won, dealt, bruises))


def _constrictions(holder: Fighter) -> list[Delivery]:
    triggered = holder.profile.triggered(("grapple",))
    return [Delivery(one.effect, one.trigger.impact, holder, one.rank) for one in triggered]


def _constrict(fight: Fight, holder: Fighter, held: Fighter) -> None:
    for delivery in _constrictions(holder):
        if not held.dead:
            deliver(fight, delivery, held, roll_damage(fight, delivery))


def _foresee_constriction(
    fight: Fight, holder: Fighter, held: Fighter, outlooks: list[Outlook]
) -> list[Outlook]:
    for delivery in _constrictions(holder):
        outlooks = foresee(fight, delivery, held, outlooks)
    return outlooks


def shove_dc(fight: Fight, actor: Fighter, *, trip: bool) -> int:
    """The DC of the Struggle save against `actor`'s shove or `trip`."""
    profile = actor.profile
    might = profile.sheet.base_attack + profile.sheet.bonus("strength") + 4 * profile.size
    return fight.rules.combat.shove_dc + might + profile.bonus("trip" if trip else "shove")


def steadiness(target: Fighter) -> Modifiers:
    """What `target` adds to that save for being hard to move, or bigger than he was."""
    grown = 4 * (target.profile.size - target.creature.size)
    return target.profile.modifiers("footing", (Modifier("size", grown),) * bool(grown))


def can_try(fight: Fight, attacker: Fighter, target: Fighter, maneuver: Maneuver) -> bool:
    """Whether `attacker`'s hit on `target` lets him try `maneuver` for nothing."""
    if maneuver == "trip":
        return (
            not (target.prone or target.fallen) and target.profile.size <= attacker.profile.size + 1
        )
    free = attacker is fight.actor and not attacker.holds.grappling
    return free and not refuse_hold(fight, attacker, target)


def try_maneuver(fight: Fight, attacker: Fighter, target: Fighter, maneuver: Maneuver) -> None:
    if maneuver == "trip":
        dc = shove_dc(fight, attacker, trip=True)
        if not wounds.saves_against(fight, target, Save.STRUGGLE, "a trip", dc, steadiness(target)):
            fight.events.append(events.Act(fight.round, attacker.id, "trip", target.id))
            attach(fight, target, "prone")
    elif wrestle(fight, attacker, "grapple", target):
        holds.seize(fight, attacker, target)
        _constrict(fight, attacker, target)


def foresee_maneuver(
    fight: Fight,
    attacker: Fighter,
    target: Fighter,
    maneuver: Maneuver,
    person: Fighter,
    hit: Outlook,
) -> list[Outlook]:
    """What `try_maneuver` may bring `person`, who is one of the two, after the outlook `hit`."""
    if maneuver == "trip":
        dc = shove_dc(fight, attacker, trip=True)
        chance = failure_chance(fight, target, Save.STRUGGLE, dc, steadiness(target)).chance
    else:
        chance = chance_to_win(fight, attacker, target).chance
    works, fails = (replace(hit, chance=hit.chance * float(p)) for p in (chance, 1 - chance))
    if maneuver == "trip":
        return [with_effect(works, "prone"), fails] if person is target else [hit]
    held = [with_effect(works, "grappling")]
    return [
        *(_foresee_constriction(fight, attacker, target, held) if person is target else held),
        fails,
    ]
