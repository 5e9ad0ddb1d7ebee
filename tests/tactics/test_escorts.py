"""An escort and its ward keep together, and nobody talks them apart."""

from game.fight import actions as do
from game.fight.state import events
from game.fight.state.objective_spec import Objective
from game.fight.state.parts import Request
from game.fight.state.scene import Stop
from game.tactics.choice import choose
from rules.mob.influence import Attitude
from tests.sketch import only, stage
from tests.tactics.turns import STILL, SWORD_ONLY, fell, finish, play_rounds, play_until, take_turn

LANE = "." * 40
ESCORT = {"tactic": "guard", "ward": 0, **SWORD_ONLY}


def escorted(picture, **parts):
    usual = {"A": {"tactic": "flee", **SWORD_ONLY}, "B": {**ESCORT, "hp": 40}}
    return stage(picture, objective=Objective.PROTECT, target="A", **usual | parts)


def column(table, fighter):
    return table.fight.scene.street.xy(fighter.at)[0]


def test_the_ward_never_walks_ahead_of_her_escort_and_still_gets_out():
    table = escorted(f"AB{LANE}>#. C.{LANE}>#d", C=ESCORT, d=STILL)
    for _ in play_rounds(table, 20):
        if column(table, table.A) < 30:  # from there she can be out in a turn
            assert column(table, table.A) < max(column(table, table.B), column(table, table.C))
    assert table.A.gone


def test_the_stoutest_goes_a_move_ahead_and_the_other_stays_beside_her():
    table = escorted(f"AB{LANE}>#. C.{LANE}>#d", C=ESCORT, d=STILL)
    play_until(table, 2)
    assert column(table, table.B) - column(table, table.A) >= 6
    assert table.fight.layout.distance(table.C.at, table.A.at) == 5


def test_the_escort_clears_her_way_before_she_comes_near():
    table = escorted(f"AB..............d{LANE}>", B={**ESCORT, "hp": 90}, d={**STILL, "hp": 30})
    for _ in play_rounds(table, 30):
        if table.d.active:
            assert table.fight.layout.distance(table.A.at, table.d.at) > 10
    assert table.fight.outcome == "won"
    assert {blow.fighter for blow in table.events(events.Attack)} == {table.B.id}


def test_she_does_not_wait_for_ever_on_an_escort_who_will_not_move():
    table = escorted(f"AB{LANE}>#d", B={"ward": 0, **STILL}, d=STILL)
    play_until(table, 3)
    assert column(table, table.A) == 0
    assert finish(table)[-1].outcome == "won"


def test_a_hunted_man_with_a_clear_run_does_not_wait_for_his_guard():
    guard = {"tactic": "guard", "ward": 1}
    table = stage(
        f"A........cb{LANE}>", objective=Objective.ARREST, target="b",
        A=STILL, b={"tactic": "flee"}, c=guard,
    )  # fmt: skip
    play_until(table, 1)
    assert column(table, table.b) == 10 + 24


def test_a_guard_carries_out_a_ward_who_has_fallen():
    table = escorted("AB......>#d", d=STILL)
    fell(table, table.A, -1)
    table.A.stable = True
    assert finish(table)[-1].outcome == "won"
    assert table.B.holds.leading == table.A.id


def talked_to(picture, **parts):
    """The party, who pass for harmless, and a friendly man `y` with a guard `z`."""
    ward = picture.count("A") + picture.count("B")
    harmless = {"suspected": False, **STILL}
    usual = {letter: harmless for letter in "AB" if letter in picture}
    usual["y"] = {"tactic": "flee", "attitude": Attitude.HELPFUL, **parts.pop("y", {})}
    usual["z"] = {"tactic": "guard", "ward": ward, **parts.pop("z", {})}
    return stage(picture, objective=Objective.ASSASSINATE, target="y", **usual)


def test_a_guard_goes_after_a_ward_who_is_led_off_and_calls_him_back():
    table = talked_to(f"zyA{LANE}>")
    table.play(do.Talk(table.y.id, Request.FOLLOW), dice=[20])
    table.fight.place(table.A, table.at(40))
    play_until(table, 3)
    [recall] = table.events(events.Act, act="recall")
    assert recall.round == 1
    assert table.y.social.favour is None
    assert table.fight.layout.distance(table.y.at, table.z.at) <= 10


def test_a_favour_that_takes_him_nowhere_is_borne_for_three_rounds():
    table = talked_to("zyA>")
    table.play(do.Talk(table.y.id, Request.FOLLOW), dice=[20])
    play_until(table, 5)
    assert [act.round for act in table.events(events.Act, act="recall")] == [1 + 3]


def test_a_man_whose_guard_is_an_animal_can_be_led_off():
    table = talked_to(f"zyA{LANE}>", z={"template": "mastiff"})
    table.play(do.Talk(table.y.id, Request.FOLLOW), dice=[20])
    table.fight.place(table.A, table.at(40))
    play_until(table, 5)
    assert column(table, table.y) >= 38
    assert column(table, table.z) >= 36


def talk_on(table, last):
    """Have the party talk patiently with `y` whenever they may, up to the round `last`."""
    while table.fight.round <= last and not table.fight.outcome:
        talk = do.Talk(table.y.id, Request.STAND_ASIDE, patient=True)
        if table.fight.actor.side == "party" and not table.refusal(talk):
            table.play(talk)
        take_turn(table)


def test_a_guard_hears_out_the_first_speaker_and_cuts_in_on_the_second():
    table = talked_to("zyAB>")
    talk_on(table, 10)
    assert [act.target for act in table.events(events.Act, act="cut in")] == [table.B.id]
    assert [talk.fighter for talk in table.events(events.Talk)] == [table.A.id]


def test_talk_that_is_begun_again_and_again_holds_a_man_up_only_once():
    table = talked_to(f"zyA{LANE}> ...{LANE}.", y={"routine": (Stop((43,), leave=True),)})
    while table.fight.round <= 11:
        if table.fight.actor is table.A:
            table.A.social = type(table.A.social)()
            table.play(do.Talk(table.y.id, Request.FOLLOW, patient=True))
        take_turn(table)
    assert [move.round for move in only(table.log, events.Move, fighter=table.y.id)] == [11]


def test_a_man_who_is_nearly_at_his_door_does_not_stop_to_talk():
    table = talked_to("zyA........> ............", y={"routine": (Stop((11,), leave=True),)})
    table.play(do.Talk(table.y.id, Request.FOLLOW, patient=True))
    while table.fight.round == 1 and not table.fight.outcome:
        take_turn(table)
    assert table.y.gone


def test_only_his_own_guard_can_recall_him_and_only_from_a_favour():
    table = stage("ABC..d", A={"ward": 1})
    assert "astray" in table.refusal(do.Recall(table.B.id))
    assert "not A's ward" in table.refusal(do.Recall(table.C.id))
    assert not isinstance(choose(table.fight), do.Recall)
