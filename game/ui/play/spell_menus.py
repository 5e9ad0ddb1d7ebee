"""Menus of the actor's spells by level, and of his abilities and items."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.fight import actions as do
from game.fight.actions.command import Command
from game.fight.actions.powers import powers_left
from game.fight.combat.casting import delivery_of, range_of
from game.fight.combat.power_targets import most_targets
from game.fight.combat.powers import Cast
from game.fight.side_view import SOMEONE
from game.fight.state.fight import Fight
from game.street.street import Square
from game.ui.kit import rows
from game.ui.kit.popups import Item, heading
from game.ui.kit.rows import Card, Row
from game.ui.kit.wording import capital
from game.ui.play import spellbook, verbs
from game.ui.play.cards import power_dice
from game.ui.play.items import item_for, item_of, later, submenu
from game.ui.play.selection import Selection
from game.ui.play.spellbook import Entry
from game.ui.play.verbs import Verb
from rules.d20.powers import AimedAt, Power
from rules.d20.saves import shown_name

TITLE = "Spells and items"
MOST_INLINE = 4
"""Uses of powers that a menu lists among its other commands. More have a submenu."""


def powers(selection: Selection) -> list[Item]:
    """Everything that the actor has, spent or not. Most are aimed after they are chosen."""
    listed = _shelved(selection, partial(_to_aim, selection), partial(powers, selection))
    return listed + cups(selection)


def among(selection: Selection, commands: Sequence[Command]) -> list[Item]:
    """Items for those of `commands` that use a power, which are aimed already."""
    uses = [one for one in commands if isinstance(one, do.Use) and not one.defensively]
    if len(uses) <= MOST_INLINE:
        return [item_for(selection, use) for use in uses]

    def items_of(entry: Entry) -> list[Item]:
        own = (use for use in uses if use.power == entry.power.name)
        return [item_of(selection, selection.intend(use), _name(entry, use.option)) for use in own]

    def listed() -> list[Item]:
        return _shelved(selection, items_of, listed)

    return [later(selection, TITLE, listed)]


def _shelved(
    selection: Selection, items_of: Callable[[Entry], list[Item]], again: Callable[[], list[Item]]
) -> list[Item]:
    """The items of each power under its shelf's heading. One with options has them in a submenu."""
    fight, listed = selection.session.fight, list[Item]()
    shelves = spellbook.shelves(fight.scene, fight.actor)
    for shelf in shelves:
        own = [_row(selection, one, found) for one in shelf.entries if (found := items_of(one))]
        listed += [heading(shelf.title), *own] if own and len(shelves) > 1 else own
    if any(power.is_spell and power.provokes for power in powers_left(fight)):
        listed.append(_defensive_switch(selection, again))
    return listed


def _row(selection: Selection, entry: Entry, ways: list[Item]) -> Item:
    item = ways[0] if len(ways) == 1 else submenu(selection, capital(entry.name), ways)
    return replace(item, note="   ".join(filter(None, (item.note, entry.note))))


def _defensive_switch(selection: Selection, again: Callable[[], list[Item]]) -> Item:
    def switch() -> None:
        selection.toggle_defensive()
        selection.host.submenu(TITLE, again())

    about = "Where a spell would provoke, he risks it on a Concentration check instead."
    name, note = "Cast defensively", "On" if selection.defensive else "Off"
    return Item(name, switch, None, note, rows.tip(name, about), ruled=True)


def _name(entry: Entry, option: str) -> str:
    return capital(option or entry.name)


def _to_aim(selection: Selection, entry: Entry) -> list[Item]:
    """An item for each option of the power in `entry`."""
    power, actor = entry.power, selection.session.fight.actor
    options = [one.name for one in power.options] or [""]
    if power.aim is AimedAt.CUP:
        return []
    if power.aim is AimedAt.SELF or power.potion:
        uses = (do.Use(power.name, actor.id, None, selection.furtive, one) for one in options)
        return [item_of(selection, selection.intend(use), _name(entry, use.option)) for use in uses]
    return [_armed(selection, entry, option) for option in options]


def _armed(selection: Selection, entry: Entry, option: str) -> Item:
    fight, power = selection.session.fight, entry.power.with_option(option)
    at_square = power.aim is AimedAt.SQUARE

    def make(at: int, furtive: bool) -> Command:
        target, square = (None, None if at == SOMEONE else at) if at_square else (at, None)
        return do.Use(power.name, target, square, furtive, option)

    name = capital(entry.name) + f": {option}" * bool(option)
    most = most_targets(fight, Cast(power, fight.actor, fight.actor.at, None))
    verb = Verb(name, "power", power.full_description, make, at_square, most)
    reason = verbs.why_not(fight, verb, furtive=selection.furtive)
    card = *rows.tip(name, power.full_description, refusal=reason), *_particulars(fight, power)
    return Item(_name(entry, option), partial(selection.arm, verb), reason, card=card)


def _particulars(fight: Fight, power: Power) -> Card:
    """How far `power` reaches for the actor, what it rolls, and the save against it."""
    actor, delivery = fight.actor, delivery_of(power, fight.actor)
    reach = "Touch" if power.span == "touch" else f"{range_of(fight, power, actor)} ft"
    listed = [Row("Range", reach, ruled=True)]
    if power.radius:
        listed.append(Row("Area", f"{power.radius}-ft {power.shape}"))
    listed += [Row(capital(what), dice) for what, dice in power_dice(fight, delivery)]
    if save := power.impact.save:
        listed.append(Row(shown_name(fight.rules.saves, save), f"DC {delivery.dc(fight)}"))
    return tuple(listed)


def cups(selection: Selection, square: Square | None = None) -> list[Item]:
    """Items for what the actor could put in the cup on `square`, or in any cup."""
    fight = selection.session.fight
    return [
        item_for(
            selection,
            do.Use(power.name, owner.id, None, selection.furtive),
            f" in {owner.name}'s cup",
        )
        for power in powers_left(fight, AimedAt.CUP)
        for owner in fight.fighters.values()
        if owner.role.cup is not None
        and square in (None, owner.role.cup)
        and not (owner.role.hidden and owner.id in selection.stage.hidden)
    ]
