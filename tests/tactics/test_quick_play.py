"""Quick play, in positions where the right move can be worked out from the rules."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.fight import actions as do
from game.fight.combat import wounds
from game.fight.game_master import SetHitPoints
from game.fight.state import events
from game.fight.state.objective_spec import Objective
from game.tactics.choice import choose, play_out
from game.tactics.engaging import engage
from game.tactics.holding import LULL
from game.tactics.quick.ideas import ideas
from game.tactics.quick.prospects import Manner, Means, blows
from game.tactics.quick.sheets import sheet_of
from rules.d20.creature import Weapon
from rules.dice import Dice
from tests.benchmarks.equal_forces import share_won
from tests.characters.sheets import sheet
from tests.sketch import BOW, DAGGER, SWORD, only, stage

BRAWLER = {"ranged": None}
MAUL = Weapon("maul", 8, Dice(2, 6, 6))


def brawl(picture, **parts):
    """A sketch in which nobody has a bow."""
    letters = {cell for cell in picture if cell.isalpha() and cell != "o"}
    return stage(picture, **parts | {one: BRAWLER | parts.get(one, {}) for one in letters})


def take_turn(table, fighter=None):
    """The commands that quick play gives in one turn."""
    if fighter:
        table.turn_of(fighter)
    turn, given = table.fight.turn, []
    while table.fight.turn is turn and not table.fight.outcome:
        given.append(choose(table.fight))
        table.play(given[-1], reacting=True)
    return given


def struck(table, commands):
    return [table.fight.person(one.target).name for one in commands if isinstance(one, do.Strike)]


def test_he_finishes_the_wounded_foe_first():
    table = brawl("bAc")
    table.play(SetHitPoints(table.c.id, 4))
    assert struck(table, take_turn(table)) == ["c"]


def test_of_two_as_easy_to_fell_he_takes_the_more_dangerous():
    table = brawl("bAc", c={"melee": MAUL})
    assert struck(table, take_turn(table)) == ["c"]


def test_a_side_goes_for_one_foe_and_not_each_for_his_own():
    table = brawl("Ac Bd", A={"melee": replace(SWORD, attack=30)}, d={"hp": 21})
    table.play(do.Strike(table.d.id), dice=[10, 8])
    table.play(do.EndTurn())
    assert struck(table, take_turn(table)) == ["d"]


def test_a_rogue_walks_round_for_the_flank():
    table = brawl("..... A.Bc. .....", A={"sneak_attack": 3})
    take_turn(table)
    (attack,) = table.events(events.Attack, fighter=table.A.id)
    assert table.A.at == table.at(4, 1)
    assert "flanking" in [modifier.reason for modifier in attack.blow.check.modifiers]


def test_he_lets_a_foe_who_is_coming_walk_onto_his_sword():
    table = brawl("A" + "." * 22 + "b")
    table.play(do.EndTurn())
    table.play(do.Move(tuple(range(22, 10, -1))))
    table.play(do.EndTurn())
    assert take_turn(table) == [do.Ready("approach")]
    table.play(do.Charge(table.A.id))
    assert table.events(events.Attack)[0].fighter == table.A.id


@pytest.mark.parametrize("foe", [{"tactic": "hold"}, {}])
def test_nobody_waits_for_ever(foe):
    table = brawl("A" + "." * 20 + "b", b=foe, max_rounds=6)
    assert only(play_out(table.fight), events.Attack)


def test_after_a_lull_he_goes_to_meet_the_foe_he_has_waited_for():
    table = brawl("A" + "." * 22 + "b")
    table.play(do.EndTurn())
    table.play(do.Move(tuple(range(22, 10, -1))))
    table.play(do.EndTurn())
    notes, foes = {}, [table.b]
    commands = [engage(table.fight, table.A, notes, foes) for _ in range(LULL + 1)]
    assert [isinstance(one, do.Ready) for one in commands] == [True] * LULL + [False]


def test_he_does_not_stand_and_wait_for_an_archer():
    table = stage("A" + "." * 20 + "b", A=BRAWLER, b={"ranged": replace(BOW, attack=9, range=100)})
    assert isinstance(choose(table.fight), do.Move)


def test_he_does_not_wait_for_one_who_only_edges_nearer():
    table = brawl("A" + "." * 20 + "b")
    table.play(do.EndTurn())
    table.play(do.Step(20))
    table.play(do.EndTurn())
    assert isinstance(choose(table.fight), do.Move)


@pytest.mark.parametrize(("squares", "shoots"), [(8, True), (22, False)])
def test_the_mob_is_not_angered_for_a_hopeless_shot(squares, shoots):
    archer = {"melee": DAGGER, "ranged": replace(BOW, attack=6, range=15)}
    table = stage("oA" + "." * squares + "b", A=archer, b={"tactic": "hold", "ranged": None})
    assert isinstance(choose(table.fight), do.Shoot) == shoots


def test_one_against_many_holds_a_doorway():
    table = brawl("""
        ...#..........b
        ...#..........c
        .....A........d
        ...#..........e
        ...#...........""")
    assert take_turn(table)[-1] == do.Ready("approach")
    assert table.A.at == table.at(2, 2)  # where only he who stands in the door can get at him


def test_he_does_not_leave_the_doorway_for_the_next_in_line():
    table = brawl(
        "..#.. .A.bc ..#d.", b={"tactic": "hold"}, c={"tactic": "hold"}, d={"tactic": "hold"}
    )
    take_turn(table)
    assert table.A.at % 5 <= 2


def test_the_outnumbered_stay_indoors_as_the_fight_goes_on():
    table = brawl(
        "....#....c .AB.......  ....#....d ....#....e ....#....f",
        max_rounds=3,
        A={"hp": 99},
        B={"hp": 99},
    )
    happened = list(play_out(table.fight))
    assert only(happened, events.Attack, fighter=table.B.id) or only(
        happened, events.Attack, fighter=table.A.id
    )
    walks = [one for one in only(happened, events.Move) if one.fighter in (table.A.id, table.B.id)]
    assert all(square % 10 < 4 for walk in walks for square in walk.path)


def test_a_poor_bandage_waits_while_there_is_a_foe_to_fight():
    table = brawl("BA....c", c={"tactic": "hold"})
    wounds.harm(table.fight, table.B, table.B.hp + 2, "a fall")
    assert not isinstance(choose(table.fight), do.Aid)


def test_a_party_with_no_manacles_carries_its_man_out():
    strong = {"strength": 20, "base_attack": 10, "tactic": "subdue"}
    table = brawl(">.Ab", objective=Objective.ARREST, target="b", A=strong, b={"tactic": "hold"})
    assert list(play_out(table.fight))[-1].outcome == "won"


def test_nobody_walks_into_his_own_web():
    table = brawl(
        "A" + "." * 12 + "b B" + "." * 13,
        A={"powers": {"web": 1}, "caster_level": 3},
        b={"tactic": "hold"},
        max_rounds=3,
    )
    table.play(do.Use("web", square=13))
    happened = list(play_out(table.fight))
    assert {one.fighter for one in only(happened, events.Condition, condition="webbed")} <= {
        table.b.id
    }


@pytest.mark.parametrize(
    ("picture", "hp", "pulled"),
    [("Ab..o", 3, True), ("Ab..o", 20, False), ("Ab...", 3, False), ("Ab#.o", 3, False)],
)
def test_a_blow_is_pulled_only_if_it_might_be_a_murder_that_is_seen(picture, hp, pulled):
    table = brawl(picture, A={"melee": replace(SWORD, attack=8)})
    table.play(SetHitPoints(table.b.id, hp))
    assert choose(table.fight) == do.Strike(table.b.id, pulled)


def test_an_attack_of_opportunity_is_pulled_too():
    table = brawl("Ab..o", A={"melee": replace(SWORD, attack=8)})
    table.play(SetHitPoints(table.b.id, 3))
    table.turn_of(table.b)
    table.play(do.Move((2, 3)), dice=[15, 8], reacting=True)
    assert (table.b.hp, table.b.nonlethal) == (3, 8)


def test_one_who_is_told_to_kill_does():
    table = brawl("Ab..o", A={"merciful": False})
    table.play(SetHitPoints(table.b.id, 3))
    assert choose(table.fight) == do.Strike(table.b.id, False)


@pytest.mark.parametrize(("cures", "kind"), [(1, do.Use), (0, do.Aid)])
def test_a_priest_cures_the_dying_and_gives_first_aid_only_without(cures, kind):
    table = brawl("AB#c", A={"template": "priest", "powers": {"cure": cures}})
    wounds.harm(table.fight, table.B, table.B.hp + 2, "a fall")
    assert type(choose(table.fight)) is kind


def test_a_cleric_casts_with_a_foe_beside_him():
    cleric = {"powers": {"searing light": 1}, "caster_level": 7, "melee": DAGGER, "wisdom": 16}
    table = brawl("...Ab", A=cleric)
    assert take_turn(table)[:2] == [do.Step(2), do.Use("searing light", table.b.id)]


def test_a_sleeping_friend_is_woken():
    table = brawl("AB#c")
    wounds.afflict(table.fight, table.B, "asleep", 10, table.c)
    assert choose(table.fight) == do.Aid(table.B.id)


@pytest.mark.parametrize(
    ("changes", "hp", "runs"),
    [({}, 4, True), ({}, 20, False), ({"immunities": ("fear",)}, 4, False)],
)
def test_a_thug_runs_when_he_is_beaten(changes, hp, runs):
    table = brawl("Ad......> BC.......", d=changes)
    table.play(SetHitPoints(table.d.id, hp))
    take_turn(table, table.d)
    assert (table.d.at % 9 > 4) == runs


def test_a_troll_who_is_down_is_not_left_to_get_up():
    troll = {"regeneration": 5, "regeneration_stopped_by": ("fire",)}
    table = brawl("Ab#c", b=troll)
    table.play(do.Strike(table.b.id), dice=[15, 8])
    table.b.nonlethal = 29
    wounds.reassess(table.fight, table.b)
    assert struck(table, take_turn(table, table.A)) or table.events(events.Attack, round=2)


NEW = """
[effect.leaden]
forbids = ["melee", "shooting"]

[power.frostbite]
range = 30
damage = "4d6"

[power.millstone]
range = 30
condition = "leaden"
rounds = 5
deed = "violence"

[power.tickle]
range = 30
damage = "1"
"""


@pytest.mark.parametrize(
    ("power", "used"), [("frostbite", True), ("millstone", True), ("tickle", False)]
)
def test_a_new_power_is_used_for_what_it_does(power, used):
    table = brawl("A..b", content=NEW, A={"powers": {power: 1}}, b={"melee": MAUL})
    assert (choose(table.fight) == do.Use(power, table.b.id)) == used


def test_a_trick_is_tried_on_one_whom_no_blow_can_hurt():
    wrestler = {"strength": 20, "base_attack": 6, "feats": {"improved grapple": 1}, "ranged": None}
    table = stage("Ab", A=wrestler, b=sheet('damage_reduction = "30/-"'))
    assert not isinstance(choose(table.fight), do.Strike | do.EndTurn)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(-2, 15), st.integers(8, 25), st.integers(1, 30), st.integers(0, 2))
def test_what_is_worked_out_in_the_yard_agrees_with_the_preview(attack, ac, hp, sneak):
    rogue = {"melee": replace(SWORD, attack=attack), "sneak_attack": sneak}
    table = brawl("AbB", A=rogue, b={"ac": ac, "hp": hp})
    sheets = sheet_of(table.A), sheet_of(table.b)
    (blow,) = blows(table.fight.scene.ruleset, *sheets, Manner.FLANKING, Means.DEADLY)
    (forecast,) = table.preview(do.Strike(table.b.id)).forecasts
    assert blow.prospect.damage == pytest.approx(forecast.damage)
    assert sum(blow.prospect.at_least[hp + 1 : hp + 2]) == pytest.approx(forecast.falls)


def test_the_first_ideas_are_what_quick_play_would_do():
    table = brawl("bA..c", b={"hp": 3})
    assert ideas(table.fight)[1].commands[-1] == do.Strike(table.b.id, False)


def test_equal_forces_beat_those_who_attack_the_nearest():
    assert share_won(["sergeant", "bruiser", "cutpurse", "archer"], range(10)) > 0.65
