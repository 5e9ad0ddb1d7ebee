"""The game master's menus."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from itertools import count

from game.fight import game_master
from game.fight.state.scene import MOB, NEUTRAL, TOWNSFOLK, WATCH, Role
from game.files.collection.kept import Kept
from game.files.content.library import bundled_library
from game.files.content.townsfolk import bundled_townsfolk
from game.files.scenario.arrangement import save_arrangement
from game.street.street import Square
from game.ui.creatures.menu import offer_library
from game.ui.kit.popups import Item
from game.ui.kit.wording import capital
from game.ui.play.game_master.dice import own_dice_item, party_of
from game.ui.play.game_master.forms import ask, intervene
from game.ui.play.items import submenu
from game.ui.play.save_dialog import file_form
from game.ui.play.selection import Placing, Selection
from rules.attitude import DEED_NAMES, HARMS, HELPS, Deed
from rules.d20.creature import Creature
from rules.d20.effects import Effect
from rules.d20.powers import Power


def about_person(selection: Selection, person: int) -> list[Item]:
    session, who = selection.session, selection.session.fight.person(person)
    control = "Give up control" if person in session.controlled else "Take control"
    placing = Placing(
        f"Click where {who.name} should stand",
        lambda to: intervene(selection, game_master.Relocate(person, to)),
    )
    items = [
        Item(control, partial(_toggle_control, selection, person)),
        Item("Move", partial(selection.arm, placing)),
        Item("Remove", partial(intervene, selection, game_master.Remove(person))),
        ask(
            selection,
            "Set hit points",
            f"{who.name} has {who.profile.hp} when unhurt.",
            {"Hit points": who.hp, "Nonlethal": who.nonlethal},
            lambda hp, nonlethal: game_master.SetHitPoints(person, int(hp), int(nonlethal)),
        ),
        own_dice_item(selection.session, "Rolls his own dice", {person}),
    ]
    if who.ledger is None or not who.has_scores:
        return items
    scores = ask(
        selection,
        "Set scores",
        f"How the mob feels about {who.name}.",
        {"Positive": who.ledger.scores.positive, "Negative": who.ledger.scores.negative},
        lambda positive, negative: game_master.SetScores(person, int(positive), int(negative)),
    )
    return [
        *items,
        scores,
        submenu(selection, "Award a deed", [_award(selection, person, d) for d in Deed]),
    ]


def _toggle_control(selection: Selection, person: int) -> None:
    session = selection.session
    if session.auto:
        session.auto, session.controlled = False, {person}
    else:
        session.controlled ^= {person}


def _award(selection: Selection, person: int, deed: Deed) -> Item:
    award, name = partial(game_master.AwardDeed, person, deed), DEED_NAMES[deed]
    if deed in HARMS | HELPS:
        done_to = Placing(
            "Click whom it was done to",
            lambda at: intervene(selection, award(selection.stage.person_on(at))),
        )
        return Item(name, partial(selection.arm, done_to))
    if deed is Deed.DISPLAY:
        return ask(
            selection, name, "Each display counts once.", {"What": "a feat"}, partial(award, None)
        )
    return ask(
        selection,
        name,
        "Only the best counts.",
        {"Check result": 25},
        lambda n: award(None, int(n)),
    )


def about_square(selection: Selection, square: Square) -> list[Item]:
    spectacle = ask(
        selection,
        "Start a spectacle",
        "Those within its reach turn to watch it.",
        {"Name": "a juggler", "Reach in feet": 60, "Rounds": 3},
        lambda name, feet, rounds: game_master.StartSpectacle(
            square, name, _bounded(feet), _bounded(rounds)
        ),
    )
    return [submenu(selection, "Place a figure", _figures(selection, square)), spectacle]


def _figures(selection: Selection, square: Square) -> list[Item]:
    """An item to put each template on `square`. The townsfolk have a menu of their own."""

    def item(name: str) -> Item:
        def choose() -> None:
            creature = bundled_library().creature(name)
            _choose_side(selection, square, _numbered(selection, name.capitalize()), creature)

        return Item(name.capitalize(), choose, opens=True)

    names, townsfolk = sorted(bundled_library().templates), bundled_townsfolk()
    trades = submenu(selection, "Townsfolk", [item(name) for name in names if name in townsfolk])
    own = partial(offer_library, selection.host, partial(_place_kept, selection, square))
    others = (item(name) for name in names if name not in townsfolk)
    return [Item("Your library", own, opens=True), trades, *others]


def _place_kept(selection: Selection, square: Square, kept: Kept) -> None:
    name = _numbered(selection, kept.name, bare=True)
    _choose_side(selection, square, name, kept.creature, kept.own_powers, kept.own_effects)


def _numbered(selection: Selection, stem: str, *, bare: bool = False) -> str:
    """`stem` with the first number that no fighter has. If it may be `bare`, the first has none."""
    taken = {role.name.casefold() for role in selection.session.fight.scene.roles}
    names = (stem if bare and number == 1 else f"{stem[:75]} {number}" for number in count(1))
    return next(name for name in names if name.casefold() not in taken)


def _bounded(typed: str) -> int:
    return max(1, min(int(typed), 10_000))


def _choose_side(
    selection: Selection,
    square: Square,
    name: str,
    creature: Creature,
    powers: Mapping[str, Power] | None = None,
    effects: Mapping[str, Effect] | None = None,
) -> None:
    def add(side: str) -> None:
        role = Role(name, creature, side, square)
        intervene(selection, game_master.Add(role, powers or {}, effects or {}))

    items = [
        Item(side.capitalize(), partial(add, side))
        for side in dict.fromkeys([*selection.session.fight.scene.sides, WATCH, NEUTRAL])
        if side not in (MOB, TOWNSFOLK)
    ]
    selection.host.submenu("On which side?", items)


def in_general(selection: Selection) -> list[Item]:
    session = selection.session
    sides = [side for side in session.fight.intel if side != MOB]
    names = {None: "See everything"} | {s: f"See as {capital(s)}" for s in sides}
    notes: dict[str | None, str] = {None: "G"}
    notes[session.stage.side] = "now"
    views = [
        Item(name, partial(session.view_as, side), note=notes.get(side, ""))
        for side, name in names.items()
    ]
    form = file_form(
        selection.host,
        "Save as a scenario",
        "Everyone standing, where he stands.",
        "arrangement.toml",
        lambda path: save_arrangement(session.fight, session.scenario, path),
    )
    return [
        *views,
        replace(
            own_dice_item(session, "The party rolls its own dice", party_of(session)), ruled=True
        ),
        Item("Save as a scenario…", partial(selection.host.open, form)),
    ]
