"""Roll-outs are fair: no hidden knowledge, no real dice, and advice worth taking."""

import time
from dataclasses import replace
from itertools import islice
from random import Random
from unittest.mock import Mock

import pytest

from game.fight import actions as do
from game.fight.combat.opportunity import Opportunity
from game.fight.engine import refusal
from game.fight.game_master import Relocate, SetHitPoints, TypeDice
from game.fight.history import History
from game.fight.setup import start
from game.fight.state.fight import Secret
from game.fight.state.snapshot import snapshot
from game.files.catalogue import bundled_scenarios
from game.files.scenario.reading import open_scenario
from game.lab import advisor
from game.lab.advisor import advise, odds_from, roll_out
from game.lab.background_advisor import ENOUGH, BackgroundAdvisor
from game.lab.belief import believe
from game.lab.ideas import CARRY_ON, Idea, ideas
from game.tactics.choice import choose
from game.tactics.plans import NO_PLAN
from rules.attitude import Deed
from rules.dice import Dice
from tests.sketch import SWORD, scene, scripted, stage

DEADLY = {"melee": replace(SWORD, damage=Dice(0, 1, 50)), "ranged": None}
TWO_ROOMS = "A.b#.... ...#.c.. ...#.... ........"


def results(history, count=40):
    belief = believe(history)
    return [roll_out(belief, NO_PLAN, number) for number in range(count)]


def even_chance(seed=0):
    return History.of(
        stage("Ab", seed=seed, max_rounds=1, A=DEADLY, b={"ac": 11, "tactic": "hold"}).fight
    )


def test_live_odds_come_to_the_exact_chance():
    estimates = odds_from(believe(even_chance()))
    for face in list(range(1, 21)) * 50:
        with scripted([face]):
            odds = next(estimates)
    assert odds.chance.low < odds.chance.mean == 0.5 < odds.chance.high
    assert odds.chance.high - odds.chance.low < 0.07


def test_the_dice_of_roll_outs_are_fair():
    won = results(even_chance(), 5000)
    assert sum(won) / 5000 == pytest.approx(0.5, abs=0.028)  # four standard errors


def test_the_real_dice_make_no_difference():
    loaded = even_chance(seed=2)
    loaded.intervene(TypeDice(0, {"attack": (20, 20)}))
    assert results(loaded) == results(even_chance(seed=1))


def test_a_belief_holds_nothing_of_the_real_dice():
    history = even_chance(seed=2)
    history.fight.roller(history.fight.actor, "attack")
    one, other = believe(history).fight, believe(even_chance(seed=1)).fight
    assert (one.seed, one.dice_key, one.crowd.key) == (other.seed, other.dice_key, other.crowd.key)
    assert one.actor.rolls == other.actor.rolls


def test_a_belief_holds_no_unseen_witness_and_no_unwitnessed_crime():
    history = History.of(stage(TWO_ROOMS).fight)
    history.fight.secrets = (
        Secret(0, Deed.VIOLENCE, 1, frozenset({1, 2})),
        Secret(0, Deed.MURDER, 1, frozenset({2})),
        Secret(2, Deed.MURDER, 1, frozenset({1})),
    )
    assert believe(history).fight.secrets == (Secret(0, Deed.VIOLENCE, 1, frozenset({1})),)


@pytest.mark.parametrize("queue", [(1, 2), (2, 1)])
def test_a_roll_out_gives_no_queued_blow_to_an_unseen_foe(queue):
    history = History.of(stage(TWO_ROOMS).fight)
    history.fight.push(*map(Opportunity, queue))
    assert believe(history).imagine(0).pending == (Opportunity(1),)


def test_an_unseen_foe_is_remembered_as_he_was_last_seen():
    history = History.of(stage(TWO_ROOMS).fight)
    history.intervene(SetHitPoints(1, 7))
    history.intervene(Relocate(1, 7))
    while 1 in history.fight.intel["party"].seen:
        history.play(do.EndTurn())
    history.intervene(SetHitPoints(1, 3))
    assert believe(history).imagine(0).fighters[1].hp == 7


def test_what_befalls_an_unseen_foe_makes_no_difference():
    plain, meddled = (History.of(stage(TWO_ROOMS).fight) for _ in range(2))
    meddled.intervene(Relocate(2, 7))
    meddled.intervene(SetHitPoints(2, 1))
    assert results(plain) == results(meddled)


def test_a_foe_whom_nobody_has_heard_of_makes_no_difference():
    weak, strong = (
        History.of(stage(TWO_ROOMS, c={"hidden": True, "hp": hp}).fight) for hp in (1, 900)
    )
    assert results(weak) == results(strong)
    assert any(results(strong))


def test_a_foe_in_plain_sight_does_make_a_difference():
    weak, strong = (History.of(stage("Ab", b={"hp": hp}).fight) for hp in (1, 900))
    assert sum(results(weak)) > 30
    assert not any(results(strong))


def test_thinking_leaves_the_fight_as_it_was():
    history = History.of(stage(TWO_ROOMS).fight)
    before = snapshot(history.fight)
    list(advise(believe(history), budget=20))
    assert snapshot(history.fight) == before


AMBUSH = {
    "A": DEADLY | {"hp": 12},
    "b": {"hp": 5, "tactic": "hold"},
    "c": {"hp": 6, "melee": replace(SWORD, attack=6, damage=Dice(2, 8))},
}
"""Tactics strike the weaker foe first, though it is the other who strikes back."""


def wins(seed, advised):
    history = History.of(start(scene("bAc", **AMBUSH), seed))
    while not (fight := history.fight).outcome:
        commands = ()
        if advised and fight.actor.id == 0 and fight.turn.fresh:
            *_, ranking = advise(believe(history), budget=80)
            commands = ranking[0].idea.commands
        history.play(commands[0] if commands else choose(fight))
    return fight.outcome == "won"


def test_following_the_advisor_wins_more_often_than_tactics():
    gains = [wins(seed, True) - wins(seed, False) for seed in range(50)]
    assert sum(gains) > 2 * sum(map(abs, gains)) ** 0.5


def advice_on(monkeypatch, rivals, won):
    """The last ranking of tactics and `rivals` other ideas, when `won(label, number)` decides."""
    field = [CARRY_ON, *(Idea(f"idea {n}", ()) for n in range(rivals))]
    monkeypatch.setattr(advisor, "ideas", lambda _: field)
    monkeypatch.setattr(advisor, "roll_out", lambda _, __, number, idea: won(idea.label, number))
    *_, ranking = advise(Mock())
    return ranking


def test_three_lucky_roll_outs_do_not_put_an_idea_above_tactics(monkeypatch):
    ranking = advice_on(monkeypatch, 1, lambda label, number: label == "idea 0" and number <= 3)
    assert ranking[0].idea == CARRY_ON
    assert not any(advice.best or advice.beats_tactics for advice in ranking)


def test_luck_seldom_puts_one_of_twelve_equal_ideas_above_tactics(monkeypatch):
    luck = Random(1)
    tops = [advice_on(monkeypatch, 11, lambda *_: luck.random() < 0.5)[0] for _ in range(100)]
    assert sum(top.idea != CARRY_ON or top.best for top in tops) <= 5


def test_an_idea_is_best_only_if_it_leads_its_rivals_too(monkeypatch):
    alone = advice_on(monkeypatch, 5, lambda label, _: label == "idea 3")
    assert [advice.idea.label for advice in alone if advice.best] == ["idea 3"]
    level = advice_on(monkeypatch, 5, lambda label, _: label in ("idea 3", "idea 4"))
    assert [(one.beats_tactics, one.best) for one in level[:2]] == [(True, False)] * 2


@pytest.mark.parametrize("name", bundled_scenarios())
def test_ideas_are_legal_and_can_be_played_out_at_any_point(name):
    history = History.of(start(open_scenario(name).scene, 3))
    weighed = 0
    while not (fight := history.fight).outcome:
        if (
            fight.actor.side == "party"
            and fight.actor.named
            and fight.turn.fresh
            and fight.round % 3 == 1
        ):
            belief, found = believe(history), ideas(fight)
            assert [idea.label for idea in ideas(belief.fight)] == [idea.label for idea in found]
            assert all(refusal(fight, idea.commands[0]) is None for idea in found[1:])
            roll_out(belief, NO_PLAN, weighed, found[weighed % len(found)])
            weighed += 1
        history.play(choose(fight), by_hand=False)
    assert weighed


def settled(background):
    for _ in range(2400):
        if (reading := background.read()).settled:
            return reading
        time.sleep(0.05)
    raise TimeoutError


def test_the_background_advisor_answers_only_the_latest_question():
    background = BackgroundAdvisor()
    try:
        background.ask(History.of(stage("Ab", b={"hp": 900}).fight))
        background.ask(even_chance())
        odds = settled(background).odds
        assert odds == list(islice(odds_from(believe(even_chance())), ENOUGH))[-1]
        background.ask(even_chance(), advice=True)
        assert settled(background).advice[-1].odds.chance.mean == 0
    finally:
        background.close()
