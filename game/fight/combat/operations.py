"""Delivers an impact to one person, or forecasts that: his resistance, his save, each operation."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.fight.combat import wounds
from game.fight.combat.delivery import (
    Delivery,
    chance_to_fail,
    chance_to_get_through,
    gets_through,
    save_bonus,
)
from game.fight.combat.forecast import Outlook, as_left, pooled, split_by_fall
from game.fight.combat.handlers import HANDLERS
from game.fight.combat.landing import Landing
from game.fight.combat.power_damage import damage_dice
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from rules.d20.operations import Damage
from rules.d20.saves import Save
from rules.dice import Dice, Modifiers, Roll

__all__ = ["Delivery", "deliver", "foresee", "roll_damage"]

_NO_DAMAGE = Roll(Dice(0, 1, 0), 0)


def roll_damage(fight: Fight, delivery: Delivery) -> list[Roll]:
    """The damage of each of a delivery's operations, rolled once for everyone whom it reaches."""
    return [
        fight.roller(delivery.owner, "damage", about=delivery.name).recorded(
            damage_dice(fight, delivery, operation)
        )
        if isinstance(operation, Damage)
        else _NO_DAMAGE
        for operation in delivery.impact.operations
    ]


def deliver(
    fight: Fight, delivery: Delivery, person: Fighter, rolled: list[Roll], cover: Modifiers = ()
) -> bool:
    """Let `person` save, with any `cover`, and do each operation to him for as long as he lives.

    Return whether it got so far, past his immunities and his spell resistance.
    """
    if not gets_through(fight, delivery, person):
        return False
    save, extra = delivery.impact.save, cover + save_bonus(fight, delivery, person)
    saved = save is not None and wounds.saves_against(
        fight, person, save, delivery.name, delivery.dc(fight), extra, delivery.about
    )
    landing = Landing(fight, delivery, person, saved, wounds.is_hurt(person))
    for operation, amount in zip(delivery.impact.operations, rolled, strict=True):
        if not person.dead:
            HANDLERS[type(operation)].carry_out(operation, landing, amount)
    return True


def foresee(
    fight: Fight,
    delivery: Delivery,
    person: Fighter,
    outlooks: list[Outlook],
    cover: Modifiers = (),
) -> list[Outlook]:
    """The `outlooks` for `person` after `deliver`. His resistance and his save split each one."""
    after = []
    for outlook, saver in _savers(fight, delivery, person, outlooks):
        hurt = wounds.is_hurt(person) or outlook.most_damage
        through, fails = chance_to_get_through(fight, delivery, saver), 1.0
        if through < 1:
            after.append(replace(outlook, chance=outlook.chance * (1 - through)))
        if delivery.impact.save:
            fails = float(chance_to_fail(fight, delivery, saver, cover).chance)
        for saved, chance in (False, through * fails), (True, through * (1 - fails)):
            if chance:
                landing = Landing(fight, delivery, person, saved, bool(hurt))
                after += _foresee_landing(landing, replace(outlook, chance=outlook.chance * chance))
    return pooled(after)


def _savers(
    fight: Fight, delivery: Delivery, person: Fighter, outlooks: list[Outlook]
) -> Iterator[tuple[Outlook, Fighter]]:
    """Each outlook, with `person` as it leaves him to save. The felled dodge as the helpless do."""
    for outlook in outlooks:
        saver = as_left(fight, person, outlook)
        if delivery.impact.save is Save.DODGE and outlook.most_damage and not saver.helpless:
            for part, felled in split_by_fall(saver, outlook):
                yield part, replace(saver, fallen=felled)
        else:
            yield outlook, saver


def _foresee_landing(landing: Landing, outlook: Outlook) -> list[Outlook]:
    outlooks = [outlook]
    for operation in landing.delivery.impact.operations:
        step = HANDLERS[type(operation)].foresee
        outlooks = pooled([later for each in outlooks for later in step(operation, landing, each)])
    return outlooks
