import pytest

from game.crowd.people import Mood
from game.fight import actions as do
from game.fight.game_master import SetHitPoints, StartSpectacle
from game.fight.mob import deeds
from game.fight.state import events
from game.street.compass import WEST
from rules.attitude import Deed
from rules.dice import total
from tests.sketch import only, stage

SNEAK = {"skills": {"hide": 10}, "suspected": False}
MISS = 1


def stab(picture="o.Ab", *dice, **settings):
    """A furtive miss. The dice are Hide, the mob's Spot, and each named onlooker's."""
    table = stage(picture, **{"A": SNEAK, **settings})
    table.play(do.Strike(table.b.id, furtive=True), dice=[MISS, *dice])
    return table


def mob_spot(table):
    return total(table.preview(do.Hide()).stealth.exposure.mob)


@pytest.mark.parametrize(("spot", "interval"), [(5, None), (6, 5), (10, 5), (11, 3), (16, 1)])
def test_the_mob_makes_one_check_however_many_watch(spot, interval):
    table = stab("ooooo.Ab", 5, spot)
    (notice,) = table.events(events.Notice)
    assert (notice.hide, notice.spot, notice.interval) == (15, spot + 10, interval)
    assert table.A.ledger.scores.negative == (10 if interval else 0)
    assert {call.queue.interval for call in table.A.calls} == ({interval} if interval else set())


@pytest.mark.parametrize(
    ("picture", "spot"),
    [("oo. .A. ..b", 10), ("ooo .A. ..b", 30), ("o.......Ab", 9), ("oBo .A. ..b", 10)],
)
def test_three_members_beside_him_put_him_inside_the_mob(picture, spot):
    assert mob_spot(stage(picture)) == spot


@pytest.mark.parametrize(("show", "radius", "spot"), [(5, 120, 5), (0, 120, 0), (0, 5, 10)])
def test_a_spectacle_helps_if_it_holds_every_watcher(show, radius, spot):
    table = stage(".oo.Ab")
    table.play(StartSpectacle(show, radius=radius, rounds=2))
    assert mob_spot(table) == spot
    table.wait_until(3)
    assert mob_spot(table) == 10


def test_at_night_only_the_near_and_the_lit_are_watched():
    assert not stage("o.....Ab", night=True).preview(do.Hide()).watched
    assert stage("o...Ab", night=True).preview(do.Hide()).watched
    assert stage("o.....Ab!", night=True).preview(do.Hide()).watched


def test_a_furtive_turn_allows_half_speed():
    table = stage("A........b")
    assert table.refusal(do.Move(tuple(range(1, 7)), furtive=True)) is None
    assert table.refusal(do.Move(tuple(range(1, 8)), furtive=True)) == "That is too far."
    table.play(do.Move((1, 2, 3, 4)))
    assert (
        table.refusal(do.Shoot(table.b.id, furtive=True))
        == "A furtive turn allows only half speed."
    )


@pytest.mark.parametrize(("d20", "spotted"), [(17, False), (18, True)])
def test_a_bodyguard_rolls_his_own_spot_against_the_same_hide(d20, spotted):
    table = stab("o.Ab.c", 10, 1, 1, d20, c={"skills": {"spot": 4}})  # −1 for 15 ft
    assert (table.A in table.fight.visible_foes(table.c)) == spotted
    assert not table.A.noticed


def test_once_noticed_every_deed_is_scored_however_well_he_hides():
    table = stab("o.cAb", 5, 6, 1, 1, *[1] * 6)
    table.turn_of(table.A)
    table.play(do.Strike(table.c.id, furtive=True), dice=[MISS, 20, 1])
    assert (table.A.ledger.scores.negative, table.A.calls[1].queue.interval) == (20, 5)


@pytest.mark.parametrize(("spot", "negative"), [(10, 0), (11, 10)])
def test_a_victim_may_denounce_him_once(spot, negative):
    table = stab("o.Ab", 20, 1, 1)
    table.turn_of(table.b)
    table.play(do.Denounce(), dice=[10, spot])
    assert (table.A.ledger.scores.negative, table.A.noticed) == (negative, bool(negative))
    assert table.refusal(do.Denounce())


@pytest.mark.parametrize(("d20", "can"), [(1, False), (20, True)])
def test_an_onlooker_may_denounce_only_what_he_spotted(d20, can):
    table = stab("o.Abc", 5, 1, 1, d20)
    table.turn_of(table.c)
    assert (table.refusal(do.Denounce()) is None) == can


def test_a_townsperson_denounces_in_the_crowds_turn():
    table = stage("&A#b", A={"skills": {"hide": 5}})
    table.play(do.Strike(table.who(0), furtive=True), dice=[MISS, 20, 1])
    table.turn_of(table.b)
    table.play(do.EndTurn(), dice=[1, 20])
    assert table.A.ledger.scores.negative == 20


def killed_unseen(picture, **settings):
    table = stage(picture, A={"skills": {"hide": 60}, "suspected": False}, **settings)
    table.play(SetHitPoints(table.b.id, 1))
    table.play(do.Strike(table.b.id, furtive=True), dice=[15, 8])
    assert table.fight.alarm is None
    table.wait_until(3)
    return table


def test_a_body_raises_the_alarm_and_blames_nobody():
    table = killed_unseen("o.Ab#c#w", folk={"spot": 50}, w={"side": "watch", "arrives": 1})
    assert table.events(events.Alarm) == [events.Alarm(1, table.b.at, "helpless")]
    assert (table.w.present, table.fight.intel["gang"].trouble) == (True, table.b.at)
    assert not table.events(events.Deed) + table.events(events.Muster)
    assert not table.fight.foes_of(table.w)


def test_a_guard_finds_a_body_in_view_but_nobody_one_behind_a_wall():
    assert killed_unseen("o.Ab.c", folk={"spot": -50, "facing": WEST}).fight.alarm
    assert killed_unseen("o#Ab#c", folk={"spot": 50}).fight.alarm is None


@pytest.mark.parametrize(("picture", "hidden"), [("A...b", False), ("A=..b", True)])
def test_with_no_crowd_hiding_takes_cover(picture, hidden):
    table = stage(picture, A={"skills": {"hide": 30}})
    assert table.preview(do.Hide()).stealth.unseen == hidden
    table.play(do.Hide())
    assert (table.A.id not in table.fight.intel["gang"].seen) == hidden


def test_sniping_is_at_minus_twenty():
    table = stage("A=..b", A=SNEAK)
    table.play(do.Shoot(table.b.id), dice=[MISS])
    assert only(table.play(do.Hide(), dice=[15]), events.Spot)[0].hide == 5


def test_a_blow_from_hiding_has_two_to_hit_and_denies_dexterity():
    table = stage(
        "A=..b", A={"skills": {"hide": 30}, "hidden": True}, b={"dexterity": 14, "ac": 12}
    )
    taken = table.preview(do.Shoot(table.b.id)).aim
    assert (total(taken.attack), total(taken.defence)) == (2, 10)


def test_a_second_look_is_a_move_action():
    table = stage("A..=b", b={"hidden": True}, dice=[1, 1, 1])
    assert not table.fight.visible_foes(table.A)
    table.play(do.Search(), dice=[13])  # −2 for 20 ft, against his 10
    assert (table.fight.visible_foes(table.A), table.fight.turn.actions) == ([table.b], 1)


def test_standing_by_at_anothers_fight_does_not_spoil_a_later_hide():
    table = stage("Ac..Bd.o")
    table.play(do.Strike(table.c.id), dice=[1])
    table.turn_of(table.B)
    assert table.B.noticed
    happened = table.play(do.Strike(table.d.id, furtive=True), dice=[1, 20, 1])
    assert not only(happened, events.Deed)


def test_one_who_has_slowed_the_mob_takes_no_free_blow_that_would_hasten_it():
    table = stage("o.Ab...")
    table.play(do.Strike(table.b.id, furtive=True), dice=[1, 10, 3, 20])  # Hide fails by 3
    assert table.A.calls[-1].queue.interval == 5
    table.turn_of(table.b)
    assert not only(table.play(do.Move((4, 5))), events.Attack)


def test_the_victim_of_a_secret_is_kept_though_nothing_was_done_to_him():
    table = stage("oA#b", folk={"mood": Mood.FALLEN})
    likeness = table.fight.person(table.fight.crowd.at.tolist().index(0))
    deeds.commit(table.fight, table.A, [deeds.Doing(Deed.HURT, likeness)])
    assert [secret.victim in table.fight.fighters for secret in table.fight.secrets] == [True]
