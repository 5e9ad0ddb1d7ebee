from copy import copy

import pytest

from rules.dice import Dice, Modifier, Roller
from tests.sketch import LoadedRoller, scripted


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
    # SplitMix64's published first outputs, for the seed 0.
    words, roller = (0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F), Roller(0)
    assert [roller.die(2**64) - 1 for _ in words] == list(words)
    roller = Roller(0)
    assert [roller.die(20) for _ in words] == [word % 20 + 1 for word in words]


def test_a_scripted_face_waits_for_a_die_that_has_it_and_spends_no_luck():
    roller, plain = Roller(42), Roller(42)
    expected = [plain.die(6), 17, plain.die(20)]
    with scripted([17]):
        assert [roller.die(6), roller.die(20), roller.die(20)] == expected


def test_a_copy_rolls_the_same_and_apart():
    roller = Roller(42)
    roller.die(20)
    twin = copy(roller)
    assert [roller.die(20) for _ in range(5)] == [twin.die(20) for _ in range(5)]


@pytest.mark.parametrize(
    ("mine", "faces", "won"),
    [(3, [9, 10], True), (1, [11, 10], False), (2, [10, 10, 4, 5], False), (2, [7, 7, 5, 4], True)],
)
def test_a_tie_goes_to_the_higher_modifier_or_is_rerolled(mine, faces, won):
    roller = LoadedRoller(*faces)
    assert roller.opposed((Modifier("", mine),), (Modifier("", 2),))[2] is won
    assert not roller.left
