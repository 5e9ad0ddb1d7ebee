"""Works out a creature's `Profile` from his sheet, his feats and the effects that are on him."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from msgspec import structs

from rules.d20.ability_changes import Knock, from_ability, from_size
from rules.d20.bonuses import AC_LOST_WHEN, Bonus, Statistic, stacked
from rules.d20.creature import ABILITIES, Creature
from rules.d20.damage import Defences, ExtraDice, Reduction
from rules.d20.effects import WEAPON_DICE, ActiveEffect, Activity, Effect, Trait
from rules.d20.formulas import Formula, evaluate
from rules.d20.profile import Profile, RankedTrigger, WorkedBonus, WorkedExtra, reach_with
from rules.d20.weapon import Routine, Weapon
from rules.dice import Dice, Modifier, total
from rules.rulebook import Rulebook
from rules.value import Value

Bonuses = dict[Statistic, tuple[WorkedBonus, ...]]

_BEYOND_ANIMALS: dict[Activity, str] = {
    "speech": "is an animal, and cannot speak",
    "handling": "is an animal, and has no hands",
}
_IN_ATTACKS = frozenset({"attack", "damage", "ac", "concealment", "miss chance", "images"})
_TRAITS_IN_ATTACKS = frozenset({
    "blind", "invisible", "outlined", "blind-fight", "ignores concealment", "deflects missiles",
    "sees invisible", "disguised",
})  # fmt: skip
_UP_TO = tuple(f"up to {size}" for size in ("tiny", "small", "medium", "large", "huge"))


class Borne(Value, frozen=True):
    """One effect as one creature has it."""

    effect: Effect
    rank: int
    level: int
    rules: Rulebook
    creature: Creature

    def dice(self, formula: Formula) -> Dice:
        return evaluate(formula, self.rules, self.creature, self.rank, self.level)

    def number(self, formula: Formula) -> int:
        return self.dice(formula).bonus


def profile_of(
    rules: Rulebook,
    effects: Mapping[str, Effect],
    creature: Creature,
    active: Sequence[ActiveEffect] = (),
) -> Profile:
    """Index the feats of `creature` and what is `active` on him, as `effects` defines them."""
    borne, stances = _in_force(rules, effects, creature, active)
    own = [one.effect for one in borne]
    traits = {trait: effect.name for effect in own for trait in effect.traits}
    immunities = frozenset(creature.immunities).union(*(one.immunities for one in own))
    if creature.melee.natural or creature.melee.unarmed:
        immunities |= {"disarming"}
    bonuses = _bonuses(borne, creature)
    sheet, size = _change_abilities(bonuses, creature, own), creature.size + _sum(bonuses, "size")
    _knock_on(bonuses, "size", from_size(creature.size, size))
    if min(getattr(sheet, ability) for ability in ABILITIES) <= 0:
        traits["helpless"] = "drained"
    if "unready" in traits and "wary" not in traits:
        traits.setdefault("off guard", traits["unready"])
    extra_damage, counts_as = _extra_damage(borne), tuple(q for one in own for q in one.counts_as)
    triggers = tuple(
        RankedTrigger(one.effect.name, one.rank, it) for one in borne for it in one.effect.triggers
    )
    melee, routines = _in_hand(creature, traits)
    endings = {ending for one in active for ending in effects[one.name].ends}
    reach = max(0, creature.reach + 5 * (max(0, size) - max(0, creature.size)))
    nearest, furthest = reach_with(melee, reach, sheet.reach)
    return Profile(
        names=frozenset(effect.name for effect in own),
        ranks={one.effect.name: one.rank for one in borne},
        sheet=sheet,
        kinds=creature.kinds,
        as_target=tuple(f"against {kind}" for kind in sorted(creature.kinds))
        + _UP_TO[max(0, size + 2) :],
        as_attacker=tuple(f"by {kind}" for kind in sorted(creature.kinds)),
        bonuses=bonuses,
        extra_damage=extra_damage,
        counts_as=counts_as,
        defences=_defences(borne, creature, "nonlethal" in immunities),
        immunities=immunities,
        forbids=_forbidden(own, creature, traits),
        grants=frozenset(granted for effect in own for granted in effect.grants),
        stances=stances,
        follow_ups={earned: effect.name for effect in own for earned in effect.follow_ups},
        traits=traits,
        triggers=triggers,
        ends={
            ending: tuple(one.name for one in active if ending in effects[one.name].ends)
            for ending in endings
        },
        wearing=tuple(one.name for one in active if effects[one.name].wears_out),
        melee=melee,
        routines=routines,
        hp=_hit_points(creature, sheet),
        size=size,
        span=max(1, creature.space // 5 if size == creature.size else size + 1),
        reach=reach,
        limits=(nearest, max(5, furthest)),
        speed=_speed(creature.speed + _sum(bonuses, "speed"), traits),
        opportunities=max(0, 1 + _sum(bonuses, "opportunities")),
        has_powers=bool(creature.powers or any(effect.grants for effect in own)),
        has_arts=bool(routines or stances or "extra attacks" in bonuses or creature.powers)
        or any(effect.follow_ups for effect in own),
        has_upkeep=bool(triggers or "fast healing" in bonuses or creature.regeneration)
        or "turn start" in endings,
        timed=any(effect.turns_left is not None for effect in active),
        bears_on_attacks=bool(
            extra_damage or triggers or counts_as or "critical hits" in immunities
        )
        or not (_IN_ATTACKS.isdisjoint(bonuses) and _TRAITS_IN_ATTACKS.isdisjoint(traits)),
    )


def _in_force(
    rules: Rulebook,
    effects: Mapping[str, Effect],
    creature: Creature,
    active: Sequence[ActiveEffect],
) -> tuple[list[Borne], dict[str, int]]:
    """The effects that hold for `creature`, and the highest rank of each stance that he knows."""
    adopted = {one.name: (one.rank, one.level) for one in active}
    feats = {name: (rank, 0) for name, rank in creature.feats.items()}
    if (of_type := f"{creature.creature_type} traits") in effects:
        feats.setdefault(of_type, (1, 0))
    held, stances = dict(adopted), {}
    for name, (rank, level) in feats.items():
        if stance := effects[name].stance:
            stances[name] = evaluate(stance, rules, creature, rank).bonus
        else:
            held[name] = rank, level
    names = list(held)
    for name in names:  # it grows as it is read
        for included in effects[name].includes:
            if included not in held:
                held[included] = held[name]
                names.append(included)
    borne = [Borne(effects[name], *held[name], rules, creature) for name in names]
    immune = {*creature.immunities, *(to for one in borne for to in one.effect.immunities)}
    in_force = [one for one in borne if immune.isdisjoint(one.effect.descriptors)]
    return in_force, {name: most for name, most in stances.items() if most > 0}


def _forbidden(
    own: list[Effect], creature: Creature, traits: Mapping[Trait, str]
) -> dict[Activity, str]:
    forbids = {what: one.refusal or f"is {one.name}" for one in own for what in one.forbids}
    if "unready" in traits and "ever ready" not in traits:
        forbids.setdefault("opportunity attacks", f"is {traits['unready']}")
    return forbids | (_BEYOND_ANIMALS if creature.animal else {})


def _bonuses(borne: list[Borne], creature: Creature) -> Bonuses:
    innate: Mapping[Statistic, int] = {
        "fast healing": creature.fast_healing,
        "spell resistance": creature.spell_resistance,
        "darkvision": creature.darkvision,
    }
    bonuses: Bonuses = {
        statistic: (WorkedBonus(Modifier(statistic, value)),)
        for statistic, value in innate.items()
        if value
    }
    for one in borne:
        for bonus in one.effect.bonuses:
            bonuses[bonus.to] = (*bonuses.get(bonus.to, ()), _worked_bonus(one, bonus))
    return bonuses


def _worked_bonus(borne: Borne, bonus: Bonus) -> WorkedBonus:
    value, unless = borne.number(bonus.value), bonus.unless
    if bonus.to == "ac" and value > 0:
        # His sheet's AC has counted some bonuses, and a second of one type adds only what is over.
        counted = 0 if bonus.type == "dodge" else borne.creature.ac_bonuses.get(bonus.type, 0)
        value, unless = max(0, value - counted), unless + AC_LOST_WHEN.get(bonus.type, ())
    modifier = Modifier(borne.effect.name, value, bonus.type)
    return WorkedBonus(modifier, when=bonus.when, unless=unless)


def _sum(bonuses: Bonuses, statistic: Statistic) -> int:
    return total(stacked(tuple(bonus.modifier for bonus in bonuses.get(statistic, ()))))


def _change_abilities(bonuses: Bonuses, creature: Creature, own: list[Effect]) -> Creature:
    """`creature` with the scores that `bonuses` give him. What follows is added to `bonuses`."""
    # A mere penalty leaves a score at 1. Only damage can bring it to 0.
    damaged = {it.to for one in own if "ability damage" in one.descriptors for it in one.bonuses}
    changes = {
        name: max(_sum(bonuses, name), (name not in damaged) - getattr(creature, name))
        for name in bonuses
        if name in ABILITIES
    }
    sheet = _with_scores(creature, tuple(changes.items())) if changes else creature
    for name in changes:
        knocks = from_ability(creature, name, creature.bonus(name), sheet.bonus(name))
        _knock_on(bonuses, f"{name.capitalize()} {getattr(sheet, name)}", knocks)
    return sheet


@lru_cache(maxsize=256)
def _with_scores(creature: Creature, changes: tuple[tuple[str, int], ...]) -> Creature:
    scores = {name: getattr(creature, name) + change for name, change in changes}
    return replace(creature, **scores)


def _knock_on(bonuses: Bonuses, reason: str, knocks: Iterable[Knock]) -> None:
    for statistic, change, when, unless in knocks:
        if change:
            worked = WorkedBonus(Modifier(reason, change), when=when, unless=unless)
            bonuses[statistic] = (*bonuses.get(statistic, ()), worked)


def _hit_points(creature: Creature, sheet: Creature) -> int:
    change = sheet.bonus("constitution") - creature.bonus("constitution")
    return max(min(creature.hp, creature.hit_dice), creature.hp + change * creature.hit_dice)


def _speed(feet: int, traits: Mapping[Trait, str]) -> int:
    return max(0, feet // 10 * 5 if "half speed" in traits else feet)


def _extra_damage(borne: list[Borne]) -> tuple[WorkedExtra, ...]:
    return tuple(
        WorkedExtra(
            ExtraDice(one.effect.name, one.dice("0" if of_weapon else extra.amount), extra.type),
            of_weapon,
            when=extra.when,
            unless=extra.unless,
        )
        for one in borne
        for extra in one.effect.extra_damage
        for of_weapon in [extra.amount == WEAPON_DICE]
    )


def _defences(borne: list[Borne], creature: Creature, ignores_nonlethal: bool) -> Defences | None:
    by_type = creature.defences + tuple(
        structs.replace(it, resists=it.resists * one.rank) if it.per_rank else it
        for one in borne
        for it in one.effect.defences
    )
    reductions = creature.reductions + tuple(
        Reduction(one.number(it.amount), it.overcome_by)
        for one in borne
        for it in one.effect.reductions
    )
    regenerates = creature.regeneration_stopped_by if creature.regeneration else None
    defences = Defences(by_type, reductions, regenerates, ignores_nonlethal)
    return None if defences == Defences() else defences


def _in_hand(creature: Creature, traits: Mapping[Trait, str]) -> tuple[Weapon, tuple[Routine, ...]]:
    """`creature`'s melee weapon and his full attacks, given whether he has dropped the weapon."""
    melee, routines = creature.melee, creature.full_attacks
    if "empty-handed" in traits and not (melee.natural or melee.unarmed):
        kept = (tuple(one for one in blows if one.name != melee.name) for blows in routines)
        routines = tuple(filter(None, kept))
        melee = next((blows[0] for blows in routines if not blows[0].range), creature.fists)
    if "armed" in traits:
        melee = _armed(melee)
        routines = tuple(tuple(map(_armed, blows)) for blows in routines)
    return melee, routines


def _armed(weapon: Weapon) -> Weapon:
    """`weapon`, which if it is bare hands is now as good as a natural weapon."""
    if not weapon.unarmed:
        return weapon
    return replace(weapon, unarmed=False, natural=True, nonlethal=False)
