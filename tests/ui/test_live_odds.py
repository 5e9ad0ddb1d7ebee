"""Live odds, advice, and saving a plan, in the window."""

from itertools import permutations

import pytest

from game.expert.advisor import Advice, Line, Mark, Odds
from game.expert.levels import Level, Levels
from game.fight import actions as do
from game.fight.state import events
from game.files.plans.reading import open_plan
from game.lab.background import Background
from game.lab.live_advice import Reading
from game.tactics.plans import NO_PLAN, Order, Plan, Script
from game.ui.board.pen import Pen
from game.ui.hud import odds_text
from game.ui.kit import text
from game.ui.play.line_marks import area_of
from tests.ui.driver import Driver, figure, market_with
from tests.ui.stepped import Stepped

HERO, FRIEND, IDLER, LURKER = range(4)


def test_the_odds_are_of_the_best_line_which_enter_then_plays(tmp_path):
    """He lives only by striking Killer first, who is too quick to run from."""
    path = market_with(
        tmp_path,
        figure("Hero", "guard", "party", (23, 24), initiative=50, damage='"50"', attack=30, hp=5),
        figure("Idler", "thug", "gang", (22, 24), tactic='"hold"', hp=1),
        figure("Killer", "thug", "gang", (24, 24), damage='"50"', attack=30, speed=120),
    )
    window = Driver.at(path, oracle=Background())
    try:
        live_odds = window.host.screen.live_odds
        window.key("i")
        window.until(lambda: live_odds.measured)
        assert live_odds.odds.share > 0.8  # he misses only on a 1
        window.key("return")
        window.settle()
        assert window.did(events.Attack)[0].target == window.fighter("Killer").id
    finally:
        window.host.oracle.close()


@pytest.fixture
def window(tmp_path, stepped):
    """Advice is open, and `offer` says what it is."""
    path = market_with(
        tmp_path,
        figure("Hero", "guard", "party", (20, 24), initiative=90),
        figure("Friend", "guard", "party", (20, 26), initiative=60),
        figure("Idler", "thug", "gang", (26, 24), tactic='"hold"', hp=90),
        figure("Lurker", "thug", "gang", (26, 28), tactic='"hold"', suspected="false"),
    )
    window = Driver.at(path, oracle=Stepped())
    window.key("i")
    return window


def line(title, wins=50, fights=100, *, words="", commands=(), plan=NO_PLAN, **rest):
    return Line(title, words, Odds(wins, fights), commands, plan, **rest)


def offer(window, *lines, finished=True):
    job = window.host.oracle.job
    job.latest, job.finished = Reading(Advice(lines, 1)), finished
    window.host.update(0)
    window.host.draw()


def lettered(window, monkeypatch):
    words, real = [], text.lettering
    monkeypatch.setattr(text, "lettering", lambda *what: words.append(what[0]) or real(*what))
    window.host.draw()
    return [word.strip() for word in words]


def arrows(window, monkeypatch):
    """The square that each arrow on the map points at."""
    tips, street = [], window.fight.scene.street
    with monkeypatch.context() as patch:
        patch.setattr(Pen, "arrow", lambda _, start, end, *how: tips.append(end))
        window.host.draw()
    return [street.square(int(x), int(y)) for x, y in tips]


def hover(window, name):
    window.hover(window.gui.pixels(window.zone(name).rect).center)
    window.host.draw()


def test_the_best_line_is_drawn_until_another_is_pointed_at(window, monkeypatch):
    idler, friend = window.fighter("Idler").at, window.fighter("Friend").at
    both = Mark(HERO, (), IDLER), Mark(FRIEND, (friend + 1,), IDLER)
    offer(window, line("Gang up", marks=both), line("Tend", marks=(Mark(HERO, (), FRIEND),)))
    assert arrows(window, monkeypatch) == [idler, idler]
    hover(window, "Tend")
    assert arrows(window, monkeypatch) == [friend]
    window.hover((1200, 100))
    window.host.draw()
    assert arrows(window, monkeypatch) == [idler, idler]
    window.key("j")
    assert arrows(window, monkeypatch) == [friend]
    window.key("i")
    assert arrows(window, monkeypatch) == []


def test_a_line_gives_away_no_unsuspected_foe(window, monkeypatch):
    assert LURKER in window.session.stage.masked
    offer(window, line("Strike Lurker", words="Go for Lurker.", marks=(Mark(HERO, (), LURKER),)))
    assert not any("Lurker" in words for words in lettered(window, monkeypatch))
    assert arrows(window, monkeypatch) == []


def test_lines_keep_their_places_while_the_mouse_is_among_them(window):
    offer(window, line("One", 60), line("Two", 40), finished=False)
    hover(window, "Two")
    was = window.zone("Two").rect
    offer(window, line("Two", 70), line("One", 30))
    assert window.zone("Two").rect == was
    window.hover((1200, 100))
    offer(window, line("Two", 70), line("One", 30))
    assert window.zone("Two").rect.y < window.zone("One").rect.y


def test_a_click_plays_the_turn_and_tactics_keep_to_the_line_until_it_is_undone(window):
    hero, friend = window.fighter("Hero").at, window.fighter("Friend").at
    orders = {HERO: Order("go", squares=(hero - 2,)), FRIEND: Order("go", squares=(friend - 3,))}
    plan = Plan("Back", scripts={who: Script((order,), "hold") for who, order in orders.items()})
    offer(window, line("Back off", commands=(do.Move((hero - 1, hero - 2)),), plan=plan))
    window.press("Back off")
    window.settle()
    assert (window.fighter("Hero").at, window.fight.actor.id) == (hero - 2, FRIEND)
    window.key("t")
    window.settle()
    assert window.fighter("Friend").at == friend - 3
    window.key("ctrl+z")
    assert window.session.autoplay.line.plan == plan
    window.key("ctrl+z")
    assert (window.fighter("Hero").at, window.session.autoplay.line) == (hero, None)
    assert window.session.plan == NO_PLAN


def test_long_lines_are_written_whole_or_left_off(window, monkeypatch):
    words = "Hold the corner by the well with both of them, and let the gang come on. " * 2
    title = "Hold the north-west corner of the old market"
    offer(window, *(line(f"{title} {number}", words=words) for number in range(9)))
    written = lettered(window, monkeypatch)
    assert f"{title} 0" in " ".join(written)
    assert not any(part.endswith("…") for part in written)
    rows = [zone.rect for zone in window.gui.zones if zone.name.startswith(title)]
    assert 3 <= len(rows) < 9
    assert rows[-1].bottom < window.zone("Strike").rect.top


def test_a_spell_is_drawn_where_it_would_fall_after_the_walk(tmp_path):
    mage = figure("Mage", "guard", "party", (20, 24), initiative=50, powers='{"burning hands"=1}')
    fight = Driver.at(market_with(tmp_path, mage, figure("Foe", "thug", "x", (26, 24)))).fight
    walk, cone = (
        do.Move(tuple(fight.actor.at + step for step in (1, 2, 3))),
        do.Use("burning hands", square=fight.actor.at + 6),
    )
    area = area_of(fight, (walk, cone))
    assert {fight.actor.at + 4, fight.actor.at + 6} <= set(area)
    assert fight.actor.at + 1 not in area


def test_the_panel_says_that_expert_foes_are_reckoned_as_quick(window, monkeypatch):
    assert "Expert play, against quick foes" in lettered(window, monkeypatch)
    window.session.autoplay.use(NO_PLAN, Levels(foes=Level.EXPERT))
    assert "Expert play, taking your expert foes as quick" in lettered(window, monkeypatch)


def test_the_map_slides_out_from_under_the_advice(window):
    window.key("i")
    camera, hero = window.selection.board.camera, window.fighter("Hero").at
    camera.pan(camera.rect(hero).x - 250, camera.rect(hero).y - 200)
    window.key("i")
    offer(window, line("Lie low"))
    window.settle()
    assert camera.rect(hero).left > window.zone("Lie low").rect.right


def test_the_map_zooms_out_to_show_a_long_line_and_back_when_the_advice_is_closed(window):
    camera, hero = window.selection.board.camera, window.fighter("Hero").at
    zoom, south = camera.zoom, tuple(hero + 48 * rows for rows in range(1, 22))
    offer(window, line("Run", marks=(Mark(HERO, south),)))
    window.settle()
    assert all(camera.clear.contains(camera.rect(square)) for square in (hero, south[-1]))
    window.key("i")
    assert camera.zoom == zoom


def test_one_imagined_fight_gives_a_range_and_no_figure():
    assert (odds_text.figure(Odds(1, 1)), odds_text.span(Odds(1, 1)).strip()) == ("…", "2–100")


@pytest.mark.parametrize(
    ("wins", "fights", "figure"),
    [(20, 20, ">83%"), (0, 20, "<17%"), (399, 400, "99%"), (1, 400, "1%"), (400, 400, ">99%")],
)
def test_the_odds_never_show_a_certainty(wins, fights, figure):
    assert odds_text.figure(Odds(wins, fights)) == figure


def test_a_line_is_called_best_only_when_that_has_been_shown():
    usual, better = line("Carry on", 25), line("Charge", 40, clearly_better=True)
    for close in permutations([line("Wait", 30), usual]):
        assert odds_text.verdict(close) == "Too close to call."
    assert "beat carrying on" in odds_text.verdict([better, usual])
    assert "clearly the best" in odds_text.verdict([line("Shoot", 80), better, usual])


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
