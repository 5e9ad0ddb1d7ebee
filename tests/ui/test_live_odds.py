"""Live odds, advice, and saving a plan, in the window."""

import time
from unittest.mock import Mock

import pygame
import pytest

from game.fight.state import events
from game.files.plans.reading import open_plan
from game.files.scenario.reading import open_scenario
from game.lab.advisor import Advice, Odds
from game.lab.background_advisor import ENOUGH, BackgroundAdvisor, Reading
from game.lab.ideas import CARRY_ON
from game.lab.intervals import share
from game.ui.hud.odds import draw_odds
from game.ui.kit.gui import Gui
from game.ui.play.live_odds import LiveOdds
from game.ui.play.session import Session
from game.ui.screens.fight import FightScreen
from tests.ui.driver import Driver, figure


@pytest.fixture
def duel(tmp_path):
    """Two foes beside him. Tactics would strike the weaker, though the other is the danger.

    That one is too quick to run from, or falling back would be as good as striking him.
    """
    fighters = [
        figure("Hero", "guard", "party", (23, 24), initiative=50, damage='"50"', attack=30, hp=5),
        figure("Idler", "thug", "gang", (22, 24), tactic='"hold"', hp=1),
        figure("Killer", "thug", "gang", (24, 24), damage='"50"', attack=30, speed=120),
    ]
    (tmp_path / "duel.toml").write_text('map = "market.tmx"\n' + "\n".join(fighters))
    scenario, driver = open_scenario(tmp_path / "duel.toml"), Driver()
    driver.host.oracle = BackgroundAdvisor()
    driver.host.show(FightScreen(driver.host, Session.begin(scenario, 1), driver.navigator))
    driver.settle()
    yield driver
    driver.host.oracle.close()


def thought(driver):
    live_odds = driver.host.screen.live_odds
    for _ in range(2400):
        driver.host.update(0.05)
        if live_odds.reading.settled:
            driver.host.draw()
            return live_odds.reading
        time.sleep(0.05)
    raise TimeoutError


def test_the_odds_sharpen_and_advice_can_be_taken_with_a_click(duel):
    odds = thought(duel).odds
    assert odds.fights == ENOUGH
    assert 0 < odds.chance.mean < 0.08  # he lives only if Killer rolls a 1
    duel.key("i")
    assert thought(duel).advice[0].idea.label == "Strike Killer"
    duel.press("Strike Killer")
    assert duel.did(events.Attack)[0].target == duel.fighter("Killer").id
    duel.settle()
    assert not duel.host.screen.live_odds.advising
    assert thought(duel).odds.chance.mean > 0.9


def test_what_was_played_is_saved_as_a_plan_that_opens(tmp_path):
    driver = Driver.at("dockside-arrest")
    actor = driver.fight.actor
    driver.click(driver.pixel(actor.at + 3))
    driver.settle()
    driver.press("Menu", "Save my orders as a plan…")
    driver.fill(str(tmp_path / "mine.toml"))
    plan = open_plan(tmp_path / "mine.toml", driver.session.scenario)
    [order] = plan.scripts[actor.id].orders
    assert (order.do, order.squares) == ("go", (driver.fight.fighters[actor.id].at,))


def odds_of(wins, fights):
    return Odds(share(wins, fights), fights)


def lettered(odds=None, advice=()):
    """All the words on the panel."""
    gui, words = Gui(pygame.Surface((1280, 720))), set()
    gui.text = lambda text, *_, **__: words.add(text.strip()) or 0
    live_odds = Mock(reading=Reading(advice=tuple(advice), settled=True), odds=odds)
    draw_odds(gui, pygame.FRect(0, 0, 280, 42), live_odds)
    return words


def test_advice_that_was_dropped_early_shows_no_figure():
    advice = [Advice(CARRY_ON, odds_of(25, 100)), Advice(CARRY_ON, odds_of(8, 24))]
    assert {"25%", "33%", "set aside"} & lettered(advice=advice) == {"25%", "set aside"}


def test_one_imagined_fight_gives_a_range_and_no_figure():
    one = odds_of(1, 1)
    for words in lettered(one), lettered(advice=[Advice(CARRY_ON, one)]):
        assert not any("%" in word for word in words)
        assert "2–100" in words


@pytest.mark.parametrize(
    ("wins", "fights", "figure"),
    [(20, 20, ">83%"), (0, 20, "<17%"), (399, 400, "99%"), (1, 400, "1%"), (400, 400, ">99%")],
)
def test_the_odds_never_show_a_certainty(wins, fights, figure):
    assert {word for word in lettered(odds_of(wins, fights)) if "%" in word} == {figure}


@pytest.mark.parametrize(
    ("shown", "verdict"),
    [
        ({}, "Too close to call"),
        ({"beats_tactics": True}, "Those in bold beat tactics"),
        ({"best": True}, "Best first"),
    ],
)
def test_advice_is_called_best_only_when_that_has_been_shown(shown, verdict):
    advice = [Advice(CARRY_ON, odds_of(26, 100), **shown), Advice(CARRY_ON, odds_of(25, 100))]
    assert any(word.startswith(verdict) for word in lettered(advice=advice))


def test_rough_odds_give_way_to_the_advisors_sharper_measure_of_them():
    rough, sharp = Odds(share(5, 10), 10), Odds(share(60, 200), 200)
    live_odds = LiveOdds(Mock(), Mock(read=lambda: Reading(rough, (Advice(CARRY_ON, sharp),))))
    live_odds.update()
    assert live_odds.odds == sharp


def test_the_mouse_on_a_piece_of_advice_points_out_whom_it_means(duel):
    duel.key("i")
    thought(duel)
    duel.hover(duel.gui.pixels(duel.zone("Strike Killer").rect).center)
    assert duel.selection.pointed == duel.fighter("Killer").id
    assert duel.host.screen.live_odds.current  # so the chance of success is not greyed as stale


def test_the_map_slides_out_from_under_the_advice(duel):
    camera, idler = duel.selection.board.camera, duel.fighter("Idler").at
    camera.pan(camera.rect(idler).x - 250, camera.rect(idler).y - 200)
    duel.key("i")
    thought(duel)
    duel.settle()
    assert camera.rect(idler).left > duel.zone("Strike Killer").rect.right
