"""Spells in the window: their menu, their aim, what they leave behind, and a caster's sheet."""

import pygame
import pytest

from game.fight.state import events
from game.ui.kit.popups import MOST_ROWS
from game.ui.play import sheet_text
from game.ui.play.cards import intent_card
from game.ui.play.caught import Caught, caught_by
from game.ui.play.person_cards import zone_rows
from game.ui.screens.briefing import Briefing
from tests.ui.driver import figure
from tests.ui.heroes import fight_of, hero, troll

WARY = {"feats": '{ "combat reflexes" = 1 }'}


def cast(window, spell, *people):
    window.press("Use", spell)
    for person in people:
        window.click(window.pixel(window.fighter(person).at))
    window.settle()


def sheet_of(window, name):
    sections = sheet_text.sections(window.session.stage, window.fighter(name))
    return {part.name: {row.text: row.value for row in part.rows} for part in sections}


def test_spells_are_listed_by_level_with_their_uses_in_one_column(tmp_path):
    window = fight_of(tmp_path, hero("wizard"), troll((30, 24)))
    cast(window, "Magic missile", "Troll")
    window.press("Use")
    items = window.host.popup.items
    assert [item.name for item in items if item.heads] == [
        "4th level", "3rd level", "2nd level", "1st level", "Cantrips",
    ]  # fmt: skip
    notes = {item.name: item.note for item in items}
    assert (notes["Magic missile"], notes["Fireball"], notes["Daze"]) == ("2/3", "2/2", "at will")
    assert len(items) <= MOST_ROWS


@pytest.mark.parametrize("defensively", [True, False])
def test_a_threatened_caster_casts_defensively_unless_told_not_to(tmp_path, defensively):
    window = fight_of(tmp_path, hero("wizard", hp=500), troll(**WARY))
    window.press("Use", *["Cast defensively"] * (not defensively), "Mirror image")
    window.settle()
    assert window.did(events.Use)[0].defensively is defensively
    assert bool(window.did(events.Attack)) is not defensively


def test_missiles_are_shared_with_shift(tmp_path):
    other = figure("Other", "thug", "x", (27, 26), hp=500)
    window = fight_of(tmp_path, hero("wizard"), troll((27, 22)), other)
    window.press("Use", "Magic missile")
    window.send(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=0)
    window.click(window.pixel(window.fighter("Troll").at))
    assert not window.did(events.Use)
    window.send(pygame.KEYUP, key=pygame.K_LSHIFT, mod=0)
    window.click(window.pixel(window.fighter("Other").at))
    assert {harm.fighter for harm in window.did(events.Harm)} == {1, 2}


def test_an_area_marks_whom_it_catches_and_an_unsuspected_enemy_as_a_bystander(tmp_path):
    friend = figure("Friend", "barbarian", "party", (26, 24))
    spy = figure("Spy", "thug", "x", (27, 22), suspected="false")
    window = fight_of(tmp_path, hero("wizard"), troll((27, 24)), friend, spy, crowd=200)
    window.press("Use", "Fireball")
    intent, masked = (
        window.selection.intent_at(window.fighter("Troll").at),
        window.session.stage.masked,
    )
    caught = caught_by(window.fight, intent, masked)
    assert [caught.pop(person) for person in (1, 2, 3)] == [
        Caught.FOE, Caught.FRIEND, Caught.BYSTANDER,
    ]  # fmt: skip
    assert set(caught.values()) == {Caught.BYSTANDER}
    card = {row.text: row.value for row in intent_card(window.fight, intent, masked)}
    assert "Catches Friend" in card
    assert card["Bystanders caught"] == str(len(caught) + 1)
    assert not window.selection.has_sheet(3)


def test_a_zone_is_drawn_and_described(tmp_path):
    window = fight_of(tmp_path, hero("wizard"), troll((30, 24)))
    beside = window.fighter("Troll").at - 2

    def brightness():
        window.host.draw()
        window.pixel(window.fighter("Troll").at)
        window.hover((0, 0))
        room = window.selection.board.camera.rect(beside)
        return sum(pygame.transform.average_color(window.gui.surface, room)[:3])

    before = brightness()
    cast(window, "Web", "Troll")
    assert brightness() > before + 40
    assert zone_rows(window.session.stage, beside)[0].text == "Web"


def test_the_invisible_are_faint_to_their_own_side(tmp_path):
    window = fight_of(tmp_path, hero("wizard"), troll((30, 24)))
    cast(window, "Invisibility", "Hero")
    opacity = window.session.stage.poses.opacity
    assert 0 < opacity[0] < opacity[1] == 1


def test_a_sheet_shows_a_character_as_his_effects_leave_him(tmp_path):
    window = fight_of(tmp_path, hero("barbarian"), troll((30, 24)))
    cast(window, "Rage")
    window.key("k")
    assert window.host.popup.person == 0
    korga, sheet = window.fighter("Hero"), sheet_of(window, "Hero")
    assert sheet_text.scores(korga)["strength"] == (24, 20)
    assert [now for now, _ in sheet_text.armour(korga).values()] == [15, 10, 14]
    assert sheet["Attacks"]["Greatsword +16/+11"] == "2d6+11/19–20"
    assert list(sheet["Saves"].values())[:3] == ["+11", "+4", "+6"]
    assert sheet["Running effects"]["Raging"] == "8 turns"
    assert sheet["Abilities and items"] == {"Rage": "1/2"}
    window.key("right")
    assert window.host.popup.person == 1


def test_a_foes_items_are_on_his_sheet_only_for_the_game_master(tmp_path):
    window = fight_of(tmp_path, hero("barbarian"), troll((30, 24)))
    sheet = sheet_of(window, "Troll")
    assert sheet["Defences"] == {"Regeneration, but for fire or acid": "5"}
    assert sheet["Left out of play"] == {"Climbing": ""}
    assert "Potions" not in sheet
    window.key("g")
    assert "Potions" in sheet_of(window, "Troll")


def test_the_briefing_says_what_is_left_out_without_naming_the_unseen(tmp_path, monkeypatch):
    window = fight_of(tmp_path, hero("wizard"), troll((30, 24), suspected="false"))
    session, written = window.session, []
    monkeypatch.setattr(window.gui, "paragraph", lambda words, *_: written.append(words))
    window.host.open(Briefing(window.host, session, session.scenario, window.navigator))
    window.host.draw()
    own = "Hero: Empower Spell, part of wall of fire, part of web"
    assert f"Left out of play. {own}. Others: climbing." in written


def test_a_fireball_in_a_crowd_is_shown_in_a_few_seconds(tmp_path):
    foe = figure("Foe", "thug", "x", (19, 21), initiative=-50)
    window = fight_of(tmp_path, hero("wizard"), foe, crowd=600)
    animator = window.session.animator
    window.press("Use", "Fireball")
    window.click(window.pixel(window.fight.scene.street.square(26, 25)))
    for _ in range(50):
        animator.advance(0.1)
    assert len(window.did(events.Deed)) > 20
    assert not animator.busy


def test_a_caster_walks_just_into_range(tmp_path):
    window = fight_of(tmp_path, hero("wizard", (18, 24)), troll((29, 24)))
    cast(window, "Scorching ray", "Troll")
    assert window.did(events.Use)[0].target == 1
    assert len(window.did(events.Move)[0].path) == 1 + (55 - 40) // 5


def test_a_printed_save_is_previewed_against_its_dc(tmp_path):
    window = fight_of(tmp_path, hero("wizard"), figure("Foe", "barbarian", "x", (29, 24)))
    window.press("Use", "Fireball")
    card = intent_card(window.fight, window.selection.intent_at(window.fighter("Foe").at))
    assert "Reflex +4 against DC 18" in [row.text for row in card]
