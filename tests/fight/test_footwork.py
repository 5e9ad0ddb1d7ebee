"""Running, tumbling and Spring Attack."""

from fractions import Fraction

import pytest

from game.fight import actions as do
from game.fight import engine
from game.fight.combat.flanking import flanks
from game.fight.combat.reach import feet_between
from game.fight.state import events
from game.fight.state.effects import attach
from game.tactics.choice import choose
from game.tactics.moving import run_to
from tests.fight.scenes import LARGE
from tests.sketch import only, stage

TUMBLER = {"skills": {"tumble": 9}, "ranged": None}
SPRINGER = {"feats": {"spring attack": 1}, "ranged": None}


def east(first, last):
    return tuple(range(first, last + 1))


def take_turn(table):
    actor, happened = table.fight.actor, []
    while table.fight.actor is actor and not table.fight.outcome:
        happened += table.play(choose(table.fight))
    return happened


def test_a_run_goes_four_times_his_speed_and_takes_the_round():
    table = stage("A" + "." * 26 + "b")
    assert table.refusal(do.Run(east(1, 25)))
    assert table.preview(do.Run(east(1, 24))).feet == 120
    table.play(do.Run(east(1, 24)))
    assert table.A.at == 24
    assert table.refusal(do.Step(25))
    assert table.refusal(do.Shoot(table.b.id))


def test_a_runner_loses_his_dexterity_until_his_next_turn():
    table = stage("A....b", A={"ac": 13, "dexterity": 16})
    table.play(do.Run(east(1, 4)))
    table.turn_of(table.b)
    assert table.preview(do.Strike(table.A.id)).chances[0].chance == Fraction(11, 20)
    table.turn_of(table.b)
    assert table.preview(do.Strike(table.A.id)).chances[0].chance == Fraction(8, 20)


@pytest.mark.parametrize("between", ",o=")
def test_nobody_runs_over_bad_ground_or_through_a_crowd(between):
    assert stage(f"A.{between}..b").refusal(do.Run(east(1, 4)))


def test_nobody_runs_round_a_corner_into_the_dark_or_entangled():
    table = stage("A...b .....")
    assert table.refusal(do.Run(table.path((1, 0), (1, 1))))
    attach(table.fight, table.A, "entangled")
    assert table.refusal(do.Run((1, 2))) == "A cannot run now."
    assert stage("A" + "." * 20 + "b", night=True).refusal(do.Run(east(1, 20)))


def test_the_order_to_run_walks_where_that_is_no_slower():
    table = stage("A" + "." * 26 + "b")
    assert run_to(table.fight, (26,)) == do.Run(east(1, 24))
    assert run_to(table.fight, (8,)) == do.Move(east(1, 8))


def test_only_the_trained_tumble_and_at_half_speed():
    assert stage("A.......b").refusal(do.Tumble((1,))) == "A has not learned to tumble."
    table = stage("A.......b", A=TUMBLER)
    assert table.refusal(do.Tumble(east(1, 7)))
    table.play(do.Move((1, 2)))
    table.play(do.Tumble((3, 4)))
    assert table.fight.turn.actions == 1  # 10 ft at a walk and 10 at half speed make one move
    assert table.refusal(do.Tumble(east(5, 7))) is None


def test_each_further_foe_adds_two_to_the_dc():
    table = stage("A..... .b.c..", A=TUMBLER)
    tumble = do.Tumble(east(1, 4))
    assert [one.chance * 20 for one in table.preview(tumble).chances] == [15, 13]
    happened = table.play(tumble, dice=[6, 7])
    assert [one.success for one in only(happened, events.Act, act="tumble")] == [True, False]
    assert [one.fighter for one in only(happened, events.Attack)] == [table.c.id]
    assert table.A.at == 4


def test_a_tumble_protects_none_of_the_walk_that_follows():
    table = stage("A... .b..", A=TUMBLER)
    table.play(do.Tumble((1,)), dice=[20])
    assert table.preview(do.Move((2,))).provokes == (table.b.id,)


def test_tumbles_succeed_as_often_as_the_preview_says():
    fight, tumble, got_past = stage("A.. .b.", A=TUMBLER).fight, do.Tumble((1,)), 0
    for key in range(400):
        copy = fight.clone()
        copy.dice_key = key
        got_past += only(engine.play(copy, tumble), events.Act)[0].success
    assert got_past / 400 == pytest.approx(0.75, abs=0.07)


def test_a_good_tumbler_goes_round_to_the_flank():
    table = stage(".A.. .Bc. ....", A=TUMBLER | {"skills": {"tumble": 14}})
    happened = take_turn(table)
    assert flanks(table.fight, table.A, table.A.at, table.c)
    assert [one.fighter for one in only(happened, events.Attack)] == [table.A.id]


def test_a_good_tumbler_gets_inside_a_giants_reach_unharmed():
    table = stage("A....b. .......", A=TUMBLER | {"skills": {"tumble": 14}}, b=LARGE)
    table.turn_of(table.A)  # he waits one turn, to see whether the giant will come to him
    happened = take_turn(table)
    assert [one.manner for one in only(happened, events.Move)] == ["walk", "tumble"]
    assert [one.fighter for one in only(happened, events.Attack)] == [table.A.id]


def test_spring_attack_splits_one_move_and_provokes_nothing_from_its_target():
    table = stage("A....b. .......", A=SPRINGER, b=LARGE)
    assert table.preview(do.SpringAttack(table.b.id)).provokes == ()
    happened = table.play(do.SpringAttack(table.b.id))
    assert table.refusal(do.Move((3, 2, 1))) == "That is too far."
    happened += table.play(do.Move((3, 2)))
    assert [one.fighter for one in only(happened, events.Attack)] == [table.A.id]


def test_spring_attack_still_provokes_others():
    table = stage("A...b #c###", A=SPRINGER)
    assert table.preview(do.SpringAttack(table.b.id)).provokes == (table.c.id,)


def test_spring_attack_needs_the_feat_and_five_feet_to_spare():
    assert stage("A..b").refusal(do.SpringAttack(1)) == "A does not have Spring Attack."
    assert stage("A.....b", A=SPRINGER).refusal(do.SpringAttack(1)) is None
    assert stage("A......b", A=SPRINGER).refusal(do.SpringAttack(1))


def test_one_with_spring_attack_strikes_and_gets_away():
    table = stage("...A..b", A=SPRINGER)
    assert len(only(take_turn(table), events.Attack)) == 1
    assert feet_between(table.fight, table.A, table.b) == 25
