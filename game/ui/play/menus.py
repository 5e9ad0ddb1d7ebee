"""Every command, in menus: those that are refused are set apart, with the reason."""

from collections.abc import Sequence
from functools import partial

from game.fight import actions as do
from game.fight import options
from game.fight.actions.command import Command
from game.fight.actions.powers import powers_left
from game.fight.engine import refusal
from game.fight.side_view import SOMEONE
from game.street.street import Square
from game.ui.kit import rows
from game.ui.kit.popups import Item
from game.ui.play import default_action, verbs
from game.ui.play.cards import intent_card, percent, with_aliases
from game.ui.play.intents import with_approach
from game.ui.play.selection import Selection
from game.ui.play.verbs import Verb
from rules.d20.powers import AimedAt, Power


def item_for(selection: Selection, command: Command, suffix: str = "") -> Item:
    fight = selection.session.fight
    intent = with_approach(fight, command, furtive=selection.furtive)
    chances = intent.previews[-1].chances
    return Item(
        command.label(fight) + suffix,
        partial(selection.carry_out, intent),
        intent.refusal,
        percent(chances[0].chance) if chances else "",
        with_aliases(selection.stage, intent_card(fight, intent, selection.stage.masked)),
        subject=intent,
    )


def submenu(selection: Selection, name: str, items: Sequence[Item], title: str = "") -> Item:
    reason = items[0].refusal if all(item.refusal for item in items) else None
    reason = reason and selection.stage.with_aliases(reason)
    return Item(name, partial(selection.host.submenu, title or name, items), reason, opens=True)


def folded(selection: Selection, items: list[Item]) -> list[Item]:
    """The `items` that can be done, and then one row that opens all that cannot."""
    possible = [item for item in items if not item.refusal]
    refused = [item for item in items if item.refusal]
    if not possible or len(refused) < 2:
        return possible + refused
    opening = partial(selection.host.submenu, "Not possible now", refused)
    rest = Item("Not possible now", opening, opens=True, ruled=True)
    return [*possible, rest]


def about_person(selection: Selection, person: int) -> list[Item]:
    fight, furtive = selection.session.fight, selection.furtive
    if person == fight.actor.id:
        return about_himself(selection)
    commands = options.on_person(fight, person, furtive=furtive)
    talks = [item_for(selection, command) for command in commands if isinstance(command, do.Talk)]
    others = [
        item_for(selection, command) for command in commands if not isinstance(command, do.Talk)
    ]
    return [*others, submenu(selection, "Talk", talks)]


def about_those_beneath(selection: Selection, square: Square) -> list[Item]:
    """A submenu for each fallen person who lies beneath somebody else on `square`."""
    return [
        submenu(
            selection,
            f"{selection.session.fight.person(person).name}, lying here",
            folded(selection, about_person(selection, person)),
        )
        for person in selection.stage.people_on(square)[1:]
    ]


def about_himself(selection: Selection) -> list[Item]:
    commands = options.on_himself(selection.session.fight, furtive=selection.furtive)
    return [item_for(selection, command) for command in commands]


def about_square(selection: Selection, square: Square) -> list[Item]:
    fight = selection.session.fight
    commands = options.on_square(fight, square, furtive=selection.furtive)
    items = [item_for(selection, command) for command in commands]
    paths = default_action.paths_to(fight, square, furtive=selection.furtive)
    if paths and (straight := do.Move(paths[0], selection.furtive)) not in commands:
        items.append(item_for(selection, straight, " by the shortest way"))
    return items + _cups(selection, square)


def _cups(selection: Selection, square: Square | None = None) -> list[Item]:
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


def speeches(selection: Selection) -> list[Item]:
    return [item_for(selection, command) for command in (do.Address(), do.Cow(), do.Denounce())]


def talks(selection: Selection) -> list[Item]:
    """A submenu of requests for each person whom the actor could talk to now."""
    fight, items = selection.session.fight, []
    for person in options.people_near(fight):
        asks = [each for each in options.on_person(fight, person) if isinstance(each, do.Talk)]
        if person not in selection.stage.masked and refusal(fight, asks[0]) is None:
            choices = [item_for(selection, ask) for ask in asks]
            items.append(submenu(selection, f"Talk to {fight.person(person).name}", choices))
    return items


def powers(selection: Selection) -> list[Item]:
    fight = selection.session.fight
    own = [
        item_for(selection, do.Use(power.name, fight.actor.id, None, selection.furtive))
        for power in powers_left(fight, AimedAt.SELF)
    ]
    aimed = powers_left(fight, AimedAt.PERSON, AimedAt.SQUARE)
    return [*(_aimed(selection, power) for power in aimed), *own, *_cups(selection)]


def _aimed(selection: Selection, power: Power) -> Item:
    fight, at_square = selection.session.fight, power.aim is AimedAt.SQUARE

    def make(at: int, furtive: bool) -> Command:
        target, square = (None, None if at == SOMEONE else at) if at_square else (at, None)
        return do.Use(power.name, target, square, furtive)

    verb = Verb(do.Use(power.name).label(fight), "power", power.description, make, at_square)
    reason = verbs.why_not(fight, verb, furtive=selection.furtive)
    card = rows.tip(verb.name, power.description, refusal=reason)
    left = f"×{fight.actor.uses_left(power.name)}"
    return Item(verb.name, partial(selection.arm, verb), reason, left, card)
