"""The game master's hand, and what is kept from everyone else."""

from functools import partial

import pygame
import pytest

from game.fight import actions as do
from game.fight.game_master import SetInitiative
from game.files.content.library import bundled_library
from game.files.scenario.reading import open_scenario
from game.ui.board.overlays import watchers
from game.ui.play import menus
from game.ui.play.person_cards import person_card
from game.ui.play.session import Session
from tests.ui.driver import Driver, figure, market_with

HERO = figure("Hero", "guard", "party", (20, 24), initiative=50)
FOE = figure("<b>=1+1", "thug", "thugs", (25, 24), tactic='"hold"')


@pytest.fixture
def window(tmp_path):
    window = Driver.at(market_with(tmp_path, HERO, FOE, crowd=30))
    window.key("g")
    return window


def offer_figures(window):
    window.press("Game master", "Place a figure…")
    window.until(lambda: window.host.draw() or not window.gui.restless)


def test_he_changes_hit_points_and_scores(window):
    window.act_on("<b>=1+1", "Game master", "Set hit points…")
    window.fill("many", "0")
    assert "digits" in window.host.popup.problem
    window.fill("3", "1")
    window.settle()
    window.act_on("<b>=1+1", "Game master", "Set scores…")
    window.fill("7", "-2")
    foe = window.fighter("<b>=1+1")
    assert (foe.hp, foe.nonlethal, foe.ledger.scores) == (3, 1, (7, -2))


def test_he_places_moves_and_takes_control_of_a_figure_and_saves_the_lot(window, tmp_path):
    squares = window.fight.layout.within(window.fight.actor.at, 10)
    here, there = [square for square in squares if window.fight.on(square) is None][:2]
    window.click(window.pixel(here), pygame.BUTTON_RIGHT)
    offer_figures(window)
    window.type("arch")
    window.press("Archer", "Thugs")
    window.settle()
    window.act_on("Archer 1", "Game master", "Move")
    window.click(window.pixel(there))
    window.settle()
    window.act_on("Archer 1", "Game master", "Take control")
    assert window.fighter("Archer 1").id in window.session.controlled
    window.press("Game master", "Save as a scenario…")
    window.fill(str(tmp_path / "mine.toml"))
    roles = open_scenario(tmp_path / "mine.toml").scene.roles
    assert [role.at for role in roles if role.name == "Archer 1"] == [there]


def test_control_characters_typed_into_a_files_name_are_dropped(window, tmp_path):
    window.press("Game master", "Save as a scenario…")
    window.fill(str(tmp_path / "mi\0ne\x1b.toml"))
    assert open_scenario(tmp_path / "mine.toml").scene.roles


def test_a_long_path_is_not_cut_short(window, tmp_path):
    path = tmp_path / f"{'a long name ' * 12}.toml"
    window.press("Game master", "Save as a scenario…")
    window.fill(str(path))
    assert path.is_file()


def test_where_a_fighter_hides_makes_no_difference_to_the_picture(tmp_path):
    def picture(at, key=""):
        lurker = figure(
            "Lurker", "assassin", "thugs", at, hidden="true", tactic='"hold"', skills="{hide = 60}"
        )
        window = Driver.at(market_with(tmp_path, HERO, FOE, lurker, head="sight = 30"))
        for press in ["space", "x", "r", *key]:
            window.key(press)
            window.settle()
        window.selection.board.patience = float("inf")
        window.host.draw()
        assert ("Lurker" in {zone.name for zone in window.gui.zones}) == bool(key)
        return pygame.image.tobytes(window.gui.surface, "RGB")

    assert picture((29, 21)) == picture((30, 26))
    assert picture((29, 21), "g") != picture((30, 26), "g")


def test_an_unsuspected_enemy_passes_for_one_of_the_crowd(tmp_path):
    spy = figure("Spy", "thug", "thugs", (22, 22), suspected="false", tactic='"hold"')
    window = Driver.at(market_with(tmp_path, HERO, FOE, spy))
    assert "Spy" not in {zone.name for zone in window.gui.zones}
    window.click(window.pixel(window.fighter("Spy").at), pygame.BUTTON_RIGHT)
    menu = window.host.popup
    assert "Spy" not in menu.title + " ".join(row.text for item in menu.items for row in item.card)
    window.key("escape")
    window.key("g")
    assert window.zone("Spy")


def test_an_unsuspected_enemy_has_a_townspersons_card(tmp_path):
    spy = figure("Spy", "knight", "thugs", (21, 24), suspected="false", tactic='"hold"', hp=77)
    window = Driver.at(market_with(tmp_path, HERO, FOE, spy, crowd=30))
    stage, crowd, scene = window.session.stage, window.fight.crowd, window.fight.scene
    trade = scene.commoners[crowd.roles[2]].creature
    title, health, *rest = person_card(stage, 2)
    assert title.text.endswith(f" the {trade.template}")
    assert health.text == f"AC {trade.ac}"
    assert f"To throw: {trade.ranged.name}" in [row.text for row in rest]
    cards = [row for item in menus.about_person(window.selection, 2) for row in item.card]
    assert not any("77" in row.value for row in cards)
    assert 2 in watchers(stage, window.fighter("Hero").at)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_log_never_names_an_enemy_who_is_not_yet_suspected(seed):
    session = Session.begin(open_scenario("market-witness"), seed, auto=True)
    session.view_as("party")
    while session.stage.masked and not session.fight.outcome:
        session.animator.finish()
        told = " ".join(line.text for line in session.animator.log)
        names = [session.fight.fighters[person].name for person in session.stage.masked]
        assert not [name for name in names if name in told]
        session.update(0)


def test_pointing_at_a_hidden_fighters_square_tells_nothing(tmp_path):
    def pictures(at):
        lurker = figure(
            "Lurker", "assassin", "thugs", at, hidden="true", tactic='"hold"', skills="{hide = 60}"
        )
        window = Driver.at(market_with(tmp_path, HERO, FOE, lurker, head="sight = 20"))
        window.selection.board.patience = float("inf")
        pixel = window.pixel(window.fight.scene.street.square(27, 22))
        for act in window.hover, window.hover, partial(window.click, button=pygame.BUTTON_RIGHT):
            act(pixel)
            yield pygame.image.tobytes(window.gui.surface, "RGB")

    assert list(pictures((27, 22))) == list(pictures((30, 26)))


def test_the_timeline_has_no_stop_for_an_unknown_foe_who_went_first(tmp_path):
    spy = figure("Spy", "thug", "x", (22, 22), suspected="false", tactic='"hold"', initiative=99)
    window = Driver.at(market_with(tmp_path, HERO, FOE, spy))
    assert window.host.screen.timeline.stops() == [window.session.history.now]


def test_every_template_can_be_found_and_placed():
    window = Driver.at("market-witness")
    window.key("g")
    window.click(window.pixel(window.fight.actor.at + 3), pygame.BUTTON_RIGHT)
    offer_figures(window)
    offered = {item.name for item in window.host.popup.found}
    assert offered >= {template.capitalize() for template in bundled_library().templates}
    window.type("soldier")
    for key in "return", "down", "return":
        window.key(key)
    assert window.fighter("Old soldier 1").side == "party"
    assert window.fighter("Old soldier 1").creature.melee.name == "cudgel"


def log_of(window):
    window.settle()
    return [line.text for line in window.session.animator.log]


def test_he_finds_a_number_by_typing_and_undoes_the_change(window):
    foe = "<b>=1+1"
    was = window.fighter(foe).creature.ac
    window.act_on(foe, "Game master", "Change numbers…")
    window.type("ac")
    window.key("tab")
    window.fill("high")
    assert window.host.popup.problem == "'high' is not a whole number."
    window.press("AC")
    window.fill("19")
    assert log_of(window)[-1] == f"The game master sets {foe}'s AC to 19."
    assert window.fighter(foe).creature.ac == 19
    window.key("ctrl+z")
    assert window.fighter(foe).creature.ac == was != 19


def test_tab_goes_on_through_numbers_that_were_out_of_view(window):
    window.act_on("<b>=1+1", "Game master", "Change numbers…")
    for _ in range(20):
        window.key("tab")
        window.host.draw()
    assert window.gui.focus is window.host.popup.found[19]


def test_he_adds_makes_up_and_ends_effects(window):
    foe = "<b>=1+1"
    window.act_on(foe, "Game master", "Add an effect…")
    window.type("shak")
    window.key("return")
    window.fill("2")
    window.act_on(foe, "Game master", "Bonus or penalty…")
    window.fill("5", "", "", "", "", "", "4", "High ground")
    assert window.fighter(foe).profile.bonus("attack") == 5 - 2
    window.act_on(foe, "Game master", "End an effect", "Shaken")
    assert window.fighter(foe).conditions == ["high ground"]


def test_a_search_offers_first_what_begins_with_it(window):
    window.act_on("<b>=1+1", "Game master", "Add an effect…")
    window.type("stun")
    assert window.host.popup.found[0].name.casefold() == "stunned"


def test_the_strip_shows_who_acts_next_after_initiative_is_set(tmp_path):
    friends = [figure(f"Friend {at}", "guard", "party", (at, 24)) for at in (21, 22)]
    window = Driver.at(market_with(tmp_path, HERO, FOE, *friends))
    window.key("g")
    history, last = window.session.history, window.fight.order[-1]
    history.play(do.Move((window.fight.actor.at - 1,)))
    window.session.animator.play(history.intervene(SetInitiative({last.id: 99})), history.view())
    window.settle()
    shown, came = [one.id for one in window.session.animator.stage.in_turn()], []
    for _ in shown:
        came.append(history.fight.actor.id)
        history.play(do.EndTurn())
    assert shown == came
    assert came[1] == last.id


def test_his_notes_and_a_foes_numbers_are_only_in_his_own_log(window):
    before = len(log_of(window))
    window.press("Game master", "Write a note…")
    window.fill("The {0} is a lie")
    window.act_on("<b>=1+1", "Game master", "Set hit points…")
    window.fill("77")
    assert log_of(window)[before:] == [
        "Note: The {0} is a lie",
        "The game master sets <b>=1+1's hit points to 77.",
    ]
    window.key("g")
    assert not [line for line in log_of(window) if "lie" in line or "77" in line]


def test_he_places_a_creature_that_the_scenario_defines_and_does_not_use(tmp_path):
    ogre = '[creature.ogre]\ntemplate = "bruiser"\nhp = 29\n'
    window = Driver.at(market_with(tmp_path, HERO, FOE, ogre))
    window.key("g")
    window.click(window.pixel(window.fight.actor.at - 2), pygame.BUTTON_RIGHT)
    offer_figures(window)
    window.press("Ogre", "Thugs")
    assert window.fighter("Ogre").hp == 29
