"""The festival's rooftop shot, planned and carried out with the mouse and the keys."""

import pygame
import pytest

from game.fight.state import events
from game.files.saves import load
from game.ui.kit import widgets
from game.ui.planning.journey_card import journey_card
from tests.ui.driver import Driver

pytestmark = pytest.mark.usefixtures("stepped")

ORLO = "Magistrate Orlo"


class Newcomer:
    """Clicks only what is in view, and counts every click and key."""

    def __init__(self, seed):
        self.window, self.inputs = Driver.at("festival-assassination", seed), 1  # in the gallery

    def pixel(self, square):
        window = self.window
        window.hover(pixel := window.selection.board.camera.rect(square).center)
        assert window.gui.zone_at(window.gui.mouse).name == "Map"
        return pixel

    def place(self, name):
        squares = self.window.fight.scene.street.named[name].squares
        return squares[len(squares) // 2]

    def click(self, square):
        self._count(self.window.click(self.pixel(square)))

    def press(self, name):
        self._count(self.window.press(name))

    def key(self, name):
        self._count(self.window.key(name))

    def _count(self, _):
        self.inputs += 1
        self.window.settle()

    def lie_in_wait(self):
        self.click(self.place("rooftop"))
        self.press("The fireworks")
        self.key("f")

    def get_away(self):
        self.press("Go")
        while self.window.session.orders.stopped and not self.window.fight.fighters[0].gone:
            self.key("return")


@pytest.mark.parametrize("seed", range(3))
def test_the_shot_takes_five_inputs_and_the_getaway_a_few_more(seed):
    user = Newcomer(seed)
    user.lie_in_wait()
    window = user.window
    user.click(window.fighter(ORLO).at)
    (shot,) = (one for one in window.did(events.Attack) if one.fighter == 0)
    assert (user.inputs, shot.round, shot.manner) == (5, 11, "shot")
    assert "sneak attack" in [extra.reason for extra in shot.aim.extra]
    if window.fighter(ORLO).fallen:
        user.get_away()
        assert window.fighter("Vesper").gone or window.fight.outcome
        assert user.inputs <= 10


def test_the_walks_card_says_what_a_shot_from_there_would_do():
    window = Newcomer(1).window

    def said(row):
        square = window.fight.scene.street.square(37, row)
        journey, table = window.selection.intent_at(square).journey, window.selection.timetable
        card = {row.text: row.value for row in journey_card(window.session, journey, table, ())}
        return card["Overlooks the arcade"], card["A shot fells him"]

    assert said(30) == ("25–30 ft", "87%")
    feet, odds = said(31)  # a sneak attack reaches only if he halts on the very square
    assert feet == "30–35 ft"
    assert odds.endswith("–87%")


def test_the_card_keeps_off_the_shooter_his_mark_and_the_line_between(monkeypatch):
    user, cards = Newcomer(1), []
    window = user.window
    monkeypatch.setattr(widgets, "draw_card", lambda gui, card, rect: cards.append(rect))

    def hides_anything():
        camera, (first, *_) = window.selection.board.camera, window.selection.board.previewed
        assert first == window.session.stage.place(window.fight.actor.at)
        way = [camera.cell(at) for at in window.selection.board.previewed]
        return cards[-1].collidelist([*way, camera.rect(square)]) >= 0

    user.pixel(square := user.place("rooftop"))
    assert not hides_anything()
    user.lie_in_wait()
    pixel = user.pixel(square := window.fighter(ORLO).at)
    assert not hides_anything()
    window.click(pixel, pygame.BUTTON_RIGHT)
    window.hover(window.zone("Shoot").rect.center)
    window.host.draw()
    assert not hides_anything()
    assert not cards[-1].colliderect(window.zone("Shoot").rect)


def test_escape_stops_a_walk_and_a_save_from_the_middle_opens_at_the_players_turn(saves):
    user = Newcomer(1)
    window = user.window
    window.click(user.pixel(user.place("rooftop")))
    while window.fight.round < 2:
        window.host.update(0.2)
    window.host.draw()
    window.key("ctrl+s")
    window.key("escape")
    window.settle()
    assert window.host.popup is None
    assert (window.session.awaiting, window.fight.round) == (True, 2)
    window.until(lambda: list(saves.glob("*.huecry")))
    saved = load(next(saves.glob("*.huecry"))).history()
    told = saved.events_so_far()
    assert saved.fight.round == 2
    moves = [one for one in told if isinstance(one, events.Move)]
    assert moves == window.did(events.Move)[: len(moves)] != []


def test_a_stop_on_the_map_and_the_menu_offer_waits():
    user = Newcomer(1)
    user.press("Stop: the fountain")
    assert user.window.session.orders.report == f"{ORLO} has reached the fountain."
    user.key("u")
    user.press("A later round")
    user.press("Round 8")
    assert (user.window.fight.round, user.window.fight.actor.name) == (8, "Vesper")
