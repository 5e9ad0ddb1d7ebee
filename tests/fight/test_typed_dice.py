"""Dice rolled at the table are asked for by name, and go to that roll and to no other."""

from dataclasses import replace
from random import Random

import pytest

from game.fight import actions as do
from game.fight.history import History
from game.fight.setup import start
from game.fight.state import events
from game.fight.state.snapshot import snapshot
from game.files.scenario.reading import open_scenario
from game.tactics.choice import choose
from game.tactics.reacting import react
from rules.dice import Dice
from rules.table_dice import Rolling
from tests.fight.invariants import check_state
from tests.sketch import DAGGER, FISTS, only, stage


def rolling(history, own_dice, command):
    def attempt(answers):
        with history.asking(own_dice, answers):
            history.play(command, follow=react)

    return Rolling(attempt)


def strike(picture, *totals, own="A", **settings):
    """A strikes b, and is given `totals`. Return what he was asked for, and the history."""
    table = stage(picture, **settings)
    history = History.of(table.fight)
    step = rolling(history, [getattr(table, one).id for one in own], do.Strike(table.b.id))
    for total in totals:
        step.answer(total)
    assert step.wanted is None
    return [str(asked) for asked, _ in step.answers], history


def blows(history):
    return [attack.blow for attack in only(history.events_so_far(), events.Attack)]


def test_a_hit_asks_for_the_attack_and_then_the_damage():
    asked, history = strike("Ab", 15, 7)
    assert asked == ["A's attack, d20", "A's damage, d8"]
    assert [(blow.check.d20, blow.damage) for blow in blows(history)] == [(15, 7)]
    assert (history.fight.typed, history.fight.own_dice) == ({}, frozenset())


def test_a_miss_asks_for_no_damage():
    assert strike("Ab", 2)[0] == ["A's attack, d20"]


def test_a_critical_hit_asks_for_its_confirmation_and_both_dice():
    asked, history = strike("Ab", 20, 18, 3, 4, A={"melee": DAGGER})
    assert asked[1:] == [
        "A's roll to confirm the threat, d20", "A's damage, d4", "A's further damage, d4"
    ]  # fmt: skip
    assert blows(history)[0].damage == 3 + 4


def test_the_mobs_two_d20s_are_the_fighters_to_roll():
    asked, history = strike("oAbo", 2, 3, 4)
    assert asked[1:] == ["A's roll for helpers, d20", "A's roll for hinderers, d20"]
    musters = only(history.events_so_far(), events.Muster, fighter=0)
    assert [muster.d20 for muster in musters] == [3, 4]


def test_a_foes_attack_of_opportunity_is_asked_of_the_foe():
    asked, history = strike("Ab", 2, 3, own="Ab", A={"melee": FISTS})
    assert asked == ["b's attack, d20", "A's attack, d20"]
    assert [blow.check.d20 for blow in blows(history)] == [2, 3]


def test_nothing_happens_until_every_roll_is_in():
    table = stage("Ab")
    history = History.of(table.fight)
    before, step = snapshot(history.fight), rolling(history, [0], do.Strike(table.b.id))
    step.answer(15)
    assert (snapshot(history.fight), len(history.moments)) == (before, 1)
    step.take_back()
    step.answer(2)
    assert [blow.hit for blow in blows(history)] == [False]


@pytest.mark.parametrize("total", range(3, 19))
def test_a_total_for_several_dice_is_kept(total):
    club = replace(DAGGER, damage=Dice(3, 6))
    assert blows(strike("Ab", 15, total, A={"melee": club})[1])[0].damage == total


def play_asking(name, seed, answer):
    history, names = History.of(start(open_scenario(name).scene, seed)), set()
    everyone = range(len(history.fight.scene.roles))
    while history.fight.round < 4 and not history.fight.outcome:
        step = rolling(history, everyone, choose(history.fight))
        while step.wanted:
            names.add(step.wanted.name)
            step.answer(answer(step.wanted))
        assert not history.fight.typed
        check_state(history.fight)
    return history, names


@pytest.mark.parametrize("name", ["market-brawl", "market-trolls"])
def test_rolls_left_to_the_game_make_the_fight_that_it_would_have_played(name):
    history, _ = play_asking(name, 3, lambda _: None)
    plain = History.of(start(history.fight.scene, 3))
    while plain.fight.round < 4 and not plain.fight.outcome:
        plain.play(choose(plain.fight), follow=react)
    assert snapshot(history.fight) == snapshot(plain.fight)


def test_any_totals_make_a_sound_fight():
    luck = Random(1)
    _, names = play_asking("market-trolls", 1, lambda asked: luck.choice(asked.totals))
    assert any(name.endswith("'s damage") for name in names)


def test_a_players_spot_against_a_hidden_foe_is_rolled_in_secret():
    table = stage("o.Ab.c")
    history = History.of(table.fight)
    step = rolling(history, [table.c.id], do.Strike(table.b.id, furtive=True))
    while step.wanted:
        assert "Spot" not in step.wanted.name
        step.answer(1)
    assert history.fight.fighters[table.c.id].rolls["check"] == 1
