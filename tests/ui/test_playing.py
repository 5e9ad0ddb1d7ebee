"""Playing by hand, through the mouse and the keys."""

import pygame
import pytest

from game.fight import actions, options
from game.fight.game_master import Relocate, SetHitPoints
from game.fight.state import events
from game.fight.state.calls import Cause
from game.fight.state.snapshot import snapshot
from game.ui.play import menus, spell_menus, stance_menus
from game.ui.play.cards import intent_card
from rules.mob.muster import Stance
from tests.ui.driver import Driver, figure, market_with

HOLD = '"hold"'


def duel(folder, foe_at, hero="sergeant", tactic=HOLD, **scene):
    figures = (
        figure("Hero", hero, "party", (20, 24), initiative=50, hp=200),
        figure("Foe", "thug", "thugs", foe_at, tactic=tactic, hp=200),
    )
    return Driver.at(market_with(folder, *figures, **scene))


@pytest.mark.parametrize(
    ("foe_at", "hero", "manner", "walk"),
    [
        ((21, 24), "sergeant", "strike", []),
        ((22, 24), "sergeant", "strike", ["step"]),
        ((24, 24), "sergeant", "charge", ["charge"]),
        ((28, 24), "sergeant", "charge", ["charge"]),
        ((26, 24), "archer", "shot", []),
    ],
)
def test_a_click_on_a_foe_does_the_obvious_thing(tmp_path, foe_at, hero, manner, walk):
    window = duel(tmp_path, foe_at, hero)
    window.click(window.pixel(window.fighter("Foe").at))
    window.settle()
    assert [attack.manner for attack in window.did(events.Attack)] == [manner]
    assert [move.manner for move in window.did(events.Move)] == walk


def test_the_preview_of_walking_up_is_the_attack_that_is_made_and_rolls_nothing(tmp_path):
    window = duel(tmp_path, (24, 24), crowd=60)
    foe, before = window.fighter("Foe").at, snapshot(window.fight)
    window.hover(window.pixel(foe))
    intent = window.selection.intent_at(foe)
    assert snapshot(window.fight) == before
    said = {row.text for row in intent_card(window.fight, intent)}
    assert {"Chance to hit", "Violence seen"} <= said
    assert "If it kills" not in said  # no one blow can take his 200 hit points
    window.click(window.pixel(foe))
    window.settle()
    assert window.did(events.Move)[0].path[1:] == intent.path
    assert window.did(events.Attack)[0].aim == intent.previews[-1].aim


@pytest.mark.parametrize(("column", "manner"), [(19, "step"), (16, "withdraw")])
def test_a_click_on_the_ground_leaves_a_foe_the_safe_way(tmp_path, column, manner):
    window = duel(tmp_path, (21, 24), tactic='"attack"')
    window.key("space")
    window.settle()
    square = window.fight.scene.street.square(column, 24)
    window.click(window.pixel(square))
    window.settle()
    own = [move for move in window.did(events.Move) if move.fighter == 0]
    assert [(move.manner, move.path[-1]) for move in own] == [(manner, square)]
    assert "opportunity" not in [attack.manner for attack in window.did(events.Attack)]


def beset(folder, *places):
    """The hero at [20, 24], among foes who have all set about him."""
    foes = [figure(f"Foe {n}", "thug", "thugs", at, hp=200) for n, at in enumerate(places)]
    hero = figure("Hero", "sergeant", "party", (20, 24), initiative=50, hp=200)
    window = Driver.at(market_with(folder, hero, *foes))
    window.key("space")
    window.settle()
    for spots in [(18 + n, 21) for n in range(len(places))], places:  # by way of empty squares
        for foe, at in enumerate(spots, 1):
            window.session.intervene(Relocate(foe, window.fight.scene.street.square(*at)))
            window.settle()
    return window


@pytest.mark.parametrize("places", [[(21, 23), (21, 25), (23, 24)], [(21, 24), (21, 22)]])
def test_a_click_nearby_never_spends_the_turn_on_a_long_way_round(tmp_path, places):
    window = beset(tmp_path, *places)
    square = window.fight.scene.street.square(22, 24)
    offered = {item.name: item.subject for item in menus.about_square(window.selection, square)}
    assert offered["Withdraw"].previews[0].feet >= 40
    assert offered["Move by the shortest way"].previews[0].feet <= 15
    window.click(window.pixel(square))
    window.settle()
    [walk] = [move for move in window.did(events.Move) if move.fighter == 0]
    assert walk.path[-1] == square
    assert len(walk.path) <= 5


def test_a_short_way_round_is_taken_to_provoke_nobody(tmp_path):
    window = beset(tmp_path, (23, 24))
    intent = window.selection.intent_at(window.fight.scene.street.square(25, 24))
    assert (intent.name, intent.provokes) == ("Move", ())
    assert intent.previews[0].feet > 25


def test_a_menu_lists_what_can_be_done_and_keeps_the_rest_behind_one_row(tmp_path):
    window = duel(tmp_path, (21, 24), "thug")
    window.click(window.pixel(window.fighter("Foe").at), pygame.BUTTON_RIGHT)
    assert window.zone("Strike").click
    assert not [item.name for item in window.host.popup.items if item.refusal]
    corner = window.zone("Strike").rect.topleft
    window.press("Not possible now")
    assert window.zone("Shoot").rect.topleft == corner
    assert window.zone("Shoot").click is None
    assert window.zone("Shoot").tip[-1].text == "Hero has nothing to shoot with."


def test_dragging_pans_and_gives_no_command(tmp_path):
    window = duel(tmp_path, (24, 24))
    camera = window.selection.board.camera
    left, top = camera.origin
    window.send(pygame.MOUSEBUTTONDOWN, pos=(500, 300), button=1)
    window.hover((560, 340))
    window.send(pygame.MOUSEBUTTONUP, pos=(560, 340), button=1)
    assert camera.origin == (left + 60, top + 40)
    assert window.session.history.now == 0
    under, zoom = camera.square_at((560, 340)), camera.zoom
    window.send(pygame.MOUSEWHEEL, y=2)
    assert camera.zoom > zoom
    assert camera.square_at((560, 340)) == under


def test_a_refused_action_is_greyed_and_says_why(tmp_path):
    shoot = duel(tmp_path, (24, 24), "thug").zone("Shoot")
    assert shoot.click is None
    assert shoot.tip[-1].text == "Hero has nothing to shoot with."


def test_the_furtive_switch_brings_the_mobs_check(tmp_path):
    window = duel(tmp_path, (21, 24), "assassin", crowd=100)
    window.key("f")
    window.key("1")
    window.click(window.pixel(window.fighter("Foe").at))
    window.settle()
    assert len(window.did(events.Notice)) == 1


def test_every_command_is_in_some_menu(tmp_path):
    window = duel(tmp_path, (21, 24), "mage", crowd=5)
    selection, fight = window.selection, window.fight
    items = menus.about_person(selection, 1) + menus.about_himself(selection)
    items += menus.about_square(selection, fight.actor.at - 1)
    items += menus.about_person(selection, int(fight.crowd.townsfolk()[0]))
    items += stance_menus.stances(selection) + spell_menus.powers(selection)
    window.act_on("Foe", "Talk")
    offered = {
        type(i.subject.commands[-1]) for i in [*items, *window.host.popup.items] if i.subject
    }
    elsewhere = {actions.UseDoor, actions.AidAnother, actions.Rally, actions.RaiseCry}
    elsewhere |= {actions.Challenge, actions.Recall}  # only beside a body, or to a straying ward
    # A mage has none of these: see test_characters.
    elsewhere |= {actions.FullAttack, actions.NextBlow, actions.Tumble, actions.SpringAttack}
    assert {kind for kind in actions.ACTIONS if not kind.reaction} - offered == elsewhere
    assert {type(command) for command in options.on_himself(fight)} <= offered


def test_a_foes_menu_offers_aid_beside_a_friend_and_shouts_to_a_member_of_the_mob(tmp_path):
    hero = figure("Hero", "knight", "party", (20, 24), initiative=50)
    foe = figure("Foe", "thug", "thugs", (21, 24), tactic='"hold"')
    window = Driver.at(market_with(tmp_path, hero, foe, figure("Pal", "guard", "party", (22, 24))))

    def offered():
        items = menus.about_person(window.selection, 1)
        return {type(item.subject.commands[-1]) for item in items if item.subject}

    assert offered() & {actions.AidAnother, actions.Rally} == {actions.AidAnother}
    window.fight.actor.cause = Cause(2, Stance.HELP)
    assert offered() >= {actions.Rally, actions.RaiseCry}


def test_an_arrest_can_be_made_with_plain_clicks(tmp_path):
    window = duel(tmp_path, (21, 24), head='objective = "arrest"\ntarget = "Foe"\nmax_rounds = 60')
    best = {"attack": (20,), "check": (20,)}
    for key in "5", "", "", "":
        window.fight.typed = {
            window.fight.actor.id: best,
            window.fighter("Foe").id: {"check": (1,)},
        }
        window.settle()
        if key:
            window.key(key)
        window.click(window.pixel(window.fighter("Foe").at))
        window.settle()
        window.key("space")
        window.settle()
    assert [act.act for act in window.did(events.Act)] == ["grapple", "pin", "manacle", "lead"]
    way_out = window.fight.scene.street.exits[0]
    while not window.fight.outcome:
        window.click(window.pixel(way_out))
        window.settle()
    assert window.fight.outcome == "won"
    assert window.zone("Play again")


def test_a_power_is_chosen_and_then_aimed(tmp_path):
    window = duel(tmp_path, (26, 24), "mage")
    window.press("Use", "Sleep")
    window.click(window.pixel(window.fighter("Foe").at))
    assert [use.power for use in window.did(events.Use)] == ["sleep"]


def test_somebody_lying_under_another_can_be_reached(tmp_path):
    friend = figure("Friend", "guard", "party", (21, 24))
    figures = figure("Hero", "priest", "party", (20, 24), initiative=50), friend
    window = Driver.at(market_with(tmp_path, *figures, figure("Foe", "thug", "x", (27, 24), hp=50)))
    for change in SetHitPoints(1, -2), Relocate(2, window.fighter("Friend").at):
        window.session.intervene(change)
        window.settle()
    window.act_on("Foe", "Friend, lying here", "Give aid")
    assert [(act.act, act.target) for act in window.did(events.Act)][-1] == ("first aid", 1)


def test_a_sign_leads_the_eye_to_a_target_out_of_view(tmp_path):
    window = duel(tmp_path, (42, 20), head='objective = "arrest"\ntarget = "Foe"')
    camera, foe = window.selection.board.camera, window.fighter("Foe").at
    camera.pan(-9999, 0)
    window.host.draw()
    window.press(next(zone.name for zone in window.gui.zones if "Toward Foe" in zone.name))
    assert camera.clear.contains(camera.rect(foe))
    assert not [zone for zone in window.gui.zones if "Toward Foe" in zone.name]
