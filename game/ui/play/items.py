"""The rows of the menus of commands, each with its preview."""

from collections.abc import Callable, Sequence
from functools import partial

from game.fight.actions.command import Command
from game.ui.kit.percent import percent
from game.ui.kit.popups import Item
from game.ui.play.cards import intent_card
from game.ui.play.intents import Intent
from game.ui.play.person_cards import with_aliases
from game.ui.play.selection import Selection


def item_for(selection: Selection, command: Command, suffix: str = "") -> Item:
    return item_of(
        selection, selection.intend(command), command.label(selection.session.fight) + suffix
    )


def item_of(selection: Selection, intent: Intent, name: str) -> Item:
    stage, chances = selection.stage, intent.previews[-1].chances
    return Item(
        name,
        partial(selection.carry_out, intent),
        intent.refusal,
        percent(chances[0].chance) if chances else "",
        with_aliases(stage, intent_card(selection.session.fight, intent, stage.masked)),
        subject=intent,
    )


def submenu(selection: Selection, name: str, items: Sequence[Item], title: str = "") -> Item:
    reason = items[0].refusal if all(item.refusal for item in items) else None
    reason = reason and selection.stage.with_aliases(reason)
    return Item(name, partial(selection.host.submenu, title or name, items), reason, opens=True)


def later(selection: Selection, name: str, make: Callable[[], list[Item]]) -> Item:
    """A submenu whose items are worked out only if it is opened, as their previews take time."""
    return Item(name, lambda: selection.host.submenu(name, make()), opens=True)


def folded(selection: Selection, items: list[Item]) -> list[Item]:
    """The `items` that can be done, and then one row that opens all that cannot."""
    possible = [item for item in items if not item.refusal]
    refused = [item for item in items if item.refusal]
    if not possible or len(refused) < 2:
        return possible + refused
    opening = partial(selection.host.submenu, "Not possible now", refused)
    rest = Item("Not possible now", opening, opens=True, ruled=True)
    return [*possible, rest]
