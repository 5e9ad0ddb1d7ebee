import pytest

from rules.dice import Dice, Modifier, Roller


@pytest.mark.parametrize(
    ("text", "dice"),
    [("2d6+1", (2, 6, 1)), ("d20", (1, 20, 0)), ("1D4 – 1", (1, 4, -1)), ("3", (0, 1, 3))],
)
def test_notation(text, dice):
    assert Dice.parse(text) == Dice(*dice) == Dice.parse(str(Dice(*dice)))


@pytest.mark.parametrize("text", ["", "d", "2d", "1d0", "1d6+", "1d6 2", "101d6", "1d1001", "six"])
def test_bad_notation(text):
    with pytest.raises(ValueError, match="dice"):
        Dice.parse(text)


def test_the_stream_is_pinned():
    # The Mersenne Twister seeded with 42 begins 0.6394, 0.0250, 0.2750, 0.2232, 0.7365.
    roller = Roller(42)
    assert [roller.die(20) for _ in range(5)] == [13, 1, 6, 5, 15]


def test_a_queued_face_waits_for_a_die_that_has_it_and_spends_no_luck():
    roller = Roller(42)
    roller.queued = [17]
    assert [roller.die(6), roller.die(20), roller.die(20)] == [4, 17, 1]


def test_a_clone_rolls_the_same_and_apart():
    roller = Roller(42)
    roller.queued = [3]
    twin = roller.clone()
    assert [roller.die(20), roller.die(20)] == [twin.die(20), twin.die(20)] == [3, 13]


@pytest.mark.parametrize(
    ("mine", "faces", "won"),
    [(3, [9, 10], True), (1, [11, 10], False), (2, [10, 10, 4, 5], False), (2, [7, 7, 5, 4], True)],
)
def test_a_tie_goes_to_the_higher_modifier_or_is_rerolled(mine, faces, won):
    roller = Roller(0)
    roller.queued = list(faces)
    assert roller.opposed((Modifier("", mine),), (Modifier("", 2),))[2] is won
    assert not roller.queued
