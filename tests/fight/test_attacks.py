from dataclasses import replace

import pytest

from game.fight import actions as do
from game.fight.game_master import SetHitPoints
from game.fight.state import events
from rules.d20.injury import Health
from rules.dice import Dice, total
from tests.sketch import DAGGER, FISTS, SWORD, only, stage, turns_left

ROGUE = {"sneak_attack": 2, "melee": DAGGER}
ASSASSIN = {**ROGUE, "death_attack": 3, "intelligence": 14, "suspected": False}


def aim(table, command=do.Strike, **how):
    return table.preview(command(table.b.id, **how)).aim


def sneak_dice(taken):
    return sum(extra.dice.count for extra in taken.extra)


def sums(taken):
    return total(taken.attack), total(taken.defence)


@pytest.mark.parametrize(
    ("picture", "settings", "bonus"),
    [
        ("AbB", {}, 2),
        ("A.. .b. ..B", {}, 2),
        ("A.. .bB", {}, 0),
        ("AbB", {"B": {"melee": FISTS}}, 0),
        ("AbB", {"b": {"on": "|"}}, 0),
        ("Abc", {}, 0),
        (".Ab B..", {}, 0),
    ],
)
def test_flanking_needs_an_ally_who_threatens_from_opposite(picture, settings, bonus):
    assert sums(aim(stage(picture, **settings))) == (bonus, 10)


def test_flanking_and_cover_both_apply():
    assert sums(aim(stage("AbB", A={"on": ":"}))) == (2, 14)


@pytest.mark.parametrize(
    ("picture", "attack", "armour"),
    [
        ("A.....b", 0, 10),
        ("A......b", -2, 10),
        ("A............b", -4, 10),
        ("A.o.b", 0, 14),
        ("A..=b", 0, 14),
        ("A.o=b", 0, 14),
        ("A..bB", -4, 10),
        ("A..Bb", -4, 14),
    ],
)
def test_shooting(picture, attack, armour):
    assert sums(aim(stage(picture), do.Shoot)) == (attack, armour)


def test_no_shot_through_total_cover():
    table = stage("A#bB")
    assert table.refusal(do.Shoot(table.b.id)) == "b has total cover."


def test_a_roof_is_out_of_reach_but_not_out_of_range():
    table = stage("Ab", A={"on": "^"})
    assert table.refusal(do.Strike(table.b.id)) == "b is out of reach."
    assert sums(aim(table, do.Shoot)) == (0, 10)


@pytest.mark.parametrize(
    ("picture", "miss_chance"), [("A...b", 20), ("A......bB", 50), ("A......b!", 0)]
)
def test_darkness_conceals_and_a_lantern_does_not(picture, miss_chance):
    assert aim(stage(picture, night=True), do.Shoot).miss_chance == miss_chance


def test_shooting_provokes_all_and_a_punch_only_its_target():
    table = stage("bAc", A={"melee": FISTS})
    for command, foes in (do.Shoot, [table.b, table.c]), (do.Strike, [table.b]):
        twin = stage("bAc", A={"melee": FISTS})
        blows = only(twin.play(command(table.b.id)), events.Attack, manner="opportunity")
        assert [blow.fighter for blow in blows] == [foe.id for foe in foes]
        assert table.preview(command(table.b.id)).provokes == tuple(foe.id for foe in foes)


def test_switching_between_lethal_and_nonlethal_costs_four():
    assert sums(aim(stage("Ab"), nonlethal=True)) == (-4, 10)
    assert sums(aim(stage("Ab", A={"melee": FISTS}), nonlethal=False)) == (-4, 10)


def test_he_is_flat_footed_until_his_first_turn():
    table = stage("Ab", ready=False, b={"dexterity": 16, "ac": 13})
    assert sums(aim(table)) == (0, 10)
    table.turn_of(table.A)
    assert sums(aim(table)) == (0, 13)


def test_a_surprise_round_gives_the_aware_one_action_and_leaves_all_flat_footed():
    table = stage("Ab", ready=False, b={"surprised": True})
    table.play(do.Strike(table.b.id), dice=[2])
    assert (table.fight.round, table.fight.turn.actions) == (0, 0)
    assert "flat-footed" in table.A.profile.names & table.b.profile.names
    table.play(do.EndTurn())
    assert [(turn.round, turn.fighter) for turn in table.events(events.Turn)] == [(0, 0), (1, 0)]


def test_equal_initiative_goes_to_the_higher_bonus():
    table = stage("Ab", A={"initiative": 0}, b={"initiative": 2}, dice=[12, 10])
    assert table.fight.actor is table.b


@pytest.mark.parametrize(
    ("picture", "settings", "command", "dice"),
    [
        ("Ab", {}, do.Strike, 0),
        ("AbB", {}, do.Strike, 2),
        ("Ab", {"ready": False}, do.Strike, 2),
        ("A.....b", {"ready": False}, do.Shoot, 2),
        ("A......b", {"ready": False}, do.Shoot, 0),
        ("AbB", {"night": True}, do.Strike, 0),
    ],
)
def test_sneak_attack(picture, settings, command, dice):
    assert sneak_dice(aim(stage(picture, A=ROGUE, **settings), command)) == dice


def test_a_nonlethal_sneak_attack_needs_a_nonlethal_weapon():
    assert sneak_dice(aim(stage("AbB", A=ROGUE), nonlethal=True)) == 0
    assert sneak_dice(aim(stage("AbB", A={**ROGUE, "melee": FISTS}))) == 2


def studied(rounds, then_wait=0):
    table = stage("Ab", A=ASSASSIN)
    for _ in range(rounds):
        table.play(do.Study(table.b.id))
        table.turn_of(table.A)
    for _ in range(then_wait):
        table.turn_of(table.A)
    return table


@pytest.mark.parametrize(("save", "dead"), [(18, True), (19, False)])
def test_a_death_attack_after_three_rounds_of_study(save, dead):
    table = studied(3)  # DC 10 + 3 + 2 is no modifier, so with 1 Hit Die he needs 19
    table.play(do.Strike(table.b.id), dice=[15, 1, 1, 1, save])
    assert (table.b.dead, table.A.study) == (dead, None)


@pytest.mark.parametrize(("rounds", "wait", "saves"), [(2, 0, 0), (3, 2, 1), (3, 3, 0)])
def test_a_death_attack_must_be_neither_early_nor_late(rounds, wait, saves):
    table = studied(rounds, wait)
    assert len(only(table.play(do.Strike(table.b.id), dice=[15]), events.Save)) == saves


def test_a_death_attack_may_paralyse():
    table = studied(3)
    table.play(do.Strike(table.b.id, paralyse=True), dice=[15, 1, 1, 1, 1, 4])
    assert (turns_left(table.b), table.b.fallen) == ({"paralysed": 7}, True)


def test_nobody_studies_one_who_knows_him_for_an_enemy():
    table = stage("Ab", A={**ASSASSIN, "suspected": True})
    assert "enemy" in table.refusal(do.Study(table.b.id))


def test_the_helpless_have_dexterity_minus_five_and_four_less_in_melee():
    table = stage("Ab.c", b={"dexterity": 14, "ac": 12})
    table.play(SetHitPoints(table.b.id, 5, nonlethal=6))
    assert (sums(aim(table)), sums(aim(table, do.Shoot))) == ((0, 1), (0, 5))


@pytest.mark.parametrize(("save", "dead"), [(17, True), (18, False)])
def test_a_coup_de_grace_is_a_critical_hit_and_then_a_save(save, dead):
    table = stage("Ab.c")
    assert table.refusal(do.CoupDeGrace(table.b.id)) == "b is not helpless."
    table.play(SetHitPoints(table.b.id, 20, nonlethal=21))
    table.play(do.CoupDeGrace(table.b.id), dice=[2, 2, save])  # DC 14 gives him +1
    assert (table.b.dead, table.fight.turn.actions) == (dead, 0)


@pytest.mark.parametrize(("dice", "hp"), [([1], 51), ([2, 18], -10), ([2, 19], 50)])
def test_fifty_damage_at_a_blow_calls_for_a_save(dice, hp):
    table = stage("Ab", A={"melee": replace(SWORD, damage=Dice(1, 8, 48))}, b={"hp": 100})
    table.play(do.Strike(table.b.id), dice=[15, *dice])
    assert table.b.hp == hp


@pytest.mark.parametrize(("percent", "hp", "health"), [(10, -1, "stable"), (11, -2, "dying")])
def test_the_dying_stabilise_one_turn_in_ten(percent, hp, health):
    table = stage("Ab.c")
    table.play(SetHitPoints(table.b.id, -1))
    table.play(do.EndTurn(), dice=[percent])
    assert (table.b.hp, table.b.health) == (hp, health)


@pytest.mark.parametrize(("d20", "health"), [(14, "dying"), (15, "stable")])
def test_first_aid_is_dc_15_and_provokes(d20, health):
    table = stage("BAc")
    table.play(SetHitPoints(table.B.id, -1))
    table.play(do.Aid(table.B.id), dice=[2, d20])
    assert (table.B.health, len(table.events(events.Attack))) == (health, 1)


def test_the_disabled_have_one_action_at_half_speed_and_effort_costs_a_hit_point():
    table = stage("bA.....B")
    table.play(SetHitPoints(table.A.id, 0))
    table.turn_of(table.A)
    assert table.refusal(do.Move((2, 3, 4))) is None
    assert table.refusal(do.Move((2, 3, 4, 5))) == "That is too far."
    table.play(do.Strike(table.b.id), dice=[2])
    assert (table.A.hp, table.A.health) == (-1, Health.DYING)


def test_the_staggered_have_one_action():
    table = stage("Ab")
    table.play(SetHitPoints(table.b.id, 5, nonlethal=5))
    table.turn_of(table.b)
    assert table.fight.turn.actions == 1


def test_one_who_comes_round_under_somebody_rolls_aside_and_lies_prone():
    table = stage("Ab.c")
    table.play(SetHitPoints(table.b.id, -3))
    table.play(do.Move((1,)))
    table.play(SetHitPoints(table.b.id, 5))
    assert (table.b.at in (0, 2), table.b.prone, table.b.active) == (True, True, True)


def test_one_who_is_out_of_the_fight_gets_no_attack_of_opportunity():
    table = stage("A$.b", A={"melee": FISTS})
    bystander = table.fight.enlist(table.who(1))
    bystander.opportunities = 1  # left over from when he had joined in
    happened = table.play(do.Strike(bystander.id))
    assert [attack.manner for attack in only(happened, events.Attack)] == ["strike"]


def test_a_charge_costs_the_disabled_a_hit_point():
    table = stage("A..b#B")
    table.play(SetHitPoints(table.A.id, 0))
    table.turn_of(table.A)
    table.play(do.Charge(table.b.id), dice=[2])
    assert (table.A.at, table.A.hp) == (2, -1)
