"""The players' screen keeps up with the main window, and changes nothing in it."""

import pygame
import pytest

from game.fight import actions as do
from game.fight.game_master import Relocate
from game.fight.state import events
from game.files.scenario.reading import open_scenario
from game.ui.players.public_fight import called
from game.ui.players.screen import PlayersScreen
from game.ui.players.window import PlayersWindow
from tests.ui.driver import Driver, figure, market_with
from tests.ui.players.watching import FOE, INMATE, Watched


@pytest.fixture
def driver(tmp_path):
    hero = figure("Hero", "knight", "party", (20, 24), initiative=50)
    return Driver.at(market_with(tmp_path, hero, figure("Vex", "thug", "gang", (24, 24), hp=90)))


def screen_on(driver):
    screen = PlayersScreen(driver.host, pygame.Surface((320, 180), 0, 32))
    screen.update(0)
    return screen


def test_a_key_and_the_menu_ask_for_it(driver):
    driver.key("f2")
    assert driver.host.players_screen
    driver.key("escape")
    driver.press("Close the players' screen")
    assert not driver.host.players_screen


def test_it_is_nobodys_turn_until_the_table_has_rolled_initiative(driver):
    screen = screen_on(driver)
    stage = screen.view.animator.stage
    driver.session.use_own_dice([0])
    assert screen.update(0)
    assert stage.actor is None
    driver.session.rolling.answer(7)
    screen.update(0)
    assert stage.actor.name == "Hero"


def test_its_window_keeps_its_input_and_closes_alone(driver, monkeypatch):
    opened, real = [], pygame.Window

    def noted(*arguments, **options):
        opened.append(real(*arguments, **options))
        return opened[-1]

    monkeypatch.setattr(pygame, "Window", noted)
    window, driver.host.players_screen = PlayersWindow(driver.host), True
    window.update(0)
    assert driver.session.animator.follower
    assert window.takes(pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, window=opened[0]))
    assert not window.takes(pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, window=None))
    assert window.takes(pygame.Event(pygame.WINDOWCLOSE, window=opened[0]))
    window.update(0)
    assert (driver.host.players_screen, driver.host.quitting) == (False, False)
    assert driver.session.animator.follower is None


def test_it_walks_in_step_and_follows_undo(driver):
    screen, session, street = screen_on(driver), driver.session, driver.fight.scene.street
    session.command(do.Move(tuple(street.square(20, row) for row in (25, 26, 27))))
    theirs, his = [], []
    while session.animator.busy:
        screen.update(0.05)
        driver.host.update(0.05)
        theirs.append(screen.view.animator.stage.where(0))
        his.append(session.stage.where(0))
    assert theirs == his
    assert len(set(theirs)) > 4
    session.undo()
    assert screen.view.animator.stage.where(0) == (20.5, 24.5)


def test_it_shows_a_title_card_between_fights(driver):
    screen, first = screen_on(driver), driver.session
    driver.navigator.leave()
    assert screen.update(0)
    assert (screen.view, first.animator.follower) == (None, None)
    assert not screen.update(0)
    driver.navigator.begin(first.scenario, 2)
    driver.settle()
    screen.update(0)
    assert screen.view.session is driver.session is not first


def test_the_mouse_moves_only_its_own_camera(driver):
    screen, version = screen_on(driver), driver.session.version
    screen.draw(pygame.Surface((640, 360), 0, 32))
    his, theirs = driver.selection.board.camera, screen.view.board.camera
    zooms = his.zoom, theirs.zoom
    screen.handle(pygame.Event(pygame.MOUSEWHEEL, y=2))
    screen.handle(pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0))
    assert (his.zoom, driver.session.version) == (zooms[0], version)
    assert theirs.zoom > zooms[1]


def test_enemies_are_called_by_their_looks():
    watched = Watched(b={"name": "Lord Vex", "look": "assassin"})
    assert watched.stage.fight.fighters[FOE].name == "Hooded figure"
    assert called("Lord Vex") == "Stranger"


def test_those_who_look_alike_are_numbered_as_they_are_met():
    watched = Watched()
    watched.play(Relocate(INMATE, watched.at(5, 2)))
    first, second = (watched.stage.fight.fighters[one].name for one in (FOE, INMATE))
    assert (first, second) == (called("guard"), f"{first} 2")


@pytest.mark.parametrize("name", ["market-trolls", "festival-assassination"])
def test_a_bundled_scenario_can_be_watched(name):
    driver = Driver.at(open_scenario(name), auto=True, size=(320, 180))
    screen, surface = screen_on(driver), pygame.Surface((320, 180), 0, 32)
    for frame in range(40):
        screen.update(0.6)
        driver.session.update(0.6)
        if not frame % 8:
            screen.draw(surface)
    shown = screen.view.animator.stage.fighters()
    strangers = [one for one in shown if one.side != "party" and one.named]
    assert driver.did(events.Turn)
    assert not {one.name for one in strangers} & set(driver.fight.scene.ids)
