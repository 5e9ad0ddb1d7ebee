"""The game master's menus."""

from dataclasses import replace
from functools import partial

from game.fight import game_master
from game.fight.state.fighter import Fighter
from game.fight.state.scene import MOB
from game.fight.turns.budget import MOVE, STANDARD
from game.files.scenario.arrangement import save_arrangement
from game.street.street import Square
from game.ui.kit.popups import Item
from game.ui.kit.wording import capital
from game.ui.play.game_master.dice import own_dice_item, party_of
from game.ui.play.game_master.effects import effect_items
from game.ui.play.game_master.forms import ask, intervene
from game.ui.play.game_master.numbers import change_numbers, set_initiative
from game.ui.play.game_master.placing import place_a_figure, side_items
from game.ui.play.items import submenu
from game.ui.play.save_dialog import file_form
from game.ui.play.selection import Placing, Selection
from rules.attitude import DEED_NAMES, HARMS, HELPS, Deed, Regard


def about_person(selection: Selection, person: int) -> list[Item]:
    session, who = selection.session, selection.session.fight.person(person)
    control = "Give up control" if person in session.controlled else "Take control"
    placing = Placing(
        f"Click where {who.name} should stand",
        lambda to: intervene(selection, game_master.Relocate(person, to)),
    )
    hit_points = ask(
        selection,
        "Set hit points",
        f"{who.name} has {who.profile.hp} when unhurt.",
        {"Hit points": who.hp, "Nonlethal": who.nonlethal},
        lambda hp, nonlethal: game_master.SetHitPoints(person, int(hp), int(nonlethal)),
    )
    sides = side_items(selection, partial(game_master.SetSide, person), who.side)
    return [
        Item(control, partial(_toggle_control, selection, person)),
        own_dice_item(selection.session, "Rolls his own dice", {person}),
        Item("Move", partial(selection.arm, placing)),
        Item("Remove", partial(intervene, selection, game_master.Remove(person))),
        *([submenu(selection, "Change side", sides)] if who.named else []),
        replace(hit_points, ruled=True),
        change_numbers(selection, who),
        *effect_items(selection, who),
        *_grants(selection, who),
        *_of_the_mob(selection, who),
    ]


def _grants(selection: Selection, who: Fighter) -> list[Item]:
    def item(name: str, grant: game_master.Intervention) -> Item:
        refusal = game_master.refusal(selection.session.fight, grant)
        return Item(name, partial(intervene, selection, grant), refusal)

    extra = replace(item("Extra turn now", game_master.ExtraTurn(who.id)), ruled=True)
    actions = (STANDARD, MOVE) if who is selection.session.fight.actor else ()
    back = [item(f"Give back a {action}", game_master.GiveBack(action)) for action in actions]
    return [extra, *back] if who.active else []


def _of_the_mob(selection: Selection, who: Fighter) -> list[Item]:
    regards = [
        Item(
            regard.capitalize(),
            partial(intervene, selection, game_master.SetRegard(who.id, regard)),
            note="now" * (regard is who.reputation.regard),
        )
        for regard in Regard
    ]
    regard = replace(submenu(selection, "The mob's regard", regards), ruled=True)
    if who.ledger is None or not who.has_scores:
        return [regard]
    scores = ask(
        selection,
        "Set scores",
        f"How the mob feels about {who.name}.",
        {"Positive": who.ledger.scores.positive, "Negative": who.ledger.scores.negative},
        lambda positive, negative: game_master.SetScores(who.id, int(positive), int(negative)),
    )
    deeds = [_award(selection, who.id, deed) for deed in Deed]
    return [regard, scores, submenu(selection, "Award a deed", deeds)]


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
    return [place_a_figure(selection, square), spectacle]


def _bounded(typed: str) -> int:
    return max(1, min(int(typed), 10_000))


def _of_the_fight(selection: Selection) -> list[Item]:
    note = ask(
        selection,
        "Write a note",
        "It goes in the log and in saves, and is shown only in your view.",
        {"Note": ""},
        game_master.WriteNote,
    )
    limit = ask(
        selection,
        "Set the round limit",
        "The fight times out at the end of this round.",
        {"Last round": selection.session.fight.scene.max_rounds},
        lambda last: game_master.SetRoundLimit(int(last)),
    )
    return [replace(note, ruled=True), set_initiative(selection), limit]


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
        *(_of_the_fight(selection) if session.stage.side is None else ()),
        replace(
            own_dice_item(session, "The party rolls its own dice", party_of(session)), ruled=True
        ),
        Item("Save as a scenario…", partial(selection.host.open, form)),
    ]
