"""What the plan shows of places, the target and the guards, and what it keeps secret."""

import random
from dataclasses import replace

import numpy as np
import pytest

from game.fight import actions as do
from game.fight.game_master import Relocate
from game.fight.history import History
from game.fight.perception import awareness
from game.fight.state.objective_spec import Objective
from game.fight.state.scene import PARTY, Stop
from game.files.scenario.reading import open_scenario
from game.street.street import Mark, MarkKind
from game.ui.animation.stage import Stage
from game.ui.board.guard_sight import DIMLY, PLAINLY, UNSEEN, GuardSight, guards
from game.ui.planning.places import named_places, place_at
from game.ui.planning.schedule import known_timetable
from tests.sketch import scene, stage

STREET = "A.b.........\n###########.\n............"


def stalking(picture=STREET, **victim):
    victim = {"routine": (Stop((10,), 1), Stop((24,), 5)), "tactic": "flee"} | victim
    terms = {"objective": Objective.ASSASSINATE, "target": "b"}
    return History.of(stage(picture, A={"suspected": False}, b=victim, **terms).fight)


def known(history, side=PARTY):
    return [(one.first, one.last) for one in known_timetable(history, history.fight, side).visits]


def test_the_festival_names_all_that_its_story_does():
    festival = open_scenario("festival-assassination").scene
    names = {mark.name for mark in named_places(festival)}
    assert {"arcade", "rooftop", "dais", "fountain", "high table", "west gate", "temple"} <= names
    assert not {"party", "fruit stall", "procession start"} & names
    assert place_at(festival, festival.street.square(37, 25)) == "the arcade"
    assert place_at(festival, festival.street.square(38, 31)) == "the rooftop"


def test_a_place_where_somebody_starts_is_not_named():
    plain = scene("A...b", description="A lookout is by the well.")
    marks = Mark(MarkKind.SPAWN_POINT, "lookout", (4,)), Mark(MarkKind.SPAWN_POINT, "well", (2,))
    marked = replace(plain, street=replace(plain.street, marks=marks))
    assert [mark.name for mark in named_places(marked)] == ["well"]


def test_the_timetable_goes_when_he_is_seen_to_take_fright():
    history = stalking()
    assert known(history) == [(2, 3), (6, 11)]
    awareness.alert(history.fight, "gang", 0)
    assert known(history) == []


def test_out_of_sight_neither_a_delay_nor_a_fright_shows():
    history = stalking()
    before = known(history)
    history.intervene(Relocate(1, 24))
    assert 1 not in history.fight.intel[PARTY].seen
    assert known(history) == before != known(history, None)
    awareness.alert(history.fight, "gang", 0)
    assert (known(history), known(history, None)) == (before, [])


def test_a_target_who_begins_in_hiding_has_no_timetable_until_he_is_seen():
    history = stalking("A...........\n###########.\n.....b......", hidden=True)
    assert known(history, None)
    assert known(history) == []


def test_nobody_but_the_target_has_one():
    table = stage("A.b....", A={"suspected": False}, b={"routine": (Stop((6,), 3),)})
    assert known(History.of(table.fight), None) == []


def test_a_guard_sees_to_a_wall_and_dimly_beyond_the_lantern():
    table = stage("b.!" + "." * 7 + "#A", night=True)
    (seen,) = GuardSight().seen(table.fight, [table.b])
    assert seen.tolist() == [PLAINLY] * 5 + [UNSEEN] * 7
    table = stage("b" + "." * 6 + "#A", night=True)
    assert GuardSight().seen(table.fight, [table.b])[0].tolist() == [DIMLY] * 5 + [UNSEEN] * 4


@pytest.mark.parametrize("seed", range(6))
def test_the_tinted_ground_is_where_a_deed_would_have_onlookers(seed):
    luck = random.Random(seed)
    cells = luck.choices(".#!^", (20, 4, 1, 2), k=14 * 9)
    for letter, square in zip("Abc", luck.sample(range(len(cells)), 3), strict=True):
        cells[square] = letter
    picture = "\n".join("".join(cells[row * 14 :][:14]) for row in range(9))
    table = stage(picture, night=bool(seed % 2), sight=40)
    seen = GuardSight().seen(table.fight, [table.b, table.c])
    watched = [
        square
        for square, cell in enumerate(cells)
        if cell != "#" and awareness.onlookers(table.fight, table.A, square)
    ]
    assert np.flatnonzero(seen).tolist() == watched


def test_no_sight_is_drawn_for_a_guard_who_is_unseen_or_unsuspected():
    table = stage("A.bc#d", c={"suspected": False})
    table.play(do.EndTurn())
    assert [one.name for one in guards(Stage(table.fight, PARTY))] == ["b"]
    assert [one.name for one in guards(Stage(table.fight, None))] == ["b", "c", "d"]
