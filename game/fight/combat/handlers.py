"""The operations of powers and triggers. Each one's forecast stands beside what it does."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.fight.combat import wounds
from game.fight.combat.delivery import Delivery
from game.fight.combat.forecast import (
    Outlook,
    as_left,
    pooled,
    with_effect,
    with_rank,
    without_effects,
)
from game.fight.combat.landing import Landing
from game.fight.combat.power_damage import deal, foresee_damage
from game.fight.combat.spread import added, spread_of
from game.fight.state import events
from game.fight.state.effects import detach, is_immune, weaken
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from rules import odds
from rules.d20.creature import ABILITIES
from rules.d20.effects import ActiveEffect
from rules.d20.operations import (
    Apply,
    Cure,
    Damage,
    Dispel,
    Gamble,
    Heal,
    Lessen,
    Operation,
    Remove,
    Slay,
)
from rules.dice import Modifier, Roll


def _by_chance(outlook: Outlook, ways: Sequence[Outlook], shares: Sequence[float]) -> list[Outlook]:
    """The `ways` that `outlook` may go, each with its share of the chance."""
    pairs = zip(ways, shares, strict=True)
    return [replace(way, chance=outlook.chance * share) for way, share in pairs if share > 0]


def _split(outlook: Outlook, chance: float, changed: Outlook) -> list[Outlook]:
    """`outlook`, which has some `chance` of being `changed`."""
    return _by_chance(outlook, (outlook, changed), (1 - chance, chance))


def _heal(heal: Heal, it: Landing, rolled: Roll) -> None:
    if it.was_hurt:
        roll = it.fight.roller(it.delivery.owner, "damage", "healing", it.delivery.name).recorded(
            it.amount(heal.amount)
        )
        wounds.heal(it.fight, it.person, max(0, roll.total), roll)


def _foresee_healing(heal: Heal, it: Landing, outlook: Outlook) -> list[Outlook]:
    if not it.was_hurt:
        return [outlook]
    return [replace(outlook, healing=added(outlook.healing, spread_of(it.amount(heal.amount))))]


def _apply(apply: Apply, it: Landing, rolled: Roll) -> None:
    if apply.comes_about(it.saved):
        rounds = it.fight.roller(it.delivery.owner, "duration", about=it.delivery.name).roll(
            it.amount(apply.rounds)
        )
        it.rounds = max(1, rounds) + it.rounds * apply.longer
        if (rank := it.roll(apply.rank)) > 0:
            it.afflict(it.person, apply.effect, it.rounds, rank)


def _gaining(it: Landing, outlook: Outlook, effect: str) -> Outlook:
    immune = is_immune(it.fight, as_left(it.fight, it.person, outlook), effect)
    return outlook if immune else with_effect(outlook, effect)


def _foresee_effect(apply: Apply, it: Landing, outlook: Outlook) -> list[Outlook]:
    if not apply.comes_about(it.saved):
        return [outlook]
    ranks, gained = spread_of(it.amount(apply.rank)), _gaining(it, outlook, apply.effect)
    definition = it.fight.scene.effects[apply.effect]
    if gained is outlook or not any(bonus.to in ABILITIES for bonus in definition.bonuses):
        return _split(outlook, 1 - float(ranks[0]), gained)
    # A change to an ability may fell him, so each rank is followed apart.
    had = as_left(it.fight, it.person, outlook).profile.ranks.get(apply.effect, 0)
    ways = [
        with_rank(
            it.fight,
            it.person,
            gained,
            apply.effect,
            had + rank if definition.stacks else max(had, rank),
        )
        if rank
        else outlook
        for rank in range(len(ranks))
    ]
    return _by_chance(outlook, ways, ranks.tolist())


def _gamble(gamble: Gamble, it: Landing, rolled: Roll) -> None:
    if gamble.comes_about(it.saved) and not it.person.fallen:
        lot = it.fight.roller(it.person, "hazard").die(100)
        for effect, chance in gamble.chances:
            if 0 < lot <= chance:
                it.afflict(it.person, effect, 1)
            lot -= chance


def _foresee_gamble(gamble: Gamble, it: Landing, outlook: Outlook) -> list[Outlook]:
    if not gamble.comes_about(it.saved) or it.person.fallen:
        return [outlook]
    ways = [_gaining(it, outlook, effect) for effect, _ in gamble.chances]
    chances = [chance for _, chance in gamble.chances]
    return _by_chance(
        outlook, [*ways, outlook], [one / 100 for one in (*chances, 100 - sum(chances))]
    )


def _taken_off(operation: Remove | Cure, it: Landing, person: Fighter) -> list[str]:
    if not operation.comes_about(it.saved):
        return []
    if isinstance(operation, Remove):
        return [operation.effect]
    known = it.fight.scene.effects
    return [
        one.name for one in person.effects if operation.descriptor in known[one.name].descriptors
    ]


def _remove(operation: Remove | Cure, it: Landing, rolled: Roll) -> None:
    for effect in _taken_off(operation, it, it.person):
        detach(it.fight, it.person, effect)
        wounds.reassess(it.fight, it.person)


def _foresee_removal(operation: Remove | Cure, it: Landing, outlook: Outlook) -> list[Outlook]:
    effects = _taken_off(operation, it, as_left(it.fight, it.person, outlook))
    return [without_effects(it.fight, it.person, outlook, *effects)]


def _worst(lessen: Lessen, it: Landing, person: Fighter) -> ActiveEffect | None:
    borne = [one for one in person.effects if one.name in lessen.effects]
    return max(borne, key=lambda one: one.rank) if borne and lessen.comes_about(it.saved) else None


def _lessen(lessen: Lessen, it: Landing, rolled: Roll) -> None:
    if worst := _worst(lessen, it, it.person):
        weaken(it.fight, it.person, worst.name, max(0, it.roll(lessen.amount)))
        wounds.reassess(it.fight, it.person)


def _foresee_lessening(lessen: Lessen, it: Landing, outlook: Outlook) -> list[Outlook]:
    if (worst := _worst(lessen, it, as_left(it.fight, it.person, outlook))) is None:
        return [outlook]
    amounts = spread_of(it.amount(lessen.amount))
    ways = [
        with_rank(it.fight, it.person, outlook, worst.name, worst.rank - amount)
        for amount in range(len(amounts))
    ]
    return _by_chance(outlook, ways, amounts.tolist())


def _spells_on(dispel: Dispel, it: Landing, person: Fighter) -> list[ActiveEffect]:
    """The spells that `dispel` is tried against. What lasts, such as a curse, is beyond it."""
    spells = [one for one in person.effects if one.level and one.turns_left is not None]
    return spells if dispel.comes_about(it.saved) else []


def dispels(
    fight: Fight, delivery: Delivery, dispel: Dispel, spell: str, level: int, caster: int | None,
    on: int | None = None,
) -> bool:  # fmt: skip
    """Roll to end a `caster`'s `spell` of some `level`, `on` somebody. One's own just ends."""
    owner, dc = delivery.owner, fight.rules.casting.dispel_dc + level
    bonus = (Modifier("caster level", delivery.amount(fight, dispel.bonus).bonus),)
    check = (
        None if caster == owner.id else fight.roller(owner, "check", "dispel check").check(bonus)
    )
    ends = check is None or check.total >= dc
    fight.events.append(events.Magic(fight.round, owner.id, "dispel", spell, on, ends, check, dc))
    return ends


def dispel_chance(
    fight: Fight, delivery: Delivery, dispel: Dispel, level: int, caster: int | None
) -> Fraction:
    bonus, dc = delivery.amount(fight, dispel.bonus).bonus, fight.rules.casting.dispel_dc + level
    return Fraction(1) if caster == delivery.owner.id else odds.reaches(bonus, dc)


def _dispel(dispel: Dispel, it: Landing, rolled: Roll) -> None:
    for spell in _spells_on(dispel, it, it.person):
        if dispels(
            it.fight, it.delivery, dispel, spell.name, spell.level, spell.source, it.person.id
        ):
            detach(it.fight, it.person, spell.name)
    wounds.reassess(it.fight, it.person, it.delivery.owner)


def _foresee_dispelling(dispel: Dispel, it: Landing, outlook: Outlook) -> list[Outlook]:
    outlooks = [outlook]
    for spell in _spells_on(dispel, it, as_left(it.fight, it.person, outlook)):
        ends = float(dispel_chance(it.fight, it.delivery, dispel, spell.level, spell.source))
        outlooks = pooled([
            later
            for each in outlooks
            for later in _split(each, ends, without_effects(it.fight, it.person, each, spell.name))
        ])  # fmt: skip
    return outlooks


def _slay(slay: Slay, it: Landing, rolled: Roll) -> None:
    if slay.comes_about(it.saved):
        wounds.slay(it.fight, it.person, it.delivery.owner)


def _foresee_death(slay: Slay, it: Landing, outlook: Outlook) -> list[Outlook]:
    return [replace(outlook, slain=True) if slay.comes_about(it.saved) else outlook]


class Handler(NamedTuple):
    carry_out: Callable[[Any, Landing, Roll], None]
    foresee: Callable[[Any, Landing, Outlook], list[Outlook]]


HANDLERS: Mapping[type[Operation], Handler] = {
    Damage: Handler(deal, foresee_damage),
    Heal: Handler(_heal, _foresee_healing),
    Apply: Handler(_apply, _foresee_effect),
    Gamble: Handler(_gamble, _foresee_gamble),
    Remove: Handler(_remove, _foresee_removal),
    Cure: Handler(_remove, _foresee_removal),
    Lessen: Handler(_lessen, _foresee_lessening),
    Dispel: Handler(_dispel, _foresee_dispelling),
    Slay: Handler(_slay, _foresee_death),
}
