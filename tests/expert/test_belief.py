"""Imagined fights hold no hidden knowledge and no real dice."""

from dataclasses import replace

import pytest

from game.expert.belief import belief_from, believe, outset
from game.expert.rollouts import imagined, party_won, play_on
from game.expert.sightings import noted
from game.fight import actions as do
from game.fight.combat.opportunity import Opportunity
from game.fight.engine import play
from game.fight.game_master import Relocate, SetHitPoints
from game.fight.history import History
from game.fight.setup import start
from game.fight.state.fight import Secret
from game.fight.state.snapshot import snapshot
from game.files.catalogue import bundled_scenarios
from game.files.scenario.reading import open_scenario
from game.tactics.choice import choose
from rules.attitude import Deed
from rules.dice import Dice
from tests.sketch import SWORD, scene, stage

DEADLY = {"melee": replace(SWORD, damage=Dice(0, 1, 50)), "ranged": None}
TWO_ROOMS = "A.b#.... ...#.c.. ...#.... ........"


def results(history, count=40):
    belief = believe(history)
    return [party_won(play_on(imagined(belief, number))) for number in range(count)]


def even_chance(seed=0):
    return History.of(
        stage("Ab", seed=seed, max_rounds=1, A=DEADLY, b={"ac": 11, "tactic": "hold"}).fight
    )


def test_the_dice_of_roll_outs_are_fair():
    won = results(even_chance(), 2000)
    assert sum(won) / 2000 == pytest.approx(0.5, abs=0.045)  # four standard errors


def test_the_real_dice_make_no_difference():
    loaded = even_chance(seed=2)
    loaded.fight.typed = {0: {"attack": (20, 20)}}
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


def in_disguise(column, **stranger):
    row = ["."] * 24
    row[0], row[column] = "A", "b"
    picture = f"{''.join(row)} {'.' * 24}"
    return History.of(stage(picture, b={"suspected": False, **stranger}).fight)


def test_a_foe_who_passes_for_a_townsperson_is_reckoned_with():
    assert not any(results(in_disguise(5, hp=900), 5))


def test_where_such_a_foe_really_stands_makes_no_difference():
    near, far = (believe(in_disguise(column)) for column in (2, 20))
    guesses = [imagined(near, number).fighters[1].at for number in range(12)]
    assert guesses == [imagined(far, number).fighters[1].at for number in range(12)]
    assert len(set(guesses)) > 3


def test_a_latecomer_who_came_in_unseen_is_imagined_only_once():
    table = stage(TWO_ROOMS, c={"arrives": 1, "tactic": "hold"}, b={"hp": 900})
    history, fight = History.of(table.fight), table.fight
    history.fight.alarm = 1, 0
    while not (fight := history.fight).fighters[2].present:
        history.play(do.EndTurn())
    assert 2 not in fight.intel["party"].seen
    assert [one.id for one in play_on(imagined(believe(history), 0)).order].count(2) == 1


def test_the_outset_of_a_scene_has_every_order_of_initiative():
    belief = outset(scene("A..b", A={"initiative": 0}, b={"initiative": 0}))
    assert {imagined(belief, number).actor.name for number in range(12)} == {"A", "b"}


def test_a_side_that_keeps_notes_believes_what_one_with_a_history_does():
    history = History.of(stage(TWO_ROOMS, b={"hp": 60}, A={"hp": 60}).fight)
    sightings = noted(history.fight, "party", {})
    for change in SetHitPoints(1, 37), Relocate(1, 7), *[do.EndTurn()] * 3, SetHitPoints(1, 3):
        (history.play if isinstance(change, do.EndTurn) else history.intervene)(change)
        sightings = noted(history.fight, "party", sightings)
        kept, recalled = belief_from(history.fight, "party", sightings), believe(history)
        assert snapshot(kept.fight) == snapshot(recalled.fight)


@pytest.mark.parametrize("name", bundled_scenarios())
def test_any_side_can_imagine_a_fight_at_any_point_and_leaves_it_as_it_was(name):
    fight = start(open_scenario(name).scene, 3)
    sides = sorted({role.side for role in fight.scene.roles} - {"watch"})
    sightings, commands = dict.fromkeys(sides, {}), 0  # noqa: RUF024
    while not fight.outcome and commands < 160:
        sightings = {side: noted(fight, side, sightings[side]) for side in sides}
        if commands % 20 == 0 or fight.pending:
            before, side = snapshot(fight), sides[commands // 20 % len(sides)]
            dream = imagined(belief_from(fight, side, sightings[side]), commands)
            for _ in range(8):
                if not dream.outcome:
                    play(dream, choose(dream))
            assert snapshot(fight) == before
        play(fight, choose(fight))
        commands += 1
