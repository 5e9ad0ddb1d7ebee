"""An action that pauses for somebody else's decision."""

import pytest

from game.fight import actions as do
from game.fight.actions.command import RefusedError
from game.fight.legal import legal_actions
from game.fight.state import events
from game.fight.state.snapshot import snapshot
from tests.sketch import Table, only, stage

WALK = do.Move((1, 2, 3, 4, 5, 6))


def paused(**settings):
    """A has set out past c and then b. He leaves c's reach first, from square 1."""
    table = stage("A...... ..c..b.", **settings)
    table.play(WALK, reacting=False)
    return table


def answer(table, command, dice=()):
    return table.play(command, dice, reacting=False)


def test_each_foe_decides_in_the_order_that_he_is_passed_and_then_the_mover_again():
    table, deciders = paused(), []
    while table.fight.pending:
        deciders.append(table.fight.decider.name)
        assert table.fight.actor is table.A
        answer(table, do.Pass())
    assert (deciders, table.fight.decider, table.A.at) == (["c", "b"], table.A, 6)


def test_only_an_answer_is_legal_in_a_pause_and_only_then():
    table = paused()
    answers = {do.OpportunityAttack(False), do.OpportunityAttack(True), do.Pass()}
    assert set(legal_actions(table.fight)) == answers
    before = snapshot(table.fight)
    with pytest.raises(RefusedError, match="c must first take his chance or pass"):
        answer(table, do.EndTurn())
    assert snapshot(table.fight) == before
    assert {stage("Ab").refusal(one) for one in answers} == {"There is nothing to react to."}


def test_passing_spends_nothing_and_leaves_the_walk_whole():
    table = paused()
    happened = answer(table, do.Pass()) + answer(table, do.Pass())
    assert [move.path for move in only(happened, events.Move)] == [(0, *WALK.path)]
    assert (table.b.opportunities, table.c.opportunities, table.A.hp) == (1, 1, 20)


def test_each_blow_falls_where_he_has_got_to():
    table = paused()
    happened = answer(table, do.OpportunityAttack(), [15, 3])
    happened += answer(table, do.OpportunityAttack(nonlethal=True), [15, 2])
    assert [move.path for move in only(happened, events.Move)] == [(0, 1), (1, 2, 3, 4), (4, 5, 6)]
    assert (table.A.hp, table.A.nonlethal, table.who(6)) == (17, 2, table.A.id)
    assert (table.b.opportunities, table.c.opportunities) == (0, 0)


def test_one_who_is_felled_lies_there_and_nobody_else_is_asked():
    table = paused(A={"hp": 2})
    answer(table, do.OpportunityAttack(), [15, 8])
    assert (table.A.at, table.A.fallen, table.fight.pending) == (1, True, ())


def test_the_preview_of_a_reaction_is_of_the_blow_that_is_then_struck():
    table = paused()
    foreseen = table.preview(do.OpportunityAttack(nonlethal=True)).aim
    (attack,) = only(answer(table, do.OpportunityAttack(nonlethal=True)), events.Attack)
    assert (attack.fighter, attack.aim) == (table.c.id, foreseen)


def test_a_shot_waits_for_the_answer():
    table = stage("Ab")
    assert not only(answer(table, do.Shoot(table.b.id)), events.Attack)
    assert [attack.manner for attack in only(answer(table, do.Pass()), events.Attack)] == ["shot"]


def test_a_clone_in_mid_walk_goes_on_the_same_and_apart():
    table = paused()
    answer(table, do.OpportunityAttack(), [1])
    twin, other, before = (
        Table(table.fight.clone()),
        Table(table.fight.clone()),
        snapshot(table.fight),
    )
    answer(other, do.OpportunityAttack(), [20, 20, 8, 8])
    happened = answer(twin, do.OpportunityAttack())
    assert (snapshot(table.fight), other.A.hp, other.A.at) == (before, 4, 6)
    assert answer(table, do.OpportunityAttack()) == happened
    assert snapshot(table.fight) == snapshot(twin.fight)
