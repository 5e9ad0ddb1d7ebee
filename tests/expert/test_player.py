"""The expert plays better than quick play, from what its side knows, and the same every time."""

import pickle
from dataclasses import replace

import pytest

from game.expert.levels import Level, Levels
from game.expert.player import Decision, Effort, Lineup, think
from game.expert.work import SECOND
from game.fight import actions as do
from game.fight.engine import play
from game.fight.game_master import Relocate, SetHitPoints
from game.fight.history import History
from game.fight.setup import start
from game.fight.state.objective_spec import Objective
from game.tactics.plans import Order, Plan, Script
from rules.dice import Dice
from tests.sketch import SWORD, scene, stage

BRIEF = Effort(0.2 * SECOND, 0.06 * SECOND, 0.1 * SECOND)
PARTY = Lineup(levels=Levels(party=Level.EXPERT), effort=BRIEF)
FOES = Lineup(levels=Levels(foes=Level.EXPERT), effort=BRIEF)

KILLER = {"melee": replace(SWORD, attack=30, damage=Dice(0, 1, 99)), "ranged": None, "hp": 500}
WEAK = {"hp": 4, "ranged": None}


def fight_out(fight, player):
    happened = []
    while not fight.outcome:
        happened += play(fight, player(fight))
    return happened


def wins(lineup, sketch, seeds=range(8)):
    lineup, fights = lineup.prepared(sketch), [start(sketch, seed) for seed in seeds]
    for fight in fights:
        fight_out(fight, lineup.player())
    return sum(fight.outcome == "won" for fight in fights)


def test_an_expert_ward_runs_where_quick_play_would_have_her_fight():
    sketch = scene(
        ">.......A......b",
        objective=Objective.PROTECT,
        target="A",
        A={"tactic": "attack"},
        b=KILLER,
    )
    assert (wins(Lineup(), sketch), wins(PARTY, sketch)) == (0, 8)


def test_expert_foes_get_away_when_that_is_what_beats_the_party():
    sketch = scene(
        "A...............b....>", objective=Objective.ELIMINATE, A=KILLER, b=WEAK | {"hp": 60}
    )
    assert wins(FOES, sketch) == 0 < wins(Lineup(), sketch)


def brawl():
    return scene("##......... ..A.B...c.d ##......e..", max_rounds=15)


def test_a_seed_gives_the_same_fight_whether_the_opening_is_shared_or_not():
    both = Lineup(levels=Levels(Level.EXPERT, Level.EXPERT), effort=BRIEF)
    sketch = brawl()
    shared = pickle.loads(pickle.dumps(both.prepared(sketch)))
    history = History.of(start(sketch, 5))
    alone = fight_out(history.fight, both.player(history))
    told = fight_out(start(sketch, 5).clone(), shared.player())
    assert list(map(repr, alone)) == list(map(repr, told))[-len(alone) :]


def test_neither_the_unseen_nor_the_dice_to_come_bear_on_a_decision():
    picture = "A.b#.... B..#.c.. ...#.... ........"
    plain, meddled = (History.of(stage(picture, seed=seed).fight) for seed in (1, 2))
    plain.intervene(SetHitPoints(0, 9))
    for change in SetHitPoints(0, 9), Relocate(3, 7), SetHitPoints(3, 1):
        meddled.intervene(change)
    questions = [PARTY.player(one).question(one.fight) for one in (plain, meddled)]
    assert list(think(questions[0])) == list(think(questions[1]))


@pytest.mark.parametrize("by_a_function", [False, True])
def test_the_users_own_orders_are_kept(by_a_function):
    idle = {"functions": ((0, lambda view: None),)}
    planned = {"plan": Plan(scripts={0: Script((), "hold")})}
    lineup, fight = replace(PARTY, **idle if by_a_function else planned), start(brawl(), 0)
    player = lineup.player()
    while not fight.outcome:
        command = player(fight)
        if fight.actor.id == 0 and not fight.pending and fight.actor.hp > 0:
            assert command == do.EndTurn()
        play(fight, command)


def test_it_thinks_again_when_a_friend_falls_and_not_before():
    history = History.of(stage("AB.....c", c={"tactic": "hold"}).fight)
    wait = Script((Order("wait"),) * 9)
    player = replace(PARTY, openings={"party": Plan(scripts={0: wait, 1: wait})}).player(history)
    while history.fight.round < 3:
        assert player.question(history.fight) is None
        history.play(player.command(history.fight))
    history.intervene(SetHitPoints(1, -5))
    question = player.question(history.fight)
    assert not question.opening
    player.adopt(Decision("party", question.standing))
    assert player.question(history.fight) is None


def test_foes_who_suspect_nothing_make_no_plan():
    sketch = scene(
        "A.....b..>", objective=Objective.ASSASSINATE, target="b", A={"suspected": False}
    )
    assert not FOES.prepared(sketch).openings["gang"].scripts
