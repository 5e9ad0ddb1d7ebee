"""Real characters in the window: big bodies, full attacks, stances and footwork."""

import pytest

from game.fight import actions
from game.fight.state import events
from game.ui.board.figures import scale_of, sheet
from game.ui.board.overlays import threatened
from game.ui.play import menus
from game.ui.play.cards import intent_card
from tests.ui.driver import figure
from tests.ui.heroes import fight_of, hero, troll


def square(window, column, row):
    return window.fight.scene.street.square(column, row)


def click_on(window, column, row):
    window.click(window.pixel(square(window, column, row)))
    window.settle()


def blows(window):
    own = [attack for attack in window.did(events.Attack) if attack.fighter == 0]
    return [(window.fight.person(one.target).name, one.aim.weapon.attack) for one in own]


def test_a_large_creature_is_drawn_over_its_squares_and_picked_on_any(tmp_path):
    window = fight_of(tmp_path, hero("barbarian"), troll())
    stage = window.session.stage
    assert stage.where(1) == (22, 25)
    assert stage.poses.places[1] == 22 + 25j
    found = {
        (x, y) for x in range(19, 25) for y in range(22, 28)
        if stage.person_on(square(window, x, y)) == 1
    }  # fmt: skip
    assert found == {(21, 24), (22, 24), (21, 25), (22, 25)}
    assert square(window, 24, 24) in threatened(stage, "party")  # 10 ft from his nearest square
    assert square(window, 25, 24) not in threatened(stage, "party")


def test_figures_are_scaled_by_size_but_a_child_is_not_shrunk_twice():
    rogue, child = (sheet().figure(look, "", 0) for look in ("rogue", "child"))
    tiny, small, medium, large = (scale_of(rogue, size, max(1, size + 1)) for size in range(-2, 2))
    assert tiny < small < medium == 1 < large
    assert scale_of(child, -1, 1) == 1
    assert sheet().cell(int(sheet().standing[rogue])).width == 2 * sheet().cell(0).width


def test_a_large_actor_walks_to_cover_the_square_clicked_and_strikes_from_his_reach(tmp_path):
    window = fight_of(tmp_path, hero("troll"), figure("Foe", "thug", "x", (26, 24), hp=500))
    intent = window.selection.intent_at(square(window, 23, 24))
    assert intent.path[-1] == square(window, 22, 24)
    click_on(window, 26, 24)
    assert window.fighter("Hero").at in {square(window, 23, row) for row in (23, 24, 25)}
    assert blows(window) == [("Foe", 9)]


def test_one_click_previews_and_gives_every_blow(tmp_path):
    window = fight_of(tmp_path, hero("barbarian"), troll())
    intent = window.selection.intent_at(square(window, 22, 25))
    card = {row.text: row.value for row in intent_card(window.fight, intent)}
    assert (card["Chance to hit"], card["Then greatsword +9"]) == ("95%", "70%")
    # 15 a hit, and one hit in ten is a threat that is confirmed as often as he hits.
    assert card["Both blows"] == f"−{15 * (0.95 + 0.70) * 1.1:.1f} hp on average"
    click_on(window, 22, 25)
    assert blows(window) == [("Troll", 14), ("Troll", 9)]


def test_the_blows_stop_when_he_falls_and_the_rest_can_follow_a_step(tmp_path):
    weak = figure("Weak", "thug", "x", (21, 24), hp=1, ac=1)
    far = figure("Far", "thug", "x", (18, 24), hp=500)
    window = fight_of(tmp_path, hero("barbarian"), weak, far)
    click_on(window, 21, 24)
    assert blows(window) == [("Weak", 14)]
    assert window.session.awaiting
    assert window.selection.intent_at(square(window, 18, 24)).name.startswith("Step up and next")
    click_on(window, 18, 24)
    assert blows(window)[1:] == [("Far", 9)]  # the step has cost him his Cleave


def test_a_full_attack_can_be_taken_a_blow_at_a_time(tmp_path):
    other = figure("Other", "thug", "x", (19, 24), hp=500)
    window = fight_of(tmp_path, hero("barbarian"), troll(), other)
    window.act_on("Troll", "Other attacks", "Full attack: greatsword +14/+9, blow by blow")
    window.key("1")
    click_on(window, 19, 24)
    assert blows(window) == [("Troll", 14), ("Other", 9)]


def test_power_attack_is_chosen_by_rank_with_the_damage_that_each_would_bring(tmp_path):
    window = fight_of(tmp_path, hero("barbarian"), troll())
    window.press("Stance", "Power attack")
    notes = [item.note for item in window.host.popup.items]
    assert len(notes) == 7
    assert notes[2] == f"−{21 * (0.80 + 0.55) * 1.1:.1f} hp"
    assert not window.fight.turn.stances
    window.press("Power attack 3")
    window.settle()
    assert window.fight.actor.profile.ranks["power attack"] == 3


@pytest.mark.parametrize(
    ("names", "act"),
    [
        (["Total defence"], "defend"),
        (["Ready for a caster"], "ready for spell"),
        (["Delay", "Until after Troll"], "delay"),
    ],
)
def test_he_can_hold_back(tmp_path, names, act):
    window = fight_of(tmp_path, hero("barbarian"), troll((30, 24)))
    window.press("Stance", *names)
    assert window.did(events.Act)[0].act == act


def test_a_tumbler_tumbles_through_a_reach_when_he_is_clicked_there(tmp_path):
    window = fight_of(
        tmp_path,
        hero("rogue", feats='{ "spring attack" = 1 }'),
        troll((23, 24), feats='{ "combat reflexes" = 1 }'),
    )
    items = menus.about_square(window.selection, square(window, 18, 24))
    items += menus.about_person(window.selection, 1)
    offered = {type(item.subject.commands[-1]) for item in items if item.subject}
    assert {actions.Run, actions.Tumble, actions.SpringAttack, actions.Feint} <= offered
    assert window.selection.intent_at(square(window, 23, 24)).name == "Spring Attack"
    window = fight_of(tmp_path, hero("rogue"), troll((23, 24), feats='{ "combat reflexes" = 1 }'))
    intent = window.selection.intent_at(square(window, 23, 24))
    assert (intent.name, intent.provokes, intent.risk) == ("Tumble up and strike", (1,), 0)
