"""Darkvision, low-light vision, scent, blindness and invisibility."""

from fractions import Fraction

import pytest

from game.fight import actions as do
from game.fight import side_view
from game.fight.game_master import Relocate
from game.fight.state import events
from game.fight.state.scene import PARTY
from rules.dice import total
from tests.fight.casters import along, cast, has, with_spells
from tests.sketch import only, stage

UNSEEN = {"feats": {"wholly invisible": 1}}
LOW_LIGHT, SCENT = {"feats": {"low-light vision": 1}}, {"feats": {"scent": 1}}
LURKER = {"hidden": True, "skills": {"hide": 60}}


def knows(table, side, fighter):
    return fighter.id not in side_view.unseen(table.fight, side)


def miss_chance(table, command):
    return table.preview(command).aim.miss_chance


@pytest.mark.parametrize(("eyes", "feet"), [({}, 20), (LOW_LIGHT, 40), ({"darkvision": 60}, 60)])
def test_how_far_each_kind_of_eye_sees_at_night(eyes, feet):
    for far, seen in (feet, True), (feet + 5, False):
        table = stage("A" + "." * (far // 5 - 1) + "b", night=True, A=eyes)
        assert knows(table, PARTY, table.b) == seen


@pytest.mark.parametrize(
    ("picture", "eyes", "chance"),
    [
        ("A..b", {}, 20),
        ("A..b", {"darkvision": 15}, 0),
        ("A..b", {"darkvision": 10}, 20),
        ("A..b", LOW_LIGHT, 20),
        ("A..b...!", {}, 20),
        ("A..b...!", LOW_LIGHT, 0),  # a 10 ft lantern reaches 20 ft for him
        ("A..b....!", LOW_LIGHT, 20),
    ],
)
def test_night_conceals_only_from_eyes_that_it_troubles(picture, eyes, chance):
    table = stage(picture, night=True, A=eyes)
    assert miss_chance(table, do.Shoot(table.b.id)) == chance


@pytest.mark.parametrize(("eyes", "found"), [({}, False), ({"darkvision": 60}, True)])
def test_mere_darkness_is_nothing_to_hide_in_from_darkvision(eyes, found):
    table = stage("A..b", night=True, A=eyes, b=LURKER)
    assert knows(table, PARTY, table.b) == found


@pytest.mark.parametrize("quarry", [UNSEEN, LURKER])
def test_scent_gives_a_lead_at_30_ft_and_the_square_at_5(quarry):
    table = stage("A.......b .......o.", A=SCENT, b=quarry)
    table.fight.intel[PARTY].leads = {}
    table.play(along(table, 1))
    assert not table.fight.intel[PARTY].leads
    table.play(along(table, 2))
    assert table.fight.intel[PARTY].leads == {table.b.id: table.b.at}
    table.play(along(table, 3, 4, 5, 6))
    assert not knows(table, PARTY, table.b)
    table.play(along(table, 7))
    assert knows(table, PARTY, table.b)


def test_an_invisible_attacker_has_plus_2_and_denies_dexterity():
    table = stage("Ab", A=UNSEEN, b={"dexterity": 16, "ac": 13})
    aim = table.preview(do.Strike(table.b.id)).aim
    assert (total(aim.attack), total(aim.defence)) == (2, 10)


def test_the_one_struck_may_swing_at_50_per_cent_until_the_invisible_moves():
    table = stage(".Ab", A=UNSEEN)
    assert not knows(table, "gang", table.A)
    table.play(do.Strike(table.b.id), dice=[2])
    table.turn_of(table.b)
    assert miss_chance(table, do.Strike(table.A.id)) == 50
    table.turn_of(table.A)
    assert not table.preview(along(table, 0)).provokes
    assert not only(table.play(along(table, 0)), events.Attack)
    assert not knows(table, "gang", table.A)
    assert table.fight.intel["gang"].leads == {table.A.id: table.at(1)}


def test_nobody_charges_the_invisible_even_when_a_friend_sees_him():
    table = stage("A...b B....", B={"feats": {"see invisibility": 1}}, b=UNSEEN)
    assert table.refusal(do.Shoot(table.b.id)) is None
    assert table.refusal(do.Charge(table.b.id))


@pytest.mark.parametrize("blow", [do.Shoot, do.Strike])
def test_a_shot_or_a_long_reach_does_not_place_the_invisible(blow):
    table = stage("A.b", A=UNSEEN | {"reach": 10})
    table.play(blow(table.b.id))
    assert not knows(table, "gang", table.A)


@pytest.mark.parametrize(("d20", "heard"), [(16, False), (17, True)])
def test_listen_places_the_invisible_at_dc_20_and_1_for_each_10_ft(d20, heard):
    table = stage("A...b", A={"skills": {"listen": 5}}, b=UNSEEN)
    table.play(do.Search(), dice=[d20])
    assert knows(table, PARTY, table.b) == heard


def test_an_invisible_killer_is_charged_with_nothing_but_leaves_a_body():
    table = stage("Abo ooo", A=UNSEEN, b={"hp": 1}, folk={"spot": 30})
    assert not table.preview(do.Strike(table.who(0, 1))).watched
    table.play(do.Strike(table.who(0, 1)), dice=[19, 8])
    table.wait_until(3)
    assert (table.A.ledger.scores, table.A.calls) == ((0, 0), ())
    assert table.events(events.Alarm)


@pytest.mark.parametrize(("spell", "rounds"), [("invisibility", 70), ("vanish", 5)])
def test_invisibility_ends_with_an_attack_in_full_view(spell, rounds):
    table = with_spells(".A.b .o..", spell)
    table.play(do.Use(spell, table.A.id))
    assert [one.turns_left for one in table.A.effects] == [rounds]
    assert not knows(table, "gang", table.A)
    table.turn_of(table.A)
    blow = do.Strike(table.who(1, 1))
    assert table.preview(blow).watched
    (attack,) = only(table.play(blow, dice=[2]), events.Attack)
    assert total(attack.aim.attack) == 2
    assert knows(table, "gang", table.A)
    assert table.A.ledger.scores.negative == 10


def test_greater_invisibility_outlasts_attacks_for_a_round_a_level():
    table = with_spells("A.b", "greater invisibility")
    table.play(do.Use("greater invisibility", table.A.id))
    table.wait_until(7)
    table.play(do.Shoot(table.b.id))
    assert not knows(table, "gang", table.A)
    table.play(do.EndTurn())
    assert knows(table, "gang", table.A)


def test_who_sees_the_invisible_tells_his_friends_the_square_and_no_more():
    table = with_spells("A.b B..", "see invisibility", b=UNSEEN)
    table.play(do.Use("see invisibility"))
    table.turn_of(table.B)
    assert miss_chance(table, do.Shoot(table.b.id)) == 50
    table.turn_of(table.A)
    assert miss_chance(table, do.Shoot(table.b.id)) == 0


def test_faerie_fire_undoes_invisibility_night_and_blur_with_no_save():
    blurred = {"feats": {"wholly invisible": 1, "blur": 1}}
    table = with_spells("A.......b", "faerie fire", night=True, b=blurred)
    assert not only(cast(table, "faerie fire", 7), events.Save)
    table.turn_of(table.A)
    assert miss_chance(table, do.Shoot(table.b.id)) == 0


@pytest.mark.parametrize(("d20", "blind"), [(14, True), (15, False)])
def test_glitterdust_shows_up_everyone_and_blinds_at_dc_15(d20, blind):
    table = with_spells("A....b", "glitterdust", b=UNSEEN)
    cast(table, "glitterdust", 4, dice=[d20])
    assert knows(table, PARTY, table.b)
    assert (has(table.b, "blinded"), knows(table, "gang", table.A)) == (blind, not blind)
    assert table.b.profile.bonus("skill", ("hide",)) == -40


@pytest.mark.parametrize(("column", "watched"), [(1, True), (9, False)])
def test_the_preview_knows_that_his_own_glitterdust_shows_up_the_invisible(column, watched):
    table = with_spells("A....o.....b", "glitterdust", A=UNSEEN)
    assert table.preview(do.Use("glitterdust", square=column)).watched == watched
    assert bool(only(cast(table, "glitterdust", column), events.Deed)) == watched


def test_the_blind_know_only_of_whoever_strikes_them():
    table = stage("A.b", b={"feats": {"blinded": 1}})
    table.play(along(table, 1))
    assert not knows(table, "gang", table.A)
    assert table.preview(do.Strike(table.b.id)).chances[0].chance == Fraction(13, 20)  # AC 8
    table.play(do.Strike(table.b.id))
    table.turn_of(table.b)
    assert miss_chance(table, do.Strike(table.A.id)) == 50


def test_a_big_creature_is_seen_by_any_of_his_squares():
    table = stage("A.... .##.. ..b.. .....", b={"size_bonus": 4, "space": 10})
    table.play(Relocate(table.A.id, table.at(0, 1)))
    table.play(Relocate(table.b.id, table.at(3, 1)))
    assert not knows(table, PARTY, table.b)
    table.play(Relocate(table.b.id, table.at(2, 2)))
    assert not table.fight.layout.sees(table.A.at, table.b.at)
    assert knows(table, PARTY, table.b)
