"""Dice belong to who rolls them and why."""

from collections import Counter
from itertools import product
from typing import get_args

import pytest

from game.fight import actions as do
from game.fight.setup import set_scene
from game.fight.state import events
from game.fight.state.dice import Purpose
from rules.dice import Dice
from tests.fight.fit import assert_fits
from tests.sketch import stage

TOUGH = {"hp": 500}
D20 = dict.fromkeys(range(1, 21), 1 / 20)
TWO_D6 = dict.fromkeys(product(range(1, 7), repeat=2), 1 / 36)


def blows_of_b(seed, turn_of_a):
    table = stage("Ab", seed=seed, A=TOUGH, b=TOUGH)
    for _ in range(8):
        for command in turn_of_a:
            table.play(command)
        table.turn_of(table.b)
        table.play(do.Strike(table.A.id))
        table.turn_of(table.A)
    return [attack.blow for attack in table.events(events.Attack, fighter=table.b.id)]


@pytest.mark.parametrize("seed", range(3))
def test_a_fighters_luck_is_the_same_whatever_others_roll(seed):
    idle = blows_of_b(seed, [])
    assert idle == blows_of_b(seed, [do.Strike(1)])
    assert idle != blows_of_b(seed + 1, [])


@pytest.mark.parametrize("purpose", get_args(Purpose))
def test_his_luck_for_one_purpose_is_the_same_whatever_else_he_rolls(purpose):
    def faces(others, more_dice):
        table, rolled = stage("Ab"), []
        for _ in range(10):
            for other in others:
                table.fight.roller(table.A, other).die(20)
            roller = table.fight.roller(table.A, purpose)
            rolled.append(roller.die(20))
            roller.roll(Dice(more_dice, 6))
        return rolled

    assert faces([], 0) == faces(set(get_args(Purpose)) - {purpose}, 3)


def test_faces_are_uniform():
    table = stage("Ab")
    assert_fits(Counter(table.fight.roller(table.A, "attack").die(20) for _ in range(10_000)), D20)


def _one_roll_and_the_next(fight, one, other):
    return fight.roller(one, "attack").die(6), fight.roller(one, "attack").die(6)


def _two_dice_of_one_roll(fight, one, other):
    roller = fight.roller(one, "damage")
    return roller.die(6), roller.die(6)


def _a_second_die_and_the_next_roll(fight, one, other):
    return _two_dice_of_one_roll(fight, one, other)[1], fight.roller(one, "damage").die(6)


def _two_purposes(fight, one, other):
    return fight.roller(one, "attack").die(6), fight.roller(one, "damage").die(6)


def _two_fighters(fight, one, other):
    return fight.roller(one, "attack").die(6), fight.roller(other, "attack").die(6)


@pytest.mark.parametrize(
    "pair",
    [
        _one_roll_and_the_next, _two_dice_of_one_roll, _a_second_die_and_the_next_roll,
        _two_purposes, _two_fighters,
    ],
)  # fmt: skip
def test_rolls_are_independent(pair):
    table = stage("Ab")
    fight, one, other = table.fight, table.A, table.b
    assert_fits(Counter(pair(fight, one, other) for _ in range(5_000)), TWO_D6)


def test_the_first_roll_is_uniform_over_successive_seeds():
    scene = stage("Ab").fight.scene
    fights = (set_scene(scene, seed) for seed in range(600))
    assert_fits(Counter(one.roller(one.fighters[0], "attack").die(20) for one in fights), D20)
