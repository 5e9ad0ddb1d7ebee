import pytest
from msgspec.structs import astuple

from game.fight import actions as do
from game.fight.game_master import SetHitPoints
from game.fight.objectives import brawl
from game.fight.objectives.endings import Ending
from game.fight.state import events
from game.fight.state.objective_spec import Objective
from game.tactics.choice import play_out
from tests.sketch import stage

AT_EXIT = {"on": ">"}


def job(objective, picture, **settings):
    return stage(picture, objective=Objective(objective), **settings)


def knock_out(table, fighter):
    table.play(SetHitPoints(fighter.id, 1, nonlethal=9))


def kill(table, victim):
    table.play(SetHitPoints(victim.id, -9))
    table.play(do.Strike(victim.id, nonlethal=False), dice=[19, 8])


def leave(table, fighter, leading=None):
    if table.fight.actor is not fighter:
        table.turn_of(fighter)
    if leading:
        table.play(do.Lead(leading.id))
    table.play(do.Leave())
    return table.fight.outcome


def test_a_brawl_is_won_when_every_enemy_is_down_captured_or_gone():
    table = job("brawl", "A.b.c.d.n", d=AT_EXIT, n={"side": "neutral"})
    knock_out(table, table.b)
    table.turn_of(table.c)
    table.play(do.Surrender())
    assert table.fight.outcome is None
    assert leave(table, table.d) == "won"
    assert table.refusal(do.EndTurn()) == "The fight is over."


def test_a_brawl_is_lost_when_the_party_is_out():
    table = job("brawl", "A.b")
    knock_out(table, table.A)
    assert table.fight.outcome == "lost"


def test_a_brawl_waits_for_hinderers_who_are_due():
    table = job("brawl", "o..Ab", b={"hp": 1}, folk={"spot": 50})
    table.play(do.Strike(table.b.id, nonlethal=True), dice=[19, 8, 1, 10, 1, 1, 1])
    table.wait_until(2)
    assert table.fight.outcome is None
    knock_out(table, table.fight.fighters[table.events(events.Join)[0].member])
    assert table.fight.outcome == "won"


@pytest.mark.parametrize(("picture", "outcome"), [("*.Ab.c", None), ("*#Ab.c", "won")])
def test_a_brawl_waits_for_enemies_whom_the_alarm_has_sent_for(picture, outcome):
    table = job("brawl", picture, b={"hp": 1}, c={"arrives": 3})
    table.play(do.Strike(table.b.id, nonlethal=True), dice=[19, 8])
    assert table.fight.outcome == outcome


@pytest.mark.parametrize("picture", ["A#b", "A~~b"])
def test_sides_that_cannot_reach_each_other_time_out(picture):
    table = job("brawl", picture, max_rounds=7, A={"ranged": None}, b={"ranged": None})
    assert astuple(list(play_out(table.fight))[-1])[:2] == (7, "timeout")


def test_an_assassination_needs_the_killer_himself_to_get_away():
    table = job("assassinate", "AbB", target="b", A=AT_EXIT, B=AT_EXIT)
    kill(table, table.b)
    assert leave(table, table.B) is None
    assert leave(table, table.A) == "won"


def test_an_assassination_fails_if_the_target_leaves_or_the_killer_is_taken():
    table = job("assassinate", "A.b", target="b", b=AT_EXIT)
    assert leave(table, table.b) == "lost"
    table = job("assassinate", "AbB", target="b")
    kill(table, table.b)
    table.play(do.Surrender())
    assert table.fight.outcome == "lost"


@pytest.mark.parametrize(("percent", "outcome"), [(99, "won"), (1, "lost")])
def test_a_killer_may_leave_his_victim_to_bleed(percent, outcome):
    table = job("assassinate", "Ab", target="b", A=AT_EXIT)
    table.play(SetHitPoints(table.b.id, -9))
    table.play(do.Leave(), dice=[percent])
    assert table.fight.outcome == outcome


@pytest.mark.parametrize(("escort", "outcome"), [("A", "won"), ("c", "lost")])
def test_an_arrest_is_won_by_leading_him_out_and_lost_if_his_friends_do(escort, outcome):
    table = job("arrest", "Abc", target="b", A=AT_EXIT, c=AT_EXIT)
    table.turn_of(table.b)
    table.play(do.Surrender())
    assert leave(table, getattr(table, escort), leading=table.b) == outcome


def test_an_unconscious_fugitive_may_be_carried_out_unbound():
    table = job("arrest", "Ab", target="b", A=AT_EXIT)
    knock_out(table, table.b)
    assert leave(table, table.A, leading=table.b) == "won"


def test_an_arrest_fails_if_he_dies_or_runs():
    table = job("arrest", "Ab", target="b")
    kill(table, table.b)
    assert table.fight.outcome == "lost"
    table = job("arrest", "A.b", target="b", b=AT_EXIT)
    assert leave(table, table.b) == "lost"


def test_elimination_concerns_only_those_in_the_area():
    table = job("eliminate", "A.b.c", area=frozenset({2}), c=AT_EXIT)
    assert leave(table, table.c) is None
    knock_out(table, table.b)
    assert table.fight.outcome == "won"


def test_elimination_fails_if_one_walks_out_or_is_carried_out_by_a_friend():
    table = job("eliminate", "A.b.c", c=AT_EXIT)
    assert leave(table, table.c) == "lost"
    table = job("eliminate", "A.bcd", area=frozenset({2, 4}), c=AT_EXIT)
    knock_out(table, table.b)
    assert leave(table, table.c, leading=table.b) == "lost"


def test_an_escape_needs_all_the_party_and_the_fallen_can_be_carried():
    table = job("escape", "ABC.d", A=AT_EXIT, C=AT_EXIT)
    knock_out(table, table.B)
    assert leave(table, table.A, leading=table.B) is None
    assert leave(table, table.C) == "won"


def test_an_escape_fails_if_one_is_left_behind_or_carried_off():
    table = job("escape", "AB.c", A=AT_EXIT)
    knock_out(table, table.B)
    assert leave(table, table.A) == "lost"
    table = job("escape", "ABc", c=AT_EXIT)
    knock_out(table, table.B)
    assert leave(table, table.c, leading=table.B) == "lost"


def test_protection_is_won_when_he_is_gone_or_no_enemy_is_left():
    table = job("protect", "AB.c", target="B", B=AT_EXIT)
    assert leave(table, table.B) == "won"
    table = job("protect", "AB.c", target="B")
    knock_out(table, table.c)
    assert table.fight.outcome == "won"


def test_protection_fails_if_he_dies_or_is_carried_off():
    table = job("protect", "AB.c", target="B")
    table.play(SetHitPoints(table.B.id, -10))
    assert table.fight.outcome == "lost"
    table = job("protect", "ABc", target="B", c=AT_EXIT)
    knock_out(table, table.B)
    assert leave(table, table.c, leading=table.B) == "lost"


def test_leaving_provokes_and_needs_an_exit():
    assert job("escape", "A.>b").refusal(do.Leave()) == "This is not an exit."
    table = job("escape", "Ab", A={**AT_EXIT, "hp": 1})
    table.play(do.Leave(), dice=[15, 8])
    assert (table.A.gone, table.fight.outcome) == (False, "lost")


def test_an_objective_that_turns_on_the_time_is_judged_as_the_round_opens(monkeypatch):
    lasted = Ending(events.Outcome.WON, "lasted", "They lasted.")
    monkeypatch.setattr(brawl, "judge", lambda fight: lasted if fight.round > 3 else None)
    table = job("brawl", "A . . . b")
    while not table.fight.outcome:
        table.play(do.EndTurn())
    assert (table.fight.outcome, table.fight.round) == (events.Outcome.WON, 4)
