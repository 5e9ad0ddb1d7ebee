"""Each built-in tactic, on a map small enough to see what the right move is."""

from dataclasses import replace

from game.fight import actions as do
from game.fight import game_master
from game.fight.state import events
from game.fight.state.objective_spec import Objective
from game.fight.state.scene import Spectacle, Stop
from game.fight.state.snapshot import snapshot
from game.tactics.choice import choose
from game.tactics.reacting import tempered
from rules.dice import Modifier
from tests.sketch import BOW, only, stage
from tests.tactics.turns import STILL, SWORD_ONLY, finish, take_turn


def test_hold_does_nothing_even_beside_a_foe():
    assert choose(stage("Ab", A=STILL).fight) == do.EndTurn()


def test_choosing_rolls_no_dice():
    table = stage("A....b")
    before = snapshot(table.fight)
    choose(table.fight)
    assert snapshot(table.fight) == before


def test_he_strikes_the_weakest_foe_in_reach():
    table = stage("bAc", A=SWORD_ONLY, c={"hp": 5})
    assert choose(table.fight) == do.Strike(table.c.id, nonlethal=False)


def test_he_walks_the_extra_square_to_flank():
    table = stage("....A.. ....... ..Bc... .......", A=SWORD_ONLY, c={**STILL, **SWORD_ONLY})
    [blow] = only(take_turn(table), events.Attack)
    assert table.A.at == table.at(4, 2)
    assert Modifier("flanking", 2) in blow.aim.attack


def test_he_takes_a_5_foot_step_to_flank():
    table = stage("..A. .Bc. ....", A=SWORD_ONLY)
    assert choose(table.fight) == do.Step(table.at(3, 1))


def test_he_goes_round_a_foe_who_would_get_a_free_blow():
    picture = "......... ......... A..b....> ......... ........."
    table = stage(picture, objective=Objective.ESCAPE, A={"tactic": "flee"})
    happened = take_turn(table)
    assert not only(happened, events.Attack)
    assert table.A.gone


def test_he_withdraws_from_a_foe_beside_him():
    table = stage("bA......>", objective=Objective.ESCAPE, A={"tactic": "flee"})
    assert isinstance(choose(table.fight), do.Withdraw)


def test_he_charges_a_foe_beyond_one_move():
    table = stage("A.........b", A=SWORD_ONLY)
    assert choose(table.fight) == do.Charge(table.b.id, nonlethal=False)


def test_he_opens_a_door_to_get_at_a_foe():
    table = stage("A.+.b", A=SWORD_ONLY, b=STILL)
    assert only(finish(table), events.Door, fighter=table.A.id, open=True)
    assert table.fight.outcome == "won"


def test_he_hunts_a_foe_behind_a_wall():
    table = stage("A.#.b ..#.. ..#.. .....", A=SWORD_ONLY, b=STILL)
    assert not table.fight.visible_foes(table.A)
    assert finish(table)[-1].outcome == "won"


ARCHER = {"ranged": replace(BOW, attack=5, range=60)}


def test_an_archer_steps_back_and_shoots_unprovoked():
    table = stage("..Ab", A=ARCHER)
    happened = take_turn(table)
    assert [attack.manner for attack in only(happened, events.Attack)] == ["shot"]
    assert table.A.at == table.at(1)


def test_an_archer_under_fire_gets_behind_cover():
    table = stage("A......... .......... .=.......b ..........", A=ARCHER)
    take_turn(table)
    assert Modifier("cover", 4) in do.Shoot(table.A.id).attack(table.fight, table.b).defence


def test_he_pulls_his_blows_against_a_townsperson():
    table = stage("Ao....b")
    assert tempered(table.fight, do.Strike(table.who(1))).nonlethal
    assert tempered(table.fight, do.Strike(table.b.id)).nonlethal is False


def test_a_priest_cures_a_fallen_friend():
    table = stage("AB....c", A={"template": "priest"}, c=STILL)
    table.B.hp = 2
    assert choose(table.fight) == do.Use("cure", table.B.id)


def test_a_mage_blasts_a_knot_of_foes_but_not_with_bystanders_in_it():
    mage = {"A": {"powers": {"blast": 1}, **SWORD_ONLY}}
    assert choose(stage("A......bc. ........d.", **mage).fight).power == "blast"
    assert not isinstance(choose(stage("A......bco .......od.", **mage).fight), do.Use)


def test_a_guard_keeps_to_his_ward_until_a_foe_comes_near():
    table = stage(
        "A....B.........c", A={"tactic": "guard", "ward": 1, **SWORD_ONLY}, B=STILL, c=STILL
    )
    assert not only(take_turn(table), events.Attack)
    assert table.fight.layout.distance(table.A.at, table.B.at) <= 10
    near = stage("A..B..c", A={"tactic": "guard", "ward": 1, **SWORD_ONLY}, B=STILL)
    assert only(take_turn(near), events.Attack, target=near.c.id)


def test_a_routine_is_walked_a_move_a_round_with_its_waits():
    routine = (Stop((8,), wait=2), Stop((14,), leave=True))
    table = stage(
        "b.............> A..............",
        objective=Objective.ASSASSINATE,
        target="b",
        A={"suspected": False, **STILL},
        b={"tactic": "flee", "routine": routine},
    )
    happened = finish(table)
    moves = [(move.round, move.path[-1]) for move in only(happened, events.Move)]
    assert moves == [(1, 6), (2, 8), (5, 14)]
    assert happened[-1].outcome == "lost"


def test_subdue_grapples_pins_binds_and_leads_him_out():
    officer = {"tactic": "subdue", "base_attack": 30, "manacles": 1}
    table = stage(">..A.b", objective=Objective.ARREST, target="b", A=officer, b=STILL)
    happened = finish(table)
    acts = [act.act for act in only(happened, events.Act, success=True)]
    assert acts == ["grapple", "pin", "manacle", "lead"]
    assert happened[-1].outcome == "won"


def test_the_assassin_waits_for_the_spectacle_that_makes_his_odds_good():
    """Hide +5 against the mob is 30%, and against one absorbed and facing away, 73.75%."""
    table = stage(
        ">.A.b....o...",
        objective=Objective.ASSASSINATE,
        target="b",
        spectacles=(Spectacle("show", 12, 60, 5, 9),),
        A={"tactic": "assassin", "suspected": False, "skills": {"hide": 5}},
        b=STILL,
    )
    assert only(finish(table), events.Attack)[0].round == 5


def test_nobody_hunts_an_assassin_whom_he_has_not_perceived():
    table = stage(
        "A...b...c",
        objective=Objective.ASSASSINATE,
        target="b",
        max_rounds=5,
        A={"suspected": False, **STILL},
    )
    assert not only(finish(table), events.Move)


def test_a_lane_packed_solid_with_people_does_not_stop_him():
    table = stage("Aoooooooooo>#b", objective=Objective.ESCAPE, A={"tactic": "flee"}, b=STILL)
    assert finish(table)[-1].outcome == "won"


def test_a_flank_that_lies_off_the_map_is_not_sought():
    table = stage(".B. Ac.", A=SWORD_ONLY)
    assert choose(table.fight) == do.Strike(table.c.id, nonlethal=False)


def test_a_disabled_man_gives_up_only_where_his_foes_outnumber_his_friends():
    def gives_up(picture):
        table = stage(picture)
        table.play(game_master.SetHitPoints(table.b.id, 0))
        table.turn_of(table.b)
        return isinstance(choose(table.fight), do.Surrender)

    assert gives_up("Ab.........c")
    assert gives_up("BAb.c")
    assert not gives_up("Ab.c")
    assert not gives_up("A.b")


def test_a_cornered_target_does_not_spend_his_last_hit_point_on_a_blow():
    picture = "####. #bAc. ####."
    table = stage(picture, objective=Objective.ASSASSINATE, target="b", b={"tactic": "flee"})
    table.play(game_master.SetHitPoints(table.b.id, 0))
    table.turn_of(table.b)
    take_turn(table)
    assert table.b.hp == 0
    assert not table.b.holds.surrendered
