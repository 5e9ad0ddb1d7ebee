"""What a fighter counts for, in hit points, judged from his sheet and his effects alone."""

from functools import lru_cache

from msgspec.structs import replace

from game.fight.state.fighter import Fighter
from game.fight.state.ruleset import Ruleset, bare, profile_in
from rules.d20.bonuses import Statistic
from rules.d20.creature import Creature
from rules.d20.effects import ActiveEffect, Effect
from rules.d20.operations import Damage, Gamble
from rules.d20.profile import Profile
from rules.d20.weapon import Routine, Weapon
from rules.value import Value

Sheet = tuple[Creature, tuple[ActiveEffect, ...]]
"""A creature and the effects on him: all that a forecast needs, but for his wounds and square."""

HORIZON = 4
"""The rounds ahead that count."""

USUAL_AC = 15

_EACH_POINT: dict[Statistic, float] = {
    "ac": 0.05, "save": 0.02, "speed": 0.002, "images": 0.12, "concealment": 0.008,
}  # fmt: skip
_TRAITS = {"one action": -0.3, "off guard": -0.15, "off guard to outsiders": -0.15, "warded": 0.1}
_DAMAGE_STOPPED, _TO_HIT, _EXTRA_ATTACK, _GROWTH, _UNSEEN = 0.04, 0.08, 0.5, 0.25, 0.6
_SPELLS_A_LEVEL, _ROOTED = 1.5, 0.4


class Measure(Value, frozen=True):
    """The harm that somebody may be expected to do in a round."""

    blows: float
    shots: float
    spells: float
    menace: float  # the greatest of them
    heals: bool  # he has some power to heal others

    @property
    def keeps_his_distance(self) -> bool:
        return self.menace > max(1, self.blows)


def sheet_of(fighter: Fighter) -> Sheet:
    return fighter.creature, _in_order(fighter.effects) if fighter.effects else ()


def with_effects(sheet: Sheet, more: tuple[ActiveEffect, ...]) -> Sheet:
    return (sheet[0], _in_order(sheet[1] + more)) if more else sheet


@lru_cache(maxsize=2048)
def _in_order(effects: tuple[ActiveEffect, ...]) -> tuple[ActiveEffect, ...]:
    """The bare `effects` by name, so that the order in which they came makes no new sheet."""
    return tuple(sorted(bare(effects), key=lambda one: one.name))


@lru_cache(maxsize=4096)
def without(ruleset: Ruleset, sheet: Sheet, idle: frozenset[Statistic]) -> Sheet:
    """`sheet` less the effects that do nothing but add to some `idle` statistics."""

    def matters(one: ActiveEffect) -> bool:
        effect = ruleset.effects[one.name]
        plain = Effect(effect.name, effect.description, bonuses=effect.bonuses, ends=effect.ends)
        only_adds = replace(effect, lasting=False, stance="", descriptors=()) == plain
        return not (only_adds and all(bonus.to in idle for bonus in effect.bonuses))

    return sheet[0], tuple(filter(matters, sheet[1]))


def chance_to_hit(attack: int, ac: int) -> float:
    return min(19, max(1, 21 + attack - ac)) / 20


def _damage_of(routine: Routine) -> float:
    return sum(chance_to_hit(one.attack, USUAL_AC) * max(1, one.damage.mean) for one in routine)


def _volleys(creature: Creature, profile: Profile) -> list[Routine]:
    single = [(creature.ranged,)] if creature.ranged else []
    return [*(one for one in profile.routines if one[0].range), *single]


def _blows(profile: Profile) -> float:
    routines = [one for one in (*profile.routines, (profile.melee,)) if not one[0].range]
    sometimes = sum(extra.dice.dice.mean for extra in profile.extra_damage) / 2
    return (
        max(map(_damage_of, routines)) + chance_to_hit(profile.melee.attack, USUAL_AC) * sometimes
    )


@lru_cache(maxsize=1024)
def measure(ruleset: Ruleset, creature: Creature) -> Measure:
    """The harm that `creature` may be expected to do in a round, with no effect on him."""
    profile = profile_in(ruleset, creature, ())
    powers = [ruleset.powers[name] for name, uses in creature.powers.items() if uses]
    harmful = any(power.usual.hostile and (power.is_spell or power.radius) for power in powers)
    spells = harmful * _SPELLS_A_LEVEL * (creature.caster_level or creature.hit_dice)
    harms = _blows(profile), max(map(_damage_of, _volleys(creature, profile)), default=0), spells
    return Measure(*harms, max(1, *harms), any(one.heals and not one.potion for one in powers))


@lru_cache(maxsize=4096)
def threat_of(ruleset: Ruleset, creature: Creature, ac: int) -> tuple[float, float]:
    """The damage that `creature` may expect against `ac`: of one blow, and of a round of them."""
    weapon = creature.melee
    hits, usually = chance_to_hit(weapon.attack, ac), chance_to_hit(weapon.attack, USUAL_AC)
    return hits * max(1, weapon.damage.mean), measure(ruleset, creature).blows * hits / usually


@lru_cache(maxsize=4096)
def vigour(ruleset: Ruleset, sheet: Sheet) -> float:
    """What somebody with this `sheet` is worth to his side each round, in attack and defence."""
    creature, profile = sheet[0], profile_in(ruleset, *sheet)
    traits, usual = profile.traits, measure(ruleset, creature)
    if "helpless" in traits:
        return -0.5 * usual.menace
    if "melee" in profile.forbids or not traits.keys().isdisjoint(
        ("fleeing", "peaceable", "following")
    ):
        return 0
    return (
        _offence(creature, profile, usual)
        + usual.menace * _hardiness(creature, profile)
        - _upkeep(profile, usual.menace)
    )


def _offence(creature: Creature, profile: Profile, usual: Measure) -> float:
    """The harm that `creature` may do in a round with this `profile`, given his `usual` harm."""
    blows, shots = _blows(profile) * _prowess(profile, profile.melee), 0.0
    if "moving" in profile.forbids and "prone" not in profile.names:
        blows *= _ROOTED
    if "shooting" not in profile.forbids and (volleys := _volleys(creature, profile)):
        shots = usual.shots * _prowess(profile, max(volleys, key=_damage_of)[0])
    gagged = "silenced" in profile.traits or not profile.forbids.keys().isdisjoint(
        ("spells", "powers")
    )
    spells = 0 if gagged else usual.spells * (0.5 if "blind" in profile.traits else 1)
    return max(blows, shots, spells)


def _prowess(profile: Profile, weapon: Weapon) -> float:
    """How many times more harm `weapon` does for the feats and effects in `profile`."""
    facts = (*weapon.circumstances, "full attack")
    share = 1 + _TO_HIT * min(8, profile.bonus("attack", facts))
    share += _EXTRA_ATTACK * profile.bonus("extra attacks", facts)
    share += _GROWTH * profile.bonus("size") * (not weapon.range)
    share += profile.bonus("damage", facts) / max(1, weapon.damage.mean)
    return max(0, share - profile.amount("miss chance") / 100)


def _hardiness(creature: Creature, profile: Profile) -> float:
    """How much longer `creature` will last for having this `profile`, as a share."""
    facts, traits = profile.melee.circumstances, profile.traits
    share = sum(rate * profile.bonus(name, facts) for name, rate in _EACH_POINT.items())
    share += sum(value for trait, value in _TRAITS.items() if trait in traits)
    share += (profile.amount("temporary hp") + profile.hp - creature.hp) / max(1, creature.hp)
    if "invisible" in traits and "outlined" not in traits and "attacks" not in profile.ends:
        share += _UNSEEN
    reductions = profile.defences.reductions if profile.defences else ()
    return share + _DAMAGE_STOPPED * max((one.amount for one in reductions), default=0)


def _upkeep(profile: Profile, menace: float) -> float:
    """What the effects in `profile` cost their bearer as each turn starts."""
    operations = [
        operation
        for ranked in profile.triggered(("turn start",))
        for operation in ranked.trigger.impact.operations
    ]
    lost = sum(odds for one in operations if isinstance(one, Gamble) for _, odds in one.chances)
    return menace * lost / 100 + 4 * sum(isinstance(one, Damage) for one in operations)


def worth_of_gaining(ruleset: Ruleset, sheet: Sheet, effect: ActiveEffect) -> float:
    """What it is worth each round to somebody with this `sheet` to gain `effect`."""
    creature, effects = sheet
    if effect.name in profile_in(ruleset, *sheet).names:
        return 0
    return vigour(ruleset, (creature, (*effects, effect))) - vigour(ruleset, sheet)


def worth_of_losing(ruleset: Ruleset, sheet: Sheet, effect: str) -> float:
    """What it is worth each round to somebody with this `sheet` to be rid of `effect`."""
    creature, effects = sheet
    kept = tuple([one for one in effects if one.name != effect])
    return vigour(ruleset, (creature, kept)) - vigour(ruleset, sheet)
