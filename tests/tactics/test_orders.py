"""Plans, as they are written, carried out."""

import tomllib
from pathlib import Path

import pytest

from game.fight.state import events
from game.fight.state.objective_spec import Objective
from game.fight.state.scene import Spectacle
from game.files.plans.reading import plan_from
from game.tactics.choice import play_out
from tests.sketch import FISTS, only, stage

STILL = {"tactic": "hold"}


def follow(picture, orders, extra="", folk=None, **settings):
    settings = {"max_rounds": 12, "b": STILL} | settings
    settings["A"] = STILL | settings.get("A", {})
    table = stage(picture, folk=folk, **settings)
    tables = tomllib.loads(f'[[fighter]]\nname = "A"\n{extra}\norders = [{orders}]')
    plan = plan_from(tables, table.fight.scene, Path("plan.toml"))
    return table, table.log + list(play_out(table.fight, plan))


def test_go_walks_there_and_then_he_falls_back_on_his_own_tactic():
    table, happened = follow("A................b", '{ do = "go", to = [14, 0] }')
    assert [move.round for move in only(happened, events.Move)] == [1, 2]
    assert table.A.at == 14


def test_a_furtive_walk_is_at_half_speed():
    _, happened = follow("A............#b", '{ do = "go", to = [12, 0], furtive = true }')
    assert [(move.path[-1], move.manner) for move in only(happened, events.Move)] == [
        (6, "sneak"),
        (12, "sneak"),
    ]


@pytest.mark.parametrize(
    ("until", "first_blow"),
    [
        ("{ round = 4 }", 4),
        ("{ spectacle = true }", 3),
        ('{ spectacle = "Second" }', 6),
        ("{ spectacle = false, round = 3 }", 5),
        ("[{ round = 9 }, { spectacle = true }]", 3),
        ("{ near = 5 }", 1),
        ("{ target_at = [1, 0] }", 1),
    ],
)
def test_wait_ends_when_its_condition_holds(until, first_blow):
    shows = Spectacle("first", 0, 30, 3, 4), Spectacle("second", 0, 30, 6, 7)
    orders = f'{{ do = "wait", until = {until} }}, {{ do = "attack" }}'
    _, happened = follow("Ab", orders, target="b", spectacles=shows)
    assert only(happened, events.Attack)[0].round == first_blow


@pytest.mark.parametrize(("odds", "struck"), [(52, True), (53, False)])
def test_waiting_for_odds_uses_the_exact_chance(odds, struck):
    """Hide +10 against the mob's +10 is 52.5%."""
    orders = f'{{ do = "wait", until = {{ odds = {odds} }} }}, {{ do = "strike", furtive = true }}'
    _, happened = follow("Ab..o", orders, target="b", A={"skills": {"hide": 10}})
    assert bool(only(happened, events.Notice)) == struck


def test_only_if_skips_an_order():
    orders = '{ do = "speak", only_if = { alarm = true } }, { do = "intimidate" }, { do = "speak" }'
    _, happened = follow("A.o.b", orders)
    assert [(act.round, act.act) for act in only(happened, events.Act)] == [
        (1, "intimidate"),
        (2, "diplomacy"),
    ]


def test_abandon_if_drops_the_rest_for_the_fallback():
    extra = 'fallback = "attack"\nabandon_if = { round = 3 }'
    _, happened = follow("Ab", '{ do = "wait", until = { round = 10 } }', extra)
    assert only(happened, events.Attack)[0].round == 3


def test_alms_go_to_each_beggar_in_turn():
    orders = '{ do = "use", power = "alms" }, { do = "use", power = "alms" }'
    table, _ = follow("A.&..o..&.b .o.........", orders, A={"powers": {"alms": 2}})
    assert table.A.ledger.scores.positive == 16


def test_subdue_then_leave_makes_an_arrest():
    officer = {"base_attack": 30, "manacles": 1}
    orders = '{ do = "subdue" }, { do = "leave", by = "exit" }'
    _, happened = follow(">.Ab", orders, objective=Objective.ARREST, target="b", A=officer)
    assert happened[-1].outcome == "won"


def test_a_lured_target_follows_the_speaker():
    orders = '{ do = "talk", request = "follow" }, { do = "go", to = [0, 0] }'
    talker = {"skills": {"diplomacy": 30}, "suspected": False}
    table, _ = follow("..........Ab", orders, target="b", A=talker, b={"tactic": "flee"})
    assert table.fight.layout.distance(table.A.at, table.b.at) <= 10
    assert table.A.at == 0


def test_a_fallback_of_hold_takes_no_attack_of_opportunity():
    runner = {"tactic": "attack", "melee": FISTS, "ranged": None}
    _, happened = follow("Ab", "", 'fallback = "hold"', A={"tactic": "attack"}, b=runner)
    assert {attack.fighter for attack in only(happened, events.Attack)} == {1}


@pytest.mark.parametrize(("picture", "cast"), [("A....b", True), ("Ab", False)])
def test_a_harmful_spell_is_dropped_if_it_would_reach_his_own_side(picture, cast):
    orders = '{ do = "use", power = "sleep", target = "b" }'
    _, happened = follow(picture, orders, A={"powers": {"sleep": 1}})
    assert bool(only(happened, events.Use)) == cast


@pytest.mark.parametrize(("picture", "when"), [("Ab.", 1), ("A.....b.", 1), ("A.........b.", 2)])
def test_he_walks_up_to_trip_a_man_and_tries_it_once(picture, when):
    _, happened = follow(picture, '{ do = "trip", target = "b" }')
    assert [(act.round, act.act) for act in only(happened, events.Act, fighter=0)] == [
        (when, "trip")
    ]


def test_an_act_that_cannot_be_done_is_given_up_for_the_next_order():
    for picture in "Ab", "A~b":
        _, happened = follow(picture, '{ do = "first aid", target = "b" }, { do = "search" }')
        assert [(act.round, act.act) for act in only(happened, events.Act)] == [(1, "search")]


def test_a_furtive_shove_is_crept_up_on():
    _, happened = follow("A.....b. .....o..", '{ do = "shove", target = "b", furtive = true }')
    assert {move.manner for move in only(happened, events.Move, fighter=0)} == {"sneak"}
    assert only(happened, events.Save, against="a shove")


def test_one_who_holds_a_place_goes_there_and_lets_the_foe_come():
    table, happened = follow(
        "....A.........b",
        '{ do = "hold", to = [0, 0], within = 0, until = { round = 12 } }',
        A={"ranged": None, "hp": 200},
        b={"tactic": "attack", "ranged": None, "hp": 200},
    )
    assert [move.path[-1] for move in only(happened, events.Move) if move.fighter == 0] == [0]
    assert table.b.at == 1
    assert any(blow.fighter == 0 for blow in only(happened, events.Attack))


def test_a_place_is_given_up_after_five_rounds_in_which_nobody_comes():
    orders = '{ do = "hold", to = [0, 0] }, { do = "go", to = [2, 0] }'
    _, happened = follow("A.........#b", orders)
    assert [move.round for move in only(happened, events.Move)] == [7]


def test_focus_passes_over_a_nearer_foe():
    _, happened = follow("b.A...c", '{ do = "focus", target = "c" }', c=STILL | {"hp": 500})
    assert {blow.target for blow in only(happened, events.Attack)} == {2}


@pytest.mark.parametrize(("feet", "stops_at"), [(5, 8), (10, 7), (45, 0)])
def test_a_shadow_keeps_as_near_as_he_is_told(feet, stops_at):
    table, _ = follow("A........b", f'{{ do = "shadow", target = "b", within = {feet} }}')
    assert table.A.at == stops_at


@pytest.mark.parametrize(
    ("until", "hers", "moves_in"),
    [
        ("{ ready = true }", '{ do = "go", to = [23, 1] }', 3),
        ("{ friend_down = true }", "", None),
        ("{ friend_down = false }", "", 1),
        ("{ foe_near = 20 }", "", 1),
        ("{ foe_near = 15 }", "", None),
    ],
)
def test_waiting_on_friends_and_foes(until, hers, moves_in):
    _, happened = follow(
        "A...b................... C.......................",
        f'{{ do = "wait", until = {until} }}, {{ do = "go", to = [1, 0] }}]\n'
        f'[[fighter]]\nname = "C"\norders = [{hers}',
        C=STILL,
    )
    rounds = [move.round for move in only(happened, events.Move) if move.fighter == 0]
    assert rounds[:1] == ([moves_in] if moves_in else [])
