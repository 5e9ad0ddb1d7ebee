"""Every command, in menus: those that are refused are set apart, with the reason."""

from collections.abc import Sequence
from functools import partial

from game.fight import actions as do
from game.fight import options
from game.fight.actions.powers import powers_left
from game.fight.command import Command
from game.fight.engine import refusal
from game.fight.view import SOMEONE
from game.street.street import Square
from game.ui.kit import rows
from game.ui.kit.popups import Item
from game.ui.play import obvious, verbs
from game.ui.play.cards import cloaked, intent_card, percent
from game.ui.play.intents import with_approach
from game.ui.play.table import Table
from game.ui.play.verbs import Verb
from rules.powers import AimedAt, Power


def item_for(table: Table, command: Command, suffix: str = "") -> Item:
    fight = table.session.fight
    intent = with_approach(fight, command, furtive=table.furtive)
    chances = intent.previews[-1].chances
    return Item(
        command.label(fight) + suffix,
        partial(table.carry_out, intent),
        intent.refusal,
        percent(chances[0].chance) if chances else "",
        cloaked(table.stage, intent_card(fight, intent)),
        subject=intent,
    )


def submenu(table: Table, name: str, items: Sequence[Item], title: str = "") -> Item:
    reason = items[0].refusal if all(item.refusal for item in items) else None
    reason = reason and table.stage.cloaked(reason)
    return Item(name, partial(table.desk.submenu, title or name, items), reason, opens=True)


def folded(table: Table, items: list[Item]) -> list[Item]:
    """What can be done, and then one row that opens all that cannot."""
    possible = [item for item in items if not item.refusal]
    refused = [item for item in items if item.refusal]
    if not possible or len(refused) < 2:
        return possible + refused
    opening = partial(table.desk.submenu, "Not possible now", refused)
    rest = Item("Not possible now", opening, opens=True, ruled=True)
    return [*possible, rest]


def about_person(table: Table, person: int) -> list[Item]:
    fight, furtive = table.session.fight, table.furtive
    if person == fight.actor.id:
        return about_himself(table)
    commands = options.on_person(fight, person, furtive=furtive)
    if fight.actor.creature.death_attack:
        commands.append(do.Strike(person, False, furtive, paralyse=True))
    talks = [item_for(table, command) for command in commands if isinstance(command, do.Talk)]
    others = [item_for(table, command) for command in commands if not isinstance(command, do.Talk)]
    return [*others, submenu(table, "Talk", talks)]


def about_those_beneath(table: Table, square: Square) -> list[Item]:
    """The fallen take up no room, so several people may be on one square."""
    return [
        submenu(
            table,
            f"{table.session.fight.person(person).name}, lying here",
            folded(table, about_person(table, person)),
        )
        for person in table.stage.people_on(square)[1:]
    ]


def about_himself(table: Table) -> list[Item]:
    commands = options.on_himself(table.session.fight, furtive=table.furtive)
    return [item_for(table, command) for command in commands]


def about_square(table: Table, square: Square) -> list[Item]:
    fight = table.session.fight
    commands = options.on_square(fight, square, furtive=table.furtive)
    items = [item_for(table, command) for command in commands]
    paths = obvious.paths_to(fight, square, furtive=table.furtive)
    if paths and (straight := do.Move(paths[0], table.furtive)) not in commands:
        items.append(item_for(table, straight, " by the shortest way"))
    return items + _cups(table, square)


def _cups(table: Table, square: Square | None = None) -> list[Item]:
    """What he could put in the cup on a square, or in any cup."""
    fight = table.session.fight
    return [
        item_for(
            table, do.Use(power.name, owner.id, None, table.furtive), f" in {owner.name}'s cup"
        )
        for power in powers_left(fight, AimedAt.CUP)
        for owner in fight.fighters.values()
        if owner.role.cup is not None
        and square in (None, owner.role.cup)
        and not (owner.role.hidden and owner.id in table.stage.hidden)
    ]


def speeches(table: Table) -> list[Item]:
    return [item_for(table, command) for command in (do.Address(), do.Cow(), do.Denounce())]


def talks(table: Table) -> list[Item]:
    """Those whom he could talk to now, each with what he might ask."""
    fight, items = table.session.fight, []
    for person in options.people_near(fight):
        asks = [each for each in options.on_person(fight, person) if isinstance(each, do.Talk)]
        if person not in table.stage.masked and refusal(fight, asks[0]) is None:
            choices = [item_for(table, ask) for ask in asks]
            items.append(submenu(table, f"Talk to {fight.person(person).name}", choices))
    return items


def powers(table: Table) -> list[Item]:
    fight = table.session.fight
    own = [
        item_for(table, do.Use(power.name, fight.actor.id, None, table.furtive))
        for power in powers_left(fight, AimedAt.SELF)
    ]
    aimed = powers_left(fight, AimedAt.PERSON, AimedAt.SQUARE)
    return [*(_aimed(table, power) for power in aimed), *own, *_cups(table)]


def _aimed(table: Table, power: Power) -> Item:
    fight, at_square = table.session.fight, power.aim is AimedAt.SQUARE

    def make(at: int, furtive: bool) -> Command:
        target, square = (None, None if at == SOMEONE else at) if at_square else (at, None)
        return do.Use(power.name, target, square, furtive)

    verb = Verb(do.Use(power.name).label(fight), "power", power.description, make, at_square)
    reason = verbs.why_not(fight, verb, furtive=table.furtive)
    card = rows.tip(verb.name, power.description, refusal=reason)
    left = f"×{fight.actor.uses_left(power.name)}"
    return Item(verb.name, partial(table.arm, verb), reason, left, card)
