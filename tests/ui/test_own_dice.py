"""The window stops for the rolls of those who have their own dice."""

import pytest

from game.fight.actions import Strike
from game.fight.state import events
from game.files import saves
from game.ui.play.session import Session
from tests.ui.driver import Driver, figure, market_with


@pytest.fixture
def window(tmp_path):
    hero = figure("Korga", "guard", "party", (20, 24), initiative=30)
    foe = figure("Foe", "thug", "enemy", (21, 24), hp=50)
    window = Driver.at(market_with(tmp_path, hero, foe))
    window.press("Game master", "The party rolls its own dice")
    return window


def asked(window):
    window.until(lambda: window.host.popup)
    return str(window.session.rolling.wanted)


def answer(window, *typed):
    for each in typed:
        asked(window)
        window.type(each)
        window.key("return")


def strike(window):
    window.settle()
    window.click(window.pixel(window.fighter("Foe").at))


def test_initiative_is_asked_for_if_nobody_has_acted(window):
    assert asked(window) == "Korga's initiative, d20"
    answer(window, "7")
    assert window.fighter("Korga").initiative == 37


def test_a_blow_takes_the_typed_dice_and_can_be_undone(window):
    answer(window, "7")
    strike(window)
    assert asked(window) == "Korga's attack, d20"
    answer(window, "18", "5")
    assert [attack.blow.check.d20 for attack in window.did(events.Attack)] == [18]
    window.session.undo()
    assert (window.did(events.Attack), window.fighter("Foe").hp) == ([], 50)


@pytest.mark.parametrize("typed", ["21", "0", "", "x", "-3", "4 5", "²"])
def test_a_face_that_the_die_lacks_is_asked_for_again(window, typed):
    answer(window, typed)
    assert "from 1 to 20" in window.host.popup.problem
    assert asked(window) == "Korga's initiative, d20"


def test_escape_takes_the_action_back(window):
    answer(window, "7")
    strike(window)
    answer(window, "18")
    window.key("escape")
    window.settle()
    assert window.session.awaiting
    assert not window.did(events.Attack)


def test_a_save_remembers_whose_dice_are_their_own(window, tmp_path):
    answer(window, "7")
    saves.save(window.session.saved(), tmp_path / "kept.huecry")
    assert Session.resume(saves.load(tmp_path / "kept.huecry")).own_dice == {0}


def test_his_dice_stay_his_own_when_the_edited_scenario_is_reloaded(window, monkeypatch):
    monkeypatch.setattr("game.ui.screens.reloading.LOOK_EVERY", 0)
    answer(window, "7")
    path, first = window.session.scenario.path, figure("Pip", "guard", "party", (19, 24))
    path.write_text(path.read_text().replace("[[fighter]]", f"{first}[[fighter]]", 1))
    window.settle()
    window.key("f5")
    window.settle()
    assert window.session.own_dice == {window.fighter("Korga").id} == {1}


def test_a_roll_is_not_asked_for_once_the_fight_has_moved_on(window):
    answer(window, "7")
    strike(window)
    answer(window, "18", "5")
    session, blow = window.session, Strike(window.fighter("Foe").id)
    session.undo()
    window.settle()
    session.command(blow)
    assert session.wants_a_roll
    session.step()  # as a key may, in the frame before the prompt opens
    assert not session.wants_a_roll
