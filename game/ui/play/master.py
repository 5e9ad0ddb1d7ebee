"""The game master's hand, as menus and forms."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count

from game.fight import hand
from game.fight.scene import MOB, NEUTRAL, TOWNSFOLK, WATCH, Role
from game.fight.typed_dice import Purpose
from game.files.arrangement import save_arrangement
from game.files.library import bundled_library
from game.street.street import Square
from game.ui.kit.popups import Form, Item
from game.ui.kit.wording import capital
from game.ui.play.filing import file_form
from game.ui.play.menus import submenu
from game.ui.play.table import Placing, Table
from rules.attitude import DEED_NAMES, HARMS, HELPS, Deed

_DICE_LABELS = {
    Purpose.ATTACK: "Attack d20",
    Purpose.DAMAGE: "Damage, healing",
    Purpose.CHECK: "Check d20",
    Purpose.SAVE: "Save d20",
    Purpose.MUSTER: "Help, hinder d20s",
}


def _do(table: Table, intervention: hand.Intervention) -> None:
    if reason := table.session.intervene(intervention):
        table.desk.say(reason)


def _ask(
    table: Table,
    title: str,
    about: str,
    answers: dict[str, object],
    make: Callable[..., hand.Intervention],
) -> Item:
    """An item that opens a form. `make` takes the answers, and may raise `ValueError`."""

    def submit(typed: list[str]) -> str | None:
        try:
            intervention = make(*(answer.strip().replace("−", "-") for answer in typed))
        except ValueError:
            return "Write numbers in digits, such as 12."
        return table.session.intervene(intervention)

    form = Form(title, about, {name: str(answer) for name, answer in answers.items()}, submit)
    return Item(f"{title}…", partial(table.desk.open, form))


def about_person(table: Table, person: int) -> list[Item]:
    session, who = table.session, table.session.fight.person(person)
    control = "Give up control" if person in session.controlled else "Take control"
    placing = Placing(
        f"Click where {who.name} should stand", lambda to: _do(table, hand.Relocate(person, to))
    )
    items = [
        Item(control, partial(_toggle_control, table, person)),
        Item("Move", partial(table.arm, placing)),
        Item("Remove", partial(_do, table, hand.Remove(person))),
        _ask(
            table,
            "Set hit points",
            f"{who.name} has {who.creature.hp} when unhurt.",
            {"Hit points": who.hp, "Nonlethal": who.nonlethal},
            lambda hp, nonlethal: hand.SetHitPoints(person, int(hp), int(nonlethal)),
        ),
        _type_dice(table, person),
    ]
    if who.ledger is None:
        return items
    scores = _ask(
        table,
        "Set scores",
        f"How the mob feels about {who.name}.",
        {"Positive": who.ledger.scores.positive, "Negative": who.ledger.scores.negative},
        lambda positive, negative: hand.SetScores(person, int(positive), int(negative)),
    )
    return [
        *items,
        scores,
        submenu(table, "Award a deed", [_award(table, person, d) for d in Deed]),
    ]


def _type_dice(table: Table, person: int) -> Item:
    fight = table.session.fight
    typed = fight.typed.get(person, {})

    def read(*answers: str) -> hand.TypeDice:
        faces = (tuple(map(int, answer.replace(",", " ").split())) for answer in answers)
        return hand.TypeDice(person, dict(zip(_DICE_LABELS, faces, strict=True)))

    return _ask(
        table,
        "Type in dice",
        f"Faces rolled at the table for {fight.person(person).name}, with spaces between. "
        "The game rolls whatever is left out.",
        {label: " ".join(map(str, typed.get(why, ()))) for why, label in _DICE_LABELS.items()},
        read,
    )


def _toggle_control(table: Table, person: int) -> None:
    session = table.session
    if session.auto:
        session.auto, session.controlled = False, {person}
    else:
        session.controlled ^= {person}


def _award(table: Table, person: int, deed: Deed) -> Item:
    award, name = partial(hand.AwardDeed, person, deed), DEED_NAMES[deed]
    if deed in HARMS | HELPS:
        done_to = Placing(
            "Click whom it was done to", lambda at: _do(table, award(table.stage.person_on(at)))
        )
        return Item(name, partial(table.arm, done_to))
    if deed is Deed.DISPLAY:
        return _ask(
            table, name, "Each display counts once.", {"What": "a feat"}, partial(award, None)
        )
    return _ask(
        table, name, "Only the best counts.", {"Check result": 25}, lambda n: award(None, int(n))
    )


def about_square(table: Table, square: Square) -> list[Item]:
    templates = [
        Item(name.capitalize(), partial(_choose_side, table, name, square), opens=True)
        for name in sorted(bundled_library().templates)
    ]
    spectacle = _ask(
        table,
        "Start a spectacle",
        "Those within its reach turn to watch it.",
        {"Name": "a juggler", "Reach in feet": 60, "Rounds": 3},
        lambda name, feet, rounds: hand.StartSpectacle(
            square, name, _bounded(feet), _bounded(rounds)
        ),
    )
    return [submenu(table, "Place a figure", templates), spectacle]


def _bounded(typed: str) -> int:
    return max(1, min(int(typed), 10_000))


def _choose_side(table: Table, template: str, square: Square) -> None:
    scene = table.session.fight.scene
    taken = {role.name.casefold() for role in scene.roles}
    name = next(name for n in count(1) if (name := f"{template} {n}") not in taken).capitalize()
    creature = bundled_library().creature(template)
    items = [
        Item(side.capitalize(), partial(_do, table, hand.Add(Role(name, creature, side, square))))
        for side in dict.fromkeys([*scene.sides, WATCH, NEUTRAL])
        if side not in (MOB, TOWNSFOLK)
    ]
    table.desk.submenu("On which side?", items)


def in_general(table: Table) -> list[Item]:
    session = table.session
    sides = [side for side in session.fight.intel if side != MOB]
    names = {None: "See everything"} | {s: f"See as {capital(s)}" for s in sides}
    notes: dict[str | None, str] = {None: "G"}
    notes[session.stage.side] = "now"
    views = [
        Item(name, partial(session.view_as, side), note=notes.get(side, ""))
        for side, name in names.items()
    ]
    form = file_form(
        table.desk,
        "Save as a scenario",
        "Everyone standing, where he stands.",
        "arrangement.toml",
        lambda path: save_arrangement(session.fight, session.scenario, path),
    )
    return [
        *views,
        replace(_type_dice(table, session.fight.actor.id), ruled=True),
        Item("Save as a scenario…", partial(table.desk.open, form)),
    ]
