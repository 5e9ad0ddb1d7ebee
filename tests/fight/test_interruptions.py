"""What is left of an action after an attack of opportunity, whose triggers can change anything."""

from game.fight import actions as do
from game.fight.combat import wounds
from game.fight.legal import legal_actions
from game.fight.state import events
from game.fight.state.effects import detach
from tests.fight.invariants import check_state
from tests.fight.scenes import with_odd_effects
from tests.sketch import FISTS, only, stage

TRIPS, NUMBS, THORNY = ({"feats": {feat: 1}} for feat in ("tripping", "numbing", "thorns"))


def test_one_who_is_tripped_walks_no_further_and_provokes_nobody_further_on():
    table = with_odd_effects("A..... ..b..c", b=TRIPS)
    happened = table.play(do.Move((1, 2, 3, 4, 5)), dice=[15, 1, 1])
    assert (table.A.at, table.A.prone) == (1, True)
    assert len(only(happened, events.Attack)) == 1


def test_one_who_is_tripped_in_a_friends_square_rolls_clear():
    table = with_odd_effects("AB... ..b..", b=TRIPS)
    table.play(do.Move((1, 2, 3)), dice=[15, 1, 1])
    assert table.who(1) == table.B.id
    check_state(table.fight)


def test_dice_can_be_typed_for_one_whose_walk_has_paused_between_squares():
    table = with_odd_effects("A..... ..b.c.", c=TRIPS)
    table.play(do.Move((1, 2, 3, 4, 5)), reacting=False)
    table.play(do.OpportunityAttack(), dice=[1], reacting=False)
    table.type_in(table.A, save=(20,))
    table.type_in(table.c, attack=(15,))
    (save,) = only(table.play(do.OpportunityAttack()), events.Save)
    assert save.check.d20 == 20


def test_a_shot_is_lost_if_the_blow_that_it_provokes_forbids_shooting():
    table = with_odd_effects("Ab", b=NUMBS)
    happened = table.play(do.Shoot(table.b.id), dice=[15, 1, 1, 20])
    assert "numb" in table.A.conditions
    assert not only(happened, events.Attack, fighter=table.A.id)


def test_a_charger_who_is_numbed_on_the_way_does_not_strike():
    table = with_odd_effects("A....c ..b...", b=NUMBS)
    happened = table.play(do.Charge(table.c.id), dice=[15, 1, 1, 20])
    assert table.A.at == 4
    assert not only(happened, events.Attack, fighter=table.A.id)


def test_nobody_shoots_a_foe_who_has_just_died_on_his_thorns():
    table = with_odd_effects("Ab..c", A=THORNY, b={"hp": 1})
    happened = table.play(do.Shoot(table.b.id), dice=[15, 1, 6, 6])
    assert table.b.dead
    assert not only(happened, events.Attack, fighter=table.A.id)


def test_a_charger_whom_thorns_disable_has_not_exerted_himself():
    table = with_odd_effects("A...b", A={"hp": 4}, b=THORNY)
    table.play(do.Charge(table.b.id), dice=[15, 1, 2, 2])
    assert table.A.hp == 0


def test_a_hidden_unarmed_charger_is_warned_of_the_blow_that_awaits_him():
    table = stage("A...b", A={"melee": FISTS})
    table.fight.intel["gang"].seen -= {table.A.id}
    assert table.preview(do.Charge(table.b.id)).provokes == (table.b.id,)
    assert only(table.play(do.Charge(table.b.id)), events.Attack, manner="opportunity")


def test_an_effect_goes_off_at_the_blow_that_ends_it():
    table = with_odd_effects("Ab")
    wounds.afflict(table.fight, table.b, "crackling", 5)
    table.play(do.Strike(table.b.id), dice=[15, 1, 3])
    assert (table.A.hp, table.b.conditions) == (17, [])


def test_a_grab_is_aimed_as_shown_though_it_ends_an_effect():
    table = with_odd_effects("Ab", b={"melee": FISTS})
    wounds.afflict(table.fight, table.b, "crackling", 5)
    shown = table.preview(do.Grapple(table.b.id)).aim
    assert only(table.play(do.Grapple(table.b.id)), events.Attack)[0].aim == shown


def test_a_townsperson_who_has_left_the_fight_has_no_opportunity():
    table = stage("Ao..b")
    veteran = table.fight.enlist(table.who(1))
    veteran.creature, veteran.opportunities = table.b.creature, 1
    detach(table.fight, veteran, "flat-footed")
    assert table.preview(do.Shove(veteran.id)).provokes == ()


def test_a_move_is_listed_only_by_a_way_that_can_be_walked():
    legal = legal_actions(stage("A.... ....b").fight)
    assert do.Move((5, 6, 2)) in legal
    assert do.Move((2,)) not in legal
    assert do.Move((1, 0) * 9 + (1, 2)) not in legal


def test_a_target_that_a_power_has_no_use_for_is_not_told_of():
    table = stage("A...b", A={"powers": {"bless": 1}})
    assert only(table.play(do.Use("bless", target=999)), events.Use)[0].target is None
