"""An impact on its way to somebody: whose it is, whom it works on, and what may stop it."""

from collections.abc import Callable, Mapping
from functools import partial

from game.fight.combat.forecast import Chance, failure_chance
from game.fight.state import events
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.scene import TOWNSFOLK
from rules import odds
from rules.d20.bonuses import Circumstances
from rules.d20.damage import ExtraDice
from rules.d20.formulas import Formula, evaluate
from rules.d20.operations import Impact
from rules.d20.subjects import is_by_nature, is_meant_for
from rules.d20.weapon import Weapon
from rules.dice import Dice, Modifier, Modifiers
from rules.value import Value


class Delivery(Value, frozen=True):
    """An impact, with whose it is and what the log calls it."""

    name: str
    impact: Impact
    owner: Fighter  # whose abilities its formulas use, and who is answerable for it
    rank: int = 1
    level: int = 0  # of its caster; 0 for his own
    spell: bool = False  # it is magic, so what it leaves can be dispelled
    fixed_dc: int | None = None  # of the spell that has brought it
    critical: bool = False
    extra: tuple[ExtraDice, ...] = ()  # added to its first damage

    def amount(self, fight: Fight, formula: Formula) -> Dice:
        return evaluate(formula, fight.rules, self.owner.profile.sheet, self.rank, self.level)

    def dc(self, fight: Fight) -> int:
        if self.impact.spell_dc and self.fixed_dc is not None:
            return self.fixed_dc
        return self.amount(fight, self.impact.dc).bonus

    @property
    def caster_level(self) -> int:
        return self.level or self.owner.creature.caster_level or self.owner.creature.hit_dice

    @property
    def about(self) -> Circumstances:
        """What a save against it is about, for the bonuses that hold only against some things."""
        magic = ("magic",) * self.spell
        return *self.impact.descriptors, *magic, *self.owner.profile.as_attacker


def works_on(fight: Fight, delivery: Delivery, person: Fighter) -> bool:
    """Whether `person` is of a kind that `delivery` is meant for, though he may yet be immune."""
    impact = delivery.impact
    most = impact.most_hit_dice
    if most and person.creature.hit_dice > delivery.amount(fight, most).bonus:
        return False
    return not impact.is_choosy or is_meant_for(impact, partial(_is, fight, delivery.owner, person))


_STANDINGS: Mapping[str, Callable[[Fight, Fighter, Fighter], bool]] = {
    "self": lambda fight, owner, one: one.id == owner.id,
    "ally": lambda fight, owner, one: one.side == owner.side,
    "foe": lambda fight, owner, one: _is_fighting(fight, owner, one),
    "fighting": lambda fight, owner, one: (
        _is_fighting(fight, one, owner) and fight.intel[one.side].alerted
    ),
    "helpless": lambda fight, owner, one: one.fallen,
}


def _is(fight: Fight, owner: Fighter, person: Fighter, fact: str) -> bool:
    """Whether `fact` is something that `person` is, or is to `owner`."""
    if is_by_nature(fact, person.creature, person.profile, owner.creature):
        return True
    return fact in _STANDINGS and _STANDINGS[fact](fight, owner, person)


def _is_fighting(fight: Fight, one: Fighter, other: Fighter) -> bool:
    return one.side != TOWNSFOLK and other.id in fight.foes_of(one)


def can_affect(fight: Fight, delivery: Delivery, person: Fighter) -> bool:
    """Whether `delivery` works on `person`, and he is not immune to it."""
    impact, immunities = delivery.impact, person.profile.immunities
    immune = not immunities.isdisjoint(impact.descriptors) or (
        impact.spell_resistance and "magic" in immunities
    )
    return not immune and works_on(fight, delivery, person)


def needs_a_wound(delivery: Delivery, target: Fighter, whom: Fighter, weapon: Weapon) -> bool:
    """Whether what a blow on `target` sets off on `whom` is lost if the blow does no damage.

    Poison, a stun and whatever else allows a save are, unless a touch is enough.
    """
    return whom is target and delivery.impact.save is not None and not weapon.touch


def _resistance(delivery: Delivery, person: Fighter) -> int:
    """The spell resistance that `person` sets against `delivery`. His own spells ignore it."""
    applies = delivery.impact.spell_resistance and person.id != delivery.owner.id
    return person.profile.amount("spell resistance") if applies else 0


def _penetration(delivery: Delivery) -> Modifiers:
    return (Modifier("caster level", delivery.caster_level),)


def gets_through(fight: Fight, delivery: Delivery, person: Fighter) -> bool:
    """Whether `delivery` gets past what `person` is and his spell resistance. If not, say so."""
    now, owner = fight.round, delivery.owner
    if not can_affect(fight, delivery, person):
        fight.events.append(events.Magic(now, person.id, "unaffected", delivery.name))
        return False
    if not (dc := _resistance(delivery, person)):
        return True
    check = fight.roller(owner, "check", "caster level check", "spell resistance").check(
        _penetration(delivery)
    )
    through = check.total >= dc
    fight.events.append(
        events.Magic(
            now, owner.id, "spell resistance", delivery.name, person.id, through, check, dc
        )
    )
    return through


def resistance_chance(delivery: Delivery, person: Fighter) -> Chance | None:
    """The chance that `delivery` overcomes the spell resistance of `person`, if he has any."""
    if not (dc := _resistance(delivery, person)):
        return None
    chance = odds.reaches(delivery.caster_level, dc)
    return Chance(f"to overcome {person.name}'s spell resistance", chance, _penetration(delivery))


def chance_to_get_through(fight: Fight, delivery: Delivery, person: Fighter) -> float:
    if not can_affect(fight, delivery, person):
        return 0
    resisted = resistance_chance(delivery, person)
    return float(resisted.chance) if resisted else 1


def save_bonus(fight: Fight, delivery: Delivery, person: Fighter) -> Modifiers:
    """What `delivery` itself adds to the save of `person`."""
    bonus = delivery.impact.save_bonus
    holds = bonus and _is(fight, delivery.owner, person, bonus.when)
    return (Modifier(bonus.when, bonus.value),) if bonus and holds else ()


def chance_to_fail(
    fight: Fight, delivery: Delivery, person: Fighter, cover: Modifiers = ()
) -> Chance:
    """The chance that `person`, with any `cover`, fails the save that `delivery` allows."""
    assert delivery.impact.save is not None
    extra = cover + save_bonus(fight, delivery, person)
    return failure_chance(
        fight, person, delivery.impact.save, delivery.dc(fight), extra, delivery.about
    )
