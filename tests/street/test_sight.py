from itertools import combinations

import pytest
from hypothesis import given

from game.street.layout import lay_out
from tests.sketch import street
from tests.street.streets import pictures


def layout_and_ends(picture, beneath=None, **state):
    cells = "".join(picture.split())
    return lay_out(street(picture, beneath), **state), cells.index("A"), cells.index("B")


@pytest.mark.parametrize(
    ("picture", "beneath", "clear"),
    [
        ("A.=~,:.B", {}, True),
        ("A.#.B", {}, False),
        ("A|.B", {}, False),
        ("A+.B", {}, False),
        ("A# #B", {}, False),
        ("A... ..#. .#.. ...B", {}, False),
        ("A# .B", {}, True),
        ("A_ .B", {"A": "_"}, False),
        ("A_ .B", {}, True),
        ("A_ |B", {}, False),
        ("A.^.B", {}, False),
        ("A...B", {"A": "^"}, True),
        ("A^^..B", {"A": "^"}, False),
        ("A^..^B", {"A": "^", "B": "^"}, True),
    ],
)
def test_lines_of_sight(picture, beneath, clear):
    layout, a, b = layout_and_ends(picture, beneath)
    assert layout.sees(a, b) == layout.sees(b, a) == clear


def test_an_open_door_lets_sight_through():
    layout, a, b = layout_and_ends("A+.B", open_doors=frozenset({0}))
    assert layout.sees(a, b)


def test_smoke_hides_all_but_the_next_square():
    layout = lay_out(street("....."), smoke=frozenset({2}))
    assert [layout.sees(0, square) for square in range(5)] == [True, True, False, False, False]
    assert [layout.sees(2, square) for square in range(5)] == [False, True, True, True, False]


def test_at_night_the_lit_are_seen_from_afar_and_light_stops_at_walls():
    layout = lay_out(street("........!#."), night=True)
    assert [square for square in range(9) if not layout.sees(0, square, 120, 20)] == [5]
    assert not layout.sees(8, 0, 120, 20)
    assert layout.concealing[10]


@given(pictures("....#^|_+="))
def test_sight_is_symmetric(picture):
    layout = lay_out(street(picture), smoke=frozenset({5}))
    for a, b in combinations(range(len(layout.moves)), 2):
        assert layout.sees(a, b) == layout.sees(b, a)


@given(pictures("...#|_"))
def test_sight_never_leaks_out_of_an_enclosure(picture):
    layout = lay_out(street(picture))
    for a, b in combinations(filter(layout.street.can_stand, range(len(layout.moves))), 2):
        assert layout.connected(a, b) or not layout.sees(a, b)
