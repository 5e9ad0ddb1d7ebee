import pytest

from game.crowd.people import Mood
from game.fight import actions as do
from game.fight.game_master import SetHitPoints
from game.fight.state import events
from game.fight.state.scene import Stop
from game.files.content.library import bundled_library
from rules.dice import total
from tests.sketch import only, stage


def caster(picture, **settings):
    powers = dict.fromkeys(bundled_library().powers, 1)
    return stage(picture, A={"powers": powers, "skills": {"hide": 60}}, **settings)


DC = {"sleep": 11, "charm": 12, "fear": 12, "illusion": 14, "blast": 14}


def needed(power):
    """The die on which a plain fighter, with 1 Hit Die, just saves."""
    return 20 - 1 - (15 - DC[power])


@pytest.mark.parametrize(
    ("power", "save", "condition", "rounds"),
    [
        ("sleep", "presence", "asleep", 10),
        ("charm", "presence", "charmed", 20),
        ("fear", "brave", "frightened", 2),
        ("illusion", "discern", "distracted", 3),
    ],
)
@pytest.mark.parametrize("short_by", [0, 1])
def test_a_condition_lasts_its_rounds_unless_he_saves(power, save, condition, rounds, short_by):
    table = caster("A....b#......c")
    happened = table.play(do.Use(power, table.b.id), dice=[needed(power) - short_by])
    assert [event.save for event in only(happened, events.Save)] == [save]
    assert table.A.uses_left(power) == 0
    table.wait_until(rounds)
    assert (condition in table.b.conditions) == bool(short_by)
    table.wait_until(rounds + 1)
    assert (table.b.conditions, table.b.active) == ([], True)


def test_a_blast_is_halved_by_dodge_helped_by_cover_and_stopped_by_walls():
    table = caster("A.....b.=c ########## #######d##")
    table.play(do.Use("blast", square=7), dice=[3, 3, 3, needed("blast") - 1, needed("blast") - 2])
    assert [fighter.hp for fighter in (table.b, table.c, table.d)] == [11, 16, 20]


def test_nothing_bursts_inside_a_wall_to_reach_both_sides():
    assert caster("A....#b").refusal(do.Use("blast", square=5)) == "That is inside a wall."


def test_a_blast_is_violence_and_a_display_and_starts_a_stampede():
    table = caster("A.....b....o", folk={"nerve": 20})
    table.play(do.Use("blast", table.b.id), dice=[1, 1, 1])
    assert [deed.change.negative for deed in table.events(events.Deed)] == [-10, 10]
    assert table.fight.crowd.mood[-1] == Mood.FLEEING


def test_a_cure_heals_both_kinds_of_damage_up_to_the_full():
    table = caster("BA.c")
    table.play(SetHitPoints(table.B.id, 15, nonlethal=10))
    table.play(do.Use("cure", table.B.id), dice=[4])
    assert (table.B.hp, table.B.nonlethal) == (20, 3)


def test_bless_reaches_only_friends_within_thirty_feet():
    table = caster("A.Bc...C")
    table.play(do.Use("bless"))
    assert [bool(one.conditions) for one in (table.A, table.B, table.C, table.c)] == [1, 1, 0, 0]
    table.turn_of(table.B)
    assert total(table.preview(do.Strike(table.c.id)).aim.attack) == 1


def test_casting_provokes_and_is_lost_if_he_falls():
    table = caster("BAc")
    table.play(SetHitPoints(table.A.id, 1))
    assert not only(table.play(do.Use("bless"), dice=[15, 8]), events.Use)


def test_a_wound_wakes_a_sleeper_and_an_attack_breaks_a_charm():
    for power in "sleep", "charm":
        table = caster("B.A....b#c")
        table.play(do.Use(power, table.b.id), dice=[1])
        table.turn_of(table.B)
        table.play(do.Shoot(table.b.id), dice=[19, 1])
        assert (table.b.conditions, table.b.active) == ([], True)


def test_the_frightened_can_only_run():
    table = caster("A...b.")
    table.play(do.Use("fear", table.b.id), dice=[1])
    table.turn_of(table.b)
    assert table.refusal(do.Shoot(table.A.id)) == "b is frightened, and can only run."
    assert table.refusal(do.Move((5,))) is None


def test_a_frightened_townsperson_runs_though_no_alarm_is_raised():
    table = caster("b#A...o..>", folk={"nerve": 20})
    table.play(do.Use("fear", table.who(6)), dice=[1])
    table.wait_until(3)
    assert (table.fight.alarm, len(table.fight.crowd.townsfolk())) == (None, 0)


def test_smoke_blinds_the_mob_and_foes_are_seen_again_when_it_clears():
    table = caster("A.......b.o")
    table.play(do.Use("smoke", square=4))
    assert not table.preview(do.Hide()).watched
    table.turn_of(table.b)
    assert table.refusal(do.Shoot(table.A.id)) == "There is nobody there."
    table.wait_until(6)
    assert table.fight.visible_foes(table.b) == [table.A]


@pytest.mark.parametrize(("d20", "shows"), [(14, 0), (15, 1)])
def test_an_accomplice_stages_a_spectacle_with_perform(d20, shows):
    table = caster("A.o#b")
    table.play(do.Use("performance"), dice=[d20])
    assert len(table.fight.spectacles) == table.fight.crowd.people["absorbed"].sum() == shows


def poisoned(*, furtive=True):
    table = caster("*.A.b#c", b={"routine": (Stop((3,), drink=True),), "hit_dice": 2})
    table.play(do.Use("poison", table.b.id, furtive=furtive))
    table.turn_of(table.b)
    return table


@pytest.mark.parametrize(
    ("dice", "hp", "outcry"),
    [([19], 20, True), ([18, *[3] * 10, 19], 5, True), ([18, *[3] * 10, 18], -10, False)],
    ids=["Discern catches it", "Endure halves it", "it kills"],
)
def test_a_poisoned_cup(dice, hp, outcry):
    table = poisoned()
    assert table.refusal(do.Denounce())
    table.play(do.Drink(), dice=dice)
    assert (table.b.hp, bool(table.fight.alarm), table.A.ledger.scores) == (hp, outcry, (0, 0))


def test_a_poisoner_who_was_seen_is_charged_with_the_death():
    table = poisoned(furtive=False)
    table.play(do.Drink(), dice=[1, *[3] * 10, 1])
    assert table.A.ledger.scores.negative == 40
