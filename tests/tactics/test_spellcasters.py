"""The built-in tactics choose spells by their forecasts, and obey those that compel them."""

import pytest

from game.fight import actions as do
from game.fight.combat import wounds
from game.fight.game_master import SetHitPoints
from game.fight.state import events
from game.tactics.choice import choose, play_out
from rules.d20.creature import Casting
from tests.sketch import DAGGER, only, stage

TOUGH = {"hp": 60}


def mage(*spells, **sheet):
    usual = {"caster_level": 7, "intelligence": 18, "melee": DAGGER, "ranged": None}
    return {"powers": dict.fromkeys(spells, 1), "skills": {"concentration": 12}, **usual, **sheet}


def chosen(table):
    command = choose(table.fight)
    return command.power if isinstance(command, do.Use) else type(command)


@pytest.mark.parametrize(
    ("picture", "spell"),
    [
        ("A.......bc", "fireball"),
        ("A.......bc ....o...o. ........o.", "magic missile"),
    ],
)
def test_a_fireball_is_for_foes_who_stand_clear_of_friends_and_the_crowd(picture, spell):
    table = stage(picture, A=mage("magic missile", "fireball"), b=TOUGH, c=TOUGH)
    command = choose(table.fight)
    caught = {one.person for one in table.preview(command).forecasts}
    assert caught <= {table.b.id, table.c.id}
    assert chosen(table) == spell


@pytest.mark.parametrize("spell", ["fireball", "confusion", "deep slumber"])
def test_no_friend_is_caught_in_a_harmful_spell(spell):
    table = stage("A.......bBc", A=mage(spell), b=TOUGH, c=TOUGH)
    assert table.B.id not in {one.person for one in table.preview(choose(table.fight)).forecasts}


def test_a_fireball_is_set_back_to_spare_a_friend_in_melee():
    table = stage("A....Bbc......", A=mage("magic missile", "fireball"), b=TOUGH, c=TOUGH)
    assert choose(table.fight) == do.Use("fireball", square=table.at(9))


@pytest.mark.parametrize(
    ("foe", "spell"),
    [
        ({"hp": 200}, "hold person"),
        ({"creature_type": "giant"}, "magic missile"),
    ],
)
def test_a_spell_is_not_wasted_on_one_whom_it_cannot_affect(foe, spell):
    assert chosen(stage("A....b", A=mage("hold person", "magic missile"), b=foe)) == spell


def test_a_caster_in_melee_steps_back_or_else_casts_defensively():
    table = stage(".Ab", A=mage("magic missile"))
    assert choose(table.fight) == do.Step(0)
    table = stage("#Ab", A=mage("magic missile"))
    assert choose(table.fight) == do.Use("magic missile", table.b.id, defensively=True)


def test_a_caster_walks_into_range():
    table = stage("A" + "." * 11 + "b", A=mage("scorching ray"), b=TOUGH)
    table.play(choose(table.fight))
    assert chosen(table) == "scorching ray"


@pytest.mark.parametrize(("hp", "cures"), [(15, False), (3, True), (-3, True)])
def test_a_friend_is_cured_when_it_matters(hp, cures):
    table = stage("A..B.........c", A=mage("cure serious wounds"))
    table.play(SetHitPoints(table.B.id, hp))
    for _ in range(2):
        table.play(choose(table.fight))
    assert bool(table.events(events.Heal, fighter=table.B.id)) == cures


def test_the_badly_hurt_drink_a_potion():
    table = stage("A........b", A={"powers": {"potion of cure moderate wounds": 1}})
    table.play(SetHitPoints(table.A.id, 3))
    assert chosen(table) == "potion of cure moderate wounds"


def test_a_cleric_does_not_buff_for_ever():
    boons = "divine favor", "shield of faith", "bull's strength", "heroism", "aid", "divine power"
    sheet = mage(*boons, casting=dict.fromkeys(boons, Casting(at_will=True)))
    table = stage("AB.......c ..........", A=sheet, c={"hp": 500, "tactic": "hold"}, max_rounds=5)
    log = list(play_out(table.fight))
    assert 1 <= len(only(log, events.Use)) <= 2
    assert only(log, events.Attack, fighter=table.A.id)


def test_a_spiritual_weapon_strikes_as_well_as_its_caster():
    table = stage("Ab", A=mage("spiritual weapon"), b={"hp": 500, "tactic": "hold"}, max_rounds=2)
    table.play(do.Use("spiritual weapon", table.b.id))
    attacks = only(play_out(table.fight), events.Attack, round=2)
    assert [one.manner for one in attacks] == ["spell", "strike"]


def test_a_spiritual_weapon_is_not_cast_again_while_it_lasts():
    sheet = mage("spiritual weapon", casting={"spiritual weapon": Casting(at_will=True)})
    foe = {"hp": 500, "tactic": "hold"}
    table = stage("A" + "." * 20 + "b", A=sheet | {"base_attack": 10}, b=foe, max_rounds=4)
    used = [one.power for one in only(play_out(table.fight), events.Use)]
    assert used == ["spiritual weapon", *["direct spiritual weapon"] * 3]


def test_the_merciful_do_not_wound_with_magic():
    assert chosen(stage("A..b", A=mage("magic missile", merciful=True))) != "magic missile"


@pytest.mark.parametrize(
    ("face", "struck", "moved"),
    [(10, "A", -1), (11, "", 0), (40, "", 0), (41, "", 1), (61, "c", 0), (91, "B", 0)],
)
def test_the_confused_act_by_the_dice(face, struck, moved):
    table = stage(
        "A..cb" + "." * 15 + " .....B" + "." * 14,
        b={"ranged": None},
        c={"tactic": "hold"},
        max_rounds=1,
    )
    b, start = table.b, table.b.at
    wounds.afflict(table.fight, b, "confused", 3, table.A)
    table.play(do.EndTurn())
    table.play(do.EndTurn(), [face])
    while table.fight.actor is b and not table.fight.outcome:
        table.play(choose(table.fight), reacting=True)
    targets = [
        table.fight.person(one.target).name for one in table.events(events.Attack, fighter=b.id)
    ]
    column = b.at % 20 - start % 20
    assert ("".join(targets), (column > 0) - (column < 0)) == (struck, moved)


def test_one_commanded_to_approach_does_nothing_else():
    table = stage("A....b")
    wounds.afflict(table.fight, table.b, "summoned", 1, table.A)
    table.turn_of(table.b)
    while table.fight.actor is table.b:
        table.play(choose(table.fight))
    assert (table.b.at, table.events(events.Attack)) == (1, [])
