"""Choosing a creature to put on the map, and a side for it."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.fight import game_master
from game.fight.state.scene import MOB, NEUTRAL, TOWNSFOLK, WATCH, Role
from game.files.collection.store import Contents
from game.files.content.library import bundled_library
from game.files.content.townsfolk import bundled_townsfolk
from game.street.street import Square
from game.ui.creatures.menu import read_library
from game.ui.kit.popups import Item
from game.ui.kit.searching import Picker
from game.ui.kit.wording import capital, signed
from game.ui.play.game_master.forms import intervene
from game.ui.play.selection import Selection
from game.ui.play.session import Session
from rules.d20.creature import Creature
from rules.d20.effects import Effect
from rules.d20.powers import Power

EMPTY = "It is empty. Paste stat blocks under New fight, or use huecry import --library."


class _Offer(NamedTuple):
    name: str
    source: str
    creature: Creature
    numbered: bool = False  # even the first of them
    powers: Mapping[str, Power] = {}  # that its own file defines
    effects: Mapping[str, Effect] = {}


def place_a_figure(selection: Selection, square: Square) -> Item:
    def offer(library: Contents) -> None:
        items = [_item(selection, square, one) for one in _offers(selection.session, library)]
        items += [
            Item(Path(error.path).name, lambda: None, error.problem, "cannot be read")
            for error in library.problems
        ]
        items += [Item("Your library", lambda: None, EMPTY)] * (not library.creatures)
        selection.host.open(Picker("Place a figure", items))

    return Item("Place a figure…", partial(read_library, selection.host, offer))


def _offers(session: Session, library: Contents) -> Iterator[_Offer]:
    for kept in library.creatures:
        own = kept.own_powers, kept.own_effects
        yield _Offer(kept.name, "your library", kept.creature, False, *own)
    yield from _of_the_scenario(session)
    for name in sorted(bundled_library().templates):
        source = "townsfolk" if name in bundled_townsfolk() else "bundled"
        yield _Offer(name.capitalize(), source, bundled_library().creature(name), numbered=True)


def _of_the_scenario(session: Session) -> Iterator[_Offer]:
    """The creatures that it defines, and its other fighters. A save knows only its fighters."""
    creatures = dict(session.scenario.own_creatures) if session.scenario else {}
    defined = {creature.template for creature in creatures.values()}
    for role in session.fight.scene.roles:
        name = re.sub(r" \d+$", "", role.name)
        if not (
            role.creature.template in defined or name.casefold() in bundled_library().templates
        ):
            creatures.setdefault(name, role.creature)
    return (_Offer(name, "this scenario", creatures[name]) for name in sorted(creatures))


def _item(selection: Selection, square: Square, offer: _Offer) -> Item:
    def add(side: str) -> game_master.Add:
        role = Role(_free_name(selection.session, offer), offer.creature, side, square)
        return game_master.Add(role, offer.powers, offer.effects)

    creature, weapon = offer.creature, offer.creature.melee
    blow = f"{weapon.name} {signed(weapon.attack)} ({weapon.damage})"
    return Item(
        offer.name,
        lambda: selection.host.menu("On which side?", side_items(selection, add)),
        note=offer.source,
        detail=f"{creature.hp} hp, AC {creature.ac}, {blow}",
    )


def _free_name(session: Session, offer: _Offer) -> str:
    taken, stem = {role.name.casefold() for role in session.fight.scene.roles}, offer.name
    names = (f"{stem[:75]} {n}" if offer.numbered or n > 1 else stem for n in count(1))
    return next(name for name in names if name.casefold() not in taken)


def side_items(
    selection: Selection, make: Callable[[str], game_master.Intervention], now: str = ""
) -> list[Item]:
    """An item for each side that a named figure can be on."""
    return [
        Item(capital(side), partial(intervene, selection, make(side)), note="now" * (side == now))
        for side in dict.fromkeys([*selection.session.fight.scene.sides, WATCH, NEUTRAL])
        if side not in (MOB, TOWNSFOLK)
    ]
