"""A Python function as a tactic."""

import pytest

from game.fight import actions as do
from game.fight.command import RefusedError
from game.files.errors import FileError
from game.lab import api
from game.tactics.scripting import View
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
    view = View(stage("A.b#c B..#.", target="c").fight)
    assert [(foe.name, foe.distance) for foe in view.foes] == [("b", 10)]
    assert [ally.name for ally in view.allies] == ["B"]
    assert view.target is None
    assert view.go_to((1, 0)) == do.Move((1,))


def test_an_unknown_place_or_tactic_lists_the_known_ones():
    view = View(stage("A.b>").fight)
    with pytest.raises(ValueError, match="no place 'well'; choose from: exit"):
        view.go_to("well")
    with pytest.raises(ValueError, match=r"no tactic 'run'.*flee"):
        view.built_in("run")
