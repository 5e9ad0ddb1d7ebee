"""The review screen, and trying again from it."""

from itertools import combinations

import pygame
import pytest

from game.expert.advisor import Mark
from game.fight.state import events
from game.files.saves import load
from game.lab.review.results import Review, TurningPoint, TurnReview
from game.ui.board.pen import Pen
from game.ui.cinema.screen import FilmScreen
from game.ui.kit.theme import GOLD, HELP
from game.ui.review.causes import LOOKS
from game.ui.review.highlights import highlights
from game.ui.review.screen import ReviewScreen
from tests.ui.driver import Driver, figure, market_with
from tests.ui.test_screens import assert_fits

CAUSES = "blunder", "bad luck", "good choice", "good luck"


@pytest.fixture
def window(tmp_path, stepped):
    """At the debrief of a fight that Hero needs several rounds to win."""
    path = market_with(
        tmp_path,
        figure("Hero", "knight", "party", (20, 24), initiative=50, damage='"5"', attack=40),
        figure("Foe", "thug", "gang", (23, 24), tactic='"hold"', hp=45),
        crowd=5,
    )
    window = Driver.at(path)
    window.key("o")
    window.settle()
    assert window.fight.outcome
    yield window
    window.navigator.leave()


def made_up(moments, points=4, words="It turned here."):
    """A finished review of `moments`, with a turning point in each turn from the second on."""
    starts = [(at, one.fight) for at, one in enumerate(moments[:-1]) if one.opens_a_turn]
    turns = tuple(
        TurnReview(f.round, f.actor.name, f.actor.id, f.actor.side, at, 0.5, -0.02, 0.02, words)
        for at, f in starts
    )
    found = tuple(
        TurningPoint(
            min(1 + place, len(turns) - 1), CAUSES[place % 4], -0.1 - place / 100, 0.05, words
        )
        for place in range(points)
    )
    return Review(1, turns, found, moments[-1].fight.outcome, "It was close.")


def reviewing(window, **how):
    window.press("Review")
    cursor = window.host.screen.cursor
    cursor.work._job.latest = made_up(cursor.work.moments, **how)
    window.host.update(0)
    window.host.draw()
    return cursor


def test_the_real_review_fills_in_and_is_not_worked_out_twice(window, stepped):
    stepped.pace = 1
    window.press("Review")
    cursor = window.host.screen.cursor
    assert not window.zone("Try it from here").click
    window.until(lambda: cursor.review.turns)
    assert not cursor.review.done
    stepped.pace = 1000
    window.until(lambda: cursor.review.done)
    assert cursor.review.turns[-1].odds_after == pytest.approx(1)
    window.key("escape")
    window.key("y")
    assert window.host.screen.cursor.review is cursor.review


def test_the_greatest_turning_point_is_shown_first_and_any_other_by_a_click_or_a_key(window):
    cursor = reviewing(window)
    turns, history = cursor.review.turns, window.session.history
    assert history.now == turns[4].moment
    for go, turn in (
        (lambda: window.press("Row 2"), 2),
        (lambda: window.press("Marker 3"), 3),
        (lambda: window.key("up"), 2),
        (lambda: window.key("home"), 0),
        (lambda: window.key("down"), 1),
        (lambda: window.key("right"), 2),
    ):
        go()
        assert history.now == turns[turn].moment
        assert window.session.stage.fight.actor.name == turns[turn].fighter
    graph = window.gui.pixels(window.zone("Graph").rect)
    window.click((graph.right - 2, graph.top + 2))
    assert history.now == turns[-1].moment


def test_a_turn_is_drawn_and_played_back_to_its_end_and_no_further(window):
    moved = window.did(events.Move)[0]
    cursor = reviewing(window)
    window.key("home")
    [mark] = cursor.marks()
    assert (mark.fighter, mark.path, mark.target) == (0, moved.path[1:], 1)
    window.key("space")
    for _ in range(30):
        window.host.update(5)
    assert window.session.history.now == cursor.review.turns[1].moment


def test_what_would_have_been_better_is_drawn_in_green(window, monkeypatch):
    cursor, colours = reviewing(window), []
    first = cursor.review.turns[0]._replace(better_mark=Mark(0, (), 1))
    cursor.work._job.latest = cursor.review._replace(turns=(first, *cursor.review.turns[1:]))
    monkeypatch.setattr(Pen, "arrow", lambda _, start, end, colour, spans: colours.append(colour))
    window.key("home")
    assert colours == [GOLD, HELP]


def test_a_short_list_is_filled_out_with_the_largest_swings_which_claim_nothing():
    changes = (0, 0.3), (-0.1, 0), (0.01, -0.02), (0, -0.2)
    turns = tuple(
        TurnReview(1, "Ann", 0, "party", at, 0.5, *two, "") for at, two in enumerate(changes)
    )
    review = Review(1, turns, (TurningPoint(3, "bad luck", -0.2, 0.1, ""),))
    listed = [(one.turn, one.look.name, one.error) for one in highlights(review)]
    assert listed == [(3, "Bad dice", 0.1), (0, "Dice", None), (1, "Choice", None)]
    assert highlights(Review(0.5, turns)) == []


def test_choices_and_dice_differ_in_shape_as_well_as_in_colour():
    assert {LOOKS[cause].sign for cause in CAUSES} == {"?", "!", ""}
    assert LOOKS["blunder"].sign != LOOKS["bad luck"].sign


@pytest.mark.parametrize(("key", "same_dice"), [("return", False), ("t", True)])
def test_a_try_plays_on_from_before_the_turn_and_keeps_the_finished_fight(
    window, saves, key, same_dice
):
    finished, moments = window.host.screen, list(window.session.history.moments)
    cursor = reviewing(window)
    window.press("Row 2")
    then = moments[cursor.turn.moment].fight
    window.key(key)
    window.settle()
    assert window.session.awaiting
    assert (window.fight.turns, window.fighter("Foe").hp) == (then.turns, then.fighters[1].hp)
    assert (window.fight.dice_key == then.dice_key) is same_dice
    window.key("space")
    window.settle()
    window.press("End the try")
    assert isinstance(window.host.screen, ReviewScreen)
    window.key("escape")
    assert (window.host.screen, window.session.history.moments) == (finished, moments)
    window.navigator.leave()
    ends = [bool(load(path).history().fight.outcome) for path in saves.glob("auto/*")]
    assert sorted(ends) == [False, True]


def test_an_opened_replay_can_be_reviewed_from_its_start(window):
    window.navigator.resume(window.session.saved(replay=True))
    window.until(lambda: isinstance(window.host.screen, FilmScreen))
    window.key("escape")
    assert not window.fight.outcome
    cursor = reviewing(window)
    assert cursor.work.moments[-1].fight.outcome


def test_a_side_cannot_review_a_fight_that_is_still_going_on():
    window = Driver.at("festival-assassination")
    window.key("space")
    window.settle()
    window.key("y")
    window.press("Menu")
    assert "Review" not in [zone.name for zone in window.gui.zones]


def test_every_turning_point_of_a_long_list_can_be_brought_into_view(window):
    reviewing(window, points=9, words="A long sentence on what went wrong, and why. " * 4)
    markers = [window.zone(f"Marker {number}").rect for number in range(1, 10)]
    assert not any(one.colliderect(other) for one, other in combinations(markers, 2))
    assert window.zone("Row 9").rect.bottom < window.zone("Watch the turn").rect.top
    window.hover(window.gui.pixels(window.zone("Row 9").rect).center)
    window.send(pygame.MOUSEWHEEL, y=20)
    window.host.draw()
    window.press("Row 1")
    assert_fits(window)
