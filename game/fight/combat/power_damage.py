"""The damage of a power or a trigger, dealt and forecast: saves, evasion and defences."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.fight.combat import wounds
from game.fight.combat.delivery import Delivery
from game.fight.combat.forecast import Outlook, as_left, suffering, with_rank
from game.fight.combat.landing import Landing
from game.fight.combat.spread import Spread, spread_of
from game.fight.state import events
from game.fight.state.fight import Fight
from rules.d20.damage import DamageType, Defences, Qualities, got_through, is_regenerated
from rules.d20.operations import Damage
from rules.d20.saves import Save
from rules.dice import Dice, Roll

FED_FOR = 600
"""The rounds for which one keeps what his damage has fed him."""


def damage_dice(fight: Fight, delivery: Delivery, damage: Damage) -> Dice:
    dice, times = delivery.amount(fight, damage.amount), 1 + delivery.critical
    return Dice(dice.count * times, dice.sides, dice.bonus * times)


def _extra_dice(damage: Damage, delivery: Delivery) -> list[Dice]:
    first = next(one for one in delivery.impact.operations if isinstance(one, Damage))
    return [extra.dice for extra in delivery.extra] if damage is first else []


def _halvings(damage: Damage, it: Landing) -> int:
    """How often `damage` is halved by the save and by evasion. Twice leaves none of it."""
    if not damage.half_on_save or damage.happens != "unless saved":
        return 0 if damage.comes_about(it.saved) else 2
    profile = it.person.profile
    free = not (it.person.helpless or "squeezing" in profile.names)
    if free and it.delivery.impact.save is Save.DODGE:
        if "improved evasion" in profile.traits:
            return 1 + it.saved
        return it.saved * (1 + ("evasion" in profile.traits))
    return int(it.saved)


def _parts(damage: Damage, halvings: int, rolled: int) -> list[tuple[DamageType, int]]:
    amount = 0 if halvings > 1 else max(0, rolled) >> halvings
    if damage.half_is:
        return [(damage.type, amount // 2), (damage.half_is, amount - amount // 2)]
    return [(damage.type, amount)]


def deal(damage: Damage, it: Landing, rolled: Roll) -> None:
    fight, delivery, person, total = it.fight, it.delivery, it.person, rolled.total
    halvings, source, dealt = _halvings(damage, it), delivery.name, 0
    if halvings > it.saved and damage.half_on_save:
        fight.events.append(
            events.Magic(fight.round, person.id, "evasion", source, success=it.saved)
        )
    if extra := _extra_dice(damage, delivery):
        total += sum(
            map(fight.roller(delivery.owner, "damage", "extra damage", delivery.name).roll, extra)
        )
        source = " and ".join([source, *(each.reason for each in delivery.extra)])
    life = person.hp - fight.rules.injury.dead_at
    for kind, amount in _parts(damage, halvings, total):
        if amount and not person.dead:
            dealt += wounds.harm(
                fight, person, amount, source, delivery.owner, nonlethal=damage.nonlethal,
                kind=kind, roll=rolled, qualities=it.qualities,
            )  # fmt: skip
    if damage.feeds and dealt:
        it.afflict(delivery.owner, damage.feeds, FED_FOR, min(dealt, life))


def foresee_damage(damage: Damage, it: Landing, outlook: Outlook) -> list[Outlook]:
    """`outlook` after `deal`. If a ward wears out in stopping this, it splits by how much."""
    fight, person, left = it.fight, it.person, as_left(it.fight, it.person, outlook)
    dice = damage_dice(fight, it.delivery, damage), *_extra_dice(damage, it.delivery)
    ward, outlooks = wounds.ward_against(fight, left, (damage.type,)), []
    for stopped, share, lethal, nonlethal in _tolls(
        damage, dice, _halvings(damage, it), left.profile.defences, it.qualities, bool(ward)
    ):
        branch = outlook
        if ward:
            branch = replace(outlook, chance=outlook.chance * share)
            branch = with_rank(fight, person, branch, ward, left.profile.ranks[ward] - stopped)
        outlooks += suffering(fight, person, branch, lethal, nonlethal)
    return outlooks


class Toll(NamedTuple):
    """What gets through, on those rolls of which a ward has `stopped` so much."""

    stopped: int
    share: float  # of all rolls
    lethal: Spread
    nonlethal: Spread


@lru_cache(maxsize=512)
def _tolls(
    damage: Damage,
    dice: tuple[Dice, ...],
    halvings: int,
    defences: Defences | None,
    qualities: Qualities,
    warded: bool,
) -> tuple[Toll, ...]:
    rolled = spread_of(*dice)
    amounts = np.zeros((3, len(rolled)), int)  # lethal, nonlethal and stopped, for each roll
    for total in np.flatnonzero(rolled).tolist():
        for kind, amount in _parts(damage, halvings, total):
            through = got_through(amount, kind, defences, qualities, damage.nonlethal)
            bruising = damage.nonlethal or is_regenerated(kind, defences, qualities)
            amounts[int(bruising), total] += through
            amounts[2, total] += max(0, amount - through) if warded else 0
    tolls = []
    for stopped in np.unique(amounts[2, rolled > 0]).tolist():
        these = (amounts[2] == stopped) & (rolled > 0)
        share = float(rolled[these].sum())
        spreads = (np.bincount(row[these], rolled[these] / share) for row in amounts[:2])
        tolls.append(Toll(stopped, share, *spreads))
    return tuple(tolls)
