"""The assassin chooses between the blade and a shot, and keeps a good position."""

from dataclasses import replace

from game.fight import actions as do
from game.fight.state import events
from game.fight.state.objective_spec import Objective
from game.fight.state.scene import Stop
from game.tactics.choice import choose
from rules.dice import Dice
from tests.sketch import BOW, DAGGER, only, stage
from tests.tactics.turns import STILL, finish

CROSSBOW = replace(BOW, attack=20, damage=Dice(1, 10), range=120)
KILLER = {
    "tactic": "assassin", "suspected": False, "skills": {"hide": 30}, "sneak_attack": 4,
    "ranged": CROSSBOW, "melee": replace(DAGGER, attack=20),
}  # fmt: skip
ROOF = """
    ..............................>
    b..............................
    .^^^^^^^^^^^^^^^^^^^A^^^^^^^^^^
    /^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    >##############################
"""


def plot(picture, killer=None, **parts):
    parts = {"A": KILLER | (killer or {}), "b": {**STILL, "hp": 8}, **parts}
    return stage(picture, objective=Objective.ASSASSINATE, target="b", ready=False, **parts)


def test_on_a_roof_he_waits_for_the_victim_to_pass_then_shoots_him_dead_and_leaves():
    routine = (Stop((31 + 20,), wait=3), Stop((30,), leave=True))
    victim = {"tactic": "flee", "hp": 8, "routine": routine}
    table = plot(ROOF, {"on": "^"}, b=victim)
    happened = finish(table)
    shots = only(happened, events.Attack, fighter=table.A.id)
    assert {shot.manner for shot in shots} == {"shot"}
    assert shots[0].round >= 3, "from further than 30 ft it would be no sneak attack"
    assert all(move.round >= 3 for move in only(happened, events.Move, fighter=table.A.id))
    assert table.b.dead
    assert happened[-1].outcome == "won"


def test_he_comes_down_from_a_roof_that_the_victim_will_never_pass():
    table = plot(ROOF, {"on": "^", "ranged": replace(CROSSBOW, range=5)})
    assert finish(table)[-1].outcome == "won"


def test_he_takes_the_blade_when_it_is_far_the_deadlier():
    blade = {"melee": replace(DAGGER, attack=20, damage=Dice(6, 6)), "sneak_attack": 0}
    table = plot(">..A.b", blade)
    assert only(finish(table), events.Attack)[0].manner == "strike"


def test_he_shoots_when_that_is_far_the_deadlier():
    table = plot(">..A.b", {"ranged": replace(CROSSBOW, damage=Dice(6, 6)), "sneak_attack": 0})
    assert choose(table.fight) == do.Shoot(table.b.id, furtive=True)


def test_he_does_not_give_himself_away_for_a_scratch():
    table = plot(">A" + "." * 20 + "b")
    assert isinstance(choose(table.fight), do.Move)
