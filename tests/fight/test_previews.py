"""A previewed chance is the frequency when that action is played out many times."""

from collections import Counter
from fractions import Fraction
from statistics import fmean, stdev

import pytest

from game.fight import actions as do
from game.fight.engine import play
from game.fight.game_master import SetHitPoints
from game.fight.history import reseed
from game.fight.state import events
from game.fight.state.parts import Request
from rules.attitude import Scores
from tests.fight.fit import assert_fits
from tests.sketch import FISTS, only, stage

TRIES = 1200
UNARMED = {"melee": FISTS}


def played_out(table, command, tries=TRIES):
    for seed in range(tries):
        fight = table.fight.clone()
        reseed(fight, seed)
        yield fight, play(fight, command)


def assert_as_often_as(chance, results):
    assert_fits(Counter(map(bool, results)), {True: chance, False: 1 - chance})


@pytest.mark.parametrize(
    ("picture", "settings", "command", "chance"),
    [
        ("AbB", {"A": {"on": ":"}}, do.Strike, "0.45"),  # +2 against 14
        ("A..o...bB", {"night": True}, do.Shoot, "0.025"),  # −6 against 14, then half
        ("A...bB", {}, do.Charge, "0.75"),  # +4 against 10
    ],
)
def test_to_hit(picture, settings, command, chance):
    table = stage(picture, **settings)
    assert table.preview(command(table.b.id)).chances[0].chance == Fraction(chance)
    blows = (only(log, events.Attack)[-1] for _, log in played_out(table, command(table.b.id)))
    assert_as_often_as(Fraction(chance), (attack.blow.hit for attack in blows))


@pytest.mark.parametrize(
    ("command", "worked"),
    [
        (do.Grapple(1), lambda b: b.holds.held),
        (do.Shove(1), lambda b: b.at == 2),
        (do.Threaten(1), lambda b: b.conditions),
        (do.Talk(1, Request.FOLLOW), lambda b: b.social.favour),
        (do.Use("charm", 1), lambda b: b.conditions),
    ],
    ids=["grapple", "shove", "threaten", "talk", "charm"],
)
def test_checks_and_saves(command, worked):
    able = {"strength": 15, "skills": {"diplomacy": 12, "intimidate": 4}, "powers": {"charm": 1}}
    table, chance = stage("Ab.", A=able, b={**UNARMED, "hit_dice": 3}), Fraction(1)
    for step in table.preview(command).chances:
        chance *= step.chance
    assert_as_often_as(
        chance, (worked(fight.fighters[1]) for fight, _ in played_out(table, command))
    )


def test_escaping_from_two():
    table = stage("AbB", b=UNARMED, B={"strength": 14})
    for holder in table.A, table.B:
        table.play(do.Grapple(table.b.id), dice=[15] * (holder is table.A) + [20, 1, 1])
        table.play(do.EndTurn())
    (chance,) = table.preview(do.Escape()).chances
    free = (not fight.actor.holds.held for fight, _ in played_out(table, do.Escape()))
    assert_as_often_as(chance.chance, free)


def test_first_aid():
    table = stage("AB.c", A={"skills": {"heal": 3}})
    table.play(SetHitPoints(table.B.id, -2))
    assert table.preview(do.Aid(1)).chances[0].chance == Fraction(9, 20)
    stable = (fight.fighters[1].stable for fight, _ in played_out(table, do.Aid(1)))
    assert_as_often_as(Fraction(9, 20), stable)


@pytest.mark.parametrize(
    ("picture", "percent"),
    [("o.Ab... .......", "52.5 21.25 15 11.25"), ("o.Ab... .ooo...", "0 3.75 10 86.25")],
    ids=["near the mob", "inside it"],
)
def test_furtive_acts_are_noticed_by_the_exact_odds(picture, percent):
    table, stab = stage(picture, A={"skills": {"hide": 10}}), do.Strike(1, furtive=True)
    exact = dict(zip((None, 5, 3, 1), (Fraction(p) / 100 for p in percent.split()), strict=True))
    assert table.preview(stab).stealth.mob == exact
    calls = (fight.actor.calls for fight, _ in played_out(table, stab, 2500))
    assert_fits(Counter(both[1].queue.interval if both else None for both in calls), exact)


def test_arrivals_keep_the_interval_that_hide_earned():
    intervals = set()
    for seed in range(60):
        table = stage(
            "oooooooo ........ oo.Ab.oo ........ oooooooo", seed=seed, folk={"spot": 5},
            max_rounds=99, A={"skills": {"hide": 5}, "remembered": Scores(0, 15)},
        )  # fmt: skip
        table.play(do.Strike(table.b.id, furtive=True))
        if interval := table.events(events.Notice)[0].interval:
            called = table.A.calls[1].queue.called
            table.wait_until(1 + called * interval)
            joins = table.events(events.Join, fighter=table.A.id, stance="hinder")
            assert [join.round for join in joins] == [1 + (n + 1) * interval for n in range(called)]
            intervals.add(interval)
    assert intervals == {5, 3, 1}


@pytest.mark.parametrize("command", [do.Hide(), do.Move((3,), furtive=True)])
def test_going_unseen_by_the_mob_and_by_guards(command):
    table = stage("o.A...bc", A={"skills": {"hide": 12}}, c={"skills": {"spot": 8}})
    fights = (fight for fight, _ in played_out(table, command))
    unseen = (
        fight.actor.hiding.hidden_from_mob and 0 not in fight.intel["gang"].seen for fight in fights
    )
    assert_as_often_as(table.preview(command).stealth.unseen, unseen)


def assert_mean_called(table, command):
    foreseen = table.preview(command).consequences[0]
    doers = [fight.actor for fight, _ in played_out(table, command)]
    assert {doer.ledger.scores for doer in doers} == {foreseen.scores}
    for place, mean in enumerate((foreseen.helpers, foreseen.hinderers)):
        called = [doer.calls[place].queue.called for doer in doers]
        assert abs(fmean(called) - mean) <= 3.3 * stdev(called) / TRIES**0.5


def test_the_number_expected_to_come_before_and_after_he_has_rolled():
    table = stage("o.bAc", A={"remembered": Scores(12, 8)}, b={"hp": 99}, c={"hp": 99})
    assert_mean_called(table, do.Strike(table.b.id))
    table.play(do.Strike(table.b.id), dice=[1, 1, 15, 4])
    table.turn_of(table.A)
    assert_mean_called(table, do.Strike(table.c.id))
