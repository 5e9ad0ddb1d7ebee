"""A routine's timetable, against the rules and against fights that are really played."""

import random

import pytest

from game.fight import actions as do
from game.fight.engine import play
from game.fight.setup import start
from game.fight.state.scene import Stop
from game.files.scenario.reading import open_scenario
from game.tactics.choice import choose
from game.tactics.timetable import timetable
from tests.sketch import stage

CALM = {"suspected": False, "tactic": "hold"}


def really(fight, walker, stops):
    """The round in which `walker` moves on from each of his first `stops`, left alone."""
    left = []
    while len(left) < stops and not fight.outcome:
        now = fight.round
        play(fight, do.EndTurn() if fight.actor.side == "party" else choose(fight))
        if fight.notes.get(walker, {}).get("stop", 0) > len(left):
            left.append(now)
    return left


def test_he_walks_one_move_a_round_and_stays_for_as_long_as_he_waits():
    routine = Stop((13,), wait=2), Stop((16,))
    table = stage("Ab" + "." * 16, A=CALM, b={"routine": routine, "tactic": "flee", "speed": 30})
    visits, legs = timetable(table.fight, table.b.id)
    assert [(one.at, one.first, one.last) for one in visits] == [(13, 2, 4), (16, 5, 5)]
    assert [(leg.round, leg.path[-1]) for leg in legs] == [(1, 7), (2, 13), (5, 16)]
    assert (table.b.at, table.fight.round, table.fight.notes) == (1, 1, {})


def test_a_stay_that_outlasts_the_fight_is_listed():
    walker = {"routine": (Stop((4,), wait=500),), "tactic": "flee"}
    table = stage("Ab....", A=CALM, b=walker, max_rounds=9)
    assert [(one.first, one.last) for one in timetable(table.fight, 1).visits] == [(1, 9)]


@pytest.mark.parametrize("seed", range(20))
def test_it_is_exact_over_rough_ground_and_through_doors(seed):
    luck = random.Random(seed)
    rows = ["".join(luck.choices(".,+", (8, 3, 1), k=19)) + "." for _ in range(3)]
    stops = luck.sample(range(60), 3)
    routine = tuple(Stop((square,), luck.randrange(3)) for square in stops)
    walker = {"routine": routine, "tactic": "flee", "speed": luck.choice((15, 20, 30, 40))}
    table = stage("\n".join([*rows, "b" + "#" * 18 + "A"]), A=CALM, b=walker)
    expected = [visit.last for visit in timetable(table.fight, table.b.id).visits]
    assert really(table.fight, table.b.id, 3) == expected


def test_the_magistrate_keeps_to_it_among_his_escort_and_the_crowd():
    scene = open_scenario("festival-assassination").scene
    for seed in range(5):
        fight = start(scene, seed)
        expected = [visit.last for visit in timetable(fight, scene.target).visits]
        assert really(fight, scene.target, 5) == expected
