"""Fugitives run, choose their exit, and keep together."""

from game.fight import actions as do
from game.fight.state import events
from game.fight.state.objective_spec import Objective
from game.tactics.choice import choose
from tests.sketch import only, stage
from tests.tactics.turns import STILL, play_until, take_turn

FLEES = {"tactic": "flee"}
LANE = "." * 30


def escape(picture, **parts):
    return stage(picture, objective=Objective.ESCAPE, **{"A": FLEES, "z": STILL, **parts})


def test_he_runs_down_a_clear_street():
    table = escape(f"z..A{LANE}>")
    assert [move.manner for move in only(take_turn(table), events.Move)] == ["run"]
    assert table.A.at == table.at(3 + 24)


def test_he_keeps_his_guard_up_if_a_walk_will_get_him_out():
    table = escape("z..A..........>")
    assert [move.manner for move in only(take_turn(table), events.Move)] == ["walk"]
    assert table.A.gone


def test_a_killer_whom_nobody_is_after_walks():
    table = escape(f"z..A{LANE}>", A={**FLEES, "suspected": False})
    assert isinstance(choose(table.fight), do.Move)


def test_he_takes_the_further_exit_when_a_foe_bars_the_nearer():
    clear, barred = escape(">........A......> ......z.........."), escape(">........A....z.>")
    take_turn(clear)
    assert only(clear.log, events.Leave)[0].at == clear.at(16)
    take_turn(barred)
    assert only(barred.log, events.Leave)[0].at == barred.at(0)


def test_he_passes_a_nearer_exit_for_his_own():
    table = escape("z>..A.......>", A={**FLEES, "exit": (12,)})
    assert only(take_turn(table), events.Leave)[0].at == 12


def test_a_party_leaves_by_one_exit():
    table = escape(f">{'.' * 14}A.B{'.' * 14}>#z", B=FLEES)
    play_until(table, 3)
    assert [leave.at for leave in table.events(events.Leave)] == [0, 0]


def test_he_goes_back_for_a_friend_who_is_held():
    table = escape("zB...A....> ...........", B=FLEES, z={"base_attack": 30, **STILL})
    table.turn_of(table.z)
    table.play(do.Grapple(table.B.id), dice=[1, 15, 20, 1])
    table.turn_of(table.A)
    assert only(take_turn(table), events.Attack, fighter=table.A.id, target=table.z.id)


def test_a_mage_stops_to_blast_a_knot_of_pursuers():
    table = escape(f"xy....A{LANE}> z......{LANE}.", A={**FLEES, "powers": {"blast": 1}})
    assert choose(table.fight).power == "blast"
