"""What guards do about a crime, from what they have perceived and no more."""

from dataclasses import replace
from fractions import Fraction

import pytest

from game.fight import actions as do
from game.fight.perception import alarm, awareness
from game.fight.state import events
from game.fight.state.objective_spec import Objective
from game.fight.state.parts import Hiding
from game.fight.state.scene import PARTY, Stop
from game.tactics.choice import choose
from game.tactics.roles import TACTICS
from tests.sketch import BOW, only, stage
from tests.tactics.turns import STILL, SWORD_ONLY, fell, play_until, take_turn

STRANGER = {"suspected": False, **STILL}


def inquest(picture, by=(PARTY,), **parts):
    """`b` lies dead, the cry has gone up, and it is the turn of `c`."""
    parts = {"A": STRANGER, **parts}
    table = stage(picture, objective=Objective.ASSASSINATE, target="b", **parts)
    fell(table, table.b, by=by)
    alarm.raise_alarm(table.fight, table.b.at, "body")
    table.turn_of(table.c)
    return table


@pytest.mark.parametrize(("sense", "bluff", "caught"), [(11, 10, True), (10, 10, False)])
def test_the_guilty_must_equal_the_challenger_s_sense_motive(sense, bluff, caught):
    table = inquest(">Ab..c")
    assert choose(table.fight) == do.Challenge(table.A.id)
    assert table.preview(do.Challenge(table.A.id)).chances[0].chance == Fraction(190, 400)
    [act] = only(table.play(do.Challenge(table.A.id), dice=[sense, bluff]), events.Act)
    assert act.success is caught
    assert (table.A.id in table.fight.foes_of(table.c)) is caught
    assert table.refusal(do.Challenge(table.A.id))


def test_the_innocent_have_nothing_to_fear():
    table = inquest(">Ab..c", by=())
    table.play(do.Challenge(table.A.id), dice=[20, 1])
    assert not table.fight.foes_of(table.c)


def test_the_dice_of_a_lie_that_held_are_kept_from_the_party():
    table = stage("ABc", c=STRANGER)
    fell(table, table.B, by=["gang"])
    [act] = only(table.play(do.Challenge(table.c.id), dice=[1, 20]), events.Act)
    assert (act.success, act.check, act.against) == (False, None, None)


def test_one_who_keeps_20_ft_from_the_body_is_not_challenged():
    table = inquest(">A...b.c")
    assert "not beside a body" in table.refusal(do.Challenge(table.A.id))


def test_the_watch_and_the_dead_man_s_friends_do_not_challenge_each_other():
    table = inquest(">A....bcd", d={"side": "watch"})
    table.fight.intel["watch"].bodies = frozenset({table.b.id})
    assert "need not answer" in table.refusal(do.Challenge(table.d.id))
    table.turn_of(table.d)
    assert "not beside a body" in table.refusal(do.Challenge(table.c.id))


def test_a_guard_out_of_earshot_walks_up_to_challenge():
    table = inquest(">Ab.......c")
    assert only(take_turn(table), events.Act, act="challenge", target=table.A.id)


def test_an_archer_denounces_on_a_friend_s_word_before_he_shoots():
    archer = {"ranged": replace(BOW, attack=9, range=100), "skills": {"spot": -40}}
    table = stage(
        ">Ab.d.......c o............", objective=Objective.ASSASSINATE, target="b",
        A={**STRANGER, "skills": {"hide": 40}, "melee": replace(BOW, range=0, attack=30)},
        b={"hp": 1}, c=archer, d={"skills": {"spot": 90}},
    )  # fmt: skip
    table.play(do.Strike(table.b.id, furtive=True), dice=[15, 6])
    table.turn_of(table.c)
    assert [secret.witnesses for secret in table.fight.secrets] == [{table.b.id, table.d.id}]
    assert only(table.play(choose(table.fight)), events.Act, act="denounce", fighter=table.c.id)
    assert table.refusal(do.Denounce()), "one witness gives one try"


def test_a_guard_who_sees_through_the_killer_can_denounce_him():
    table = stage(
        ">Ab..c o.....", objective=Objective.ASSASSINATE, target="b",
        A={**STRANGER, "skills": {"hide": 40}, "melee": replace(BOW, range=0, attack=30)},
        b={"hp": 1},
    )  # fmt: skip
    table.play(do.Strike(table.b.id, furtive=True), dice=[15, 6])
    table.play(do.Move(table.path((1, 1))))
    table.turn_of(table.c)
    assert table.refusal(do.Denounce())
    table.play(do.Challenge(table.A.id), dice=[20, 1])
    assert choose(table.fight) == do.Denounce()


def test_at_the_alarm_half_of_them_go_to_the_nearest_exits_and_the_rest_search():
    table = inquest(
        """
        >..........b..........#########
        ..........cdef................>
        ###########.###################
        A##########>###################
        """
    )
    play_until(table, 3)
    guards, apart = (table.c, table.d, table.e, table.f), table.fight.layout.distance

    def near(*square):
        return sum(apart(one.at, table.at(*square)) <= 5 for one in guards)

    assert (near(0, 0), near(11, 3), near(30, 1)) == (1, 1, 0)


def test_a_sentry_who_is_shot_at_from_afar_leaves_his_post():
    table = stage("A............b", b={"tactic": "guard", **SWORD_ONLY})
    table.turn_of(table.b)
    assert not only(take_turn(table), events.Move)
    table.play(do.Shoot(table.b.id))
    table.turn_of(table.b)
    take_turn(table)
    assert table.fight.layout.distance(table.A.at, table.b.at) <= 10


def test_one_who_cannot_answer_an_archer_gets_out_of_his_sight():
    table = stage("A~~...b ~~~.##. ~~~.##.", b=SWORD_ONLY)
    table.play(do.Shoot(table.b.id))
    table.turn_of(table.b)
    take_turn(table)
    assert not table.fight.sees(table.A.at, table.b.at)


YARD = """
    >.......#........>
    ..AB....#.....c...
    ........#.........
    ..................
"""
ROUND_OF_CALLS = (Stop((16,), wait=1), Stop((70,), wait=1), Stop((17,), leave=True))


def moves_against_the_unseen(tactic, objective, ward, alarmed, change):
    """What A and B do in their first turns, with a `change` made to `c`, whom they cannot see."""
    table = stage(
        YARD, objective=objective, target="c",
        A={"tactic": tactic, "ward": ward}, B={"tactic": "flee"},
        c={**STILL, "routine": ROUND_OF_CALLS},
    )  # fmt: skip
    awareness.lose(table.fight.intel[PARTY], table.c, table.c.at)
    table.c.hiding = Hiding(True, 99)
    if alarmed:
        alarm.raise_alarm(table.fight, table.at(9, 3), "outcry")
    change(table)
    commands = []
    fight = table.fight
    while fight.actor.side == PARTY and not (fight.outcome or fight.visible_foes(table.A)):
        commands.append(choose(table.fight))
        table.play(commands[-1])
    return [(command, command.notes) for command in commands]


def elsewhere(table):
    table.fight.place(table.c, table.at(16, 0))


def further_on_his_round(table):
    table.fight.notes = {table.c.id: {"stop": 1}}


def fallen(table):
    table.c.hp, table.c.fallen = -3, True
    table.fight.recount(table.c)


@pytest.mark.parametrize("tactic", TACTICS)
@pytest.mark.parametrize("objective", [Objective.ASSASSINATE, Objective.ARREST])
def test_no_tactic_is_swayed_by_what_is_hidden(tactic, objective):
    for ward in None, 1, 2:
        for alarmed in False, True:
            scene = tactic, objective, ward, alarmed
            usual = moves_against_the_unseen(*scene, lambda table: None)
            for change in elsewhere, further_on_his_round, fallen:
                # A move may bring him into view, so only what comes before that is compared.
                other = moves_against_the_unseen(*scene, change)
                assert other
                assert all(a == b for a, b in zip(usual, other, strict=False)), change.__name__
