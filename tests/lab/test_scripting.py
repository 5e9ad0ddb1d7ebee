"""A Python function as a tactic."""

import pytest

from game.fight import actions as do
from game.fight.actions.command import RefusedError
from game.fight.engine import play
from game.fight.state import events
from game.fight.state.effects import attach
from game.files.errors import FileError
from game.lab import api
from game.tactics.scripting import View, choose_by
from tests.sketch import stage


def as_usual(view):
    return view.built_in()


def idle(view):
    return None


def test_a_function_that_defers_to_tactics_plays_the_same_fights():
    mine, usual = (
        api.trial("festival-assassination", tactics={"vesper": as_usual}),
        api.trial("festival-assassination"),
    )
    assert [mine.play(seed) for seed in range(5)] == [usual.play(seed) for seed in range(5)]


def test_a_function_decides_what_its_fighter_does():
    lazy = api.trial("festival-assassination", tactics={"Vesper": idle})
    assert api.simulate(lazy, 5, jobs=2).outcomes["won"] == 0
    assert list(api.narrate(lazy, 0))[-1].endswith("Magistrate Orlo got away.")


def test_a_refused_command_says_where_it_was_given():
    rash = api.trial("market-brawl", tactics={"Bryn": lambda view: do.StandUp()})
    with pytest.raises(RefusedError, match=r"on his feet already\. \(seed 7, round 1, Bryn's turn"):
        rash.play(7)


def test_a_wrong_name_is_an_error():
    with pytest.raises(FileError, match="Did you mean"):
        api.trial("market-brawl", tactics={"Brin": idle})


def test_the_view_shows_only_what_the_side_knows():
    view = View(stage("A.b#c B..#.", target="c").fight, {})
    assert [(foe.name, foe.distance) for foe in view.foes] == [("b", 10)]
    assert [ally.name for ally in view.allies] == ["B"]
    assert view.target is None
    assert view.go_to((1, 0)) == do.Move(((1, 0),))


def test_an_unknown_place_or_tactic_lists_the_known_ones():
    view = View(stage("A.b>").fight, {})
    with pytest.raises(ValueError, match="no place 'well'; choose from: exit"):
        view.go_to("well")
    with pytest.raises(ValueError, match=r"no tactic 'run'.*flee"):
        view.built_in("run")


def speak_then_fight(view):
    """The manual's example."""
    if view.round == 1 and view.can(do.Address()):
        return do.Address()
    return view.attack(view.foes[0], nonlethal=True) if view.foes else view.built_in()


def knocked_down():
    table = stage("Ab", b={"tactic": "hold"})
    table.wait_until(2)
    attach(table.fight, table.A, "prone")
    return table


def grappling():
    table = stage("Ab", b={"tactic": "hold"})
    table.play(do.Grapple(table.b.id), dice=[20, 20, 1])
    table.turn_of(table.A)
    return table


@pytest.mark.parametrize(("set_up", "effect"), [(knocked_down, "prone"), (grappling, "grappling")])
@pytest.mark.parametrize("answer", [None, do.Drink(), do.EndTurn()], ids=repr)
def test_one_who_is_down_or_held_is_asked_once_and_told_so(set_up, effect, answer):
    fight, asked = set_up().fight, []
    command = choose_by(lambda view: asked.append(view.me) or answer, fight)
    assert [effect in me.effects for me in asked] == [True]
    habit = choose_by(as_usual, fight)
    assert habit != do.EndTurn()
    assert command == (answer if answer == do.EndTurn() else habit)


def test_a_function_can_fight_from_the_ground_or_let_go():
    assert choose_by(lambda _: do.Strike(1, False), knocked_down().fight) == do.Strike(1, False)
    assert choose_by(lambda _: do.LetGo(), grappling().fight) == do.LetGo()


def test_the_manuals_example_gets_up_and_then_strikes():
    table = knocked_down()
    table.play(choose_by(speak_then_fight, table.fight))
    assert not table.A.prone
    table.play(choose_by(speak_then_fight, table.fight))
    assert table.events(events.Attack, fighter=table.A.id)


def test_a_function_is_asked_once_for_each_command_of_its_fighter_and_for_no_reaction():
    table, asked = stage("Ab..."), []

    def walk_off(view):
        asked.append(view.me.name)
        return None if len(asked) > 1 else do.Move((4, 0))

    table.turn_of(table.b)
    table.play(choose_by(walk_off, table.fight), reacting=False)
    assert choose_by(walk_off, table.fight) == do.OpportunityAttack()
    assert asked == ["b"]


def test_notes_change_only_when_the_command_is_played():
    def count(view):
        view.notes["asked"] = view.notes.get("asked", 0) + 1
        return do.Step((1, 0))

    table = stage("A..b")
    choose_by(count, table.fight)
    command = choose_by(count, table.fight)
    assert table.fight.notes == {}
    table.play(command)
    assert table.fight.notes == {0: {"asked": 1}}
    with pytest.raises(RefusedError):
        table.play(choose_by(count, table.fight))
    assert table.fight.notes == {0: {"asked": 1}}


def test_a_function_can_return_any_action_that_its_view_lists():
    fight = stage("A.b ...", A={"powers": {"blast": 1}}).fight
    listed = list(View(fight, {}).legal_actions())
    assert {do.Step((1, 1)), do.Use("blast", square=(2, 1))} <= set(listed)
    for action in listed:
        assert View(fight, {}).can(action)
        play(fight.clone(), choose_by(lambda _, action=action: action, fight))


def test_a_function_that_returns_no_command_is_told_so():
    with pytest.raises(TypeError, match=r"expected an action.* not 'attack'"):
        choose_by(lambda _: "attack", stage("Ab").fight)


def test_a_function_is_asked_again_after_a_built_in_attack():
    table = stage(".Ab")
    table.play(choose_by(as_usual, table.fight))
    assert table.events(events.Attack)
    assert table.fight.actor is table.A
