"""Feints, disarming, monsters' grabs, readying and delaying, and limits on weapons."""

from dataclasses import replace
from fractions import Fraction

import pytest

from game.fight import actions as do
from game.fight.combat import holds, wounds
from game.fight.state import events
from game.tactics.choice import choose, play_out
from rules.dice import total
from tests.characters.sheets import ac_of, blows, sheet
from tests.fight.test_forecasts import assert_as_forecast
from tests.sketch import BOW, DAGGER, only, stage

BEAST = 'weapon = "bite"\nnatural = true\ndamage = "1d6"\nattack = 5\ntype = "animal"\n'
COILS = '[feat.coils]\ntrigger = { on = "grapple", damage = "1d4+4", damage_type = "bludgeoning" }'


@pytest.mark.parametrize(
    ("keys", "penalty"), [("", 0), ('type = "giant"', -4), ('type = "animal"', -8)]
)
def test_a_feint_is_bluff_against_sense_motive_and_base_attack(keys, penalty):
    victim = sheet(f'base_attack = 3\nskills = {{ "sense motive" = 2 }}\n{keys}')
    (chance,) = stage("Ab", A={"skills": {"bluff": 9}}, b=victim).preview(do.Feint(1)).chances
    assert (total(chance.modifiers), total(chance.against)) == (9 + penalty, 5)


def test_a_feint_opens_him_to_the_feinter_alone_through_his_next_turn():
    table = stage("Ab B.", b={"ac": 13, "dexterity": 16})
    table.play(do.Feint(table.b.id), dice=[15, 5])
    table.turn_of(table.A)
    assert [ac_of(table, table.b, one) for one in (table.A, table.B)] == [10, 13]
    table.turn_of(table.A)
    assert ac_of(table, table.b, table.A) == 13


@pytest.mark.parametrize(
    ("keys", "edge"),
    [("", 0), ('grip = "two hands"', 4), ("light = true", -4), ('size = "small"', -4)],
)
def test_a_disarm_is_opposed_attack_rolls(keys, edge):
    (chance,) = stage("Ab", A=sheet(keys)).preview(do.Disarm(1)).chances
    assert total(chance.modifiers) - total(chance.against) == edge


def test_the_disarmed_have_their_fists_until_they_pick_the_weapon_up():
    table = stage("Ab")
    table.play(do.Disarm(table.b.id), dice=[1, 15, 5])
    table.turn_of(table.b)
    assert (table.b.profile.melee.name, choose(table.fight)) == ("fists", do.PickUp())
    assert only(table.play(do.PickUp(), dice=[1]), events.Attack, manner="opportunity")
    assert table.b.profile.melee.name == "sword"


def test_a_failed_disarm_is_answered_and_a_wound_spoils_one():
    failed, spoilt = stage("Ab"), stage("Ab")
    failed.play(do.Disarm(1), dice=[1, 5, 15, 15, 5])
    spoilt.play(do.Disarm(1), dice=[15, 3])
    assert [one.profile.melee.name for one in (failed.A, failed.b, spoilt.A, spoilt.b)] == [
        "fists",
        "sword",
        "sword",
        "sword",
    ]


def test_a_grab_follows_a_hit_and_the_coils_follow_the_grab():
    snake = sheet(BEAST + 'feats = ["improved grab", "coils"]', COILS)
    table = stage("Ab", content=COILS, A=snake, b={"hp": 40, "size_bonus": -4})
    table.play(do.Strike(table.b.id), dice=[15, 2, 15, 5, 3])
    assert (table.b.holds.grappling, table.b.hp) == ((table.A.id,), 40 - 2 - 7)
    table.turn_of(table.A)
    table.play(choose(table.fight), dice=[15, 5, 6, 1])
    assert table.b.hp == 31 - 6 - 5


def test_a_grab_is_only_for_somebody_smaller():
    table = stage("Ab", A=sheet(BEAST + 'feats = ["improved grab"]'))
    assert not table.preview(do.Strike(table.b.id)).forecasts[0].gains


def test_a_wolfs_bite_may_pull_him_down():
    table = stage("Ab", A=sheet(BEAST + 'feats = ["trip"]'))
    table.play(do.Strike(table.b.id), dice=[15, 2, 1])
    assert table.b.prone


@pytest.mark.parametrize(
    ("feats", "command"),
    [('"improved grab", "coils"', do.Strike), ('"trip"', do.Strike), ('"coils"', do.Grapple)],
)
def test_a_monsters_attack_is_as_forecast(feats, command):
    table = stage(
        "Ab.c",
        content=COILS,
        A=sheet(f"{BEAST}feats = [{feats}]", COILS),
        b={"hp": 30, "size_bonus": -4},
    )
    assert assert_as_forecast(table, command(table.b.id))[0].gains


def test_a_ghouls_touch_paralyses_and_a_vipers_bite_saps():
    content = """
    [feat.ghoul]
    trigger = { on = "hit", save = "endure", dc = 12, condition = "paralysed", rounds = "1d4+1" }
    [feat.viper.trigger]
    on = "hit"
    save = "endure"
    dc = 12
    condition = "constitution damage"
    rank = 4
    """
    biter = sheet(BEAST + 'feats = ["ghoul", "viper"]', content)
    table = stage("Ab.c", content=content, A=biter, b=sheet("fortitude = 0\nhit_dice = 3"))
    table.play(do.Strike(table.b.id), dice=[15, 1, 11, 2, 11])
    assert (table.b.fallen, table.b.hp) == (True, 40 - 1 - 2 * 3)


@pytest.mark.parametrize(("size", "held"), [("medium", True), ("large", False)])
def test_no_hold_on_somebody_two_sizes_larger(size, held):
    table = stage("Ab", A=sheet('size = "small"'), b=sheet(f'size = "{size}"\nspace = 5'))
    assert table.refusal(do.Grapple(1)) == (None if held else "b is too big to hold.")


def test_a_pinner_cannot_stab():
    table = stage("Ab", A={"melee": DAGGER})
    holds.seize(table.fight, table.A, table.b)
    assert table.refusal(do.Strike(1)) is None
    holds.pin(table.fight, table.A, table.b)
    assert table.refusal(do.Strike(1)) == "A needs both hands for the pin."


@pytest.mark.parametrize(("weapon", "shoots"), [("longbow", False), ("light crossbow", True)])
def test_the_prone_can_shoot_only_a_crossbow(weapon, shoots):
    table = stage("A..b", A={"ranged": replace(BOW, name=weapon)})
    wounds.afflict(table.fight, table.A, "prone", 1)
    assert (table.refusal(do.Shoot(1)) is None) == shoots


@pytest.mark.parametrize(("gap", "reaches"), [(9, True), (10, False)])
def test_a_thrown_weapon_goes_five_increments(gap, reaches):
    table = stage("A" + "." * gap + "b", A={"ranged": replace(BOW, range=10, thrown=True)})
    assert (table.refusal(do.Shoot(1)) is None) == reaches


def names(table):
    return "".join(one.name for one in table.fight.order)


@pytest.mark.parametrize("coming", [do.Charge(0), do.Move((3, 2, 1))])
def test_a_readied_blow_meets_whoever_comes_and_moves_him_in_the_order(coming):
    table = stage("A...c B....")
    table.play(do.Ready("approach"))
    table.turn_of(table.c)
    assert table.preview(coming).provokes[0] == table.A.id
    first = only(table.play(coming), events.Attack)[0]
    assert (first.fighter, first.manner, names(table), table.fight.readied) == (
        0,
        "readied",
        "BAc",
        {},
    )


def test_a_readied_shot_can_spoil_a_spell():
    table = stage("A....b", b=sheet('spells = { "magic missile" = 1 }'))
    table.play(do.Ready("spell"))
    happened = table.play(do.Use("magic missile", table.A.id), dice=[15, 6, 16])
    assert blows(happened) == [("bow", 0, 6)]
    assert (table.A.hp, table.b.uses_left("magic missile")) == (20, 0)


def test_a_readied_blow_comes_before_the_attack_that_it_waited_for_or_lapses():
    table = stage("Ab.c", b={"hp": 3})
    table.play(do.Ready("attack"))
    assert len(only(table.play(do.Strike(0), dice=[15, 8]), events.Attack)) == 1
    table.turn_of(table.A)
    table.play(do.Ready("attack"))
    table.turn_of(table.A)
    assert table.fight.readied == {}


def test_a_delayed_turn_comes_after_his_and_counts_once_against_his_effects():
    table = stage("A.b.c")
    wounds.afflict(table.fight, table.A, "shaken", 2)
    table.play(do.Delay(table.b.id))
    table.play(do.EndTurn())
    assert (table.fight.actor, table.fight.round, names(table)) == (table.A, 1, "bAc")
    assert table.refusal(do.Delay(table.c.id)) is not None
    table.play(do.EndTurn())
    assert [one.turns_left for one in table.A.effects] == [1]


def test_delaying_for_one_who_has_acted_waits_for_the_next_round():
    table = stage("A.b.c")
    table.turn_of(table.c)
    table.play(do.Delay(table.A.id))
    turns = only(table.turn_of(table.b), events.Turn)
    assert [(turn.round, turn.fighter) for turn in turns] == [(2, table.c.id), (2, table.b.id)]


def test_even_odds_of_a_disarm():
    assert stage("Ab").preview(do.Disarm(1)).chances[0].chance == Fraction(1, 2)


def held(effect, rounds, picture="A........b"):
    table = stage(picture, b=sheet("will = 0\nfortitude = 0"))
    wounds.afflict(table.fight, table.b, effect, rounds, table.A, dc=40)
    table.play(do.EndTurn())
    return table


@pytest.mark.parametrize(
    ("effect", "rounds", "over"),
    [
        ("hold person", 20, False),
        ("paralysed", 9, False),
        ("paralysed", 10, True),
        ("asleep", 50, True),
    ],
)
def test_a_helpless_foe_is_out_of_the_fight_only_if_he_will_stay_so(effect, rounds, over):
    assert (held(effect, rounds).fight.outcome is not None) == over


def test_tactics_walk_over_and_finish_a_held_foe():
    happened = list(play_out(held("hold person", 20).fight))
    assert "coup de grace" in [one.manner for one in only(happened, events.Attack)[:2]]


@pytest.mark.parametrize(("keys", "weapon"), [("", "fists"), (BEAST, "bite")])
def test_the_stunned_drop_what_they_can(keys, weapon):
    table = stage("Ab", b=sheet(keys))
    wounds.afflict(table.fight, table.b, "stunned", 1)
    table.wait_until(2)
    table.turn_of(table.b)
    assert table.b.profile.melee.name == weapon
    assert (
        (choose(table.fight) == do.PickUp()) == ("disarmed" in table.b.profile.names) == (not keys)
    )
