"""Long walks and waits: what they do, when they stop, and what they leave in the history."""

import random

import pytest

from game.fight import actions as do
from game.fight.game_master import Relocate, SetHitPoints
from game.fight.history import History
from game.fight.state import events
from game.fight.state.objective_spec import Objective
from game.fight.state.scene import Spectacle, Stop
from game.ui.planning import waits
from game.ui.planning.orders import Walk
from game.ui.planning.schedule import known_timetable
from game.ui.play import default_action
from game.ui.play.session import Session
from tests.sketch import stage

CALM, STILL = {"suspected": False}, {"tactic": "hold"}
AMBUSH = {"objective": Objective.ASSASSINATE, "target": "z"}
BRAWL = {"objective": Objective.BRAWL, "target": None}
LANE = "AB" + "." * 38 + "#z"


def session_of(picture, **settings):
    party = {letter: CALM for letter in "AB" if letter in picture}
    table = stage(picture, **party | {"z": STILL} | AMBUSH | settings)
    return settled(Session(History.of(table.fight), None))


def settled(session):
    for _ in range(2000):
        session.update(10)
        if session.awaiting or session.fight.outcome:
            return session
    raise AssertionError("The turn never came back.")


def walk(session, square, *, furtive=False, others_wait=True):
    intent = default_action.about_square(session.fight, square, furtive=furtive)
    session.command(*intent.commands, then=Walk(intent.journey), others_wait=others_wait)
    return intent.journey


def wait(session, until):
    session.command(until.pass_the_time(session.fight), then=until)
    return settled(session)


def state(session):
    return session.fight.actor.name, session.fight.round, session.fight.actor.at


def test_a_long_walk_takes_his_turns_and_his_friends_and_is_one_decision():
    session = session_of(LANE)
    journey = walk(session, 28)  # 12 squares a turn, and then 4
    assert [(leg.round, leg.path[-1]) for leg in journey.legs] == [(1, 12), (2, 24), (3, 28)]
    assert state(settled(session)) == ("A", 3, 28)
    assert (session.orders.report, session.history.decisions) == ("A has arrived.", 1)
    session.undo()
    assert (state(session), session.orders.given, session.awaiting) == (("A", 1, 0), {}, True)
    session.redo()
    assert state(session) == ("A", 3, 28)


def test_an_order_that_is_undone_half_way_goes_on_when_it_is_redone():
    session = session_of(LANE)
    walk(session, 38)
    while session.fight.round < 2:
        session.update(0.1)
    session.undo()
    assert state(session) == ("A", 1, 0)
    session.redo()
    assert state(settled(session)) == ("A", 4, 38)


def test_one_who_arrives_with_nothing_left_is_handed_back_on_his_next_turn():
    session = session_of(LANE)
    assert walk(session, 24).arrives == 2
    assert state(settled(session)) == ("A", 3, 24)


def test_a_friend_can_be_sent_too_or_told_to_wait_with_the_rest():
    session = session_of(LANE)
    walk(session, 38, others_wait=False)
    assert state(settled(session)) == ("B", 1, 1)
    walk(session, 16)
    assert state(settled(session)) == ("B", 2, 16)
    session.resume_orders()
    assert state(settled(session)) == ("A", 4, 38)
    session.undo()
    assert state(session) == ("B", 2, 16)


@pytest.mark.parametrize("seed", range(20))
def test_he_arrives_when_the_preview_says_by_ladders_doors_and_rough_ground(seed):
    luck = random.Random(seed)
    lane = "".join(luck.choices(".,+", (8, 3, 1), k=22))
    picture = f"{'^' * 24}#z\nA{lane}/##"
    session = session_of(picture, A=CALM | {"speed": luck.choice((20, 30, 40))})
    goal = luck.randrange(20)
    journey = walk(session, goal, furtive=bool(seed % 2))
    settled(session)
    moves = [one for one in session.history.events_so_far() if isinstance(one, events.Move)]
    assert (moves[-1].round, moves[-1].path[-1]) == (journey.arrives, goal)
    assert [at for one in moves for at in one.path[1:]] == [
        at for leg in journey.legs for at in leg.path[1:]
    ]


def test_the_preview_takes_no_account_of_somebody_unseen():
    def journey(last_row):
        picture = f"A{'.' * 20}#z\n{'#' * 20}.##\n{last_row}"
        return default_action.about_square(session_of(picture).fight, 50, furtive=False).journey

    assert journey("." * 10 + "y" + "." * 10 + "##") == journey("." * 21 + "#y")


def test_a_stranger_who_comes_into_view_stops_the_walk_once():
    picture = f"A{'.' * 39}#z\n{'#' * 24}.{'#' * 17}\n{'#' * 24}y{'#' * 17}"
    session = session_of(picture, y=STILL | {"hidden": True, "skills": {"hide": -30}})
    walk(session, 38)
    assert (state(settled(session)), session.orders.report) == (("A", 2, 24), "y comes into view.")
    session.resume_orders()
    assert state(settled(session)) == ("A", 4, 38)


def test_a_wait_ends_when_he_is_attacked_and_a_hunted_friend_keeps_his_turns():
    session = session_of("AB" + "." * 20 + "z", A={}, B={}, z={}, **BRAWL)
    wait(session, waits.for_round(20))
    assert (state(session)[:2], list(session.orders.given)) == (("B", 1), [0])
    session.command(do.EndTurn(), then=waits.for_round(20))
    assert settled(session).fight.round < 5
    assert session.orders.stopped
    assert session.orders.report.endswith(("is attacked.", "is close to A."))


def test_a_walk_does_not_go_on_past_a_foe_who_could_strike_at_him():
    session = session_of(f"A{'.' * 39}\n{'.' * 14}z{'.' * 25}", A={}, **BRAWL)
    walk(session, 38)
    assert (state(settled(session)), session.orders.report) == (("A", 2, 12), "z is close to A.")


def test_he_waits_for_a_round_a_spectacle_and_the_end_of_time():
    show = Spectacle("the bells", 0, 30, 7, 8)
    session = session_of(LANE, spectacles=(show,), max_rounds=20)
    assert state(wait(session, waits.for_round(4))) == ("A", 4, 0)
    assert state(wait(session, waits.for_spectacle(show))) == ("A", 7, 0)
    assert state(wait(session, waits.FOR_NEWS)) == ("A", 18, 0)
    assert (session.orders.report, session.history.decisions) == ("Time is nearly up.", 3)


def test_a_wait_for_a_stop_lasts_until_he_is_really_there():
    victim = {"routine": (Stop((18,), 9),), "tactic": "flee"}
    session = session_of("A" + "." * 14 + "z....", z=victim)
    (visit,) = known_timetable(session.history, session.fight, "party").visits
    assert visit.first == 1
    session.intervene(Relocate(1, 1))  # 17 squares off, which is three moves
    assert wait(settled(session), waits.for_visit(session.history, visit)).fight.round == 4
    assert session.orders.report == "z has reached stop 1."


def test_a_wait_stops_before_the_target_can_leave():
    victim = {"routine": (Stop((3,), 3), Stop((20,), leave=True)), "tactic": "flee"}
    session = wait(session_of("Az" + "." * 18 + ">", z=victim), waits.for_round(30))
    assert (session.fight.outcome, session.orders.report) == (None, "z is about to leave.")


def test_a_getaway_stops_if_the_victim_is_seen_to_come_round():
    session = session_of("zA" + "." * 38 + ">")
    session.intervene(SetHitPoints(1, -3))
    journey = walk(settled(session), 40)
    assert journey.leaves
    session.intervene(SetHitPoints(1, 5))
    assert settled(session).orders.report == "z has come round."


def test_an_assassin_waits_for_good_odds_and_studies_his_man():
    killer = CALM | {"template": "assassin", "skills": {"hide": 60}}
    victim = {"routine": (Stop((3,), 30),), "tactic": "flee", "hp": 4}
    session = session_of("Ao" + "." * 20 + "z", A=killer, z=victim)
    assert waits.odds_of_felling_unseen(session.fight, 1) < 0.5
    wait(session, waits.for_odds(1, 0.5))
    assert 1 < session.fight.round < 6
    assert waits.odds_of_felling_unseen(session.fight, 1) >= 0.5
    began = session.fight.round
    assert wait(session, waits.for_study("z", 1)).fight.round == began + 3
    assert "ready for a death attack" in session.orders.report
