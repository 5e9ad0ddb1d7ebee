"""Creatures that take more than one square: where they stand, and how they get about."""

import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.fight import actions as do
from game.fight import game_master
from game.fight.movement import movement_range
from game.fight.perception import alarm
from game.fight.setup import start
from game.fight.state import events
from game.fight.state.bodies import squares_of
from game.fight.state.effects import attach, detach
from game.fight.state.snapshot import restore, snapshot
from game.fight.turns.budget import walk_left
from game.files.scenario.reading import open_scenario
from game.tactics.choice import choose
from game.tactics.moving import go_to, make_for_exit
from tests.fight.invariants import check_state
from tests.fight.scenes import HUGE, LARGE, SWELLING
from tests.sketch import only, stage


def held_by(fight, fighter):
    squares = range(len(fight.crowd.on))
    return {fight.scene.street.xy(square) for square in squares if fight.on(square) == fighter.id}


def block(column, row, span):
    return {(column + x, row + y) for x in range(span) for y in range(span)}


def is_squeezing(fighter):
    return "squeezing" in fighter.profile.names


def walk_on(table, choice, turns):
    """Give the first fighter so many turns of whatever `choice` has him do."""
    for _ in range(turns):
        while not table.fight.outcome and (command := choice()):
            table.play(command)
            check_state(table.fight)
        if not table.fight.outcome:
            table.turn_of(table.A)


@pytest.mark.parametrize(("size", "span"), [(LARGE, 2), (HUGE, 3)])
def test_a_big_creature_holds_all_its_squares_in_every_copy_of_the_fight(size, span):
    table = stage("A...b ..... .....", A=size)
    fight = table.fight
    for copy in fight, fight.clone(), restore(snapshot(fight)):
        assert held_by(copy, table.A) == block(0, 0, span)
    assert pickle.loads(pickle.dumps(fight.crowd)).on.tolist() == fight.crowd.on.tolist()


def test_one_placed_as_if_he_took_one_square_is_fitted_in_nearby():
    table = stage("...oo b..oA", A=LARGE)
    assert held_by(table.fight, table.A) == block(3, 0, 2)
    assert len(table.fight.crowd.townsfolk()) == 3
    assert not table.events(events.Move)
    check_state(table.fight)


def test_nobody_walks_through_any_square_of_a_big_foe():
    table = stage("A.b.. ..... #####", b=LARGE)
    assert table.refusal(do.Move(table.path((1, 1), (2, 1), (3, 1), (4, 1))))


def test_a_crowd_halves_his_pace_and_is_shouldered_aside_where_he_stops():
    table = stage("A.oooo.b ..oooo..", A=LARGE)
    move = do.Move(table.path((1, 0), (2, 0)))
    assert table.preview(move).feet == 20
    happened = table.play(move)
    assert held_by(table.fight, table.A) == block(2, 0, 2)
    assert len(only(happened, events.Move, manner="shouldered")) == 4
    check_state(table.fight)


def test_he_gets_through_a_crowd_that_fills_the_street():
    table = stage("A.oooooooooo>#. ..oooooooooo.#b", A=LARGE)
    walk_on(table, lambda: make_for_exit(table.fight, table.A) if table.A.present else None, 2)
    assert table.A.gone


def test_he_elbows_on_where_one_step_is_more_than_his_whole_move():
    table = stage("A.ooob ..ooo.", A=LARGE | {"speed": 5})
    table.play(do.Elbow(table.at(1)))
    assert held_by(table.fight, table.A) == block(1, 0, 2)


def test_townsfolk_never_wander_or_flee_into_him():
    table = stage("ooooooo> oo.A.ooo oo...ooo ooboooo>", A=LARGE, folk={"pause": 0, "nerve": 1})
    table.play(do.Strike(table.b.id))
    for number in range(2, 6):
        table.wait_until(number)
        assert held_by(table.fight, table.A) == block(3, 1, 2)
        check_state(table.fight)


def test_squeezing_costs_double_and_four_from_attack_and_ac():
    table = stage("A....b ..####", A=LARGE)
    move = do.Move(table.path((1, 0), (2, 0), (3, 0)))
    shown = table.preview(move)
    assert (shown.feet, shown.forecasts[0].gains) == (30, {"squeezing": 1})
    table.play(move)
    assert held_by(table.fight, table.A) == {(3, 0)}
    assert table.preview(do.Strike(table.b.id)).chances[0].chance * 20 == 11 - 4
    table.turn_of(table.b)
    table.play(do.Step(table.at(4)))
    assert table.preview(do.Strike(table.A.id)).chances[0].chance * 20 == 11 + 4


def test_he_fills_his_space_again_beyond_the_gap():
    table = stage("A....b ..#...", A=LARGE)
    table.play(do.Move(table.path((1, 0), (2, 0), (3, 0))))
    assert not is_squeezing(table.A)
    assert held_by(table.fight, table.A) == block(3, 0, 2)


@pytest.mark.parametrize(("gap", "passes"), [("#", False), (".", True)])
def test_a_huge_creature_needs_a_gap_of_ten_feet(gap, passes):
    table = stage(f"A......b ...{gap}.... ...#....", A=HUGE)
    assert (table.at(4) in movement_range.Reach(table.fight, 99, [])) == passes


def test_one_too_big_for_the_alley_comes_as_near_as_he_can():
    table = stage("A.....#### .........b ......####", A=HUGE)
    walk_on(table, lambda: go_to(table.fight, (table.b.at,)), 2)
    assert table.at(5, 1) in squares_of(table.fight, table.A)


def test_a_big_body_cuts_no_corner_and_takes_no_5_foot_step_into_a_squeeze():
    table = stage("A.#. .... ...b", A=LARGE)
    assert table.refusal(do.Move((table.at(1, 1),)))
    assert table.refusal(do.Step(table.at(1, 0)))
    assert not table.refusal(do.Step(table.at(0, 1)))


def test_he_opens_a_door_with_any_square_and_squeezes_through():
    table = stage("A|.... .+.... .|...b", A=LARGE)
    walk_on(table, lambda: go_to(table.fight, (table.at(3, 0),)), 3)
    assert table.events(events.Door, open=True)
    assert table.at(3, 0) in squares_of(table.fight, table.A)


def test_a_door_cannot_be_shut_on_him():
    table = stage("A+... .+..b", A=LARGE)
    table.play(do.UseDoor(0))
    table.play(do.UseDoor(1))
    table.turn_of(table.A)
    table.play(do.Step(table.at(1)))
    assert table.refusal(do.UseDoor(0)) == "A is in the doorway."


def test_he_bumps_into_a_hidden_foe_with_any_square():
    table = stage("A..... ...b.. ....oo", A=LARGE, b={"hidden": True, "skills": {"hide": 40}})
    happened = table.play(do.Move(table.path((1, 0), (2, 0), (3, 0))))
    assert only(happened, events.Act, act="bump", target=table.b.id)
    assert table.A.at == table.at(1)


def test_he_frees_his_squares_as_he_falls_and_finds_room_as_he_rises():
    table = stage("B.A... ...... .....c", A=LARGE)
    table.play(game_master.SetHitPoints(table.A.id, -1))
    assert not held_by(table.fight, table.A)
    table.play(game_master.Relocate(table.B.id, table.at(3, 1)))
    table.play(game_master.SetHitPoints(table.A.id, 5))
    assert held_by(table.fight, table.A) == block(1, 0, 2)


def test_a_latecomer_whose_place_is_taken_arrives_beside_it():
    table = stage(".c.A.. ....b.", c=LARGE | {"arrives": 1})
    table.play(game_master.Relocate(table.A.id, table.at(2, 1)))
    alarm.raise_alarm(table.fight, table.b.at, "a fight")
    table.wait_until(3)
    assert held_by(table.fight, table.c) == block(0, 0, 2)


def test_the_game_master_cannot_put_him_on_top_of_a_fighter():
    table = stage("A.... ....b", A=LARGE)
    assert game_master.Relocate(table.A.id, table.at(3)).refusal(table.fight)
    table.play(game_master.Relocate(table.A.id, table.at(1)))
    assert held_by(table.fight, table.A) == block(1, 0, 2)


@pytest.mark.parametrize(("picture", "corner"), [("Ab... .....", 2), ("Ab... ...c.", 1)])
def test_a_shove_moves_his_whole_body_or_else_trips_him(picture, corner):
    table = stage(picture, b=LARGE)
    table.b.opportunities = 0
    table.play(do.Shove(table.b.id), dice=[1])
    assert held_by(table.fight, table.b) == block(corner, 0, 2)
    assert table.b.prone == (corner == 1)


@pytest.mark.parametrize("big", "Ab")
def test_a_prisoner_follows_a_leader_of_another_size(big):
    table = stage(
        "b.A..... ........ .......c" if big == "b" else ".bA..... ........ .......c", **{big: LARGE}
    )
    table.turn_of(table.b)
    table.play(do.Surrender())
    table.turn_of(table.A)
    table.play(do.Lead(table.b.id))
    table.play(do.Move(table.path((3, 0), (4, 0))))
    assert table.b.at == table.at(2 if big == "b" else 3)
    check_state(table.fight)


def test_one_who_grows_finds_room_and_gives_it_up_as_he_shrinks():
    table = stage("oAb. o...", content=SWELLING)
    attach(table.fight, table.A, "swollen")
    assert held_by(table.fight, table.A) == block(0, 0, 2)
    check_state(table.fight)
    detach(table.fight, table.A, "swollen")
    assert held_by(table.fight, table.A) == {(0, 0)}


def test_one_who_grows_with_no_room_squeezes_until_he_shrinks():
    table = stage("cAb ...", content=SWELLING)
    attach(table.fight, table.A, "swollen")
    assert (held_by(table.fight, table.A), is_squeezing(table.A)) == ({(1, 0)}, True)
    detach(table.fight, table.A, "swollen")
    assert not is_squeezing(table.A)


def test_an_enlarged_townsperson_keeps_to_one_square_and_can_be_elbowed():
    table = stage("Ao.b ....", content=SWELLING)
    shopper = table.fight.enlist(table.who(1))
    attach(table.fight, shopper, "swollen")
    table.play(do.Elbow(1))
    assert held_by(table.fight, shopper) == {(0, 0)}
    check_state(table.fight)


@pytest.mark.parametrize("move", [do.Move((1,)), do.Elbow(1)], ids=["move", "elbow"])
def test_the_preview_tells_of_a_townsperson_who_will_be_shouldered_into_a_web(move):
    table = stage("A.o.......b ..o........", A=LARGE | {"powers": {"web": 1}, "caster_level": 3})
    table.play(do.Use("web", square=table.at(6)))  # from its far corner, over columns 3 to 10
    shopper = table.who(2)
    assert table.preview(move).bystanders[0].gains["webbed"] == 1
    table.play(move)
    assert "webbed" in table.fight.fighters[shopper].profile.names


@given(st.text(".........,#oo=~", min_size=46, max_size=46), st.sampled_from([LARGE, HUGE]))
def test_every_path_offered_to_a_big_creature_is_legal_and_costs_what_was_found(ground, size):
    cells = f"{ground[:5]}b{ground[5:23]}AB{ground[23:]}"
    table = stage(" ".join(cells[at : at + 7] for at in range(0, 49, 7)), A=size)
    fight = table.fight
    found = movement_range.Reach(fight, walk_left(fight), movement_range.known_threats(fight))
    for square in found.others():
        assert table.refusal(do.Move(found.path(square))) is None
        assert movement_range.price(fight, found.path(square)) == found.effort(square)[1]
    table.play(choose(fight))
    check_state(fight)


def test_a_scenario_that_packs_others_round_a_large_creature_still_opens(tmp_path):
    fighters = [("Ogre", "gang", 20, 24), ("Ann", "party", 21, 24), ("Bob", "party", 20, 25)]
    text = 'map = "market.tmx"\n[creature.ogre]\ntemplate = "thug"\nsize = "large"\n'
    for name, side, *at in fighters:
        template = "ogre" if side == "gang" else "guard"
        text += f'[[fighter]]\nname = "{name}"\ntemplate = "{template}"\nside = "{side}"\n'
        text += f"at = {at}\n"
    (path := tmp_path / "ogre.toml").write_text(text)
    fight = start(open_scenario(path).scene, 1)
    assert held_by(fight, fight.fighters[0]) == block(19, 23, 2)
    check_state(fight)
