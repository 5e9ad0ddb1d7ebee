"""Every command, in menus: those that are refused are set apart, with the reason."""

from dataclasses import replace
from functools import partial

from game.fight import actions as do
from game.fight import options
from game.fight.actions.command import Command
from game.fight.engine import refusal
from game.street.street import Square
from game.ui.kit.popups import Item
from game.ui.play import default_action, spell_menus, stance_menus
from game.ui.play.intents import with_approach
from game.ui.play.items import folded, item_for, item_of, later, submenu
from game.ui.play.selection import Selection


def about_person(selection: Selection, person: int) -> list[Item]:
    fight, furtive = selection.session.fight, selection.furtive
    if person == fight.actor.id:
        own = spell_menus.among(selection, options.on_himself(fight, furtive=furtive))
        stance = later(selection, "Stance", partial(stance_menus.stances, selection))
        return [*about_himself(selection), *own, stance]
    commands = options.on_person(fight, person, furtive=furtive)
    talks = [item_for(selection, command) for command in commands if isinstance(command, do.Talk)]
    usual = [one for one in commands if not (isinstance(one, do.Talk | do.Use) or _is_rare(one))]
    return [
        *(item_for(selection, command) for command in usual),
        *_other_attacks(selection, commands),
        *spell_menus.among(selection, commands),
        submenu(selection, "Talk", talks),
    ]


def _is_rare(command: Command) -> bool:
    """Whether `command` is an attack with a second weapon, or a full attack to subdue."""
    if isinstance(command, do.Strike | do.Shoot):
        return bool(command.weapon)
    return isinstance(command, do.FullAttack) and bool(command.nonlethal)


def _other_attacks(selection: Selection, commands: list[Command]) -> list[Item]:
    """A submenu of the rare among `commands`, and of each full attack taken a blow at a time."""
    fight = selection.session.fight
    items = [item_for(selection, command) for command in commands if _is_rare(command)]
    items += [
        item_of(selection, with_approach(fight, one), f"{one.label(fight)}, blow by blow")
        for one in commands
        if isinstance(one, do.FullAttack) and not one.nonlethal
    ]
    return [submenu(selection, "Other attacks", folded(selection, items))] if items else []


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
    """What the actor can do to nobody else, but for his powers and stances."""
    commands = options.on_himself(selection.session.fight, furtive=selection.furtive)
    elsewhere = do.Use, *stance_menus.KINDS
    return [item_for(selection, one) for one in commands if not isinstance(one, elsewhere)]


def about_square(selection: Selection, square: Square) -> list[Item]:
    fight, furtive = selection.session.fight, selection.furtive
    corner, aimed = (
        default_action.corner_for(fight, square),
        options.on_square(fight, square, furtive=furtive),
    )
    commands = aimed if corner == square else options.on_square(fight, corner, furtive=furtive)
    items = [item_for(selection, one) for one in commands if not isinstance(one, do.Use)]
    paths = default_action.paths_to(fight, corner, furtive=furtive)
    if paths and (straight := do.Move(paths[0], furtive)) not in commands:
        items.append(item_for(selection, straight, " by the shortest way"))
    return items + spell_menus.among(selection, aimed) + spell_menus.cups(selection, square)


def journeys(selection: Selection, square: Square) -> list[Item]:
    """A long walk to `square`, which a plain click would not offer if somebody is on it."""
    fight, furtive = selection.session.fight, selection.furtive
    intent = default_action.about_square(fight, square, furtive=furtive)
    if intent.journey is None:
        return []
    item = item_of(selection, intent, "Sneak there" if furtive else "Walk there")
    return [replace(item, note=f"round {intent.journey.arrives}")]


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
