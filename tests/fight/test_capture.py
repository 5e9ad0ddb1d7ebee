import pytest

from game.fight import actions as do
from game.fight.game_master import SetHitPoints
from game.fight.state import events
from rules.dice import total
from tests.sketch import DAGGER, FISTS, only, stage

UNARMED = {"melee": FISTS}


def grappling(picture="Ab.c", **settings):
    table = stage(picture, **{"b": UNARMED, **settings})
    table.play(do.Grapple(table.b.id), dice=[15, 20, 1, 2])
    return table


def pinning(picture="Ab.c", **settings):
    table = grappling(picture, **settings)
    table.turn_of(table.A)
    table.play(do.Pin(table.b.id), dice=[20, 1])
    return table


def leading(picture, **settings):
    table = stage(picture, **settings)
    table.play(SetHitPoints(table.b.id, 1, nonlethal=5))
    table.play(do.Lead(table.b.id))
    table.turn_of(table.A)
    return table


@pytest.mark.parametrize(
    ("dice", "held"),
    [([15, 1], False), ([2, 9], False), ([2, 10, 5, 6], False), ([2, 10, 6, 5, 3], True)],
    ids=["wounded in closing", "touch misses", "check lost", "check won"],
)
def test_starting_a_grapple(dice, held):
    table = stage("Ab", b={"ac": 18})
    table.play(do.Grapple(table.b.id), dice=dice)
    assert (table.b.holds.held, table.b.nonlethal, table.A.at) == (held, 3 * held, 0)


def test_the_check_is_base_attack_strength_and_size():
    table = stage("Ab", A={"base_attack": 3, "strength": 14, "size_bonus": -4})
    assert total(table.preview(do.Grapple(table.b.id)).chances[-1].modifiers) == 1


def test_joining_needs_no_touch_and_four_are_the_most():
    table = grappling("ABC DbE")
    for fighter in table.B, table.C, table.D:
        table.turn_of(fighter)
        assert not only(table.play(do.Grapple(table.b.id), dice=[20, 1, 1]), events.Attack)
    table.turn_of(table.E)
    assert table.refusal(do.Grapple(table.b.id)) == "No more can get a hand on b."


def test_grapplers_threaten_nothing_and_lose_dexterity_against_outsiders():
    table = grappling(".cAb", A={"dexterity": 16, "ac": 13})
    table.turn_of(table.b)
    assert total(table.preview(do.Strike(table.A.id)).aim.defence) == 13
    table.turn_of(table.c)
    assert total(table.preview(do.Strike(table.A.id)).aim.defence) == 10
    assert table.preview(do.Move((0,))).provokes == ()


@pytest.mark.parametrize(
    ("settings", "weapon"), [({"A": {"melee": DAGGER}}, "dagger"), ({}, "fists")]
)
def test_only_a_light_weapon_serves_in_a_grapple_at_minus_four(settings, weapon):
    table = grappling(**settings)
    table.turn_of(table.A)
    taken = table.preview(do.Strike(table.b.id)).aim
    assert (taken.weapon.name, total(taken.attack)) == (weapon, -4)
    assert table.refusal(do.Shoot(table.c.id)) == "A is grappling."


@pytest.mark.parametrize(("dice", "free"), [([15, 5, 14], True), ([15, 5, 16], False)])
def test_to_escape_his_one_check_must_beat_every_holder(dice, free):
    table = grappling("AbB")
    table.turn_of(table.B)
    table.play(do.Grapple(table.b.id), dice=[20, 1, 1])
    table.turn_of(table.b)
    assert table.refusal(do.LetGo())
    table.play(do.Escape(), dice=dice)
    assert bool(table.b.holds.grappling) != free


def test_the_pinned_are_silent_and_easy_to_hit_but_not_helpless():
    table = pinning("AbB")
    table.turn_of(table.B)
    assert total(table.preview(do.Strike(table.b.id)).aim.defence) == 6
    assert table.refusal(do.CoupDeGrace(table.b.id)) == "b is not helpless."
    assert not table.b.can_cry_out


def test_breaking_a_pin_leaves_him_grappling():
    table = pinning()
    table.turn_of(table.b)
    table.play(do.Escape(), dice=[20, 1])
    assert (table.b.holds.pinned_by, table.b.holds.grappling) == (None, (table.A.id,))


def test_a_pin_lasts_through_the_pinners_next_turn():
    table = pinning()
    table.turn_of(table.A)
    assert table.b.holds.pinned_by == table.A.id
    table.play(do.EndTurn())
    assert table.b.holds.pinned_by is None


def test_manacles_need_a_pin_and_are_used_up():
    table = grappling(A={"manacles": 1})
    table.turn_of(table.A)
    assert table.refusal(do.Manacle(table.b.id)) == "b must be pinned or helpless first."
    table = pinning(A={"manacles": 1})
    table.turn_of(table.A)
    table.play(do.Manacle(table.b.id))
    assert (table.b.captured, table.A.holds.grappling, table.A.manacles_left) == (True, (), 0)


def test_a_prisoner_follows_at_half_speed():
    table = leading("bA.......#c")
    assert table.refusal(do.Move(tuple(range(2, 9)))) == "That is too far."
    table.play(do.Move(tuple(range(2, 8))))
    assert table.b.at == 6


def test_nobody_is_dragged_through_a_shut_door():
    table = leading("bA..#c", A={"on": "+"})
    table.play(do.UseDoor(0))
    table.play(do.Move((2,)))
    table.turn_of(table.A)
    table.play(do.UseDoor(0))
    table.play(do.Move((3,)))
    assert (table.b.at, table.A.holds.leading) == (1, None)


@pytest.mark.parametrize(
    ("picture", "trip", "save", "at", "prone"),
    [
        ("Ab.", False, 16, 1, False),
        ("Ab.", False, 15, 2, False),
        ("Ab#", False, 15, 1, True),
        ("Ab.", True, 15, 1, True),
    ],
)
def test_a_shove_or_trip_is_resisted_with_struggle(picture, trip, save, at, prone):
    table = stage(picture, A={"strength": 14}, b=UNARMED)  # DC 12 gives him +3
    table.play(do.Shove(table.b.id, trip), dice=[save])
    assert (table.b.at, table.b.prone) == (at, prone)


def test_the_prone_fight_badly_and_provoke_as_they_rise():
    table = stage("Ab.")
    table.play(do.Shove(table.b.id, trip=True), dice=[2, 1])
    table.turn_of(table.b)
    assert total(table.preview(do.Strike(table.A.id)).aim.attack) == -4
    assert table.refusal(do.Move((2,))) == "b must stand up first."
    (blow,) = only(table.play(do.StandUp(), dice=[2]), events.Attack)
    assert (total(blow.aim.defence), table.b.prone) == (6, False)
