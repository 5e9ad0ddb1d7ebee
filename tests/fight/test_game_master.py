"""The game master's rulings: each does what it says, and is told only to those who would know."""

import pytest

from game.fight import actions as do
from game.fight import game_master as master
from game.fight.game_master.numbers import numbers_now
from game.fight.narration import Narrator
from game.fight.side_view import told_to
from game.fight.state import events
from game.fight.state.events import Outcome
from game.fight.turns.budget import MOVE, STANDARD
from game.tactics.choice import choose
from rules.attitude import Regard
from rules.d20.weapon import Weapon
from rules.dice import Dice
from tests.sketch import stage

SWORD = Weapon("sword", 6, Dice(1, 8, 3), grip="two hands")
KNIGHT = {
    "melee": SWORD,
    "full_attacks": ((SWORD, Weapon("sword", 1, Dice(1, 8, 3), grip="two hands")),),
    "strength": 14,
    "hp": 30,
    "hit_dice": 4,
}


@pytest.fixture
def table():
    return stage("A b . c d", A=KNIGHT, b={"hp": 50}, c={"side": "party"})


def said(table, ruling):
    return Narrator.of(table.fight).tell(table.play(ruling)[0]).text


def turns_after(table, count):
    return "".join(table.play(do.EndTurn()) and table.fight.actor.name for _ in range(count))


def test_a_changed_number_changes_the_preview(table):
    assert said(table, master.SetNumbers(1, {"ac": 19})) == "The game master sets b's AC to 19."
    assert table.preview(do.Strike(1)).chances[0].chance == pytest.approx(8 / 20)  # 13 or more
    table.play(master.SetNumbers(0, {"attack melee sword": 8}))
    assert table.preview(do.Strike(1)).chances[0].chance == pytest.approx(10 / 20)
    assert [blow.attack for blow in table.A.profile.routines[0]] == [8, 3]


@pytest.mark.parametrize(("armoured", "other"), [("b", "c"), ("c", "b")])
def test_a_changed_number_changes_whom_tactics_strike(armoured, other):
    table = stage("b A c", A={"initiative": 2000})
    choose(table.fight)  # so that its forecasts are cached
    table.play(master.SetNumbers(getattr(table, armoured).id, {"ac": 40}))
    assert choose(table.fight).target == getattr(table, other).id


def test_an_ability_moves_the_totals_unless_they_are_given_too(table):
    table.play(master.SetNumbers(0, {"strength": 18, "constitution": 14}))
    assert (table.A.profile.melee.attack, table.A.profile.melee.damage) == (8, Dice(1, 8, 6))
    assert table.A.hp == table.A.profile.hp == 30 + 2 * 4
    table.play(master.SetNumbers(0, {"attack melee sword": 1, "strength": 10}))
    assert (table.A.profile.melee.attack, table.A.profile.melee.damage) == (1, Dice(1, 8))


@pytest.mark.parametrize("template", ["guard", "sergeant", "dog"])
def test_every_number_reads_back_as_it_was_set(template):
    table = stage("A . b", A={"template": template, "powers": {"bless": 2}, "spell_slots": {1: 3}})
    table.A.spend("bless")
    for key, number in numbers_now(table.fight, table.A).items():
        value = Dice(2, 4, 1) if isinstance(number.value, Dice) else 7
        table.play(master.SetNumbers(0, {key: value}))
        assert numbers_now(table.fight, table.A)[key].value == value
    assert table.A.uses_left("bless") == 7


def test_a_new_maximum_leaves_the_wounded_their_hit_points(table):
    table.play(master.SetHitPoints(0, 10))
    table.play(master.SetNumbers(0, {"hp": 12}))
    assert (table.A.hp, table.A.profile.hp) == (10, 12)


def test_an_effect_lasts_as_long_as_he_says(table):
    table.play(master.AddEffect(1, "shaken"))
    table.play(master.AddEffect(1, "shaken", 1))
    table.play(master.AddEffect(1, "fatigued", 2))  # which rounds do not usually wear off
    table.play(master.AddEffect(1, "dazzled"))
    for now, left in (2, ["fatigued", "dazzled"]), (3, ["dazzled"]):
        table.wait_until(now)
        assert [one.name for one in table.b.effects] == left


def test_a_sleeper_falls_and_wakes_when_it_is_ended(table):
    table.play(master.AddEffect(1, "asleep"))
    assert not table.b.active
    table.play(master.EndEffect(1, "asleep"))
    assert table.b.active


def test_two_bonuses_of_one_name_are_kept_apart(table):
    table.play(master.Improvise(0, "shaken", (("attack", 3),)))
    told = said(table, master.Improvise(1, "shaken", (("attack", -1), ("ac", 2)), 2))
    assert told == "The game master gives b −1 to attacks, +2 to AC for 2 rounds: “shaken (3)”."
    assert (table.A.profile.bonus("attack"), table.b.profile.bonus("attack")) == (3, -1)


def test_a_turncoat_has_new_foes_and_the_last_one_ends_the_fight(table):
    table.play(master.SetSide(1, "party"))
    foes = [table.fight.foes_of(one) for one in (table.b, table.d)]
    assert foes == [{table.d.id}, {table.A.id, table.b.id, table.c.id}]
    table.play(master.SetSide(table.d.id, "neutral"))
    assert table.fight.outcome is Outcome.WON


def test_regard_is_his_to_set(table):
    table.play(master.SetRegard(1, Regard.LOATHED))
    assert table.b.reputation.regard is Regard.LOATHED


def test_a_second_blow_is_scored_by_the_regard_that_its_victim_has_by_then():
    table = stage("Ab...o", b={"hp": 60})
    table.play(master.SetRegard(table.b.id, Regard.OPPOSED))
    table.play(do.Strike(table.b.id))
    assert table.A.ledger.scores.negative == 0
    table.play(master.SetRegard(table.b.id, Regard.INDIFFERENT))
    table.play(do.EndTurn())
    table.turn_of(table.A)
    table.play(do.Strike(table.b.id))
    assert table.A.ledger.scores.negative == 10
    assert table.A.reputation.blamed


def test_a_new_order_gives_everyone_one_turn(table):
    table.play(master.SetInitiative({0: 5, 1: 20, 2: 1, 3: 9}))
    assert table.fight.actor.name + turns_after(table, 5) == "bdAcbd"


def test_one_who_has_begun_his_turn_keeps_it(table):
    table.play(do.Strike(1))
    table.play(master.SetInitiative({0: 5, 1: 20, 2: 1, 3: 9}))
    assert table.fight.actor.name + turns_after(table, 5) == "Abdcbd"


def test_an_action_is_given_back_as_what_it_was(table):
    table.play(do.Strike(1))
    assert "still has" in master.refusal(table.fight, master.GiveBack(MOVE))
    table.play(master.GiveBack(STANDARD))
    table.play(do.FullAttack(1))
    table.play(master.GiveBack(MOVE))
    assert table.refusal(do.Defend()) == "Only a move action is left this turn."


def test_an_extra_turn_leaves_the_order_the_broken_turn_and_his_effects_as_they_were(table):
    table.play(master.AddEffect(table.d.id, "shaken", 1))
    table.play(do.Strike(1))
    table.play(master.ExtraTurn(table.d.id))
    assert table.fight.actor.name + turns_after(table, 1) == "dA"
    assert (table.fight.turn.actions, table.d.conditions) == (1, ["shaken"])
    assert turns_after(table, 4) == "bcdA"


def test_the_fight_ends_at_the_new_limit(table):
    table.play(master.SetRoundLimit(2))
    table.wait_until(9)
    assert (table.fight.round, table.fight.outcome) == (2, Outcome.TIMEOUT)


def test_a_side_hears_only_of_its_own(table):
    for ruling in (
        master.WriteNote("b is a troll"),
        master.SetNumbers(1, {"ac": 19}),
        master.Improvise(1, "omen", (("ac", 2),)),
        master.SetNumbers(0, {"speed": 40}),
    ):
        table.play(ruling)
    rulings = table.events(events.Ruling)
    assert [one.subject for one in told_to("party", rulings)] == ["speed"]
    assert [one.subject for one in told_to("gang", rulings)] == ["AC", "omen"]


@pytest.mark.parametrize(
    ("ruling", "reason"),
    [
        (master.SetNumbers(0, {"hp": 0}), "from 1 to 100,000"),
        (master.SetNumbers(0, {"ac": Dice(1, 6)}), "give a number"),
        (master.SetNumbers(0, {"wings": 2}), "has no 'wings'"),
        (master.AddEffect(0, "pinned"), "only of a grapple"),
        (master.AddEffect(0, "shaken", 0), "from 1 to"),
        (master.EndEffect(0, "shaken"), "no such effect"),
        (master.Improvise(0, "omen", ()), "at least one"),
        (master.SetSide(0, "mob"), "the crowd's own"),
        (master.SetRoundLimit(0), "from 1 to"),
        (master.WriteNote(" "), "empty"),
    ],
)
def test_what_cannot_be_is_refused(table, ruling, reason):
    assert reason in master.refusal(table.fight, ruling)
