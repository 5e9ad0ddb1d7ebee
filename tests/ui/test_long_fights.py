"""The timeline and the log of a long fight, which are kept without restoring every moment."""

from unittest.mock import patch

from game.fight import history
from game.fight.actions import EndTurn
from game.files.scenario.reading import open_scenario
from game.ui.animation.secrecy import knowledge
from game.ui.hud.timeline import Timeline
from game.ui.kit import widgets
from game.ui.play.session import Session
from tests.ui.driver import Driver, figure, market_with


def watch(session, turns):
    while session.fight.turns < turns and not session.fight.outcome:
        session.update(1000)
        yield
    session.animator.finish()


def known_moments(session):
    def is_known(fight):
        known = knowledge(fight, "party")
        return fight.actor.id not in known.hidden | known.masked

    *earlier, _ = session.history.moments
    return [at for at, moment in enumerate(earlier) if is_known(moment.fight)] + [len(earlier)]


def test_the_timeline_keeps_up_with_play_and_with_a_change_of_future():
    session = Session.begin(open_scenario("rookery-raid"), 1, auto=True)
    session.view_as("party")
    timeline = Timeline(session)
    for _ in range(2):
        for _ in watch(session, 40):
            assert timeline.stops() == known_moments(session)
        assert len(timeline.stops()) < len(session.history.moments)
        session.go_to(9)
        session.history.forget_the_future()
        session.history.use_fresh_dice(2)
        session.running = True


def test_going_back_retells_a_page_of_the_log_and_scrolling_brings_the_rest(tmp_path, monkeypatch):
    monkeypatch.setattr("game.ui.animation.animator.LOG_PAGE", 20)
    idlers = [
        figure(name, "guard", name, (column, 24), tactic='"hold"')
        for name, column in (("party", 20), ("gang", 26))
    ]
    window = Driver.at(market_with(tmp_path, *idlers, head="max_rounds = 200"), auto=True)
    session = window.session
    list(watch(session, 300))
    whole, restores = list(session.animator.log), history._restored.cache_info().misses
    session.go_to(session.history.now)
    window.host.draw()
    assert history._restored.cache_info().misses - restores < len(session.history.moments) / 4
    assert session.animator.log == whole[-len(session.animator.log) :] != whole
    for _ in whole:
        window.zone("Log").wheel(1)
    assert session.animator.log == whole


def test_a_log_that_was_scrolled_back_follows_play_again_after_an_undo(tmp_path):
    hero = figure("Hero", "knight", "party", (20, 24), initiative=50, hp=500)
    thug = figure("Thug", "thug", "thugs", (21, 24), hp=500)
    window = Driver.at(market_with(tmp_path, hero, thug))

    def pass_turns(count):
        for _ in range(count):
            window.session.command(EndTurn())
            window.settle()

    pass_turns(5)
    window.zone("Log").wheel(1)
    for _ in range(3):
        window.key("ctrl+z")
    pass_turns(6)
    with patch.object(widgets, "heading", wraps=widgets.heading) as heading:
        window.host.draw()
    assert "Log" in [call.args[1] for call in heading.call_args_list]
