"""A review adds up, finds the blunders that were planted, and invents none."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game.expert.work import SECOND
from game.fight import actions as do
from game.fight import game_master
from game.fight.history import History
from game.fight.legal import LegalActions, legal_actions
from game.fight.setup import start
from game.fight.state.objective_spec import Objective
from game.files.saves import load
from game.files.scenario import open_scenario
from game.lab.review.doings import doings
from game.lab.review.rebuilding import play_again, rebuild
from game.lab.review.reviewing import review
from game.lab.review.timeline import stretches
from game.tactics.choice import choose, play_to_the_end
from game.tactics.reacting import react
from rules.dice import Dice
from tests.sketch import BOW, scene, stage

SAMPLES = sorted((Path(__file__).parents[1] / "files/saves/samples").glob("*.huecry"))

DUEL = """
map = "market.tmx"
max_rounds = 8
{more}
[[fighter]]
name = "Ann"
template = "guard"
side = "party"
at = [24, 24]
initiative = 50
{ann}
[[fighter]]
name = "Bob"
template = "guard"
side = "gang"
at = [25, 24]
{bob}
"""
SURE_DEATH = replace(BOW, attack=30, damage=Dice.parse("99"))
NO_CROWD = "[crowd]\nsize = 0"
DEADLY = 'damage = "99"\nattack = {}\nac = 11'


@pytest.fixture
def duel(tmp_path):
    def staged(ann="", bob="", more=NO_CROWD, seed=0):
        path = tmp_path / "duel.toml"
        path.write_text(DUEL.format(ann=ann, bob=bob, more=more))
        return History.of(start(open_scenario(path).scene, seed))

    return staged


def reviewed(history, budget=SECOND / 4):
    *_, last = review(history, budget=budget)
    assert last.done
    assert_adds_up(last)
    return last


def assert_adds_up(found):
    odds = found.turns[0].odds
    for turn in found.turns:
        assert turn.odds == pytest.approx(odds, abs=1e-9)
        assert 0 <= turn.odds <= 1
        odds += turn.choice + turn.luck + turn.master
    if found.outcome:
        assert odds == pytest.approx(float(found.outcome == "won"), abs=1e-9)


def causes(found):
    return [(found.turns[one.turn].fighter, one.cause) for one in found.turning_points]


def test_an_even_blow_that_decides_a_duel_is_luck_of_the_size_that_the_rules_give(duel):
    """Each kills with any hit, and hits half the time: the first to strike wins 2 times in 3."""
    found = reviewed(play_to_the_end(duel(DEADLY.format(0), DEADLY.format(0))), SECOND / 2)
    assert found.turns[0].odds == pytest.approx(2 / 3, abs=0.1)
    assert all(turn.choice == 0 for turn in found.turns)
    last = found.turning_points[-1]
    assert (last.turn, last.cause) == (len(found.turns) - 1, "good luck")
    assert abs(last.change) == pytest.approx(1 / 3, abs=0.1)


@pytest.mark.parametrize("walks_off", [False, True])
def test_throwing_away_the_first_blow_is_a_blunder_whatever_comes_of_it(duel, walks_off):
    for seed in range(2):
        history = duel(DEADLY.format(30), DEADLY.format(30), seed=seed)
        if walks_off:
            history.play(
                do.Move((history.fight.actor.at - 1, history.fight.actor.at - 2)), follow=react
            )
        if history.fight.actor.name == "Ann" and not history.fight.outcome:
            history.play(do.EndTurn())
        found = reviewed(play_to_the_end(history))
        assert causes(found)[0] == ("Ann", "blunder")
        assert found.turns[0].choice < -0.7
        assert "Bob" in found.turns[0].better
        assert found.turns[0].better_mark.target == 1


def test_small_mistakes_that_add_up_are_named_with_what_was_better():
    sturdy = {"hp": 40, "ranged": None}
    history = History.of(
        stage("Ac Bd", A=sturdy, B=sturdy, c=sturdy, d=sturdy, max_rounds=60).fight
    )
    while not (fight := history.fight).outcome:
        idle = fight.actor.side == "party" and not fight.pending
        history.play(do.EndTurn() if idle else choose(fight), by_hand=idle)
    found = reviewed(history, SECOND)
    better = [turn.better for turn in found.turns if turn.better]
    assert better
    assert all("strike" in words for words in better)
    assert "None of its choices" not in found.summary


def test_a_murder_before_the_crowd_is_a_blunder():
    history = History.of(start(open_scenario("festival-assassination").scene, 2))

    def murders(fight):
        near = (one for one in legal_actions(fight) if isinstance(one, do.Strike))
        open_blows = (one for one in near if not (one.furtive or one.nonlethal))
        return (one for one in open_blows if one.target not in fight.fighters)

    while history.fight.actor.name != "Vesper" or not (blow := next(murders(history.fight), None)):
        history.play(choose(history.fight), by_hand=False, follow=react)
    history.play(blow, follow=react)
    found = reviewed(history, 2 * SECOND)
    assert ("Vesper", "blunder") in causes(found)
    assert found.turns[-1].choice < -0.15


@pytest.mark.parametrize("hidden", [True, False])
def test_lingering_is_a_blunder_only_if_she_could_see_the_ambusher(hidden):
    cutter = {"hidden": hidden, "skills": {"hide": 80}, "ranged": SURE_DEATH}
    setting = scene(">A.=c", objective=Objective.ESCAPE, A={"tactic": "flee"}, c=cutter)
    history = History.of(start(setting, 0))
    history.play(do.EndTurn())
    found = reviewed(play_to_the_end(history))
    assert (found.outcome, round(found.turns[0].odds)) == ("lost", 1)
    assert (("A", "blunder") in causes(found)) != hidden
    assert (("A", "bad luck") in causes(found)) == hidden
    assert found.turns[0].choice == pytest.approx(0 if hidden else -0.95, abs=0.15)


def test_quick_play_makes_no_blunder_and_the_same_fight_gets_the_same_review():
    history = play_to_the_end(History.of(start(open_scenario("market-brawl").scene, 1)))
    steps = list(review(history, budget=SECOND / 2))
    assert_adds_up(steps[-1])
    assert len(steps[-1].turns) == history.fight.turns
    assert all(turn.choice == 0 for turn in steps[-1].turns)
    assert [one.progress for one in steps] == sorted(one.progress for one in steps)
    assert steps[-1] == reviewed(history, SECOND / 2)
    for turn in steps[-1].turns:
        assert history.moments[turn.moment].fight.actor.name == turn.fighter


def test_the_game_masters_hand_is_neither_choice_nor_luck(duel):
    history = duel("hp = 1", DEADLY.format(30).replace("99", "3") + "\nhp = 200")
    history.intervene(game_master.SetHitPoints(1, 1))
    history.intervene(game_master.SetHitPoints(0, 200))
    history.use_fresh_dice(5)
    first = reviewed(play_to_the_end(history)).turns[0]
    assert (first.odds, first.master) == pytest.approx((0, 1), abs=0.15)
    assert (first.choice, first.by_hand) == (0, False)


def test_a_fight_in_which_nothing_has_happened_has_no_turns(duel):
    (found,) = review(duel())
    assert (found.done, found.turns, found.turning_points) == (True, (), ())


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_save_of_any_version_is_reviewed(path):
    saved = load(path)
    *_, found = review(saved.history(), saved.plan, SECOND / 10)
    assert_adds_up(found)
    assert found.outcome == saved.moments[-1].fight.outcome


def test_nearly_any_turn_of_random_commands_is_rebuilt_from_its_events():
    luck, history = Random(0), History.of(start(open_scenario("market-brawl").scene, 0))
    while history.fight.turns <= 60 and not history.fight.outcome:
        legal = legal_actions(history.fight)
        kinds = [one for one in legal.choices if not isinstance(one.forms[0], do.Surrender)]
        commands = LegalActions(legal.survey, (luck.choice(kinds),))
        history.play(luck.choice(list(commands)), follow=react)

    def state(fight):
        return [(one.id, one.at, one.hp, one.nonlethal, one.effects) for one in fight.order]

    same = []
    for stretch in stretches(history.moments):
        fight = history.moments[stretch.first].fight.clone()
        assert not stretch.by_master
        play_again(fight, rebuild(fight, doings(stretch.events, fight.actor.id), whole=True))
        same.append(state(fight) == state(history.moments[stretch.last].fight))
    assert sum(same) >= 0.95 * len(same) > 20
