"""What is on the screen can be read, and hides nothing that matters."""

from itertools import combinations, pairwise

import pygame
import pytest

from game.fight.actions import EndTurn
from game.fight.game_master import AwardDeed, SetScores
from game.ui.board.bounds import bounds_of
from game.ui.hud.log import legible
from game.ui.kit import text, widgets
from game.ui.kit.gui import Gui
from rules.attitude import Deed
from rules.mob.muster import HINDER
from tests.ui.city.visitor import Visitor
from tests.ui.driver import Driver, figure, market_with


@pytest.fixture
def lettered(monkeypatch):
    words, write = [], Gui.text

    def spy(gui, line, *place, **manner):
        words.append(line)
        return write(gui, line, *place, **manner)

    monkeypatch.setattr(Gui, "text", spy)
    return words


@pytest.fixture
def skirmish(tmp_path):
    """Rear stands just where the card for Front would go."""
    return market_with(
        tmp_path,
        figure("Hero", "knight", "party", (20, 24), initiative=50),
        figure("Front", "thug", "thugs", (21, 24), tactic='"hold"'),
        figure("Rear", "thug", "thugs", (25, 24), tactic='"hold"'),
    )


def cells(window):
    return [window.selection.board.camera.rect(one.at) for one in window.session.stage.fighters()]


@pytest.mark.parametrize("size", [(1280, 720), (2560, 1440)])
def test_name_tags_hide_no_fighter_and_no_other_tag(size):
    window = Driver.at("market-brawl", size=size)
    assert not window.selection.board.tags
    window.key("n")
    tags = window.selection.board.tags
    assert len(tags) == 12
    assert all(tag.collidelist(cells(window)) < 0 for tag in tags)
    assert not any(one.colliderect(other) for one, other in combinations(tags, 2))


def test_name_tags_give_away_no_unsuspected_enemy():
    window = Driver.at("market-witness")
    assert len(window.selection.board.tags) == 1  # the witness
    window.selection.board.camera.zoom = 10
    window.key("n")
    assert len(window.selection.board.tags) == 4


def test_a_name_tag_makes_way_for_a_previewed_path(skirmish):
    window = Driver.at(skirmish)
    window.key("n")
    board = window.selection.board
    under_a_tag = board.camera.square_at(board.tags[0].center)
    window.hover(board.camera.rect(under_a_tag).center)
    assert len(board.tags) == 3
    assert board.camera.rect(under_a_tag).collidelist(board.tags) < 0


@pytest.mark.parametrize("size", [(1280, 720), (2560, 1440)])
def test_a_name_tag_makes_way_for_the_arrow_of_a_long_shot(size):
    window = Driver.at("festival-assassination", size=size)
    board, shooter = window.selection.board, window.fight.actor.at
    target = window.fight.fighters[window.fight.scene.target].at
    window.key("3")  # a plain click would charge, if the crowd happened to leave a lane
    window.hover(window.pixel(target))
    assert window.selection.intent_at(target).name == "Shoot"
    (tag,) = board.tags
    assert not tag.clipline(board.camera.rect(shooter).center, board.camera.rect(target).center)


def test_nothing_in_a_fight_or_a_city_is_written_smaller_than_12_pixels(monkeypatch):
    sizes, letter = set(), text.lettering
    monkeypatch.setattr("game.ui.city.chart.PAINTED", 400)
    monkeypatch.setattr(text, "lettering", lambda *how: sizes.add(how[1]) or letter(*how))
    window = Driver.at("market-brawl", 2)
    while not any(call.volunteers for one in window.fight.order for call in one.calls):
        window.key("t")
        window.settle()
    Visitor.to().read_on()
    assert min(sizes) == 12


def test_the_preview_card_keeps_off_the_fighters(skirmish, monkeypatch):
    window, cards = Driver.at(skirmish), []
    monkeypatch.setattr(widgets, "draw_card", lambda gui, card, rect: cards.append(rect))
    window.hover(window.pixel(window.fighter("Front").at))
    assert cards[-1].collidelist(cells(window)) < 0


def test_a_walk_says_when_it_leaves_no_action(skirmish, lettered):
    window = Driver.at(skirmish)
    window.key("g")
    window.act_on("Front", "Game master", "Remove")
    hero = window.fighter("Hero").at
    for squares, spent in (3, False), (8, True):
        lettered.clear()
        window.hover(window.pixel(hero - squares * window.fight.layout.width))
        assert ("Leaves no action" in lettered) == spent


def test_the_reach_is_outlined_only_where_he_could_have_walked_on():
    layout = Driver.at("market-brawl").fight.layout
    middle = layout.street.square(20, 24)
    assert len(bounds_of(layout, {middle})) == 4
    everywhere = {
        at for at, region in enumerate(layout.regions) if region == layout.regions[middle]
    }
    assert not bounds_of(layout, everywhere)


def test_onlookers_are_told_who_is_acting_and_how_long_is_left(skirmish, lettered):
    window = Driver.at(skirmish, auto=True)
    assert {"is acting", f"of {window.fight.scene.max_rounds}"} <= set(lettered)


def test_the_timeline_says_whose_turn_is_under_the_mouse(skirmish, lettered):
    window = Driver.at(skirmish)
    window.hover(window.zone("Timeline").rect.inflate(-20, 0).midleft)
    assert "Round 1: Hero" in lettered


def test_dice_are_never_broken_between_a_number_and_its_name():
    dice = legible("d20 6 +8 longsword -4 nonlethal = 10 against AC 10; 1d8+3 = 4")
    for width in range(130, 300, 7):
        lines = [line.replace(text.TIE, " ") for line in text.wrapped(dice, 11, "Regular", width)]
        for phrase in "d20 [6]", "−4 nonlethal = 10", "against AC 10", "1d8+3 = 4":
            assert any(phrase in line for line in lines)


def test_rows_are_evenly_spaced():
    gui = Gui(pygame.Surface((1280, 720)))
    assert {b - a for a, b in pairwise(gui.px(8.5 + 17 * row) for row in range(6))} == {17}


def test_the_mob_panel_calls_an_unsuspected_enemy_what_the_log_does(tmp_path, lettered):
    hero = figure("Hero", "knight", "party", (20, 24), initiative=50)
    spy = figure("Spy", "thug", "thugs", (21, 24), suspected="false", regard='"sympathetic"')
    window = Driver.at(market_with(tmp_path, hero, spy, crowd=20))
    assert window.session.intervene(AwardDeed(0, Deed.HURT, 1)) is None
    window.settle()
    alias = window.session.stage.with_aliases("Spy")
    assert alias != "Spy"
    reasons = {line for line in lettered if line.startswith("Rough handling: ")}
    assert reasons == {f"Rough handling: {alias}"}


def test_those_who_have_come_still_count_when_a_lower_score_calls_fewer(tmp_path, lettered):
    hero = figure("Hero", "knight", "party", (20, 24), initiative=50, hp=500, negative=60)
    thug = figure("Thug", "thug", "thugs", (21, 24), hp=500)
    window = Driver.at(market_with(tmp_path, hero, thug, crowd=200))
    for _ in range(6):
        window.session.command(EndTurn())
        window.settle()
    assert window.session.intervene(SetScores(0, 0, -20)) is None
    window.settle()
    queue = window.fighter("Hero").call(HINDER).queue
    assert queue.called < queue.joined
    came = f"{queue.joined} of {queue.joined} here"
    assert f"Rolled {queue.d20}, making {queue.d20 - 20}: {came}" in lettered
